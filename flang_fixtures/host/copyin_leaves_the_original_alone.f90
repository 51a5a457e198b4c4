! The primary thread's components, which the others read for copyin, are not freed and made anew.
module m
  implicit none
  integer :: released = 0
  type token
    integer :: value = 7
  contains
    final :: release
  end type
  type holder
    type(token), allocatable :: part
  end type
  type(holder) :: one, pair(2)
  type(holder), allocatable :: some(:)
  !$omp threadprivate(one, pair, some)
contains
  subroutine release(x)
    type(token), intent(inout) :: x
    !$omp atomic
    released = released + 1
  end subroutine
end module
program p
  use m
  implicit none
  allocate(one%part, pair(2)%part, some(1))
  allocate(some(1)%part)
  !$omp parallel copyin(one, pair, some) num_threads(1)
  if (released /= 0) error stop 1
  !$omp end parallel
  !$omp parallel copyin(one, pair, some) num_threads(3)
  if (one%part%value + pair(2)%part%value + some(1)%part%value /= 21) error stop 2
  !$omp end parallel
  print '(a)', 'ok'
end
