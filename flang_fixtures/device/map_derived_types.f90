! checks maps of components at every depth, of pointers among them, and mappers.
module map_derived_types_data
  implicit none
  type inner
    integer :: k
    real(8), allocatable :: z(:)
  end type
  type, extends(inner) :: extended
    integer :: more(100) = -1
  end type
  type outer
    integer(2) :: tag
    integer :: fixed(10)
    integer, allocatable :: heap(:)
    integer, pointer :: view(:, :) => null()
    type(inner) :: part
    type(inner), allocatable :: single, many(:)
  end type
  type vector
    integer :: n
    integer, allocatable :: data(:)
  end type
  type pair
    type(vector) :: left
    integer :: ignored
  end type
  !$omp declare mapper(used: vector :: v) map(v%n, v%data(1:v%n))
  !$omp declare mapper(nested: pair :: p) map(mapper(used), tofrom: p%left)
end module

program map_derived_types
  use map_derived_types_data
  implicit none
  type(outer) :: x
  type(vector) :: v, vs(3)
  type(pair) :: p
  type(inner) :: whole
  type(inner), allocatable :: list(:)
  class(inner), allocatable :: any_kind
  integer, target :: grid(3, 3)
  integer :: i, total

  x%tag = 1; x%fixed = 1; x%part%k = 1; grid = 1; x%view => grid
  allocate(x%heap(0:5), source=1); allocate(x%part%z(4), source=1d0)
  !$omp target map(tofrom: x%part%z, x%fixed(2:5), x%heap(3:4), x%view, x%part%k)
  x%fixed(2:5) = 2; x%heap(3:4) = 3; x%view(2, 2) = 4; x%part%z(4) = 5; x%part%k = 6
  !$omp end target
  if (sum(x%fixed) /= 14 .or. sum(x%heap) /= 10 .or. grid(2, 2) /= 4) error stop 1
  if (x%part%z(4) /= 5 .or. x%part%k /= 6 .or. .not. associated(x%view, grid)) error stop 2

  allocate(x%single, x%many(3)); allocate(x%single%z(2), x%many(2)%z(2), source=0d0)
  !$omp target map(tofrom: x%single%z, x%many(2)%z)
  x%single%z(2) = 7; x%many(2)%z(1) = 8
  !$omp end target
  if (x%single%z(2) /= 7 .or. x%many(2)%z(1) /= 8) error stop 3

  !$omp target enter data map(to: x)
  !$omp target enter data map(to: x%heap)
  !$omp target map(x%tag, x%heap)
  x%tag = 9; x%heap(0) = 10
  !$omp end target
  !$omp target update from(x%heap)
  !$omp target exit data map(delete: x%heap)
  !$omp target exit data map(from: x)
  if (x%tag /= 9 .or. x%heap(0) /= 10) error stop 4

  v%n = 2; v%data = [1, 2, 3, 4]
  do i = 1, 2
    !$omp target map(mapper(used), tofrom: v)
    v%data(1:v%n) = v%data(1:v%n) * 10
    !$omp end target
    v%data(1) = v%data(1) + 1
  end do
  if (any(v%data /= [111, 200, 3, 4])) error stop 5

  p%left = v
  !$omp target map(mapper(nested), tofrom: p)
  p%left%data(2) = -1
  !$omp end target
  if (p%left%data(2) /= -1) error stop 6

  do i = 1, 3
    vs(i)%n = i; vs(i)%data = [1, 1, 1]
  end do
  !$omp target data map(mapper(used), tofrom: vs)
  !$omp target map(mapper(used), alloc: vs) map(from: total)
  total = vs(1)%n + vs(2)%data(2) + vs(3)%data(3); vs(3)%data(3) = 5
  !$omp end target
  !$omp end target data
  if (total /= 3 .or. vs(3)%data(3) /= 5) error stop 7

  whole%k = 1; whole%z = [1d0, 2d0]
  allocate(list(3)); list%k = 0; list(3)%z = [4d0]
  !$omp target
  whole%z(2) = whole%k + list(3)%z(1)
  list(3)%z(1) = 0; list(1)%k = merge(1, 2, allocated(list(1)%z))
  !$omp end target
  if (whole%z(2) /= 5 .or. list(3)%z(1) /= 0 .or. list(1)%k /= 2 .or. allocated(list(1)%z)) error stop 8

  allocate(extended :: any_kind); any_kind%k = 1; any_kind%z = [2d0, 3d0]
  !$omp target map(tofrom: any_kind)
  any_kind%k = int(any_kind%z(2)); any_kind%z(1) = 0
  !$omp end target
  if (any_kind%k /= 3 .or. any_kind%z(1) /= 0) error stop 9
  print '(a)', 'ok'
end program
