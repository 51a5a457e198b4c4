! Kernels as applications write them. everyday_kernels.cu has their CUDA twins.
! The data is a cube of edge n, also seen as a line, or as a square of edge m. n must be a square.
module kernels
  implicit none
  integer, parameter :: band = 7, bins = 8
  type fluid
    real(8), allocatable :: density(:), speed(:), energy(:)
  end type
  real(8), allocatable :: old(:, :, :), new(:, :, :)
contains
  subroutine axpy(y, x, factor, count)
    integer :: count, i
    real(8) :: y(count), x(count), factor
    !$omp target teams distribute parallel do
    do i = 1, count
      y(i) = y(i) + factor * x(i)
    end do
  end subroutine

  subroutine triad(a, b, c)
    real(8) :: a(:), b(:), c(:)
    integer :: i
    !$omp target teams distribute parallel do
    do i = 1, size(a)
      a(i) = b(i) + 2 * c(i)
    end do
  end subroutine

  subroutine components(f, count)
    type(fluid) :: f
    integer :: count, i
    !$omp target teams distribute parallel do
    do i = 1, count
      f%energy(i) = 0.5d0 * f%density(i) * f%speed(i)**2
    end do
  end subroutine

  subroutine five_points(a, b, m)
    integer :: m, i, j
    real(8) :: a(m, m), b(m, m)
    !$omp target teams distribute parallel do collapse(2)
    do j = 2, m - 1
      do i = 2, m - 1
        a(i, j) = 0.25d0 * (b(i - 1, j) + b(i + 1, j) + b(i, j - 1) + b(i, j + 1))
      end do
    end do
  end subroutine

  subroutine seven_points(n)
    integer :: n, i, j, k
    !$omp target teams distribute parallel do collapse(3)
    do k = 2, n - 1
      do j = 2, n - 1
        do i = 2, n - 1
          new(i, j, k) = old(i - 1, j, k) + old(i + 1, j, k) + old(i, j - 1, k) + old(i, j + 1, k) &
                         + old(i, j, k - 1) + old(i, j, k + 1) - 5 * old(i, j, k)
        end do
      end do
    end do
  end subroutine

  subroutine sparse(y, x, values, columns, starts, rows)
    integer :: rows, starts(rows + 1), columns(band * rows), row, k
    real(8) :: y(rows), x(rows), values(band * rows), total
    !$omp target teams distribute parallel do private(total)
    do row = 1, rows
      total = 0
      do k = starts(row), starts(row + 1) - 1
        total = total + values(k) * x(columns(k))
      end do
      y(row) = total
    end do
  end subroutine

  subroutine dot(total, b, c, count)
    integer :: count, i
    real(8) :: total, b(count), c(count)
    !$omp target teams distribute parallel do reduction(+:total) map(tofrom: total)
    do i = 1, count
      total = total + b(i) * c(i)
    end do
  end subroutine

  subroutine largest(top, b, count)
    integer :: count, i
    real(8) :: top, b(count)
    !$omp target teams distribute parallel do reduction(max:top) map(tofrom: top)
    do i = 1, count
      top = max(top, abs(b(i)))
    end do
  end subroutine

  subroutine moments(sums, b, count)
    integer :: count, i, k
    real(8) :: sums(bins), b(count), power
    !$omp target teams distribute parallel do reduction(+:sums) map(tofrom: sums) private(power)
    do i = 1, count
      power = 1
      do k = 1, bins
        power = power * b(i)
        sums(k) = sums(k) + power
      end do
    end do
  end subroutine

  subroutine row_sums(sums, b, m)
    integer :: m, i, j
    real(8) :: sums(m), b(m, m), total
    !$omp target teams distribute private(total)
    do j = 1, m
      total = 0
      !$omp parallel do reduction(+:total)
      do i = 1, m
        total = total + b(i, j)
      end do
      sums(j) = total
    end do
  end subroutine
end module

program everyday_kernels
  use kernels
  implicit none
  real(8), allocatable :: a(:), b(:), c(:), y(:), sums(:)
  integer, allocatable :: columns(:), starts(:)
  type(fluid) :: f
  real(8) :: total, top, powers(bins)
  character(12) :: word
  integer :: n, m, count, rows, rounds, round, i
  call get_command_argument(1, word)
  read (word, *) n
  call get_command_argument(2, word)
  read (word, *) rounds
  count = n**3
  m = nint(sqrt(1d0 * count))
  rows = count / band
  allocate(a(count), b(count), c(count), y(count), sums(m), old(n, n, n), source=1d0)
  allocate(f%density(count), f%speed(count), f%energy(count), new(n, n, n), source=2d0)
  allocate(starts(rows + 1), columns(band * rows))
  do i = 0, rows
    starts(i + 1) = band * i + 1
  end do
  do i = 0, band * rows - 1
    columns(i + 1) = mod(i / band + n * mod(i, band), rows) + 1
  end do
  total = 0
  top = 0
  powers = 0
  !$omp target data map(to: b, c, old, columns, starts) map(tofrom: a, y, sums, new, f)
  do round = 1, rounds
    call axpy(y, b, 3d0, count)
    call triad(a, b, c)
    call components(f, count)
    call five_points(a, b, m)
    call seven_points(n)
    call sparse(y, b, c, columns, starts, rows)
    call dot(total, b, c, count)
    call largest(top, b, count)
    call moments(powers, b, count)
    call row_sums(sums, b, m)
  end do
  !$omp end target data
  if (y(count) /= 1 + 3 * rounds .or. any(y(:rows) /= band) .or. a(1) /= 3 .or. a(m + 2) /= 1) error stop 1
  if (any(f%energy /= 4) .or. any(new(2:n - 1, 2:n - 1, 2:n - 1) /= 1) .or. new(1, 2, 2) /= 2) error stop 2
  if (total /= 1d0 * rounds * count .or. top /= 1 .or. any(powers /= total) .or. any(sums /= m)) error stop 3
  print '(a)', 'ok'
end program
