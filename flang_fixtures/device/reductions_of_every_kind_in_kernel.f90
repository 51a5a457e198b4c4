! checks array, complex, logical and narrow reductions across teams whose threads fill whole warps.
program reductions_of_every_kind_in_kernel
  implicit none
  integer :: i, bins(8), top
  integer(2) :: small
  real :: half
  complex(8) :: drift
  logical :: every
  bins = 0; top = 0; small = 0; half = 0; drift = 0; every = .true.
  !$omp target teams distribute parallel do num_teams(3) num_threads(64) &
  !$omp reduction(+:bins, drift, small, half) reduction(.and.:every) reduction(max:top)
  do i = 1, 1000
    bins(mod(i, 8) + 1) = bins(mod(i, 8) + 1) + 1
    drift = drift + (1, 2)
    small = small + 1_2
    half = half + 0.5
    every = every .and. i /= 777
    top = max(top, mod(i * 37, 991))
  end do
  if (any(bins /= 125) .or. drift /= (1000, 2000) .or. small /= 1000) error stop 1
  if (half /= 500 .or. every .or. top /= 990) error stop 2
  print '(a)', 'ok'
end program
