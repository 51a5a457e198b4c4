! checks that inside teams but outside parallel a thread is a team of one, whatever workers wait behind it.
program orphaned_constructs_in_teams
  use omp_lib
  implicit none
  integer :: j, teams, a(100, 4)
  logical :: no
  no = command_argument_count() > 5
  do teams = 1, 2
    a = 0
    !$omp teams distribute num_teams(teams)
    do j = 1, 4
      call every_construct(a(:, j), 1)
      !$omp parallel
      call every_construct(a(:, j), omp_get_team_size(1))
      !$omp end parallel
      !$omp parallel if(no)
      if (omp_in_parallel() .or. omp_get_active_level() /= 0 .or. omp_get_level() /= 1) error stop 1
      !$omp end parallel
      call every_construct(a(:, j), 1)
    end do
    if (any(a /= 3 * 9)) error stop 2
  end do
  print '(a)', 'ok'
contains
  subroutine every_construct(x, threads)
    integer :: x(100), threads, i, mine
    if (omp_get_num_threads() /= threads .or. (omp_in_parallel() .neqv. threads > 1)) error stop 3
    !$omp do
    do i = 1, 100
      x(i) = x(i) + 1
    end do
    !$omp do schedule(dynamic, 3)
    do i = 1, 100
      x(i) = x(i) + 1
    end do
    !$omp do schedule(runtime)
    do i = 1, 100
      x(i) = x(i) + 1
    end do
    !$omp do ordered schedule(static, 1)
    do i = 1, 100
      call in_order(x, i)
    end do
    !$omp do schedule(guided)
    do i = 1, 100
      x(i) = x(i) + 1
      !$omp cancel do if(i == 100 .and. threads == 1)
    end do
    !$omp sections
    x(:50) = x(:50) + 1
    !$omp section
    x(51:) = x(51:) + 1
    !$omp end sections
    !$omp single
    mine = 42
    x = x + 1
    !$omp end single copyprivate(mine)
    if (mine /= 42) error stop 4
    !$omp masked
    !$omp taskloop shared(x)
    do i = 1, 100
      x(i) = x(i) + 1
    end do
    !$omp end masked
    !$omp barrier
    !$omp workshare
    x = x + 1
    !$omp end workshare
  end subroutine
  subroutine in_order(x, i)
    integer :: x(100), i
    !$omp ordered
    x(i) = merge(x(i) + 1, x(max(i - 1, 1)), i == 1)
    !$omp end ordered
  end subroutine
end program
