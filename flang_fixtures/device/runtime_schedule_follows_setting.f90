! schedule(runtime) in a kernel follows omp_set_schedule, also in an ordered loop.
program p
  use omp_lib
  implicit none
  integer :: i, chunk, owner(16, 0:4), in_order(16), n
  do chunk = 0, 4, 4
    !$omp target map(tofrom: owner, in_order, n)
    call omp_set_schedule(omp_sched_static, chunk)
    !$omp parallel num_threads(2)
    !$omp do schedule(runtime)
    do i = 1, 16
      owner(i, chunk) = omp_get_thread_num()
      if (i == 1) n = omp_get_num_threads()
    end do
    !$omp do schedule(runtime) ordered
    do i = 1, 16
      !$omp ordered
      in_order(i) = omp_get_thread_num()
      !$omp end ordered
    end do
    !$omp end parallel
    !$omp end target
    if (any(in_order /= owner(:, chunk))) error stop 1
  end do
  if (any(owner(:, 4) /= [(mod((i - 1) / 4, n), i = 1, 16)])) error stop 2
  if (any(owner(:, 0) /= [((i - 1) / (16 / n), i = 1, 16)])) error stop 3
  print '(a)', 'ok'
end
