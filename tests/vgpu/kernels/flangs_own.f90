! Kernels for Flang's own translation, which calls the runtime for its loops and reductions.
subroutine combined(out)
  integer :: out(2048), i
  !$omp target teams distribute parallel do map(tofrom: out)
  do i = 1, 1001
    out(i) = out(i) + i
  end do
end subroutine

subroutine teams_only(out)
  integer :: out(2048), i
  !$omp target teams distribute map(tofrom: out)
  do i = 1, 1001
    out(i) = out(i) + i
  end do
end subroutine

subroutine region_without_wrapper(out)
  integer :: out(2048), i
  !$omp target map(tofrom: out)
  out(1001) = 1001
  !$omp parallel
  !$omp do
  do i = 1, 1000
    out(i) = out(i) + i
  end do
  !$omp end parallel
  out(1002) = 0
  !$omp end target
end subroutine
