! A kernel for each thing that the profile counts. The tests find one by the comment above it.
module kernels
  implicit none
  integer, parameter :: n = 128
  type particle
    real(8) :: x, y, z, mass
  end type
  type grid
    real(8), allocatable :: rho(:, :)
  end type
contains
  real(8) function element(u, i, j)
    !$omp declare target
    real(8) :: u(:, :)
    integer :: i, j
    element = u(i, j)
  end function

  subroutine run(u, v, g)
    real(8) :: u(:, :), v(:, :)
    type(grid) :: g
    type(particle) :: p(n * n)
    real(8) :: total, work(4), first(64)
    real(4) :: single(n * n)
    integer :: i, j, k, bins(4), order(n * n)
    order = [(1 + mod(i * i * 31_8 + 7 * i, int(n * n, 8)), i = 1, n * n)]
    p = particle(0, 0, 0, 1); single = 0; total = 0; bins = 0; first = 1
    ! coalesced
    !$omp target teams distribute parallel do collapse(2) private(work)
    do j = 1, n
      do i = 1, n
        work = i
        u(i, j) = v(i, j) + g%rho(i, j) + work(1 + mod(j, 4))
      end do
    end do
    ! swapped
    !$omp target teams distribute parallel do collapse(2)
    do i = 1, n
      do j = 1, n
        u(i, j) = v(i, j)
      end do
    end do
    ! transpose
    !$omp target teams distribute parallel do collapse(2)
    do j = 1, n
      do i = 1, n
        u(i, j) = v(j, i)
      end do
    end do
    ! two_calls
    !$omp target teams distribute parallel do collapse(2)
    do j = 1, n
      do i = 1, n
        if (mod(i, 2) == 0) v(i, j) = element(u, i, 1)
        v(i, j) = v(i, j) + element(u, i, j)
      end do
    end do
    ! ragged_loops
    !$omp target teams distribute parallel do private(k)
    do i = 1, n
      do j = 1, n / 4
        k = 0
        do while (k < mod(i + j, 4) .and. u(i, j + k) >= 0)
          v(i, j) = v(i, j) + u(i, j + k)
          k = k + 1
        end do
      end do
    end do
    ! structures
    !$omp target teams distribute parallel do
    do i = 1, n * n
      p(i)%x = p(i)%mass
    end do
    ! gather
    !$omp target teams distribute parallel do
    do i = 1, n * n
      single(i) = p(order(i))%mass
    end do
    ! histogram
    !$omp target teams distribute parallel do
    do i = 1, n * n
      !$omp atomic
      bins(1 + mod(i, 4)) = bins(1 + mod(i, 4)) + 1
    end do
    ! sum
    !$omp target teams distribute parallel do collapse(2) reduction(+: total)
    do j = 1, n
      do i = 1, n
        total = total + u(i, j)
      end do
    end do
    ! one_thread
    !$omp target
    do j = 2, n
      do i = 1, n
        u(i, j) = u(i, j - 1)
      end do
    end do
    !$omp end target
    ! no_parallel
    !$omp target teams distribute
    do j = 1, n
      do i = 1, n
        u(i, j) = u(i, j) + j
      end do
    end do
    ! one_team
    !$omp target parallel do
    do i = 1, n * n
      single(i) = single(i) + 1
    end do
    ! small_grid
    !$omp target teams distribute parallel do num_teams(2) thread_limit(32)
    do i = 1, n * n
      single(i) = single(i) + 1
    end do
    ! outer_loop_only
    !$omp target teams distribute parallel do firstprivate(first)
    do j = 1, n
      do i = 1, n
        u(i, j) = u(i, j) + first(1)
      end do
    end do
    ! short_inner_loop
    !$omp target teams distribute
    do j = 1, n
      !$omp parallel do
      do i = 1, 4
        do k = 1, 50
          u(i, j) = sqrt(u(i, j) + k)
        end do
      end do
    end do
    if (any(bins /= n * n / 4) .or. total <= 0 .or. any(single /= 3) .or. any(p%x /= 1)) error stop 'wrong'
  end subroutine
end module

program main
  use kernels
  real(8), allocatable :: u(:, :), v(:, :)
  type(grid) :: g
  allocate(u(n, n), v(n, n), g%rho(n, n), source=1.0_8)
  !$omp target data map(tofrom: u, v) map(to: g, g%rho)
  call run(u, v, g)
  !$omp end target data
  if (sum(u) + sum(v) > 0) print '(a)', 'ok'
end program
