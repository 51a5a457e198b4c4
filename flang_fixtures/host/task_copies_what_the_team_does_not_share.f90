! A task copies a variable that the team does not share, if it is a block's or the enclosing task shares it.
program p
  implicit none
  type holder
    integer, allocatable :: list(:)
  end type
  type, extends(holder) :: labelled
    integer :: label
  end type
  type(labelled) :: object
  integer :: team, line(6), other(2), grid(2, 2)
  character(3) :: text
  team = 0
  !$omp parallel num_threads(1)
  block
    integer :: own, named, row(0:1)
    own = 1; named = 1; row = [3, 4]
    !$omp task shared(own, named, row)
    !$omp task shared(named)
    team = own + row(1)
    own = 2; named = 2; row = 0
    !$omp end task
    !$omp taskwait
    !$omp end task
    !$omp taskwait
    if (own /= 1 .or. named /= 2 .or. any(row /= [3, 4])) error stop 1
  end block
  !$omp end parallel
  if (team /= 5) error stop 2
  !$omp parallel num_threads(2)
  !$omp single
  call with_blocks
  !$omp end single
  !$omp end parallel
  line = [1, 2, 3, 4, 5, 6]; grid = 7; text = 'abc'; object = labelled([8], 9)
  call of_any_size(line(::2), grid, text, object, 2, other, team)
  print '(a)', 'ok'
contains
  subroutine of_any_size(strided, whole, word, any_type, n, any_size, given, omitted, no_row, no_word)
    integer :: n, strided(0:), automatic(n:2 * n), any_size(*), last, i
    integer, contiguous :: whole(:, :)
    character(*) :: word
    class(holder) :: any_type
    integer, optional :: given, omitted, no_row(0:)
    character(*), optional :: no_word
    procedure(with_blocks), pointer :: action
    type(holder) :: pair(2)
    automatic = 3; pair = holder([4]); last = 0; action => null()
    !$omp task shared(strided, whole, word, any_type, automatic, pair, last, given, omitted) &
    !$omp shared(no_row, no_word, any_size, action)
    !$omp task
    if (present(no_row) .or. present(no_word) .or. associated(action)) error stop 10
    any_size(2) = -1
    if (any(strided /= [1, 3, 5]) .or. strided(2) /= 5 .or. whole(2, 2) /= 7 .or. word /= 'abc') error stop 5
    if (automatic(4) /= 3 .or. pair(2)%list(1) /= 4 .or. any_type%list(1) /= 8) error stop 6
    if (.not. same_type_as(any_type, object) .or. present(omitted) .or. given /= 5) error stop 7
    strided = 0; whole = 0; word = ''; automatic = 0; pair(2)%list = 0; any_type%list = 0; given = 0
    !$omp end task
    !$omp taskloop lastprivate(last)
    do i = 1, 3
      last = i
    end do
    !$omp taskwait
    !$omp end task
    !$omp taskwait
    if (strided(2) /= 5 .or. whole(2, 2) /= 7 .or. word /= 'abc' .or. automatic(4) /= 3) error stop 8
    if (pair(2)%list(1) /= 4 .or. any_type%list(1) /= 8 .or. given /= 5 .or. last /= 3) error stop 9
    if (any_size(2) /= -1) error stop 11
  end subroutine
  subroutine with_blocks
    integer :: i, got(3)
    integer, target :: goal(3)
    goal = [1, 2, 3]
    do i = 1, 3
      block
        integer :: number, pair(2)
        integer, allocatable :: grown(:)
        integer, pointer :: link
        character(2) :: word
        type(holder) :: held
        number = i; pair = i; grown = [i, i]; link => goal(i); word = achar(48 + i); held%list = [i]
        !$omp task shared(got)
        got(i) = number + pair(2) + sum(grown) + link + ichar(word(1:1)) - 48 + held%list(1)
        number = 0; grown = 0; held%list = 0
        !$omp end task
        if (i == 1) then
          !$omp taskwait
          if (number /= 1 .or. grown(1) /= 1 .or. held%list(1) /= 1) error stop 3
        end if
      end block
    end do
    !$omp taskwait
    if (any(got /= [7, 14, 21])) error stop 4
  end subroutine
end
