// Valid kernels, for tests to break.
#include <omp.h>

void generic(int *out) {
#pragma omp target teams is_device_ptr(out)
  {
    int base = out[200]++, step = 2;
#pragma omp parallel
    {
      out[omp_get_thread_num()] = base + step;
#pragma omp barrier
      out[64 + omp_get_thread_num()] = out[0];
    }
  }
}

void spmd(int *out) {
#pragma omp target parallel is_device_ptr(out)
  {
    out[omp_get_thread_num()] = 1;
#pragma omp barrier
    out[64 + omp_get_thread_num()] = out[0];
  }
}

void counts_atomically(int *out) {
#pragma omp target is_device_ptr(out)
#pragma omp atomic
  out[0]++;
}
