! Elemental math in a kernel agrees with the host's to a few units in the last place.
! NVIDIA's bessel_jn is close only in absolute terms, so 1 is added to it.
program library_math
  implicit none
  integer, parameter :: points = 64, functions = 44
  real(8) :: x(points), wide(functions, points), expected(functions)
  real(4) :: narrow(functions, points), expected_narrow(functions)
  integer :: i
  x = [(0.013d0 + 0.0151d0 * i, i = 1, points)]
  !$omp target teams distribute parallel do map(to: x) map(from: wide, narrow)
  do i = 1, points
    call in_double(x(i), i, wide(:, i))
    call in_single(real(x(i)), i, narrow(:, i))
  end do
  do i = 1, points
    call in_double(x(i), i, expected)
    call in_single(real(x(i)), i, expected_narrow)
    call check(abs(wide(:, i) - expected) <= 16 * spacing(expected), x(i))
    call check(abs(narrow(:, i) - expected_narrow) <= 16 * spacing(expected_narrow), x(i))
  end do
  print '(a)', 'ok'
contains
  subroutine check(is_close, x)
    logical, intent(in) :: is_close(:)
    real(8), intent(in) :: x
    if (all(is_close)) return
    print *, 'wrong: function', findloc(is_close, .false.), 'at', x
    error stop
  end subroutine

  subroutine in_double(x, n, y)
    !$omp declare target
    real(8) :: x, y(functions)
    integer :: n
    y(1:7) = [exp(40 * x), log(x), log10(x), sin(100 * x), cos(100 * x), tan(x), sqrt(x)]
    y(8:14) = [asin(x), acos(x), atan(x), atan2(x, -1 - x), sinh(x), cosh(x), tanh(x)]
    y(15:21) = [asinh(x), acosh(1 + x), atanh(x), erf(x), erfc(x), gamma(x), log_gamma(x + 3)]
    y(22:26) = [hypot(x, 2 * x), bessel_j0(x), bessel_j1(x), bessel_y1(x), 1 + bessel_jn(2, x)]
    y(27:31) = [x**(1 + x), x**(mod(n, 7) - 3), x**int(mod(n, 5), 8), erfc_scaled(x), erfc_scaled(5 + n * x)]
    y(32:35) = [mod(1000 * x, -x - 1), modulo(1000 * x, -x - 1), anint(n * x), aint(n * x)]
    y(36:40) = [fraction(n * x), scale(x, n), spacing(n * x), rrspacing(x), set_exponent(x, n)]
    y(41:44) = [nint(n * x), floor(-n * x), exponent(n * x), n**mod(n, 4)]
  end subroutine

  subroutine in_single(x, n, y)
    !$omp declare target
    real(4) :: x, y(functions)
    integer :: n
    y(1:7) = [exp(40 * x), log(x), log10(x), sin(100 * x), cos(100 * x), tan(x), sqrt(x)]
    y(8:14) = [asin(x), acos(x), atan(x), atan2(x, -1 - x), sinh(x), cosh(x), tanh(x)]
    y(15:21) = [asinh(x), acosh(1 + x), atanh(x), erf(x), erfc(x), gamma(x), log_gamma(x + 3)]
    y(22:26) = [hypot(x, 2 * x), bessel_j0(x), bessel_j1(x), bessel_y1(x), 1 + bessel_jn(2, x)]
    y(27:31) = [x**(1 + x), x**(mod(n, 7) - 3), x**int(mod(n, 5), 8), erfc_scaled(x), erfc_scaled(5 + n * x)]
    y(32:35) = [mod(1000 * x, -x - 1), modulo(1000 * x, -x - 1), anint(n * x), aint(n * x)]
    y(36:40) = [fraction(n * x), scale(x, n), spacing(n * x), rrspacing(x), set_exponent(x, n)]
    y(41:44) = [nint(n * x), floor(-n * x), exponent(n * x), n**mod(n, 4)]
  end subroutine
end program
