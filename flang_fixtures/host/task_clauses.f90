! checks if, final, untied, mergeable, priority, detach, taskyield and the kinds of dependence.
program task_clauses
  use omp_lib
  implicit none
  !$omp parallel
  !$omp single
  call conditions(.false.)
  call conditions(.true.)
  call dependences
  call detached
  !$omp end single
  !$omp end parallel
  print '(a)', 'ok'
contains
  subroutine conditions(yes)
    logical :: yes, inner_is_final
    integer :: done, k, hits(20)
    done = 0
    !$omp task if(yes) untied shared(done)
    !$omp task shared(done)
    done = 1
    !$omp end task
    !$omp taskwait
    !$omp end task
    if (yes) then
      !$omp taskwait
    end if
    if (done /= 1) error stop 1
    !$omp task final(yes) shared(inner_is_final)
    !$omp task shared(inner_is_final)
    inner_is_final = omp_in_final()
    !$omp end task
    !$omp taskwait
    !$omp end task
    !$omp taskwait
    if (inner_is_final .neqv. yes) error stop 2
    hits = 0
    !$omp taskgroup
    do k = 1, 20
      !$omp task untied mergeable priority(k) firstprivate(k) shared(hits)
      !$omp taskyield
      !$omp task shared(hits)
      hits(k) = k
      !$omp end task
      !$omp end task
    end do
    !$omp end taskgroup
    if (sum(hits) /= 210) error stop 3
  end subroutine

  subroutine dependences
    integer :: x, parts(8), total, k
    !$omp task depend(out:x) shared(x)
    x = 3
    !$omp end task
    do k = 1, 8
      !$omp task depend(in:x) depend(inoutset:parts) shared(x, parts)
      parts(k) = k * x
      !$omp end task
    end do
    !$omp task depend(inout:x) shared(x)
    x = -1
    !$omp end task
    !$omp task depend(in:parts, x) if(.false.) shared(x, parts, total)
    total = sum(parts) + x
    !$omp end task
    if (total /= 107) error stop 4
  end subroutine

  subroutine detached
    integer(omp_event_handle_kind) :: event
    integer :: stage, seen
    stage = 0
    !$omp task detach(event) shared(stage)
    stage = 1
    call omp_fulfill_event(event)
    !$omp end task
    !$omp taskwait
    if (stage /= 1) error stop 5
    !$omp task detach(event) depend(out:stage) shared(seen)
    seen = 0
    !$omp end task
    !$omp task depend(in:stage) shared(stage, seen)
    seen = stage
    !$omp end task
    stage = 2
    call omp_fulfill_event(event)
    !$omp taskwait
    if (seen /= 2) error stop 6
  end subroutine
end program
