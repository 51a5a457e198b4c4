! The main program's internal procedures work on the variables that the kernel has mapped.
program p
  implicit none
  real :: a(100), factor
  integer :: depth = 0, i
  a = 1; factor = 2
  !$omp target map(a, factor, depth)
  call scale
  !$omp end target
  if (sum(a) /= 200 .or. depth /= 3) error stop 1
  !$omp target teams distribute parallel do map(a)
  do i = 1, 100
    call set(i)
  end do
  call scale
  if (sum(a) /= 10100 .or. depth /= 6) error stop 2
  print '(a)', 'ok'
contains
  subroutine scale
    a = a * factor
    depth = depth + 3
  end subroutine
  subroutine set(k)
    integer :: k
    a(k) = next(k) - 2
  end subroutine
  real function next(k)
    integer :: k
    next = a(k) + k
  end function
end
