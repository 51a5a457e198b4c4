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

int main() {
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
