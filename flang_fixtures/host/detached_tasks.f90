! checks that a detached task has its own handle, and holds back dependent tasks even if it is undeferred.
program detached_tasks
  use omp_lib
  implicit none
  integer(omp_event_handle_kind), save :: saved
  !$omp parallel num_threads(2)
  !$omp single
  call fulfil_own_events()
  call hold_back(.false.)
  call hold_back(.true.)
  !$omp end single
  !$omp end parallel
  call hold_back(.false.)
  print '(a)', 'ok'
contains
  subroutine fulfil_own_events()
    integer(omp_event_handle_kind) :: local
    integer :: k
    do k = 1, 20
      !$omp task detach(local)
      call omp_fulfill_event(local)
      !$omp end task
      !$omp task detach(saved)
      call omp_fulfill_event(saved)
      !$omp end task
    end do
    !$omp taskwait
  end subroutine
  subroutine hold_back(is_deferred)
    logical :: is_deferred
    integer(omp_event_handle_kind) :: event
    integer :: x, seen
    real(8) :: start
    x = 0
    !$omp task depend(out: x) shared(x)
    x = 1
    !$omp end task
    !$omp task detach(event) depend(inout: x) if(is_deferred) shared(x, seen)
    seen = x
    !$omp end task
    if (.not. is_deferred) then
      if (seen /= 1) error stop 'the undeferred task has not run'
    end if
    !$omp task depend(in: x) shared(x, seen)
    seen = x
    !$omp end task
    start = omp_get_wtime()
    do while (omp_get_wtime() - start < 0.005d0)
      !$omp taskyield
    end do
    if (.not. is_deferred) x = 42
    call omp_fulfill_event(event)
    !$omp taskwait
    if (seen /= merge(1, 42, is_deferred)) error stop 'the dependent task ran early'
  end subroutine
end program
