! conjugate gradients on a tridiagonal system: short loops and dot products inside one region.
program conjugate_gradient
  implicit none
  integer :: n, round
  real(8), allocatable :: x(:)
  n = 2000 + command_argument_count()
  allocate(x(0:n + 1))
  do round = 1, 2000
    call solve(n, x)
  end do
  if (abs(x(n / 2) - 0.5d0) > 1d-9) error stop 1
  print '(a)', 'ok'
contains
  subroutine solve(n, x)
    integer, intent(in) :: n
    real(8), intent(out) :: x(0:n + 1)
    real(8) :: r(n), p(0:n + 1), q(n), rho, next, curve
    integer :: step, i
    x = 0; r = 1; p = 1; p(0) = 0; p(n + 1) = 0; rho = n; next = 0; curve = 0
    !$omp parallel private(step)
    do step = 1, 20
      !$omp do reduction(+:curve)
      do i = 1, n
        q(i) = 4 * p(i) - p(i - 1) - p(i + 1)
        curve = curve + p(i) * q(i)
      end do
      !$omp do reduction(+:next)
      do i = 1, n
        x(i) = x(i) + rho / curve * p(i)
        r(i) = r(i) - rho / curve * q(i)
        next = next + r(i)**2
      end do
      !$omp do
      do i = 1, n
        p(i) = r(i) + next / rho * p(i)
      end do
      !$omp single
      rho = next; next = 0; curve = 0
      !$omp end single
    end do
    !$omp end parallel
  end subroutine
end program
