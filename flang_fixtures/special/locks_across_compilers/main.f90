! Each lock and critical name is first used by one compiler's code, and then by both at once.
program locks_across_compilers
  use omp_lib
  implicit none
  integer, parameter :: n = 8000
  integer(omp_lock_kind) :: locks(0:1)
  integer :: i, k, counts(0:1), first, second
  counts = 0; first = 0; second = 0
  call our_make(locks(0))
  call their_make(locks(1))
  call our_count(first, second, .true.)
  call their_count(first, second, .false.)
  !$omp parallel do num_threads(4) schedule(dynamic, 37) private(k)
  do i = 0, n - 1
    k = iand(i, 1)
    if (btest(i, 1)) call our_take(locks(k), btest(i, 3))
    if (.not. btest(i, 1)) call their_take(locks(k), btest(i, 3))
    call slowly_add(counts(k))
    if (btest(i, 2)) call our_give(locks(k))
    if (.not. btest(i, 2)) call their_give(locks(k))
    if (btest(i, 1)) call our_count(first, second, k == 0)
    if (.not. btest(i, 1)) call their_count(first, second, k == 0)
  end do
  if (any(counts /= n / 2) .or. first /= n / 2 + 1 .or. second /= n / 2 + 1) error stop 1
  call our_take(locks(0), .false.)
  !$omp parallel num_threads(2)
  if (omp_get_thread_num() == 1) then
    if (omp_test_lock(locks(0))) error stop 2
  end if
  !$omp end parallel
  call our_give(locks(0))
  call omp_destroy_lock(locks(0))
  print '(a)', 'ok'
end program

subroutine slowly_add(count)
  integer :: count, i
  integer, volatile :: seen
  seen = count
  do i = 1, 100
    seen = seen + 0
  end do
  count = seen + 1
end subroutine
