! checks that a parallel region with a false `if` still knows its team, and leaves no request behind.
program team_number_in_serialized_parallel
  use omp_lib
  implicit none
  integer :: seen(0:2), threads
  logical :: wide
  wide = command_argument_count() > 0
  seen = 0
  !$omp teams num_teams(3)
  !$omp parallel if(wide)
  if (omp_get_num_teams() == 3 .and. omp_get_num_threads() == 1) seen(omp_get_team_num()) = 1
  !$omp end parallel
  !$omp end teams
  if (any(seen /= 1)) error stop 1

  call omp_set_num_threads(3)
  !$omp parallel if(wide) num_threads(2) proc_bind(close)
  if (omp_in_parallel() .or. omp_get_level() /= 1) error stop 2
  !$omp parallel if(wide)
  if (omp_get_level() /= 2) error stop 3
  !$omp end parallel
  !$omp end parallel
  threads = 0
  !$omp parallel reduction(+:threads)
  threads = threads + 1
  !$omp end parallel
  if (threads /= 3) error stop 4
  print '(a)', 'ok'
end program
