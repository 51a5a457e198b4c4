// Runs `compute` on both sides, and compares the numbers that it lists.
#include "expect.h"
#define MOST 400
static int compare(void) {
  double expected[MOST], got[MOST];
  int count = compute(expected, 0.625, 2.5);
  volatile double x = 0.625, y = 2.5;
#pragma omp target map(from : got)
  compute(got, x, y);
  for (int i = 0; i < count; i++)
    if (got[i] != expected[i] && !(fabs(got[i] - expected[i]) <= 2e-6 * fabs(expected[i])))
      printf("number %d: %.9g on the device, %.9g on the host\n", i, got[i], expected[i]);
  return count;
}
