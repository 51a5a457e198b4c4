! Rows of one matrix enter and leave the device one by one, each with a reference count of its own.
program rows_apart
  implicit none
  integer :: a(3, 100), row
  a = 1
  call enter(a(1, :))
  a(2, :) = 2
  call enter(a(2, :50))
  a = 0
  call triple(a(1, :))
  call triple(a(2, :50))
  a(3, :) = 5
  call triple(a(3, :))
  call leave(a(1, :))
  if (any(a(1, :) /= 3) .or. any(a(2, :) /= 0) .or. any(a(3, :) /= 15)) error stop 1
  !$omp target update from(a)
  if (any(a(2, :50) /= 6) .or. any(a(2, 51:) /= 0) .or. any(a(3, :) /= 15)) error stop 2
  call leave(a(2, :50))

  a = 1
  !$omp parallel do
  do row = 1, 3
    call enter(a(row, :))
    call triple(a(row, :))
    call leave(a(row, :))
  end do
  if (any(a /= 3)) error stop 3
  print '(a)', 'ok'
contains
  subroutine enter(x)
    integer :: x(:)
    !$omp target enter data map(to: x)
  end subroutine

  subroutine leave(x)
    integer :: x(:)
    !$omp target exit data map(from: x)
  end subroutine

  subroutine triple(x)
    integer :: x(:), i
    !$omp target teams distribute parallel do
    do i = 1, size(x)
      x(i) = 3*x(i)
    end do
  end subroutine
end program
