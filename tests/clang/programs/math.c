// <math.h> and <complex.h> give in a kernel what they give on the host.
#include "real_functions.h"
#include <complex.h>
#include <math.h>
#include <stdlib.h>

#define COMPLEX_FUNCTIONS(X, F) \
  X(z * w) X(z / w) X(F(cabs)(z)) X(F(carg)(z)) X(F(conj)(z)) X(F(cproj)(z)) X(F(csqrt)(z)) X(F(cexp)(z)) \
  X(F(clog)(z)) X(F(cpow)(z, w)) X(F(csin)(z)) X(F(ccos)(z)) X(F(ctan)(z)) X(F(casin)(z)) X(F(cacos)(z)) \
  X(F(catan)(z)) X(F(csinh)(z)) X(F(ccosh)(z)) X(F(ctanh)(z)) X(F(casinh)(z)) X(F(cacosh)(z)) X(F(catanh)(z))
#define LIST(value) results[count++] = (value);
#define LIST_PARTS(value) pair = (value), results[count++] = creal(pair), results[count++] = cimag(pair);
#define DOUBLE(name) name
#define SINGLE(name) name##f
#define BOTH_KINDS(type, F) \
  { \
    type x = first, y = second, part; \
    type complex z = x - y * I, w = y + x * I; \
    REAL_FUNCTIONS(LIST, F) COMPLEX_FUNCTIONS(LIST_PARTS, F) \
  }

static int compute(double *results, double first, double second) {
  int count = 0, whole;
  double complex pair;
  BOTH_KINDS(double, DOUBLE) BOTH_KINDS(float, SINGLE)
  return count;
}
#include "compare.h"

int main(void) {
  EXPECT(compare() == 224);
  double complex total = 0, reduced = 0;
#pragma omp target teams distribute parallel for num_teams(2) map(total) reduction(+ : reduced)
  for (int i = 0; i < 70; i++) {
#pragma omp atomic
    total += i * I + 1;
    reduced += i - I;
  }
  EXPECT(total == 70 + 2415 * I && reduced == 2415 - 70 * I);
  puts("ok");
}
