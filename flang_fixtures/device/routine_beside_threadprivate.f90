! A device procedure may be in a module that has threadprivate variables.
module m
  implicit none
  integer :: v(0:3), u
  real, allocatable :: w(:)
  common /kept/ u
  !$omp threadprivate(v, w, /kept/)
contains
  subroutine set(x)
    !$omp declare target
    integer :: x
    x = 2
  end subroutine
end module

program p
  use m, only: set
  integer :: x
  !$omp target map(from: x)
  call set(x)
  !$omp end target
  if (x /= 2) error stop 1
  print '(a)', 'ok'
end
