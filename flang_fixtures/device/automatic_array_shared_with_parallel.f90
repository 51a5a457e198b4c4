! checks that a team's threads see a local array of run-time size, call after call.
module row_sums
  implicit none
contains
  subroutine doubled_sum(n, row, total)
    !$omp declare target
    integer :: n, i
    real(8) :: row(n), total, doubled(n)
    doubled = 2 * row
    total = 0
    !$omp parallel do reduction(+:total) num_threads(33)
    do i = 1, n
      total = total + doubled(i)
    end do
  end subroutine
end module
program automatic_array_shared_with_parallel
  use row_sums
  implicit none
  real(8) :: a(50, 12), totals(12)
  integer :: j
  a = 1
  !$omp target teams distribute num_teams(2) map(to: a) map(from: totals)
  do j = 1, 12
    call doubled_sum(38 + j, a(:, j), totals(j))
  end do
  if (any(totals /= [(76 + 2 * j, j = 1, 12)])) error stop 1
  print '(a)', 'ok'
end program
