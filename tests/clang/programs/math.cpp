// <cmath> and std::complex give in a kernel what they give on the host.
#include "real_functions.h"
#include <cmath>
#include <complex>
#include <cstdlib>

#define COMPLEX_FUNCTIONS(X) \
  X(z * w) X(z / w) X(abs(z)) X(arg(z)) X(norm(z)) X(conj(z)) X(proj(z)) X(std::polar(y, x)) X(sqrt(z)) X(exp(z)) \
  X(log(z)) X(log10(z)) X(pow(z, w)) X(pow(z, 3)) X(pow(z, x)) X(sin(z)) X(cos(z)) X(tan(z)) X(asin(z)) X(acos(z)) \
  X(atan(z)) X(sinh(z)) X(cosh(z)) X(tanh(z)) X(asinh(z)) X(acosh(z)) X(atanh(z))
#define LIST(value) results[count++] = (value);
#define LIST_PARTS(value) pair = (value), results[count++] = pair.real(), results[count++] = pair.imag();
#define STANDARD(name) std::name

template <class Real> static int list(double *results, Real x, Real y) {
  using namespace std;
  int count = 0, whole;
  Real part;
  complex<Real> z(x, -y), w(y, x);
  complex<double> pair;
  REAL_FUNCTIONS(LIST, STANDARD) COMPLEX_FUNCTIONS(LIST_PARTS)
  LIST(pow(x, 3)) LIST(sqrt(count)) LIST(abs(-x))
  return count;
}

static int compute(double *results, double x, double y) {
  int count = list<double>(results, x, y);
  return count + list<float>(results + count, x, y);
}
#include "compare.h"

int main() {
  EXPECT(compare() == 250);
  std::complex<double> total;
#pragma omp target teams distribute parallel for num_teams(2) reduction(+ : total)
  for (int i = 0; i < 70; i++) total += std::complex<double>(i, 1) * std::complex<double>(0, 1);
  EXPECT(total == std::complex<double>(-70, 2415));
  puts("ok");
}
