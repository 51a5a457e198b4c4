! checks who runs which iteration under schedule(runtime), order(reproducible) and an ordered static schedule.
program schedules_assign_as_promised
  use omp_lib
  implicit none
  integer :: i, last, first(64), second(64)
  logical :: failed
  failed = command_argument_count() > 5
  call omp_set_schedule(omp_sched_static, 4)
  !$omp parallel num_threads(2)
  !$omp do schedule(runtime)
  do i = 1, 64
    first(i) = omp_get_thread_num()
  end do
  call omp_set_schedule(omp_sched_static, 1)
  !$omp do schedule(runtime)
  do i = 1, 64
    second(i) = omp_get_thread_num()
  end do
  !$omp cancel parallel if(failed)
  !$omp end parallel
  if (any(first /= [(mod((i - 1) / 4, 2), i = 1, 64)])) error stop 1
  if (any(second /= [(mod(i - 1, 2), i = 1, 64)])) error stop 2

  call omp_set_schedule(omp_sched_dynamic, 1)
  !$omp parallel num_threads(5) private(last)
  !$omp do schedule(dynamic) order(reproducible: concurrent)
  do i = 1, 64
    first(i) = slow_for_first(i)
  end do
  !$omp end do nowait
  !$omp do schedule(dynamic) order(reproducible: concurrent)
  do i = 1, 64
    second(i) = first(i)
  end do
  if (any(second /= [(i, i = 1, 64)])) error stop 3
  !$omp barrier
  !$omp do schedule(runtime) order(concurrent)
  do i = 1, 64
    second(i) = -slow_for_first(i)
  end do
  !$omp end do nowait
  !$omp do schedule(runtime) order(concurrent)
  do i = 1, 64
    first(i) = first(i) + second(i)
  end do
  if (any(first /= 0)) error stop 4

  last = 0
  !$omp do schedule(monotonic: runtime)
  do i = 1, 64
    if (slow_for_first(i) < last) error stop 5
    last = i
  end do

  !$omp do schedule(static)
  do i = 1, 62
    first(i) = omp_get_thread_num()
  end do
  !$omp do schedule(static) ordered
  do i = 1, 62
    !$omp ordered
    if (first(i) /= omp_get_thread_num()) error stop 6
    !$omp end ordered
  end do

  !$omp single
  first = 0
  call omp_set_schedule(omp_sched_static, 3)
  !$omp end single
  !$omp do schedule(runtime)
  do i = 1, 64
    first(i) = first(i) + 1
  end do
  !$omp end parallel
  if (any(first /= 1)) error stop 7
  print '(a)', 'ok'
contains
  integer function slow_for_first(i)
    integer :: i, j
    integer, volatile :: spun
    do j = 1, merge(3000000, 1, i == 1)
      spun = j
    end do
    slow_for_first = i
  end function
end program
