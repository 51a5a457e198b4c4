subroutine fulfilled_by_creator(x)
  use omp_lib
  integer :: x
  integer(omp_event_handle_kind) :: event
  !$omp task detach(event) shared(x) depend(out: x)
  x = 1
  !$omp end task
  !$omp task shared(x) depend(inout: x)
  x = x * 2
  !$omp end task
  call omp_fulfill_event(event)
  !$omp taskwait
end

! The first team ends only when the second has fulfilled its event.
subroutine fulfilled_by_other_team(team, posted, x)
  use omp_lib
  integer :: team, x
  integer(omp_event_handle_kind) :: posted, event
  real(8) :: start
  if (team == 1) then
    !$omp task detach(event) depend(out: x)
    !$omp end task
    !$omp task shared(x) depend(in: x)
    x = 3
    !$omp end task
    !$omp atomic write seq_cst
    posted = event
    return
  end if
  event = 0
  do while (event == 0)
    !$omp atomic read seq_cst
    event = posted
  end do
  start = omp_get_wtime()
  do while (omp_get_wtime() - start < 0.003d0)
  end do
  call omp_fulfill_event(event)
end
