! A deferred task passes a shared polymorphic argument to a procedure that the compiler cannot see.
module m
  implicit none
  type base
    integer :: v = 0
  end type
  procedure(set), pointer :: unseen
contains
  subroutine spawn(x, k)
    class(base), target :: x
    integer, value :: k
    !$omp task shared(x) firstprivate(k)
    call unseen(x, k)
    !$omp end task
  end subroutine
  subroutine set(x, k)
    class(base) :: x
    integer :: k
    x%v = k
  end subroutine
end module

program p
  use m
  use omp_lib, only: omp_get_thread_num
  implicit none
  type(base), target :: a(8)
  integer :: i, go, seen
  go = 0
  unseen => set
  !$omp parallel num_threads(2) private(seen)
  if (omp_get_thread_num() == 0) then
    do i = 1, 8
      call spawn(a(i), i)
    end do
    !$omp atomic write
    go = 1
  else
    do
      !$omp atomic read
      seen = go
      if (seen == 1) exit
    end do
  end if
  !$omp end parallel
  if (any(a%v /= [(i, i = 1, 8)])) error stop 1
  print '(a)', 'ok'
end
