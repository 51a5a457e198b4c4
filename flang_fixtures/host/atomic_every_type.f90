! checks atomic read, write, update and capture on integers of each kind, reals, logicals and complex.
program atomic_every_type
  implicit none
  integer(1) :: tiny
  integer(2) :: small
  integer(16) :: wide
  real :: single
  real(8) :: top
  complex :: turn, seen
  complex(8) :: drift, old
  logical :: flag
  integer :: i, slot, taken, total, torn
  tiny = 0; small = 1000; wide = 2_16**100; single = 0; top = -1; turn = (1, 0); drift = 0; flag = .false.
  slot = 0; total = 0; torn = 0
  !$omp parallel do private(seen, old, taken) reduction(+:total, torn)
  do i = 1, 101
    !$omp atomic seq_cst
    tiny = tiny + 1_1
    !$omp atomic release
    small = small - 2_2
    !$omp atomic
    wide = wide + i
    !$omp atomic
    single = single + 0.5
    !$omp atomic
    top = max(top, real(i, 8))
    !$omp atomic
    turn = turn * (0, 1)
    !$omp atomic read acquire
    seen = turn
    if (abs(seen) /= 1) torn = torn + 1
    !$omp atomic capture acq_rel
    old = drift
    drift = drift + (1d0, 2d0)
    !$omp end atomic
    if (aimag(old) /= 2 * real(old)) torn = torn + 1
    !$omp atomic
    flag = flag .neqv. .true.
    !$omp atomic capture
    taken = slot
    slot = i
    !$omp end atomic
    total = total + taken
  end do
  !$omp atomic write
  seen = (3, 4)
  if (tiny /= 101 .or. small /= 798 .or. wide /= 2_16**100 + 5151) error stop 1
  if (single /= 50.5 .or. top /= 101 .or. .not. flag) error stop 2
  if (turn /= (0, 1) .or. drift /= (101, 202) .or. torn /= 0 .or. seen /= (3, 4)) error stop 3
  if (total + slot /= 5151) error stop 4
  print '(a)', 'ok'
end program
