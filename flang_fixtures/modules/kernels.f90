! kernels that end up in different modes.
subroutine combined_loop(a)
  integer :: a(1000), i
  !$omp target teams distribute parallel do map(tofrom: a)
  do i = 1, 1000
    a(i) = a(i) + i
  end do
end subroutine

subroutine rows_then_columns(a)
  integer :: a(100, 8), i, j
  !$omp target teams distribute map(tofrom: a)
  do j = 1, 8
    a(1, j) = j
    !$omp parallel do
    do i = 2, 100
      a(i, j) = a(1, j) + i
    end do
  end do
end subroutine

subroutine sequential(a)
  integer :: a(100), i
  !$omp target map(tofrom: a)
  do i = 2, 100
    a(i) = a(i) + a(i - 1)
  end do
  !$omp end target
end subroutine

subroutine unknown_callee(a)
  integer :: a(100), i
  interface
    subroutine prepare(a)
      !$omp declare target
      integer :: a(100)
    end subroutine
  end interface
  !$omp target map(tofrom: a)
  call prepare(a)
  !$omp parallel do
  do i = 1, 100
    a(i) = 2 * a(i)
  end do
  !$omp end target
end subroutine
