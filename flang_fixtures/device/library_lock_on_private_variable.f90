! Each thread has a lock of its own, on its stack.
program p
  use omp_lib
  implicit none
  integer(omp_lock_kind) :: lock
  integer(omp_nest_lock_kind) :: nested
  integer :: i, depth(64)
  !$omp target teams distribute parallel do private(lock, nested) map(from: depth)
  do i = 1, 64
    call omp_init_lock(lock)
    call omp_init_nest_lock(nested)
    call omp_set_lock(lock)
    call omp_set_nest_lock(nested)
    depth(i) = omp_test_nest_lock(nested)
    call omp_unset_nest_lock(nested)
    call omp_unset_nest_lock(nested)
    call omp_unset_lock(lock)
    if (.not. omp_test_lock(lock)) depth(i) = 0
    call omp_unset_lock(lock)
  end do
  if (all(depth == 2)) print '(a)', 'ok'
end program
