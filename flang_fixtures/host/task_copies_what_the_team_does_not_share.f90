! A task copies a variable that the team does not share, if it is a block's or the enclosing task shares it.
program p
  implicit none
  integer :: team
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
  print '(a)', 'ok'
contains
  subroutine with_blocks
    type holder
      integer, allocatable :: list(:)
    end type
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
