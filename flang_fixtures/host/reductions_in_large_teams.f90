! checks reductions on either side of the team size that gets a tree, and of the array size that gets stripes.
module spans
  implicit none
  type span
    integer :: low = huge(1), high = -huge(1)
  end type
contains
  pure type(span) function joined(a, b)
    type(span), intent(in) :: a, b
    joined = span(min(a%low, b%low), max(a%high, b%high))
  end function
end module

program reductions_in_large_teams
  use omp_lib
  implicit none
  integer, parameter :: teams(*) = [3, 15, 16, 21]
  integer :: t, grid(3, 3001)
  do t = 1, size(teams)
    call every_kind(teams(t))
    grid = 1
    call add_to(grid(2, :), teams(t))
    call add_to(grid(1, :2047), teams(t))
    if (any(grid(2, :) /= 1 + teams(t)) .or. any(grid(1, :2047) /= 1 + teams(t))) error stop 1
    if (any(grid(3, :) /= 1) .or. any(grid(1, 2048:) /= 1)) error stop 2
    call nowait_holds_nobody(teams(t))
  end do
  print '(a)', 'ok'
contains
  subroutine every_kind(threads)
    use spans
    integer, intent(in) :: threads
    integer :: i, count, small(3)
    integer, allocatable :: large(:, :)
    real(8) :: top
    complex :: turn
    logical :: found
    type(span) :: seen
    !$omp declare reduction(widen : span : omp_out = joined(omp_out, omp_in)) initializer(omp_priv = span())
    allocate(large(0:70, -3:67), source=5)
    count = 1; small = 2; top = -1; turn = 1; found = .false.
    !$omp parallel num_threads(threads) reduction(+:large)
    large = large + 1
    !$omp do reduction(+:small) reduction(max:top) reduction(*:turn) reduction(.or.:found) reduction(widen:seen)
    do i = 1, 99
      small(mod(i, 3) + 1) = small(mod(i, 3) + 1) + 1
      top = max(top, dble(i))
      turn = turn * (0, 1)
      found = found .or. i == 50
      seen = joined(seen, span(i, i))
    end do
    if (any(small /= 35) .or. top /= 99 .or. turn /= (0, -1) .or. .not. found) error stop 3
    call orphaned(count)
    if (count /= 101) error stop 4
    !$omp end parallel
    if (any(large /= 5 + threads) .or. seen%low /= 1 .or. seen%high /= 99) error stop 5
  end subroutine

  subroutine orphaned(count)
    integer :: count, i
    !$omp do reduction(+:count)
    do i = 1, 100
      count = count + 1
    end do
  end subroutine

  subroutine add_to(row, threads)
    integer :: row(:), threads
    !$omp parallel num_threads(threads) reduction(+:row)
    row = row + 1
    !$omp end parallel
  end subroutine

  ! The other threads enter the loop only when the first has left it.
  subroutine nowait_holds_nobody(threads)
    integer, intent(in) :: threads
    integer :: i, total
    integer(omp_lock_kind) :: gate
    total = 0
    call omp_init_lock(gate)
    !$omp parallel num_threads(threads)
    if (omp_get_thread_num() == 0) call omp_set_lock(gate)
    !$omp barrier
    if (omp_get_thread_num() /= 0) then
      call omp_set_lock(gate)
      call omp_unset_lock(gate)
    end if
    !$omp do reduction(+:total)
    do i = 1, 100
      total = total + i
    end do
    !$omp end do nowait
    if (omp_get_thread_num() == 0) call omp_unset_lock(gate)
    !$omp end parallel
    call omp_destroy_lock(gate)
    if (total /= 5050) error stop 6
  end subroutine
end program
