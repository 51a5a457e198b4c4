module grid
  implicit none
contains
  subroutine fill(x)
    real(8), intent(out) :: x(0:)
    integer :: i
    !$omp parallel do
    do i = 0, ubound(x, 1)
      x(i) = i
    end do
  end subroutine
end module
