! checks that a number of teams that no host can start is an upper bound, and that a small one is exact.
program teams_count_meant_for_a_gpu
  use omp_lib
  implicit none
  integer :: teams(500), wanted(2), i, k
  wanted = [7, 1000000]
  do k = 1, 2
    teams = 0
    !$omp target teams distribute num_teams(wanted(k)) map(tofrom: teams)
    do i = 1, 500
      teams(i) = teams(i) + omp_get_num_teams()
    end do
    if (any(teams /= teams(1)) .or. teams(1) < 7 .or. teams(1) > wanted(k)) error stop k
  end do
  print '(a)', 'ok'
end program
