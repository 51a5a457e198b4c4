! checks private and firstprivate strings of assumed length, whose copy is a value that init yields.
program private_character_of_any_length
  implicit none
  character(6) :: word = 'marble', spare = 'stones'
  call use_copies(word, spare(1:4))
  if (word /= 'marble' .or. spare /= 'stones') error stop 1
  print '(a)', 'ok'
contains
  subroutine use_copies(given, scratch)
    character(*) :: given, scratch
    integer :: wrong, i
    wrong = 0
    !$omp parallel firstprivate(given) reduction(+:wrong)
    if (given /= 'marble') wrong = wrong + 1
    given(1:1) = 'g'
    !$omp do private(scratch)
    do i = 1, 9
      scratch = given
      if (scratch /= 'garb' .or. len(scratch) /= 4) wrong = wrong + 1
    end do
    !$omp end parallel
    if (wrong /= 0) error stop 2
  end subroutine
end program
