! Neighbours are found whatever the bounds and strides: negative, reversed, or known only at run time.
module m
  implicit none
  integer(8), allocatable :: old(:, :, :), new(:, :, :)
contains
  subroutine on_allocatables(n)
    integer :: n, i, j, k
    !$omp target teams distribute parallel do collapse(3) num_teams(2)
    do k = -2, n
      do j = 4, n + 5
        do i = 1, n
          new(i, j, k) = old(i - 1, j, k) + old(i + 1, j, k) + old(i, j - 1, k) + old(i, j + 1, k) &
                         + old(i, j, k - 1) + old(i, j, k + 1) + old(i, j, k)
        end do
      end do
    end do
  end subroutine
  subroutine on_sections(a, b, c, n, far)
    integer :: n, far, i, j
    integer(8) :: a(-3:, 2:), b(:, :), c(-1:n + 2, 0:n)
    !$omp target teams distribute parallel do collapse(2) num_teams(2) thread_limit(8)
    do j = 3, n - 1
      do i = 1, n - far
        b(i, j) = a(i - 2, j) + 3 * a(i + far - 4, j - 1) + 5 * a(j - 3, i + 1) + 7 * c(i - 2, j + 1) &
                  + 11 * c(n - i, j) + 13 * c(i + far, j - 3)
      end do
    end do
  end subroutine
end module
program p
  use m
  implicit none
  integer, parameter :: n = 9
  integer(8) :: whole(2 * n, n), a(-3:n - 4, 2:n + 1), b(n, n), c(-1:n + 2, 0:n)
  integer :: i, j
  allocate(old(0:n + 1, 3:n + 6, -3:n + 1), new(n, 4:n + 5, -2:n))
  old = reshape([(int(i, 8)**2, i = 1, size(old))], shape(old))
  call on_allocatables(n)
  if (any(new /= old(:n - 1, 4:n + 5, -2:n) + old(2:, 4:n + 5, -2:n) + old(1:n, :n + 4, -2:n) &
          + old(1:n, 5:, -2:n) + old(1:n, 4:n + 5, :n - 1) + old(1:n, 4:n + 5, -1:) &
          + old(1:n, 4:n + 5, -2:n))) error stop 1
  whole = reshape([(int(i, 8)**2, i = 1, size(whole))], shape(whole))
  c = reshape([(int(i, 8)**3, i = 1, size(c))], shape(c))
  a = whole(2 * n:1:-2, :)
  b = 0
  call on_sections(whole(2 * n:1:-2, :), b, c, n, 2)
  do j = 3, n - 1
    do i = 1, n - 2
      if (b(i, j) /= a(i - 2, j) + 3 * a(i - 2, j - 1) + 5 * a(j - 3, i + 1) + 7 * c(i - 2, j + 1) &
          + 11 * c(n - i, j) + 13 * c(i + 2, j - 3)) error stop 2
    end do
  end do
  print '(a)', 'ok'
end program
