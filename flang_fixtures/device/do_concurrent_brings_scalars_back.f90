! checks that what do concurrent reduces or assigns comes back when the loop is mapped to the device.
! flags: -fdo-concurrent-to-openmp=device
program do_concurrent_brings_scalars_back
  implicit none
  integer :: i, total, place
  real(8) :: largest, square
  character(4) :: mode, marks(10)
  mode = 'wall'; marks = ''
  total = 0; largest = 0; place = 0
  do concurrent (i = 1:10) local(square) shared(place) reduce(+: total) reduce(max: largest)
    square = i*i
    total = total + i
    largest = max(largest, square)
    if (square == 49) place = i
    if (mode == 'wall') marks(i) = 'seen'
  end do
  if (total /= 55 .or. largest /= 100 .or. place /= 7) error stop 1
  if (any(marks /= 'seen')) error stop 2
  print '(a)', 'ok'
end program
