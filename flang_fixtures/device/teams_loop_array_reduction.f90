! A teams loop reduces into arrays.
program p
  implicit none
  integer :: v(2), w(3), i
  v = 0; w = 1
  !$omp target teams loop reduction(+: v)
  do i = 1, 6
    v(1) = v(1) + i
  end do
  call on_the_host(w)
  if (any(v /= [21, 0]) .or. any(w /= [1, 22, 1])) error stop 1
  print '(a)', 'ok'
contains
  subroutine on_the_host(x)
    integer :: x(:), j
    !$omp teams loop reduction(+: x) num_teams(2)
    do j = 1, 6
      x(2) = x(2) + j
    end do
  end subroutine
end
