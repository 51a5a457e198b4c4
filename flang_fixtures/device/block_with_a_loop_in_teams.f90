! A block with its own variables and loop may stand in a distribute loop.
program p
  implicit none
  integer :: a(4, 4), i
  !$omp target teams distribute map(from: a)
  do i = 1, 4
    block
      integer :: j, row
      row = 10 * i
      !$omp parallel do
      do j = 1, 4
        a(j, i) = row + j
      end do
    end block
  end do
  if (sum(a) /= 440) error stop 1
  print '(a)', 'ok'
end
