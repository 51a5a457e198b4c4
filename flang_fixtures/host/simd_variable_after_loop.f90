! Before OpenMP 5.0 the variable of a simd loop is linear, and has its final value after the loop.
! flags: -fopenmp-version=31
program p
  implicit none
  integer :: i
  integer(2) :: short
  integer(8) :: long, total
  real :: a(100)
  !$omp simd
  do i = 1, 100, 3
    a(i) = 1
  end do
  if (i /= 103) error stop 1
  !$omp parallel do simd
  do short = 100, 1, -1
    a(short) = short
  end do
  if (short /= 0 .or. sum(a) /= 5050) error stop 2
  total = 0
  !$omp simd reduction(+: total)
  do long = 1, 10000000000_8, 3000000000_8
    total = total + long
  end do
  if (long /= 12000000001_8 .or. total /= 18000000004_8) error stop 3
  print '(a)', 'ok'
end
