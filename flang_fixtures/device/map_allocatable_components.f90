! checks that an object takes its allocatable components along, however it comes to be mapped.
module nested_types
  implicit none
  type vec
    integer :: n = 0
    real(8), allocatable :: v(:)
  end type
  type tree
    type(vec) :: first, fixed(2)
    type(vec), allocatable :: list(:)
    character(:), allocatable :: label
  end type
contains
  real(8) function item(x, i)
    !$omp declare target
    type(vec) :: x
    integer :: i
    item = x%v(i)
  end function

  subroutine enter(list)
    type(vec) :: list(:)
    !$omp target enter data map(to: list)
  end subroutine

  subroutine leave(list)
    type(vec) :: list(:)
    !$omp target exit data map(from: list)
  end subroutine

  subroutine double(this)
    class(vec) :: this
    !$omp target map(this)
    this%v(1) = 2*this%v(1)
    !$omp end target
  end subroutine
end module

program map_allocatable_components
  use nested_types
  use omp_lib
  implicit none
  type(tree) :: t
  type(vec) :: x, pair(2)
  real(8) :: r, each(4)
  integer :: i
  t%first%v = [1, 2]; t%fixed(2)%v = [3, 4]; t%label = 'abc'
  t%list = [(vec(i, [10d0*i]), i = 1, 3)]

  !$omp target
  if (t%label == 'abc') t%list(2)%v(1) = item(t%first, 2) + t%fixed(2)%v(1)
  !$omp end target
  if (t%list(2)%v(1) /= 5) error stop 1

  !$omp target map(to: t%first, t%list) map(from: r)
  r = t%first%v(2) + t%list(3)%v(1)
  !$omp end target
  if (r /= 32) error stop 2

  x%v = [1, 1]
  !$omp target enter data map(to: x)
  x%v = 2
  !$omp target update to(x)
  !$omp target
  x%v(1) = x%v(2) + 1
  !$omp end target
  !$omp target update from(x)
  if (any(x%v /= [3, 2])) error stop 3
  !$omp target exit data map(delete: x)
  call double(x)
  if (x%v(1) /= 6) error stop 4

  call enter(t%list(::2))
  if (omp_get_num_devices() > 0) t%list(3)%v = 0 ! reads an old copy on purpose
  t%list(2)%n = -2; t%list(2)%v = -2
  call leave(t%list(::2))
  if (t%list(3)%v(1) /= 30 .or. t%list(2)%n /= -2 .or. t%list(2)%v(1) /= -2) error stop 5

  pair(2)%v = [7, 8]
  !$omp target firstprivate(pair) map(from: r)
  r = pair(2)%v(2); pair(2)%v(1) = 0
  !$omp end target
  if (r /= 8 .or. pair(2)%v(1) /= 7) error stop 6
  !$omp target teams distribute parallel do firstprivate(x) map(from: each) num_teams(2) num_threads(1)
  do i = 1, 4
    each(i) = x%v(2)*i
  end do
  if (any(each /= [2, 4, 6, 8])) error stop 7

  !$omp target enter data map(to: t%list(1)%v)
  if (omp_get_num_devices() > 0) t%list(1)%v = 0
  !$omp target update from(t%list(1)%v)
  !$omp target exit data map(release: t%list(1)%v)
  if (t%list(1)%v(1) /= 10) error stop 8
  print '(a)', 'ok'
end program
