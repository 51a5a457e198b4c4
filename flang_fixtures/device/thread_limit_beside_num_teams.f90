! checks that a combined construct keeps both limits in OpenMP 4.5, and that the macro keeps its value.
! flags: -cpp -fopenmp-version=45
program thread_limit_beside_num_teams
  use omp_lib
  implicit none
  integer, parameter :: few = 2
  integer :: sizes(500), i
  !$omp target teams distribute parallel do num_teams(2) thread_limit(few + 1)
  do i = 1, 500
    sizes(i) = omp_get_num_threads()
  end do
  if (any(sizes > 3)) error stop 1
  if (_OPENMP /= 201511) error stop 2
  print '(a)', 'ok'
end
