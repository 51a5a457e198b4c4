! Another thread changes a dummy argument while the procedure synchronizes with it, in each possible way.
module exchanges
  use omp_lib
  implicit none
  integer(omp_lock_kind) :: lock
  integer :: turn
contains
  subroutine meet()
    !$omp barrier
  end subroutine

  subroutine through_call(x, change)
    integer :: x, change, old
    old = x
    call meet()
    if (omp_get_thread_num() == 0) x = old + 1
    call meet()
    change = x - old
  end subroutine

  subroutine through_pointer(x, change, wait)
    integer :: x, change, old
    procedure(meet) :: wait
    old = x
    call wait()
    if (omp_get_thread_num() == 0) x = old + 1
    call wait()
    change = x - old
  end subroutine

  subroutine after_loop(a, change)
    integer :: a(2), change, old, i
    old = a(1) + a(2)
    !$omp barrier
    !$omp do
    do i = 1, 2
      a(i) = a(i) + i - 1
    end do
    change = a(1) + a(2) - old
  end subroutine

  ! The next three wait for the value 1.
  subroutine under_critical(x)
    integer :: x, seen
    do
      !$omp critical
      seen = x
      !$omp end critical
      if (seen == 1) exit
    end do
  end subroutine

  subroutine under_lock(x)
    integer :: x, seen
    do
      call omp_set_lock(lock)
      seen = x
      call omp_unset_lock(lock)
      if (seen == 1) exit
    end do
  end subroutine

  subroutine after_acquire(x, change)
    integer :: x, change, old, seen
    old = x
    !$omp atomic write release
    turn = 1
    do
      !$omp atomic read acquire
      seen = turn
      if (seen == 2) exit
    end do
    change = x - old
  end subroutine

  subroutine start_task(x)
    integer :: x
    !$omp task shared(x)
    x = x + 1
    !$omp end task
  end subroutine

  ! Recursive, so that they stay calls.
  recursive subroutine hand_over(flag, depth)
    integer :: flag, seen
    integer, value :: depth
    if (depth > 0) call hand_over(flag, depth - 1)
    if (depth > 1) call hand_over(flag, depth - 2)
    if (depth /= 0) return
    !$omp flush
    !$omp atomic write
    flag = 1
    do
      !$omp atomic read
      seen = flag
      if (seen == 2) exit
    end do
    !$omp flush
  end subroutine
end module

program p
  use exchanges
  implicit none
  integer :: x, a(2), change, seen, wrong, flag
  integer, save :: hidden = 0
  x = 0; a = 0; wrong = 0; turn = 0; flag = 0
  call omp_init_lock(lock)
  !$omp parallel num_threads(2) private(change, seen) reduction(+: wrong)
  call through_call(x, change)
  if (change /= 1) wrong = wrong + 1
  call through_pointer(x, change, meet)
  if (change /= 1) wrong = wrong + 10
  call after_loop(a, change)
  if (change /= 1) wrong = wrong + 100
  !$omp barrier
  !$omp single
  x = 0
  a = 0
  !$omp end single
  if (omp_get_thread_num() == 0) then
    call under_critical(a(1))
    call under_lock(a(2))
    call after_acquire(x, change)
    if (change /= 1) wrong = wrong + 1000
    seen = hidden
    call hand_over(flag, command_argument_count())
    if (hidden - seen /= 1) wrong = wrong + 10000
  else
    !$omp critical
    a(1) = 1
    !$omp end critical
    call omp_set_lock(lock)
    a(2) = 1
    call omp_unset_lock(lock)
    call await(turn)
    x = 1
    !$omp atomic write release
    turn = 2
    call await(flag)
    hidden = hidden + 1
    !$omp atomic write release
    flag = 2
  end if
  change = 0
  call start_task(change)
  !$omp taskwait
  if (change /= 1) wrong = wrong + 100000
  !$omp end parallel
  if (wrong == 0) then
    print '(a)', 'ok'
  else
    print *, wrong
  end if
contains
  subroutine await(variable)
    integer :: variable, now
    do
      !$omp atomic read acquire
      now = variable
      if (now == 1) exit
    end do
  end subroutine
end program
