! A team creates detached tasks outside any parallel region, in procedures of another file.
program p
  use omp_lib
  implicit none
  integer(omp_event_handle_kind) :: posted
  integer :: done(4), teams, i
  do teams = 1, 2
    done = 0; posted = 0
    !$omp teams distribute num_teams(teams) thread_limit(3)
    do i = 1, 4
      call fulfilled_by_creator(done(i))
    end do
    if (any(done /= 2)) error stop 1
    !$omp teams distribute num_teams(2)
    do i = 1, 2
      call fulfilled_by_other_team(i, posted, done(i))
    end do
    if (done(1) /= 3) error stop 2
  end do
  print '(a)', 'ok'
end
