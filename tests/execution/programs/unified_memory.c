// With unified shared memory, kernels use the host's storage unless a map says `close`.
#include "check.h"

#pragma omp requires unified_shared_memory

int declared = 1;
#pragma omp declare target enter(declared)

int main(void) {
  int *heap = calloc(2, sizeof *heap), copied = 5;
  declared = 2;
#pragma omp target map(to: heap[0:1]) map(close, to: copied)
  heap[0] = heap[1] = copied++ + declared++;
  CHECK(heap[0] == 7 && heap[1] == 7 && copied == 5 && declared == 3);
  CHECK(omp_target_is_accessible(heap, sizeof *heap, 0));
  puts("ok");
}
