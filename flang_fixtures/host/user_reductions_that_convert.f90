! The assignments of a user's reduction convert their right-hand sides, and may be to a component.
program p
  implicit none
  type tally
    integer :: kept = 7
    real :: sum = 0
  end type
  type(tally) :: t
  real(8) :: total
  complex :: z
  logical :: found
  integer :: i
  !$omp declare reduction(add: real(8): omp_out = omp_out + omp_in) initializer(omp_priv = 0)
  !$omp declare reduction(times: complex: omp_out = omp_out * omp_in) initializer(omp_priv = 1)
  !$omp declare reduction(either: logical: omp_out = omp_out .or. omp_in) initializer(omp_priv = .false.)
  !$omp declare reduction(part: tally: omp_out%sum = omp_out%sum + omp_in%sum) initializer(omp_priv%sum = 0)
  total = 1; z = 2; found = .false.
  !$omp parallel do reduction(add: total) reduction(times: z) reduction(either: found) reduction(part: t)
  do i = 1, 6
    total = total + i
    t%sum = t%sum + i
    z = z * (0, 1)
    found = found .or. i == 5
  end do
  if (total /= 22 .or. z /= -2 .or. .not. found) error stop 1
  if (t%sum /= 21 .or. t%kept /= 7) error stop 2
  print '(a)', 'ok'
end
