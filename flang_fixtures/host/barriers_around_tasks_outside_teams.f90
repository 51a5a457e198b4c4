! Outside any team, barriers wait for nowait regions and detached tasks, whatever regions come between them.
program p
  use omp_lib
  implicit none
  integer(omp_event_handle_kind) :: event
  integer :: v
  v = 0
  !$omp target map(tofrom: v) nowait
  v = 1
  !$omp end target
  call barriers_around_a_region(1)
  !$omp task detach(event) shared(v)
  v = 2
  !$omp end task
  call omp_fulfill_event(event)
  call barriers_around_a_region(2)
  print '(a)', 'ok'
contains
  subroutine barriers_around_a_region(expected)
    integer :: expected
    !$omp barrier
    if (v /= expected) error stop
    !$omp parallel
    !$omp barrier
    !$omp end parallel
    !$omp barrier
  end subroutine
end program
