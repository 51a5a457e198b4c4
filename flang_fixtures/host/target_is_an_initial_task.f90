! checks that a target region on the host has a league and tasks of its own, and starts with its creator's settings.
program target_is_an_initial_task
  use omp_lib
  implicit none
  integer(omp_event_handle_kind) :: event
  integer :: a(100, 4), k, teams, x
  do teams = 1, 4, 3
    a = 0
    !$omp teams distribute num_teams(teams)
    do k = 1, 4
      call work(a(:, k))
    end do
    if (any(a /= 1)) error stop 1
  end do

  call inherits()
  !$omp parallel num_threads(2)
  call inherits()
  !$omp end parallel

  x = 0
  !$omp task detach(event) depend(out: x)
  !$omp end task
  !$omp target map(tofrom: x)
  !$omp task shared(x) depend(inout: x)
  x = 1
  !$omp end task
  !$omp taskwait
  call wait_for_all()
  !$omp end target
  call omp_fulfill_event(event)
  !$omp taskwait
  if (x /= 1) error stop 2
  print '(a)', 'ok'
contains
  subroutine work(c)
    integer :: c(100), i
    !$omp target teams distribute parallel do map(tofrom: c)
    do i = 1, 100
      c(i) = c(i) + 1
    end do
  end subroutine
  subroutine inherits()
    integer :: threads
    call omp_set_num_threads(5 + omp_get_thread_num())
    !$omp target map(from: threads)
    threads = omp_get_max_threads()
    !$omp end target
    if (threads /= 5 + omp_get_thread_num()) error stop 3
  end subroutine
  subroutine wait_for_all()
    !$omp declare target
    !$omp barrier
  end subroutine
end program
