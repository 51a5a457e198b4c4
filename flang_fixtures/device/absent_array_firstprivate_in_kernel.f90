! An optional array that is firstprivate in a kernel may be absent.
program p
  implicit none
  if (total() /= 0 .or. total([3, 4], [5, 6, 7]) /= 22) error stop 1
  print '(a)', 'ok'
contains
  integer function total(fixed, row)
    integer, optional :: fixed(2), row(:)
    integer :: i
    total = 0
    !$omp target teams distribute parallel do firstprivate(fixed, row) reduction(+: total)
    do i = 1, 2
      if (present(fixed)) total = total + fixed(2)
      if (present(row)) total = total + row(3)
    end do
  end function
end
