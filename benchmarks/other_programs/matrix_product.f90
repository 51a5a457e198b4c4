! a matrix product on assumed-shape arrays, with a private column as the accumulator.
program matrix_product
  implicit none
  real(8), allocatable :: a(:, :), b(:, :), c(:, :)
  integer :: round
  allocate(a(96, 96), b(96, 96), c(96, 96), source=1d0)
  do round = 1, 1500
    call multiply(a, b, c)
  end do
  if (any(c /= 96)) error stop 1
  print '(a)', 'ok'
contains
  subroutine multiply(a, b, c)
    real(8), intent(in), contiguous :: a(:, :), b(:, :)
    real(8), intent(out), contiguous :: c(:, :)
    real(8) :: column(96)
    integer :: i, j, k
    !$omp parallel do private(column, i, k)
    do j = 1, size(b, 2)
      column = 0
      do k = 1, size(a, 2)
        do i = 1, size(a, 1)
          column(i) = column(i) + a(i, k) * b(k, j)
        end do
      end do
      c(:, j) = column
    end do
  end subroutine
end program
