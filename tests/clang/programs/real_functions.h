// Every function of <math.h>. `F` makes a name of the precision wanted; x is 0.625 and y is 2.5.
#define UNARY(X, F) \
  X(F(acos)(x)) X(F(acosh)(y)) X(F(asin)(x)) X(F(asinh)(x)) X(F(atan)(x)) X(F(atanh)(x)) X(F(cbrt)(x)) \
  X(F(ceil)(x)) X(F(cos)(x)) X(F(cosh)(x)) X(F(erf)(x)) X(F(erfc)(x)) X(F(exp)(x)) X(F(exp2)(x)) \
  X(F(expm1)(x)) X(F(fabs)(-x)) X(F(floor)(y)) X(F(ilogb)(y)) X(F(lgamma)(x)) X(F(llrint)(y)) \
  X(F(llround)(y)) X(F(log)(x)) X(F(log10)(x)) X(F(log1p)(x)) X(F(log2)(x)) X(F(logb)(y)) X(F(lrint)(y)) \
  X(F(lround)(y)) X(F(nearbyint)(y)) X(F(rint)(y)) X(F(round)(y)) X(F(sin)(x)) X(F(sinh)(x)) X(F(sqrt)(x)) \
  X(F(tan)(x)) X(F(tanh)(x)) X(F(tgamma)(x)) X(F(trunc)(y))
#define OTHERS(X, F) \
  X(F(atan2)(x, y)) X(F(copysign)(x, -y)) X(F(fdim)(y, x)) X(F(fma)(x, y, x)) X(F(fmax)(x, y)) \
  X(F(fmin)(x, y)) X(F(fmod)(y, x + 1)) X(F(hypot)(x, y)) X(F(ldexp)(x, 3)) X(F(nextafter)(x, y)) \
  X(F(pow)(x, y)) X(F(remainder)(y, x + 1)) X(F(scalbn)(x, 3)) X(F(scalbln)(x, 3)) \
  X(F(frexp)(y, &whole)) X(whole) X(F(remquo)(y, x + 1, &whole)) X(whole) X(F(modf)(y, &part)) X(part)
#define CLASSES(X) \
  X(!isnan(x)) X(!isnan((x - x) / (y - y))) X(!isinf(x / (y - y))) X(!isfinite(x)) X(!signbit(-x)) \
  X(!isnormal(x)) X(fpclassify(x - x) == FP_ZERO) X(isless(x, y)) X(abs(-(int)y)) X(llabs(-(long long)y))
#define REAL_FUNCTIONS(X, F) UNARY(X, F) OTHERS(X, F) CLASSES(X)
