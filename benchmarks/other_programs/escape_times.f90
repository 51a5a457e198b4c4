! Mandelbrot escape times: uneven rows under a dynamic schedule, where lowering should not matter.
program escape_times
  implicit none
  integer :: i, j, k, inside
  real(8) :: x, y, t
  inside = 0
  !$omp parallel do schedule(dynamic) private(i, k, x, y, t) reduction(+:inside)
  do j = -500, 500
    do i = -1000, 250
      x = 0; y = 0
      do k = 1, 400
        t = x * x - y * y + i / 500d0
        y = 2 * x * y + j / 500d0
        x = t
        if (x * x + y * y > 4) exit
      end do
      if (k > 400) inside = inside + 1
    end do
  end do
  if (abs(inside / 250000d0 - 1.52d0) > 0.02d0) error stop 1
  print '(a)', 'ok'
end program
