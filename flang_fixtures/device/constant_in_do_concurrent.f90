! A do concurrent on the device indexes a named constant.
! flags: -fdo-concurrent-to-openmp=device
program p
  implicit none
  integer, parameter :: w(3) = [4, 5, 6]
  integer :: r(3), i
  do concurrent (i = 1:3)
    r(i) = w(i)
  end do
  if (any(r /= [4, 5, 6])) error stop 1
  print '(a)', 'ok'
end
