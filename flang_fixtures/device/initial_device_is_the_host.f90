! checks that a device number of -1, omp_initial_device, means the host on every construct.
program initial_device_is_the_host
  use omp_lib
  implicit none
  logical :: on_host
  integer :: number, x
  number = -1 + command_argument_count()
  !$omp target device(number) map(from: on_host)
  on_host = omp_is_initial_device()
  !$omp end target
  if (.not. on_host) error stop 1

  x = 1
  !$omp target enter data device(number) map(to: x)
  !$omp target data device(number) map(to: x)
  x = 2
  !$omp target map(x)
  x = x + 1
  !$omp end target
  !$omp end target data
  if (x /= 3) error stop 2
  print '(a)', 'ok'
end program
