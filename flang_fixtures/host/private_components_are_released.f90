! Private copies get allocatable components of their own, also inside an array component, and release them.
module m
  implicit none
  integer :: alive = 0
  type counted
    integer :: value = 0
  contains
    final :: release
  end type
  type cell
    integer, allocatable :: list(:)
    type(counted), allocatable :: token
  end type
  type grid
    type(cell) :: cells(2)
  end type
  type(cell) :: kept
  !$omp threadprivate(kept)
contains
  subroutine release(x)
    type(counted), intent(inout) :: x
    !$omp atomic
    alive = alive - x%value
  end subroutine

  subroutine take(x)
    type(cell) :: x
    if (.not. allocated(x%token)) allocate(x%token)
    x%token%value = 1
    !$omp atomic
    alive = alive + 1
  end subroutine
end module

program p
  use m
  implicit none
  type(grid) :: one, several(2)
  type(grid), allocatable :: some(:), none(:)
  type(cell) :: plain
  integer :: r
  one%cells(2)%list = [3, 4]
  several(2) = one
  some = several
  do r = 1, 3
    !$omp parallel firstprivate(one, several, some, none, plain) num_threads(2)
    if (one%cells(2)%list(1) + several(2)%cells(2)%list(2) + some(2)%cells(2)%list(2) /= 11) error stop 1
    if (allocated(none) .or. allocated(one%cells(1)%list)) error stop 2
    one%cells(2)%list = 0
    call take(one%cells(1))
    call take(several(1)%cells(2))
    call take(plain)
    !$omp end parallel
    !$omp parallel private(one, several) num_threads(2)
    if (.not. (allocated(one%cells(2)%list) .and. allocated(several(2)%cells(2)%list))) error stop 3
    one%cells(2)%list = 0
    !$omp task firstprivate(plain)
    call take(plain)
    !$omp end task
    !$omp end parallel
  end do
  call dirty_the_stack
  call in_line
  if (alive /= 0 .or. any(one%cells(2)%list /= [3, 4])) error stop 4
  print '(a)', 'ok'
contains
  subroutine dirty_the_stack
    integer, volatile :: junk(4096)
    junk = -1
  end subroutine
  subroutine in_line
    !$omp single firstprivate(one) private(several)
    if (one%cells(2)%list(1) /= 3 .or. size(several(2)%cells(2)%list) /= 2) error stop 5
    one%cells(2)%list = 0; several(2)%cells(2)%list = 0
    call take(one%cells(1)); call take(several(1)%cells(1))
    !$omp end single
    kept%list = [5]
    !$omp parallel copyin(kept) num_threads(2)
    !$omp sections private(plain)
    call take(plain)
    !$omp end sections
    if (kept%list(1) /= 5) error stop 6
    !$omp end parallel
    !$omp teams private(plain) num_teams(2)
    call take(plain)
    !$omp end teams
  end subroutine
end
