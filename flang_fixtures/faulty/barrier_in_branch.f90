! wrong on purpose: only some threads reach the barrier on line 10.
program barrier_in_branch
  use omp_lib
  implicit none
  integer :: a(0:63)
  a = 0
  !$omp target parallel num_threads(64) map(tofrom: a)
  if (omp_get_thread_num() < 16) then
    a(omp_get_thread_num()) = 1
    !$omp barrier
  end if
  !$omp end target parallel
  print *, sum(a)
end program
