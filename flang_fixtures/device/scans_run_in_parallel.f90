! checks that a team's threads share the iterations of a scan, for teams and loops of awkward sizes.
module scans
  use omp_lib
  implicit none
contains
  subroutine check(threads, n)
    integer, value :: threads, n
    integer :: i, j, square, top, last, count, team, owner(n), tops(n), places(3, n)
    integer(8) :: run, upto(n)
    complex(8) :: turn, turns(n)
    run = 5; top = 0; turn = 1; count = 0; last = -1
    !$omp target map(tofrom: run, top, turn, count, last) map(from: team, owner, tops, upto, turns, places)
    !$omp parallel num_threads(threads)
    if (omp_get_thread_num() == 0) team = omp_get_num_threads()
    !$omp do reduction(inscan, +:run) reduction(inscan, max:top) private(square) lastprivate(last)
    do i = 1, n
      square = i * i
      run = run + square
      top = max(top, mod(i, 50))
      !$omp scan inclusive(run, top)
      upto(i) = run - square
      tops(i) = top
      last = i
    end do
    !$omp do reduction(inscan, *:turn)
    do i = n, 1, -1
      turns(i) = turn
      owner(i) = omp_get_thread_num()
      !$omp scan exclusive(turn)
      turn = turn * (0, 1)
    end do
    !$omp do reduction(inscan, +:count) collapse(2)
    do i = 1, n
      do j = 1, 3
        places(j, i) = count
        !$omp scan exclusive(count)
        count = count + 1
      end do
    end do
    !$omp end parallel
    !$omp end target
    if (run /= 5 + n * (n + 1) * (2 * n + 1) / 6 .or. top /= min(n, 49) .or. (n > 0 .and. last /= n)) error stop 1
    if (any(upto /= [(5 + (i - 1) * i * (2 * i - 1) / 6, i = 1, n)])) error stop 2
    if (any(tops /= [(min(i, 49), i = 1, n)])) error stop 3
    if (turn /= (0, 1)**mod(n, 4) .or. any(turns /= [((0, 1)**mod(n - i, 4), i = 1, n)])) error stop 4
    if (count /= 3 * n .or. any(reshape(places, [3 * n]) /= [(i, i = 0, 3 * n - 1)])) error stop 5
    if (team >= 32 .and. n >= 32) then
      if (all(owner == owner(1))) error stop 6
    end if
  end subroutine
end module

program scans_run_in_parallel
  use scans
  call check(128, 300)
  call check(75, 129)
  call check(32, 1)
  call check(64, 0)
  call check(7, 40)
  print '(a)', 'ok'
end program
