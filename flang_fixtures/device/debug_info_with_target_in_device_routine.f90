! With debug info, a kernel calls an internal procedure, and a routine that has a target region of its own.
! flags: -g
module m
contains
  subroutine set(k, offload)
    integer :: k
    logical :: offload
    k = 2
    if (offload) then
      !$omp target map(k)
      k = 1
      !$omp end target
    end if
  end subroutine
end module

program p
  use m
  integer :: inner, outer
  !$omp target map(from: inner)
  call set(inner, never())
  !$omp end target
  call set(outer, .true.)
  if (inner /= 2 .or. outer /= 1) error stop 1
  print '(a)', 'ok'
contains
  logical function never()
    never = .false.
  end function
end
