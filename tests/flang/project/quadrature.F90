module quadrature
  implicit none
contains
  real(8) function trapezoid(y) result(area)
    real(8), intent(in) :: y(:)
    integer :: i
    area = 0
    !$omp parallel do reduction(+:area)
    do i = 2, size(y)
      area = area + WEIGHT * (y(i - 1) + y(i))
    end do
  end function
end module
