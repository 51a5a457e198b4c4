! Threads that a parallel region inside teams leaves idle run none of its tasks, and end no later barrier.
program p
  use omp_lib
  implicit none
  integer :: round, strangers, done
  strangers = 0; done = 0
  do round = 1, 50
    !$omp teams num_teams(1 + mod(round, 2)) thread_limit(4)
    !$omp parallel
    !$omp barrier
    !$omp end parallel
    !$omp parallel num_threads(2)
    call make_tasks
    call make_tasks
    !$omp end parallel
    !$omp end teams
    !$omp parallel num_threads(4)
    call make_tasks
    !$omp end parallel
  end do
  if (strangers /= 0 .or. done /= 50 * 4 + 75 * 8) error stop 1
  print '(a)', 'ok'
contains
  subroutine make_tasks
    integer :: i, size
    size = omp_get_num_threads()
    !$omp do
    do i = 1, 4
      !$omp task shared(strangers, done)
      !$omp atomic
      strangers = strangers + merge(1, 0, omp_get_thread_num() >= size)
      !$omp atomic
      done = done + 1
      !$omp end task
    end do
  end subroutine
end
