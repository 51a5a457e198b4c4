! Kernels index named constants of every kind that the host's code does not use.
module tables
  implicit none
  type pair
    integer :: left, right
  end type
  real(8), parameter :: grid(0:1, -1:0) = reshape([1d0, 2d0, 3d0, 4d0], [2, 2])
  type(pair), parameter :: pairs(2) = [pair(1, 2), pair(3, 4)]
end module

program p
  use tables
  implicit none
  integer, parameter :: w(3) = [4, 5, 6]
  character(2), parameter :: names(3) = ['ab', 'cd', 'ef']
  integer :: r(3), i, k
  !$omp target teams distribute parallel do map(from: r)
  do i = 1, 3
    r(i) = w(i)
  end do
  if (any(r /= [4, 5, 6])) error stop 1
  k = 2
  !$omp target map(from: r)
  r(1) = int(grid(k - 1, k - 2)) + sum(w(k:))
  r(2) = pairs(k)%left
  r(3) = ichar(names(k)(k:k))
  !$omp end target
  if (any(r /= [15, 3, ichar('d')])) error stop 2
  call inner
  print '(a)', 'ok'
contains
  subroutine inner
    integer :: got
    !$omp target map(from: got)
    got = w(k)
    !$omp end target
    if (got /= 5) error stop 3
  end subroutine
end
