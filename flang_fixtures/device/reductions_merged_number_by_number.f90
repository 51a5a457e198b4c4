! Arrays, complex numbers, logicals and real extremes reduce over teams of whole and of broken warps.
module m
  implicit none
contains
  subroutine reduce(threads, n, shaped)
    integer :: threads, n, i
    real(8) :: shaped(:), top
    real(4) :: low(3)
    complex(8) :: z, zs(2, 2), turn
    integer(1) :: bits(2)
    logical :: every
    shaped = 1; top = -1; low = 1e6; z = (1, 2); zs = 0; turn = 1; bits = 0; every = .true.
    !$omp target teams distribute parallel do num_teams(3) thread_limit(threads) reduction(+:shaped, z, zs) &
    !$omp reduction(max:top) reduction(min:low) reduction(*:turn) reduction(ior:bits) reduction(.and.:every)
    do i = 1, n
      shaped(mod(i, size(shaped)) + 1) = shaped(mod(i, size(shaped)) + 1) + 1
      top = max(top, 1d0 * mod(7 * i, n))
      low(mod(i, 3) + 1) = min(low(mod(i, 3) + 1), real(i))
      z = z + cmplx(1, -2, 8)
      zs(2, 1) = zs(2, 1) + cmplx(i, 1, 8)
      turn = turn * (0, 1)
      bits(2) = ior(bits(2), ishft(1_1, mod(i, 7)))
      every = every .and. i /= n - 1
    end do
    if (any(shaped /= 1 + n / size(shaped)) .or. top /= n - 1 .or. any(low /= [3, 1, 2])) error stop 1
    if (z /= cmplx(1 + n, 2 - 2 * n, 8) .or. zs(2, 1) /= cmplx(n * (n + 1) / 2, n, 8)) error stop 2
    if (count(zs /= 0) /= 1 .or. turn /= -1 .or. any(bits /= [0, 127]) .or. every) error stop 3
  end subroutine
end module
program p
  use m
  real(8) :: five(5)
  call reduce(64, 510, five)
  call reduce(45, 510, five)
  call reduce(1, 30, five(:3))
  print '(a)', 'ok'
end program
