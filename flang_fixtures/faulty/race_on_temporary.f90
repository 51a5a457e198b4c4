! wrong on purpose: the temporary is shared by a team's threads. line 9 races.
program race_on_temporary
  implicit none
  integer :: a(64), scratch, i
  scratch = 0
  !$omp target teams num_teams(1) map(from: a) private(scratch)
  !$omp parallel do
  do i = 1, 64
    scratch = 2 * i
    a(i) = scratch
  end do
  !$omp end target teams
  print *, sum(a)
end program
