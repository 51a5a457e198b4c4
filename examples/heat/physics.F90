module physics
  implicit none
  real(8) :: diffusivity = 0
  !$omp declare target(diffusivity)
contains
  real(8) function flux(left, right)
    !$omp declare target
    real(8), intent(in) :: left, right
    flux = diffusivity * (right - left)
  end function

  subroutine advance(now, next)
    real(8), intent(in) :: now(0:)
    real(8), intent(inout) :: next(0:)
    real(8) :: gain
    integer :: i
#ifdef RACE
    !$omp target teams distribute parallel do
#else
    !$omp target teams distribute parallel do private(gain)
#endif
    do i = 1, ubound(now, 1) - 1
      gain = flux(now(i), now(i + 1)) - flux(now(i - 1), now(i))
      next(i) = now(i) + gain
    end do
  end subroutine
end module
