// Stands in for libomptarget and the driver together, as far as an executable's start-up code uses them.
// There are two devices, whose kernels want WANTED bytes of stack.
#include <stdio.h>
#include <stdlib.h>

static long current, limits[2] = {1024, 1024}, variables[2] = {-1, -1};

int omp_get_num_devices(void) { return 2; }
int omp_get_default_device(void) { return 1; }

int cuCtxGetLimit(long *value, int kind) { return *value = limits[current], kind; }

int cuCtxSetLimit(int kind, long value) {
  if (kind || value > 512 << 10) return 1;
  return limits[current] = value, 0;
}

void __tgt_target_data_update_mapper(void *ident, long device, int count, long **bases, long **begins,
                                     long *sizes, long *types, void *names, void *mappers) {
  current = device;
  if (types[0] == 1) variables[device] = *begins[0];
  else *begins[0] = variables[device] < 0 ? atol(getenv("WANTED")) : variables[device];
}

int __tgt_target_kernel(void *ident, long device, int teams, int threads, void *region, void *arguments) {
  printf("%ld: stacks %ld %ld, told %ld %ld, heap %s\n", device, limits[0], limits[1], variables[0], variables[1],
         getenv("LIBOMPTARGET_HEAP_SIZE"));
  return teams;
}
