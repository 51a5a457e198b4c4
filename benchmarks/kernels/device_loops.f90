! Times one target region on arrays that are already on the device. Arguments: the loop, and the elements.
program device_loops
  implicit none
  real(8), allocatable :: x(:), y(:)
  real(8) :: start, finish, total
  character(20) :: loop, text
  integer :: n, i, j
  call get_command_argument(1, loop)
  call get_command_argument(2, text)
  read (text, *) n
  allocate(x(n), y(n))
  x = 1; y = 0; total = 0
  !$omp target data map(to: x) map(tofrom: y)
  call cpu_time(start)
  select case (loop)
  case ('axpy')
    !$omp target teams distribute parallel do
    do i = 1, n
      y(i) = y(i) + 2 * x(i)
    end do
  case ('stencil')
    !$omp target teams distribute parallel do
    do i = 2, n - 1
      y(i) = x(i - 1) + x(i) + x(i + 1)
    end do
  case ('window')
    !$omp target teams distribute parallel do
    do i = 1, n - 15
      do j = 0, 15
        y(i) = y(i) + x(i + j)
      end do
    end do
  case ('sum')
    !$omp target teams distribute parallel do reduction(+: total)
    do i = 1, n
      total = total + x(i)
    end do
  end select
  call cpu_time(finish)
  !$omp end target data
  if (total + sum(y) < n) error stop
  print *, finish - start
end program
