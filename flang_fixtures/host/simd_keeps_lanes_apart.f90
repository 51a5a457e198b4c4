! checks simd loops with private arrays, a safe length, a false if, and alignment and nontemporal hints.
program simd_keeps_lanes_apart
  implicit none
  integer :: i, n, pair(2), res(200), chain(200), pos, none
  integer, allocatable :: heap(:)
  real(8) :: total
  none = command_argument_count()
  n = 200 + none
  allocate(heap(n))
  !$omp simd private(pair)
  do i = 1, n
    pair(1 + none) = i
    pair(2 - none) = 2 * i
    res(i) = pair(1 + mod(i, 2))
  end do
  if (any(res /= [(i * (1 + mod(i, 2)), i = 1, n)])) error stop 1
  chain = 1
  !$omp simd safelen(3)
  do i = 4, n
    chain(i) = chain(i - 3 + none) + 1
  end do
  if (chain(200) /= 67) error stop 2
  !$omp simd if(none > 0) simdlen(8)
  do i = 2, n
    chain(i) = chain(i - 1 + none) + 1
  end do
  if (chain(200) /= 200) error stop 3
  total = 0
  pos = 7
  !$omp simd aligned(heap: 16) nontemporal(res) reduction(+:total) linear(pos: -3)
  do i = 1, n
    heap(i) = pos
    res(i) = i
    pos = pos - 3
    total = total + i
  end do
  if (total /= 20100 .or. pos /= -593 .or. any(heap /= [(10 - 3 * i, i = 1, n)])) error stop 4
  !$omp teams distribute parallel do simd num_teams(2) dist_schedule(static, 7) schedule(dynamic, 2)
  do i = 1, n
    res(i) = res(i) + 1
  end do
  if (any(res /= [(i + 1, i = 1, n)])) error stop 5
  print '(a)', 'ok'
end program
