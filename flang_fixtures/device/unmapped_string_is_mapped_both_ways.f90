! A string is no scalar: a target region maps it both ways, unless a clause says otherwise.
! Nor is a module's array that a task in the region shares.
module m
  real(8) :: grid(2, 4), kept_row(2)
  integer, allocatable :: list(:)
end module

program p
  use m, row => kept_row
  implicit none
  character :: letter
  character(3) :: word, kept
  integer :: i
  letter = 'a'; word = 'abc'; kept = 'old'
  !$omp target firstprivate(kept)
  letter = 'b'; word(2:) = kept; kept = 'new'
  !$omp end target
  if (letter /= 'b' .or. word /= 'aol' .or. kept /= 'old') error stop 1
  !$omp target teams distribute parallel do
  do i = 1, 3
    word(i:i) = letter
  end do
  if (word /= 'bbb') error stop 2
  call assumed(word, 'constant')
  if (word /= 'con') error stop 3
  grid = 1; row = 1; list = [1, 2]
  !$omp target parallel do
  do i = 1, 2
    !$omp task shared(grid, list)
    grid(i, 2) = 7; list(i) = 5
    !$omp end task
  end do
  !$omp target firstprivate(row)
  row = 2
  !$omp end target
  if (sum(grid) /= 20 .or. any(list /= 5) .or. any(row /= 1)) error stop 4
  print '(a)', 'ok'
contains
  subroutine assumed(text, source)
    character(*) :: text, source
    !$omp target
    if (source /= text) text = source
    !$omp end target
  end subroutine
end
