! checks that a task sees the threadprivate variables of the thread that runs it, not of its creator.
program task_uses_running_threads_threadprivate
  use omp_lib
  implicit none
  integer, save :: mine, shifted(2:3)
  integer :: first, second, done, seen
  common /pair/ first, second
  !$omp threadprivate(mine, shifted, /pair/)
  done = 0
  !$omp parallel num_threads(2) private(seen)
  mine = omp_get_thread_num()
  shifted = mine
  second = mine
  !$omp barrier
  if (mine == 0) then
    !$omp task shared(done)
    if (any([mine, second, maxval(shifted), shifted(3)] /= omp_get_thread_num())) error stop 1
    !$omp atomic write
    done = 1
    !$omp end task
    ! The creator stays busy, so the other thread must run the task.
    do while (omp_get_num_threads() > 1)
      !$omp atomic read
      seen = done
      if (seen == 1) exit
    end do
  end if
  !$omp end parallel
  print '(a)', 'ok'
end program
