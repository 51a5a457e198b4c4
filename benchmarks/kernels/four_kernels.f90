! a triad, a dot product, row sums and a stencil on an n by n grid. four_kernels.cu has their CUDA twins.
module kernels
  implicit none
contains
  subroutine triad(a, b, c, n)
    integer, value :: n
    real(8) :: a(n * n), b(n * n), c(n * n)
    integer :: i
    !$omp target teams distribute parallel do
    do i = 1, n * n
      a(i) = b(i) + 2 * c(i)
    end do
  end subroutine

  subroutine dot(total, b, c, n)
    integer, value :: n
    real(8) :: total, b(n * n), c(n * n)
    integer :: i
    !$omp target teams distribute parallel do reduction(+:total) map(tofrom: total)
    do i = 1, n * n
      total = total + b(i) * c(i)
    end do
  end subroutine

  subroutine row_sums(sums, b, n)
    integer, value :: n
    real(8) :: sums(n), b(n, n), total
    integer :: i, j
    !$omp target teams distribute private(total)
    do j = 1, n
      total = 0
      !$omp parallel do reduction(+:total)
      do i = 1, n
        total = total + b(i, j)
      end do
      sums(j) = total
    end do
  end subroutine

  subroutine stencil(a, b, n)
    integer, value :: n
    real(8) :: a(n, n), b(n, n)
    integer :: i, j
    !$omp target teams distribute parallel do collapse(2)
    do j = 2, n - 1
      do i = 2, n - 1
        a(i, j) = 0.25d0 * (b(i - 1, j) + b(i + 1, j) + b(i, j - 1) + b(i, j + 1))
      end do
    end do
  end subroutine
end module

program four_kernels
  use kernels
  implicit none
  real(8), allocatable :: a(:), b(:), c(:), sums(:)
  real(8) :: total
  character(12) :: word
  integer :: n, rounds, round
  call get_command_argument(1, word)
  read (word, *) n
  call get_command_argument(2, word)
  read (word, *) rounds
  allocate(a(n * n), b(n * n), c(n * n), sums(n), source=1d0)
  total = 0
  !$omp target data map(to: b, c) map(tofrom: a, sums)
  do round = 1, rounds
    call triad(a, b, c, n)
    call dot(total, b, c, n)
    call row_sums(sums, b, n)
    call stencil(a, b, n)
  end do
  !$omp end target data
  if (a(1) /= 3 .or. a(n + 2) /= 1 .or. total /= 1d0 * rounds * n * n .or. any(sums /= n)) error stop 1
  print '(a)', 'ok'
end program
