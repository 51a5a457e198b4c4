! checks that short loops into small arrays, which become vectors, keep their values and lose no thread's write.
program short_loops_into_local_arrays
  implicit none
  integer, parameter :: n = 40
  real(8) :: a(9, 4, n), got(9, n), common_to_all(4)
  integer :: i, k, m
  a = reshape([(mod(7 * i, 13), i = 1, size(a))], shape(a))
  !$omp parallel do
  do i = 1, n
    call column(a, real(a, 4), i, got(:, i))
  end do
  if (any(got /= 2 * (a(:, 1, :) * a(:, 2, :) - a(:, 3, :) * a(:, 4, :)))) error stop 1
  common_to_all = 0
  !$omp parallel do schedule(static, 1)
  do k = 1, 4
    do i = 1, 50000
      do m = 1, 4
        common_to_all(k) = common_to_all(k) + a(m, 1, k) * a(m, 2, k) - a(m, 3, k) * a(m, 4, k)
      end do
    end do
  end do
  if (any(common_to_all /= 25000 * sum(got(1:4, 1:4), dim=1))) error stop 2
  print '(a)', 'ok'
contains
  subroutine column(wide, narrow, i, both)
    integer :: i, m
    real(8) :: wide(9, 4, n), both(9), first(9)
    real(4) :: narrow(9, 4, n), second(9)
    do m = 1, 9
      first(m) = wide(m, 1, i) * wide(m, 2, i) - wide(m, 3, i) * wide(m, 4, i)
    end do
    do m = 9, 1, -1
      second(m) = narrow(m, 1, i) * narrow(m, 2, i) - narrow(m, 3, i) * narrow(m, 4, i)
    end do
    both = first + second
  end subroutine
end program
