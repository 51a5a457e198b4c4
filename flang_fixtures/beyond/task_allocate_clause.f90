! checks that the copies of tasks and task reductions come from the allocator, and go back to it.
program task_allocate_clause
  use omp_lib
  implicit none
  integer(omp_allocator_handle_kind) :: pool
  integer :: k, i, plain, total, round
  pool = omp_init_allocator(omp_low_lat_mem_space, 3, [omp_alloctrait(omp_atk_alignment, 1024), &
         omp_alloctrait(omp_atk_pool_size, 200000), omp_alloctrait(omp_atk_fallback, omp_atv_abort_fb)])
  total = 0
  !$omp parallel
  !$omp single
  do round = 1, 200
    k = round
    !$omp taskgroup task_reduction(+:total) allocate(pool:total)
    !$omp task firstprivate(k) private(plain) allocate(pool:k, plain) in_reduction(+:total)
    if (mod(loc(k), 1024) /= 0 .or. mod(loc(plain), 1024) /= 0) error stop 1
    if (omp_get_num_threads() > 1 .and. mod(loc(total), 1024) /= 0) error stop 2
    !$omp task in_reduction(+:total) firstprivate(k)
    total = total + k
    !$omp end task
    !$omp end task
    !$omp end taskgroup
    !$omp taskloop firstprivate(k) allocate(pool:k) reduction(+:total)
    do i = 1, 2
      if (mod(loc(k), 1024) /= 0) error stop 3
      total = total + k
    end do
  end do
  !$omp end single
  !$omp end parallel
  if (total /= 60300) error stop 4
  print '(a)', 'ok'
end program
