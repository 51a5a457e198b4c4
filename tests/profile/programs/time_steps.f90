! The time loop lies two calls above the constructs, and the host reads some results in ways that are easy to miss.
module steps
contains
  subroutine advance(next, now, work)
    real(8) :: next(:), now(:), work(:)
    ! advance
    !$omp target teams distribute parallel do nowait
    do i = 1, size(now)
      work(i) = now(i) / 2
      next(i) = work(i) + 1
    end do
    !$omp taskwait
  end subroutine

  subroutine step(a, b, work)
    real(8) :: a(:), b(:), work(:)
    call advance(b, a, work)
    call advance(a, b, work)
  end subroutine
end module

program time_steps
  use steps
  real(8), allocatable :: u(:), v(:), scratch(:), masked(:), packed(:), ignored(:), edged(:)
  logical :: mask(4096) = .true.
  allocate(u(4096), v(4096), scratch(4096), masked(4096), packed(4096), ignored(4096), edged(4096), source=0.0_8)
  ! time_loop
  do k = 1, 5
    call step(u, v, scratch)
  end do
  ! results
  !$omp target map(from: masked, packed, ignored)
  masked = 1; packed = 2; ignored = 3
  !$omp end target
  do k = 1, 3
    ! edged
    !$omp target teams distribute parallel do
    do i = 1, 4096
      edged(i) = edged(i) + 1
    end do
    edged(1) = 0
  end do
  print *, u(1), norm2(pack(packed, mask)), findloc(masked, 1.0_8, mask=mask), edged(2)
end program
