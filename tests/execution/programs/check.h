#include <omp.h>
#include <stdio.h>
#include <stdlib.h>

#define CHECK(condition)                                                \
  do {                                                                  \
    if (!(condition)) {                                                 \
      fprintf(stderr, "%s:%d: not %s\n", __FILE__, __LINE__, #condition); \
      exit(3);                                                          \
    }                                                                   \
  } while (0)

#define PRESENT(address) omp_target_is_present(address, 0)

// Reads the device's copy without a kernel and without touching the host's.
static inline int on_device(int *host) {
  int value = -1;
  CHECK(omp_target_memcpy(&value, omp_get_mapped_ptr(host, 0), sizeof value, 0, 0, 1, 0) == 0);
  return value;
}
