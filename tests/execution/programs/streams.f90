! With an argument, two nowait regions share an array. Without, launches find their arrays present.
module steps
contains
  subroutine add(a, b, c)
    real(8) :: a(:), b(:), c(:)
    integer :: i
    !$omp target teams distribute parallel do
    do i = 1, size(a)
      c(i) = c(i) + a(i) + b(i)
    end do
  end subroutine
end module

program streams
  use steps
  implicit none
  real(8), allocatable :: a(:), b(:), c(:)
  integer :: halves(200), i, k
  allocate(a(8), b(8), c(8), source=1d0)
  halves = 1
  if (command_argument_count() > 0) then
    ! The first to end must neither copy the array back nor free it.
    do k = 0, 100, 100
      !$omp target teams distribute parallel do nowait map(tofrom: halves) firstprivate(k)
      do i = 1, 100
        halves(k + i) = halves(k + i) + k + i
      end do
    end do
    !$omp taskwait
    if (any(halves /= [(i + 1, i = 1, 200)])) error stop 1
  else
    !$omp target data map(to: a, b) map(tofrom: c)
    do k = 1, 5
      call add(a, b, c)
    end do
    !$omp end target data
    if (any(c /= 11)) error stop 2
  end if
  print '(a)', 'ok'
end program
