! What only the host can do does not keep a file from offloading: IEEE modules, real(10), and a
! type-bound procedure that opens a file.
module logs
  implicit none
  type log
    integer, allocatable :: entries(:)
    integer :: count = 3
  contains
    procedure :: save
  end type
contains
  subroutine save(self)
    class(log), intent(in) :: self
    integer :: unit
    open(newunit=unit, status='scratch')
    write(unit, *) self%count
    close(unit)
  end subroutine
end module

program p
  use ieee_arithmetic, only: ieee_is_nan
  use logs
  implicit none
  real(selected_real_kind(18)) :: wide
  type(log) :: mine
  real :: r
  wide = 1
  wide = wide / 3
  !$omp target map(from: r)
  !$omp parallel private(mine) num_threads(2)
  !$omp single
  r = same(mine%count)
  !$omp end single
  !$omp end parallel
  !$omp end target
  call mine%save()
  if (ieee_is_nan(r) .or. r /= 3) error stop 1
  if (abs(wide * r - 1) > 1e-17) error stop 2
  print '(a)', 'ok'
contains
  integer function same(k)
    integer :: k
    same = k
  end function
end
