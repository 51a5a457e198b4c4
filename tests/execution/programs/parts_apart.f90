! What libomptarget cannot do: rows and components that are present one by one, and a copy of what is present.
program parts_apart
  implicit none
  type parts
    integer :: n = 2
    integer, pointer :: p(:), q(:)
    integer, allocatable :: v(:)
  end type
  type(parts) :: s
  integer :: a(3, 100), row
  a = 1
  call enter(a(1, :))
  a(2, :) = 2
  call enter(a(2, :50))
  a = 0
  call triple(a(1, :))
  call triple(a(2, :50))
  a(3, :) = 5
  call triple(a(3, :))
  call leave(a(1, :))
  if (any(a(1, :) /= 3) .or. any(a(2, :) /= 0) .or. any(a(3, :) /= 15)) error stop 1
  !$omp target update from(a)
  if (any(a(2, :50) /= 6) .or. any(a(2, 51:) /= 0) .or. any(a(3, :) /= 15)) error stop 2
  call leave(a(2, :50))

  a = 1
  !$omp parallel do
  do row = 1, 3
    call enter(a(row, :))
    call triple(a(row, :))
    call leave(a(row, :))
  end do
  if (any(a /= 3)) error stop 3

  allocate(s%p(2), s%q(2), source=1)
  !$omp target enter data map(to: s%p(1:2))
  !$omp target enter data map(to: s%q(1:2))
  !$omp target map(s%p(1:2), s%q(1:2))
  s%p(1) = s%q(2) + 1
  !$omp end target
  !$omp target
  s%q(s%n) = s%p(1) + 1
  !$omp end target
  !$omp target exit data map(from: s%p(1:2))
  !$omp target exit data map(from: s%q(1:2))
  if (any(s%p /= [2, 1]) .or. any(s%q /= [1, 3])) error stop 4

  s%v = [1]
  !$omp target enter data map(to: s)
  s%v = 2
  if (first_of_copy(s) /= 2) error stop 5
  print '(a)', 'ok'
contains
  integer function first_of_copy(object) result(first)
    type(parts) :: object
    !$omp target firstprivate(object) map(from: first)
    first = object%v(1)
    !$omp end target
  end function

  subroutine enter(x)
    integer :: x(:)
    !$omp target enter data map(to: x)
  end subroutine

  subroutine leave(x)
    integer :: x(:)
    !$omp target exit data map(from: x)
  end subroutine

  subroutine triple(x)
    integer :: x(:), i
    !$omp target teams distribute parallel do
    do i = 1, size(x)
      x(i) = 3*x(i)
    end do
  end subroutine
end program
