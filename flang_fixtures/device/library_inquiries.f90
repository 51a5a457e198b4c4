! Inquiries about types and bounds, and inverse complex functions, give in a kernel what they give on the host.
module inquiries
  implicit none
  type base
    integer :: v = 1
  end type
  type, extends(base) :: child
    integer :: w = 1
  end type
contains
  subroutine ask(z, answers, bounds, values)
    !$omp declare target
    complex(8), intent(in) :: z(:)
    logical, intent(out) :: answers(6)
    integer, intent(out) :: bounds(6, 2)
    complex(8), intent(out) :: values(:)
    class(base), allocatable :: x, y
    class(*), allocatable :: nothing
    real, allocatable :: a(:, :)
    allocate(child :: x)
    allocate(base :: y)
    allocate(a(-1:1, 4:5))
    answers = [same_type_as(x, y), same_type_as(x, x), extends_type_of(x, y), extends_type_of(y, x), &
      extends_type_of(x, nothing), same_type_as(nothing, y)]
    call of_allocatable(a, bounds)
    values = [asin(z), acos(z), atan(z), asinh(z), acosh(z), atanh(z)]
  end subroutine

  subroutine of_allocatable(a, bounds)
    !$omp declare target
    real, allocatable :: a(..)
    integer :: bounds(6, 2)
    bounds(:, 1) = [lbound(a), ubound(a), shape(a)]
    call of_any(a, bounds(:, 2))
  end subroutine

  subroutine of_any(a, bounds)
    !$omp declare target
    real :: a(..)
    integer :: bounds(6)
    bounds = [lbound(a), ubound(a), shape(a)]
  end subroutine
end module

program p
  use inquiries
  implicit none
  complex(8) :: z(7), values(42), expected(42)
  logical :: answers(6)
  integer :: bounds(6, 2)
  z = [(0.3d0, 0.5d0), (-2d0, 1d-9), (3d0, -4d0), (-1d-8, -2d-8), (1d9, 2d9), (2d0, 0d0), (-0.5d0, 0d0)]
  call ask(z, answers, bounds, expected)
  !$omp target map(to: z) map(from: answers, bounds, values)
  call ask(z, answers, bounds, values)
  !$omp end target
  if (any(answers .neqv. [.false., .true., .true., .false., .true., .false.])) error stop 1
  if (any([bounds] /= [-1, 4, 1, 5, 3, 2, 1, 1, 3, 2, 3, 2])) error stop 2
  if (.not. all(abs(values - expected) <= 1d-13 * abs(expected))) error stop 3
  print '(a)', 'ok'
end
