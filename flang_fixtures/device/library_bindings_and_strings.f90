! Final procedures, defined assignment of components, and reductions of strings in kernels.
module traced
  implicit none
  integer :: trace(64), steps = 0
  !$omp declare target(trace, steps)
  type leaf
    integer :: v = 1
  contains
    final :: one_leaf, row_of_leaves
  end type
  type, extends(leaf) :: twig
    type(leaf) :: pair(2)
    type(leaf), allocatable :: spare
  contains
    final :: any_twig
  end type
  type counted
    integer :: v = 0, copies = 0
  contains
    procedure :: copy
    generic :: assignment(=) => copy
  end type
  type, extends(counted) :: doubled
  contains
    procedure :: copy => copy_twice
  end type
  type holder
    integer :: plain = 0
    type(counted) :: one, two(2)
    class(counted), allocatable :: held
    real, allocatable :: values(:)
  end type
contains
  subroutine note(number)
    !$omp declare target
    integer, intent(in) :: number
    steps = steps + 1
    trace(steps) = number
  end subroutine

  subroutine one_leaf(x)
    !$omp declare target
    type(leaf), intent(inout) :: x
    call note(x%v)
  end subroutine

  subroutine row_of_leaves(x)
    !$omp declare target
    type(leaf), contiguous, intent(inout) :: x(:)
    call note(100 * size(x) + x(1)%v + x(size(x))%v)
  end subroutine

  impure elemental subroutine any_twig(x)
    !$omp declare target
    type(twig), intent(inout) :: x
    call note(-x%v)
  end subroutine

  elemental subroutine copy(to, from)
    !$omp declare target
    class(counted), intent(inout) :: to
    class(counted), intent(in) :: from
    to%v = from%v
    to%copies = to%copies + 1
  end subroutine

  elemental subroutine copy_twice(to, from)
    !$omp declare target
    class(doubled), intent(inout) :: to
    class(counted), intent(in) :: from
    to%v = 2 * from%v
  end subroutine

  subroutine renew(x)
    !$omp declare target
    type(leaf), intent(out) :: x(:)
  end subroutine

  subroutine finalize_things()
    !$omp declare target
    type(leaf), allocatable :: a, row(:)
    class(leaf), allocatable :: any_kind
    type(twig), allocatable :: twigs(:)
    block
      type(twig) :: t
      t%v = 2
      t%pair%v = [3, 4]
      allocate(t%spare)
      t%spare%v = 5
    end block
    allocate(a, row(3), twigs(2))
    a%v = 6
    row%v = [7, 8, 9]
    a = row(2)
    deallocate(a)
    call renew(row(::2))
    deallocate(row)
    allocate(twig :: any_kind)
    deallocate(any_kind)
    twigs%v = [10, 20]
  end subroutine

  logical function assigns_components()
    !$omp declare target
    type(holder) :: from, to
    from%plain = 1
    from%one%v = 2
    from%two%v = [3, 4]
    allocate(doubled :: from%held)
    from%held%v = 5
    from%values = [6.0]
    to = from
    to = from
    assigns_components = to%plain == 1 .and. to%one%v == 2 .and. to%one%copies == 2 .and. &
      all(to%two%v == [3, 4]) .and. all(to%two%copies == 2) .and. to%held%v == 10 .and. all(to%values == 6)
  end function

  logical function reduces_strings(a)
    !$omp declare target
    character(*) :: a(:, :)
    character(4, kind=4) :: wide(2)
    wide = [4_'  b ', 4_' a  ']
    reduces_strings = maxval(a) == 'zz' .and. minval(a, mask=a /= 'ab') == 'cd' .and. &
      all(maxval(a, 1) == ['zz', 'zz']) .and. all(minval(a, 2) == ['ab', 'cd']) .and. &
      all(maxloc(a) == [2, 1]) .and. all(maxloc(a, back=.true.) == [1, 2]) .and. &
      all(minloc(a, 1) == [1, 2]) .and. all(findloc(a, 'cd  ') == [2, 2]) .and. &
      all(findloc(a, 'zz', 2) == [2, 1]) .and. maxval(a, mask=a == '') == repeat(achar(0), 2) .and. &
      maxval(adjustl(wide)) == 4_'b' .and. len(trim(wide(1))) == 3 .and. adjustr(wide(2)) == 4_'   a' .and. &
      index(wide(1), 4_'b') == 3
  end function
end module

program p
  use traced
  implicit none
  integer, parameter :: expected(*) = [-2, 207, 5, 2, 6, 8, 216, 302, -1, 202, 1, -10, -20, 202, 202, 230]
  integer :: seen(64), count
  logical :: passed(2)
  character(2) :: a(2, 2)
  character(8) :: text
  a = reshape(['ab', 'zz', 'zz', 'cd'], [2, 2])
  !$omp target map(from: seen, count, passed, text) map(to: a)
  call finalize_things()
  count = steps
  seen(:count) = trace(:count)
  passed = [assigns_components(), reduces_strings(a)]
  write (text, '(i4,z3)') count, 255
  !$omp end target
  if (count /= size(expected)) error stop 1
  if (any(seen(:count) /= expected)) error stop 2
  if (.not. all(passed)) error stop 3
  if (text /= '  16 FF') error stop 4
  print '(a)', 'ok'
end
