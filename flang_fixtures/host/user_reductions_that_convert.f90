! The assignments of a user's reduction convert their right-hand sides, as any assignment does.
program p
  implicit none
  real(8) :: total
  complex :: z
  logical :: found
  integer :: i
  !$omp declare reduction(add: real(8): omp_out = omp_out + omp_in) initializer(omp_priv = 0)
  !$omp declare reduction(times: complex: omp_out = omp_out * omp_in) initializer(omp_priv = 1)
  !$omp declare reduction(either: logical: omp_out = omp_out .or. omp_in) initializer(omp_priv = .false.)
  total = 1; z = 2; found = .false.
  !$omp parallel do reduction(add: total) reduction(times: z) reduction(either: found)
  do i = 1, 6
    total = total + i
    z = z * (0, 1)
    found = found .or. i == 5
  end do
  if (total /= 22 .or. z /= -2 .or. .not. found) error stop 1
  print '(a)', 'ok'
end
