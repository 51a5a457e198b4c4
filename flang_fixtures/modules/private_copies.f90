! one loop whose variables need alloc, init, copy, combine and clean-up code.
subroutine private_copies(weights, totals, n)
  implicit none
  integer, allocatable :: weights(:), totals(:)
  integer :: n, i
  !$omp parallel do firstprivate(weights) reduction(+:totals)
  do i = 1, n
    totals(1) = totals(1) + weights(i)
  end do
end subroutine
