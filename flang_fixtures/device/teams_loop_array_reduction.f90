! A teams loop reduces into arrays, and each of its threads has its own temporaries.
program p
  implicit none
  integer :: v(2), w(3), i
  character(3) :: s(8)
  s = 'abc'
  !$omp target teams loop num_teams(2)
  do i = 1, 8
    s(i) = s(i)(2:) // achar(96 + i)
  end do
  if (s(1) /= 'bca' .or. s(8) /= 'bch') error stop 2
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
