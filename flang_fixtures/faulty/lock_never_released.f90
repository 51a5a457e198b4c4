! wrong on purpose: the first thread keeps the lock, so the others wait for ever on line 10.
program lock_never_released
  use omp_lib
  implicit none
  integer(omp_lock_kind) :: lock
  integer :: count
  !$omp target map(alloc: lock) map(from: count)
  call omp_init_lock(lock)
  !$omp parallel num_threads(8)
  call omp_set_lock(lock)
  count = 1
  !$omp end parallel
  !$omp end target
  print *, count
end program
