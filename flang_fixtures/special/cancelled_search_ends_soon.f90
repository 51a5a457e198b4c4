! A cancelled dynamic loop in a called procedure does not work through its remaining chunks (OMP_CANCELLATION=true).
program p
  integer(8) :: found
  found = 0
  !$omp parallel num_threads(2)
  call search()
  !$omp end parallel
  if (found == 5) print '(a)', 'ok'
contains
  subroutine search()
    integer(8) :: i
    !$omp do schedule(dynamic)
    do i = 1, 1000000000000000_8
      if (i == 5) then
        found = i
        !$omp cancel do
      end if
      !$omp cancellation point do
    end do
  end subroutine
end
