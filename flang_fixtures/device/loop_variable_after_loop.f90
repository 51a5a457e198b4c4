! The variables of a loop construct have their final values after it. Those of a do construct are unchanged.
! flags: -fdo-concurrent-to-openmp=host
program p
  implicit none
  integer :: a(9, 9), i, j, seen
  !$omp parallel
  !$omp loop collapse(2)
  do j = 1, 9, 2
    do i = 9, 1, -1
      a(i, j) = 1
    end do
  end do
  !$omp end parallel
  if (i /= 0 .or. j /= 11) error stop 1
  !$omp target map(from: seen)
  !$omp loop
  do i = 1, 9
    a(i, 1) = i
  end do
  seen = i
  !$omp end target
  if (seen /= 10) error stop 2
  !$omp parallel do
  do j = 1, 3
    a(1, j) = 0
  end do
  if (j /= 11) error stop 3
  !$omp target teams loop map(tofrom: i)
  do i = 2, j, 4
    a(1, i / 2) = 0
  end do
  if (i /= 14) error stop 4
  do concurrent (j = 1:2)
    a(j, 1) = 0
  end do
  print '(a)', 'ok'
end
