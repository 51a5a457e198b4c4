! checks that barriers and loops that a cancelling thread skips neither hang the others nor disturb later regions.
program cancelled_region_calls_procedures
  use omp_lib
  implicit none
  integer :: k, i, n, hits(100)
  do k = 1, 30
    !$omp parallel num_threads(3)
    call skipped(k)
    !$omp end parallel
    !$omp parallel num_threads(3)
    call work(mod(k, 5))
    !$omp cancel parallel if(omp_get_thread_num() == mod(k, 3))
    call skipped(k)
    !$omp do ordered schedule(dynamic)
    do i = 1, 10
      !$omp ordered
      n = i
      !$omp end ordered
    end do
    !$omp end parallel
    !$omp teams num_teams(1)
    !$omp parallel
    !$omp cancel parallel if(omp_get_thread_num() == 0)
    call skipped(k)
    !$omp end parallel
    !$omp parallel
    !$omp cancellation point parallel
    call count_visits()
    !$omp end parallel
    !$omp end teams
    !$omp parallel num_threads(3)
    call count_visits()
    !$omp end parallel
  end do
  print '(a)', 'ok'
contains
  subroutine skipped(first)
    integer :: first, j
    do j = first, first + 9
      call work(mod(j, 5))
    end do
  end subroutine
  subroutine work(kind)
    integer :: kind, i, mine
    select case (kind)
    case (0)
      !$omp barrier
    case (1)
      !$omp do schedule(dynamic)
      do i = 1, 100
        mine = i
      end do
      !$omp end do nowait
    case (2)
      !$omp do ordered schedule(static, 1)
      do i = 1, 10
        !$omp ordered
        mine = i
        !$omp end ordered
      end do
    case (3)
      !$omp do schedule(runtime)
      do i = 1, 100
        !$omp cancel do if(i == 40)
      end do
    case (4)
      !$omp single
      mine = 7
      !$omp end single copyprivate(mine)
      if (mine /= 7) error stop 1
    end select
  end subroutine
  subroutine count_visits()
    integer :: i, j
    !$omp single
    hits = 0
    !$omp end single
    do j = 1, 8
      !$omp do schedule(dynamic)
      do i = 1, 100
        !$omp atomic
        hits(i) = hits(i) + 1
      end do
      !$omp end do nowait
    end do
    !$omp barrier
    if (any(hits /= 8)) error stop 'iterations lost or repeated'
  end subroutine
end program
