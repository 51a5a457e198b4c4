program main
  use grid
  use quadrature
  implicit none
  real(8) :: x(0:100)
  integer :: threads
  threads = 0
  !$omp parallel num_threads(3) reduction(+:threads)
  threads = threads + 1
  !$omp end parallel
  call fill(x)
  if (threads /= 3 .or. trapezoid(x) /= 5000) error stop
  print '(a)', 'ok'
end program
