! checks that a target region met by a thread of a team starts as an initial thread: its worksharing
! and barriers do not involve that team.
module target_inside_parallel_work
contains
  subroutine fill(row)
    !$omp declare target
    integer :: row(8), i
    !$omp do
    do i = 1, 8
      row(i) = row(i) + 1
    end do
    !$omp barrier
  end subroutine
end module

program target_inside_parallel
  use omp_lib
  use target_inside_parallel_work
  implicit none
  integer :: most
  integer, volatile :: limit = 2

  !$omp parallel num_threads(3)
  block
  integer :: row(8), seen(3), round
  do round = 0, omp_get_thread_num()
    row = 0
    !$omp target map(tofrom: row) map(from: seen)
    call fill(row)
    seen(1) = omp_get_thread_num(); seen(2) = omp_get_num_threads(); seen(3) = omp_get_level()
    !$omp end target
    if (any(row /= 1) .or. any(seen /= [0, 1, 0])) error stop 1
  end do
  end block
  !$omp end parallel

  !$omp target thread_limit(limit) map(from: most)
  !$omp parallel num_threads(5)
  if (omp_get_thread_num() == 0) most = omp_get_num_threads()
  !$omp end parallel
  !$omp end target
  if (most > 2) error stop 2
  most = 0
  !$omp target teams num_teams(1) thread_limit(1) map(tofrom: most)
  !$omp parallel
  if (omp_get_thread_num() == 0) most = omp_get_num_threads()
  !$omp end parallel
  !$omp end target teams
  if (most /= 1) error stop 3
  !$omp parallel num_threads(4)
  if (omp_get_thread_num() == 0) most = omp_get_num_threads()
  !$omp end parallel
  if (most /= 4) error stop 4
  print '(a)', 'ok'
end program
