! wrong on purpose: nowait lets the second loop read what the first has yet to write. lines 10 and 15 race.
program missing_barrier
  implicit none
  integer :: a(64), b(64), i
  a = 0
  !$omp target map(tofrom: a) map(from: b)
  !$omp parallel
  !$omp do
  do i = 1, 64
    a(i) = i
  end do
  !$omp end do nowait
  !$omp do
  do i = 1, 64
    b(i) = a(65 - i)
  end do
  !$omp end parallel
  !$omp end target
  print *, sum(b)
end program
