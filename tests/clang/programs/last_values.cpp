// `lastprivate` and `linear` on a combined target construct map their variables, however they are spelled.
#include "expect.h"
#include <cmath>

#define OFFLOAD(...) _Pragma(#__VA_ARGS__)
#define KEPT lastprivate(x)

namespace outer {
int last;
}

template <class T> T last_of(int n) {
  T value = 0;
#pragma omp target teams distribute lastprivate(value)
  for (int i = 0; i < n; i++) value = std::sqrt(T(i));
  return value;
}

struct Base {
  int inherited = 0;
};

struct Object : Base {
  int last = -1, stepped = 0, added = 5;

  void run(int n) {
    int local = 0, sums[2] = {};
#pragma omp target teams distribute parallel for lastprivate(last, inherited, local) if (n) thread_limit(8)    \
    firstprivate(n) reduction(+ : sums[0 : 2])
    for (int i = 0; i < 10; i++) last = inherited = local = i + n, sums[i % 2] += added;
    EXPECT(last == 10 && inherited == 10 && local == 10 && sums[0] == 25 && sums[1] == 25);
    if (n)
#pragma omp target parallel for lastprivate(this->last) linear(stepped) if (target : n)
      for (int i = 0; i < 7; i++) last = i, stepped++;
    else
      last = 0;
    EXPECT(last == 6 && stepped == 7);
#pragma omp target simd lastprivate(last) map(tofrom : this[ : 1]) firstprivate(n)
    for (int i = 0; i < 4; i++) last = i + n;
    EXPECT(last == 4 && __LINE__ == __builtin_LINE());
  }
};

int main() {
  Object().run(1);
  int x = -1, i = -1, z = 3, a[100], *p = a;
  double y = 0;
#pragma omp target teams distribute parallel for lastprivate(x, y) \
    map(from : a[0 : x < 0 ? 100 : 1]) lastprivate(i) // map(x)
  for (i = 0; i < 100; i++) x = i, y = 2 * i, a[i] = i;
  EXPECT(x == 99 && y == 198 && i == 100);
  OFFLOAD(omp target parallel for KEPT firstprivate(x) num_threads(1))
  for (int j = 0; j < 50; j++) x += 1;
  EXPECT(x == 149);
#pragma omp target simd linear(z : 2) lastprivate(outer::last)
  for (int j = 0; j < 50; j++) z += 2, outer::last = j;
  EXPECT(z == 103 && outer::last == 49);
#pragma omp target parallel for lastprivate(x) map(always, from : x) map(p[:100])
  for (int j = 0; j < 7; j++) x = p[j];
  EXPECT(x == 6);
  EXPECT(last_of<float>(17) == 4);
  puts("ok");
}
