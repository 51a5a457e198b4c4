! checks how a taskloop is divided, with lastprivate, nogroup, and indices of every width.
program taskloop_chunks
  implicit none
  integer :: n
  !$omp parallel
  !$omp single
  do n = 0, 23
    call sizes(n)
  end do
  call widths
  call last_values(10, 1, -4)
  !$omp end single
  !$omp end parallel
  print '(a)', 'ok'
contains
  ! Each task counts its own iterations, so a 1 marks the start of a task.
  subroutine sizes(n)
    integer :: n, i, position, seen(n)
    position = 0
    !$omp taskloop num_tasks(5) firstprivate(position) shared(seen)
    do i = 1, n
      position = position + 1
      seen(i) = position
    end do
    if (count(seen == 1) /= min(n, 5)) error stop 1
    !$omp taskloop grainsize(4) firstprivate(position) shared(seen) if(n > 9) final(n > 19) priority(1)
    do i = 1, n
      position = position + 1
      seen(i) = position
    end do
    if (any(seen >= 8) .or. count(seen == min(n, 4)) /= count(seen == 1)) error stop 2
    !$omp taskloop grainsize(strict:4) firstprivate(position) shared(seen) nogroup untied mergeable
    do i = 1, n
      position = position + 1
      seen(i) = position
    end do
    !$omp taskwait
    if (any(seen /= [(mod(i - 1, 4) + 1, i = 1, n)])) error stop 3
    !$omp taskloop num_tasks(strict:3) firstprivate(position) shared(seen)
    do i = 1, n
      position = position + 1
      seen(i) = position
    end do
    if (count(seen == 1) /= min(n, 3) .or. any(seen > (n + 2) / 3)) error stop 4
  end subroutine

  subroutine widths
    integer(1) :: tiny
    integer(8) :: wide
    integer :: i, trips
    trips = 0
    !$omp taskloop reduction(+:trips)
    do tiny = -120_1, 120_1
      trips = trips + 1
    end do
    !$omp taskloop reduction(+:trips) grainsize(2)
    do i = -2000000000, 1100000000, 1000000000
      trips = trips + 1000
    end do
    !$omp taskloop reduction(+:trips) collapse(2) num_tasks(4)
    do wide = 2_8**62, -2_8**61, -2_8**61
      do i = 1, 3
        trips = trips + 10000
      end do
    end do
    if (trips /= 124241) error stop 5
  end subroutine

  subroutine last_values(lo, hi, step)
    integer :: lo, hi, step, i, both, pair(2)
    both = 100
    !$omp taskloop grainsize(1) firstprivate(both) lastprivate(both, pair, i)
    do i = lo, hi, step
      both = both + i
      pair = [i, both]
    end do
    if (both /= 102 .or. any(pair /= [2, 102]) .or. i /= -2) error stop 6
  end subroutine
end program
