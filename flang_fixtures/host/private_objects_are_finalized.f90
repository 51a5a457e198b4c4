! checks that private copies of a derived type are finalized at the end of their region, components included.
module counted
  implicit none
  integer :: finalized = 0
  type token
    logical :: is_live = .false.
  contains
    final :: count
  end type
  type holder
    type(token), allocatable :: held
  end type
contains
  subroutine count(t)
    type(token) :: t
    if (.not. t%is_live) return
    !$omp atomic
    finalized = finalized + 1
  end subroutine
end module

program private_objects_are_finalized
  use counted
  implicit none
  type(holder) :: one, several(2)
  type(token) :: plain
  integer :: threads
  allocate(one%held, several(2)%held)
  threads = 0
  !$omp parallel num_threads(2) firstprivate(one, several) private(plain) reduction(+: threads)
  one%held%is_live = .true.; several(2)%held%is_live = .true.; plain%is_live = .true.
  threads = threads + 1
  !$omp end parallel
  if (finalized /= 3*threads .or. one%held%is_live) error stop 1
  print '(a)', 'ok'
end program
