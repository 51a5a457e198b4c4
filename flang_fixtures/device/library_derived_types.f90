! Default initialization, deep copies and clean-up of derived types in kernels.
module bags
  implicit none
  type point
    real :: x = 1, y = 2
  contains
    procedure :: show
  end type
  type bag
    integer :: tag = 3
    real, allocatable :: values(:)
    character(:), allocatable :: name
    type(point) :: corners(2)
    real, pointer :: view(:) => null()
  end type
  type, extends(bag) :: sack
    integer, allocatable :: extra(:)
  end type
  type crate
    type(bag) :: first(2)
    type(bag), allocatable :: more(:)
  end type
contains
  subroutine show(self)
    class(point) :: self
    write (10, *) self%x
  end subroutine

  subroutine run(n, failed)
    !$omp declare target
    integer, intent(in) :: n
    integer, intent(out) :: failed
    type(bag) :: a, b
    type(bag), allocatable :: row(:)
    type(crate) :: c, d
    type(sack) :: s
    class(bag), allocatable :: any
    failed = 0
    allocate(row(n))
    if (row(n)%tag /= 3 .or. allocated(row(n)%values) .or. associated(row(n)%view)) failed = 1
    if (row(2)%corners(2)%y /= 2) failed = 2
    a%values = [1, 2, n]
    a%name = 'apples'
    b = a
    a%values(3) = 0
    a%name(1:1) = 'A'
    if (b%values(3) /= 4 .or. b%name /= 'apples') failed = 3
    row = b
    row(1)%values = 9
    row(2)%values = [5.0]
    row(3)%name = 'pears'
    if (row(4)%values(1) /= 1 .or. b%values(1) /= 1 .or. row(3)%name /= 'pears') failed = 4
    row(2:n) = row(1:n - 1)
    if (row(2)%values(3) /= 9 .or. size(row(3)%values) /= 1) failed = 5
    c%first(2) = a
    c%more = row
    d = c
    c%more(2)%values = -1
    c%first(2)%values = -1
    if (d%more(2)%values(1) /= 9 .or. d%first(2)%values(2) /= 2) failed = 6
    d%more = [d%more(n:n), a]
    if (size(d%more) /= 2 .or. d%more(1)%name /= 'pears' .or. d%more(2)%name /= 'Apples') failed = 7
    b = d%first(1)
    if (allocated(b%values) .or. allocated(b%name)) failed = 8
    deallocate(row)
    s%bag = a
    s%extra = [n]
    allocate(any, source=a)
    any = s
    s%extra = 0
    select type (any)
    class is (sack)
      if (any%extra(1) /= 4 .or. any%name /= 'Apples') failed = 11
    class default
      failed = 12
    end select
  end subroutine
end module

program library_derived_types
  use bags
  implicit none
  type(point), allocatable :: from(:), to(:)
  type(bag) :: mine
  integer :: failed, n, i, sizes(8)
  n = 4
  allocate(from(n), to(n))
  from%x = [1, 2, 3, 4]
  !$omp target map(from: failed) map(to: n, from) map(tofrom: to)
  call run(n, failed)
  to = from
  !$omp end target
  if (to(3)%x /= 3) failed = 9

  !$omp target map(from: sizes)
  !$omp parallel do private(mine)
  do i = 1, 8
    mine%values = spread(1.0, 1, i)
    sizes(i) = nint(sum(mine%values)) + mine%tag
  end do
  !$omp end target
  if (any(sizes /= [(i + 3, i = 1, 8)])) failed = 10
  if (failed /= 0) then
    print '(a,i0)', 'wrong: check ', failed
    error stop
  end if
  print '(a)', 'ok'
end program
