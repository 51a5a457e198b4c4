! More kernels as applications write them. other_kernels.cu has their twins.
module other_kernels
  implicit none
  type particle
    real(8) :: place(3), speed(3)
  end type
  type mesh
    integer :: nx, ny
    real(8), allocatable :: flux(:, :), level(:, :)
  end type
  real(8), allocatable :: table(:)
contains
  subroutine rescale(a, first, last, factor)
    integer :: first, last, i
    real(8) :: a(last), factor
    !$omp target teams distribute parallel do
    do i = first, last
      a(i) = factor * a(i)
    end do
  end subroutine

  subroutine gather(a, picks, count)
    integer :: count, picks(count), i
    real(8) :: a(count)
    !$omp target teams distribute parallel do
    do i = 1, count
      a(i) = table(picks(i))
    end do
  end subroutine

  subroutine push(particles, count, dt)
    integer :: count, i, k
    type(particle) :: particles(count)
    real(8) :: dt
    !$omp target teams distribute parallel do
    do i = 1, count
      do k = 1, 3
        particles(i)%place(k) = particles(i)%place(k) + dt * particles(i)%speed(k)
      end do
    end do
  end subroutine

  subroutine turn(a, b)
    real(8) :: a(:, :), b(:, :)
    integer :: i, j
    !$omp target teams distribute parallel do collapse(2)
    do j = 1, size(a, 2)
      do i = 1, size(a, 1)
        a(i, j) = b(j, i)
      end do
    end do
  end subroutine

  subroutine upwind(g)
    type(mesh) :: g
    integer :: i, j, nx, ny
    nx = g%nx
    ny = g%ny
    !$omp target teams distribute parallel do collapse(2)
    do j = 1, ny
      do i = 2, nx
        g%flux(i, j) = g%level(i, j) - g%level(i - 1, j)
      end do
    end do
  end subroutine

  subroutine halo(a, b, nx, ny, nz)
    integer :: nx, ny, nz, i, j, k
    real(8) :: a(nx, ny, nz), b(-1:nx + 2, -1:ny + 2, nz)
    !$omp target teams distribute parallel do collapse(3)
    do k = 1, nz
      do j = 1, ny
        do i = 1, nx
          a(i, j, k) = b(i - 2, j, k) + b(i + 2, j, k) + b(i, j - 2, k) + b(i, j + 2, k)
        end do
      end do
    end do
  end subroutine

  subroutine multiply(c, a, b, m)
    integer :: m, i, j, k
    real(8) :: c(m, m), a(m, m), b(m, m), total
    !$omp target teams distribute parallel do collapse(2) private(total)
    do j = 1, m
      do i = 1, m
        total = 0
        do k = 1, m
          total = total + a(i, k) * b(k, j)
        end do
        c(i, j) = total
      end do
    end do
  end subroutine

  subroutine residual(total, a, b)
    real(8) :: total, a(:), b(:)
    integer :: i
    !$omp target teams distribute parallel do reduction(+:total) map(tofrom: total)
    do i = 1, size(a)
      total = total + (a(i) - b(i))**2
    end do
  end subroutine
end module

program run_other_kernels
  use other_kernels
  implicit none
  integer, parameter :: m = 96, count = m * m
  real(8) :: a(count), b((m + 4)**2), c(m, m), d(m, m), total
  integer :: picks(count), i
  type(particle) :: particles(count)
  type(mesh) :: g
  allocate(table(count), g%flux(m, m), g%level(m, m), source=2d0)
  g%nx = m
  g%ny = m
  picks = [(count + 1 - i, i = 1, count)]
  particles = particle(1, 2)
  b = 1
  d = 3
  total = 0
  call gather(a, picks, count)
  call rescale(a, 1, count, 2d0)
  call residual(total, a, table)
  call push(particles, count, 2d0)
  call turn(c, d)
  call upwind(g)
  if (total /= 4 * count .or. any(particles%place(3) /= 5) .or. any(c /= 3) .or. any(g%flux(2:, :) /= 0)) error stop 1
  call halo(a, b, m, m, 1)
  call multiply(c, a, d, m)
  if (any(c /= 12 * m)) error stop 2
  print '(a)', 'ok'
end program
