! A string is no scalar: a target region maps it both ways, unless a clause says otherwise.
program p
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
  print '(a)', 'ok'
contains
  subroutine assumed(text, source)
    character(*) :: text, source
    !$omp target
    if (source /= text) text = source
    !$omp end target
  end subroutine
end
