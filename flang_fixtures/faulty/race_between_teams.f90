! wrong on purpose: each team reads what its neighbour writes. lines 8 and 9 race.
program race_between_teams
  implicit none
  integer :: a(0:4), b(4), i
  a = 0
  !$omp target teams distribute num_teams(4) map(tofrom: a) map(from: b)
  do i = 1, 4
    a(i) = i
    b(i) = a(i - 1)
  end do
  print *, sum(b)
end program
