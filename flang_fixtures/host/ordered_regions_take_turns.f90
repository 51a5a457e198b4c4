! checks the order of regions that some iterations skip, that a procedure holds, or whose loop runs again.
module record
  implicit none
  integer :: last = 0, count = 0
contains
  subroutine note(i)
    integer, intent(in) :: i
    if (i <= last) error stop 1
    last = i
    count = count + 1
  end subroutine

  subroutine note_in_turn(i)
    integer, intent(in) :: i
    !$omp ordered
    call note(i)
    !$omp end ordered
  end subroutine

  subroutine expect(regions)
    integer, intent(in) :: regions
    if (count /= regions) error stop 2
    last = 0
    count = 0
  end subroutine
end module

program ordered_regions_take_turns
  use omp_lib
  use record
  implicit none
  integer :: i, j, round
  !$omp parallel do ordered schedule(dynamic, 3)
  do i = 1, 100
    if (mod(i, 7) < 3) cycle
    !$omp ordered
    call note(i)
    !$omp end ordered
  end do
  call expect(56)
  !$omp parallel do ordered schedule(static, 1)
  do i = 1, 100
    if (mod(i, 3) == 0) then
      !$omp ordered
      call note(i)
      !$omp end ordered
    else
      call note_in_turn(i)
    end if
  end do
  call expect(100)
  call omp_set_schedule(omp_sched_guided, 2)
  !$omp parallel private(round)
  do round = 0, 4
    !$omp do ordered collapse(2) schedule(runtime)
    do j = 0, 4
      do i = 1, 6
        !$omp ordered
        call note(100 * round + 10 * j + i)
        !$omp end ordered
      end do
    end do
  end do
  !$omp do ordered
  do i = 1000, 1001
    !$omp ordered
    call note(i)
    !$omp end ordered
  end do
  !$omp end parallel
  call expect(152)
  print '(a)', 'ok'
end program
