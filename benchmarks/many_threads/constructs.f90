! One run of each construct that many_threads.py counts, in the order of its table.
program constructs
  implicit none
  integer, parameter :: n = 100000
  integer :: i, small(64), large(65536), owner(n)
  real(8) :: total, top
  total = 0; top = 0; small = 0; large = 0
  !$omp parallel do reduction(+:total)
  do i = 1, n
    total = total + i
  end do
  call report()
  !$omp parallel
  !$omp do reduction(+:total)
  do i = 1, n
    total = total - i
  end do
  !$omp end do nowait
  !$omp flush
  !$omp end parallel
  call report()
  !$omp parallel do reduction(max:top)
  do i = 1, n
    top = max(top, dble(i))
  end do
  call report()
  !$omp parallel do reduction(+:small)
  do i = 1, n
    small(mod(i, 64) + 1) = small(mod(i, 64) + 1) + 1
  end do
  call report()
  !$omp parallel do reduction(+:large)
  do i = 1, n
    large(mod(i, 65536) + 1) = large(mod(i, 65536) + 1) + 1
  end do
  call report()
  !$omp parallel do schedule(dynamic)
  do i = 1, n
    owner(i) = i
  end do
  call report()
  if (total /= 0 .or. top /= n .or. sum(small) /= n .or. sum(large) /= n .or. owner(n) /= n) error stop 1
end program
