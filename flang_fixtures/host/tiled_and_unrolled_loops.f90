! checks the order of a tiled nest with partial tiles, and unrolling.
program tiled_and_unrolled_loops
  implicit none
  integer :: i, j, top, trace(15)
  top = 0
  !$omp tile sizes(2, 3)
  do j = 1, 3
    do i = 5, 1, -1
      top = top + 1
      trace(top) = 10 * j + i
    end do
  end do
  if (any(trace /= [15, 14, 13, 25, 24, 23, 12, 11, 22, 21, 35, 34, 33, 32, 31])) error stop 1
  !$omp unroll
  do i = 1, 10
    top = top + i
  end do
  if (top /= 70) error stop 2
  print '(a)', 'ok'
end program
