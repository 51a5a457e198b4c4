! checks that the simd part of a composite loop combines an array into its thread's or team's copy.
program composite_simd_reduces_arrays
  implicit none
  integer :: v(4), w(4), total, i
  v = 0
  w = 0
  total = 0
  !$omp target map(tofrom: v, w, total)
  !$omp parallel do simd reduction(+: v, total, w) num_threads(4)
  do i = 0, 7
    v(1 + mod(i, 4)) = v(1 + mod(i, 4)) + 1
    w(1 + mod(i, 4)) = w(1 + mod(i, 4)) + 10
    total = total + 1
  end do
  !$omp end target
  if (any(v /= 2) .or. any(w /= 20) .or. total /= 8) error stop 1
  !$omp target teams distribute parallel do simd reduction(+: v) num_teams(2) num_threads(2)
  do i = 0, 7
    v(1 + mod(i, 4)) = v(1 + mod(i, 4)) + 1
  end do
  !$omp target teams distribute simd reduction(+: v) num_teams(2)
  do i = 0, 7
    v(1 + mod(i, 4)) = v(1 + mod(i, 4)) + 1
  end do
  if (any(v /= 6)) error stop 2
  call on_host(w)
  if (any(w /= 22)) error stop 3
  print '(a)', 'ok'
contains
  subroutine on_host(x)
    integer :: x(:)
    !$omp parallel do simd reduction(+: x)
    do i = 0, 7
      x(1 + mod(i, 4)) = x(1 + mod(i, 4)) + 1
    end do
  end subroutine
end program
