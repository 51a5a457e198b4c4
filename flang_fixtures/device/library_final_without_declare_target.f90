! A final procedure goes to the device with its type. One that only the host can run is no obstacle.
module m
  integer :: calls = 0
  !$omp declare target(calls)
  type t
    integer :: v = 1
  contains
    final :: done
  end type
  type logged
    integer :: unit = 10
  contains
    final :: close_log
  end type
contains
  subroutine done(x)
    type(t), intent(inout) :: x
    calls = calls + x%v
  end subroutine

  subroutine close_log(x)
    type(logged), intent(inout) :: x
    close (x%unit)
  end subroutine
end module
program p
  use m
  integer :: got
  type(logged), allocatable :: logs(:)
  allocate(logs(2))
  !$omp target map(from: got) map(to: logs)
  got = sum(logs%unit)
  block
    type(t) :: x
    x%v = 5
  end block
  got = got + calls
  !$omp end target
  if (got /= 25) error stop 1
  print '(a)', 'ok'
end
