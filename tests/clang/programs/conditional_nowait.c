// `nowait` waits if its condition is false, and only then.
#include "expect.h"
#include <omp.h>
#include <unistd.h>

static void await(int *flag) {
  while (!__atomic_load_n(flag, __ATOMIC_ACQUIRE)) usleep(1000);
}

int main(int count, char **arguments) {
  int yes = count, no = 0, x = 0, go = 0, early = 0;
#pragma omp target map(tofrom : x) nowait(no)
  for (int i = 0; i < 100000; i++) x += 1;
  EXPECT(x == 100000 && __LINE__ == __builtin_LINE());
#pragma omp target data map(to : x)
  {
#pragma omp target map(x) nowait(0)
    x = 7;
#pragma omp target update from(x) nowait(no)
    EXPECT(x == 7);
  }
#pragma omp target map(go) if (0) nowait(yes)
  while (!__atomic_load_n(&go, __ATOMIC_ACQUIRE));
  __atomic_store_n(&go, 1, __ATOMIC_RELEASE);
#pragma omp taskwait
#pragma omp parallel num_threads(2) reduction(+ : early)
  {
#pragma omp for nowait(no)
    for (int i = 0; i < 2; i++)
      if (i) usleep(50000), x = 8, go = 0;
    early += x != 8;
#pragma omp single nowait(yes)
    await(&go);
    __atomic_store_n(&go, 1, __ATOMIC_RELEASE);
  }
  EXPECT(!early);
#pragma omp target parallel num_threads(2) map(x, early)
  {
#pragma omp single nowait(no)
    x = 9;
    if (x != 9) early = 1;
  }
  EXPECT(!early);
  puts("ok");
}
