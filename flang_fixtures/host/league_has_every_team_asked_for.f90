! checks that num_teams is exact, also for more teams than a host can start threads.
program league_has_every_team_asked_for
  use omp_lib
  implicit none
  integer :: wanted(3), total, i, k, counts(500)
  integer, allocatable :: ran(:)
  wanted = [7, 300, 50000]
  do k = 1, 3
    ran = [(0, i = 1, wanted(k))]
    total = 0
    !$omp teams num_teams(wanted(k)) reduction(+: total)
    total = total + 1
    !$omp parallel
    call visit(ran)
    !$omp end parallel
    !$omp end teams
    if (any(ran /= 1) .or. total /= wanted(k)) error stop 1
  end do
  counts = 0
  !$omp target teams distribute num_teams(wanted(3)) map(tofrom: counts)
  do i = 1, 500
    counts(i) = counts(i) + omp_get_num_teams()
  end do
  if (any(counts /= wanted(3)) .or. omp_get_num_teams() /= 1) error stop 2
  print '(a)', 'ok'
contains
  subroutine visit(ran)
    integer :: ran(0:)
    if (omp_get_num_teams() /= size(ran)) error stop 3
    if (omp_get_thread_num() == 0) ran(omp_get_team_num()) = ran(omp_get_team_num()) + 1
  end subroutine
end program
