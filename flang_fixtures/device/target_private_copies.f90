! checks that a target region's private copies start from the host's values, as they are when the
! construct is met, even if the device holds the variable or the region runs later.
program target_private_copies
  use omp_lib
  implicit none
  type point
    integer :: x, y(3)
  end type
  integer :: scalar, fixed(3), seen(6), gate, round
  integer, allocatable :: heap(:), scratch(:)
  complex(8) :: z
  type(point) :: p
  integer(omp_event_handle_kind) :: event
  integer, target :: shared(2)
  integer, pointer :: view(:)

  allocate(scratch(2:6)); view => shared
  do round = 1, 2
    scalar = 0; fixed = 0; heap = [0, 0]; z = 0; p = point(0, 0); shared = 0
    call put_on_device(scalar, fixed, heap, z, p)
    scalar = 1; fixed = 2; heap = 3; z = (0, 4); p = point(5, 6)
    !$omp target firstprivate(scalar, fixed, heap, z, p, view) private(scratch) map(from: seen) if(round == 1)
    seen(1) = scalar; seen(2) = fixed(3); seen(3) = heap(2); seen(4) = int(aimag(z)); seen(5) = p%y(3)
    scratch(6) = lbound(scratch, 1); seen(6) = scratch(6); view(2) = 7
    scalar = 0; fixed(1) = 0; heap(1) = 0; z = 0; p%x = 0
    !$omp end target
    call take_off_device(scalar, fixed, heap, z, p)
    if (any(seen /= [1, 2, 3, 4, 6, 2]) .or. shared(2) /= 7) error stop 1
    if (scalar /= 1 .or. fixed(1) /= 2 .or. heap(1) /= 3 .or. z /= (0, 4) .or. p%x /= 5) error stop 2

    seen = 0
    !$omp parallel num_threads(2) shared(event)
    !$omp masked
    !$omp task detach(event) depend(out: gate)
    gate = 1
    !$omp end task
    call launch_later(seen(2:5), 'abc')
    scalar = -1; fixed = -1; heap = -1; z = -1
    call use_the_stack()
    call omp_fulfill_event(event)
    !$omp end masked
    !$omp end parallel
    if (any(seen /= [0, 1, 2, 3, 4 + ichar('c'), 0])) error stop 3
  end do
  call name_absent_argument(scalar)
  if (scalar /= 8) error stop 4
  print '(a)', 'ok'
contains
  subroutine name_absent_argument(out, extra)
    integer :: out
    integer, optional :: extra
    !$omp target map(tofrom: out)
    out = 8
    if (out < 0) out = extra
    !$omp end target
  end subroutine

  subroutine put_on_device(scalar, fixed, heap, z, p)
    integer :: scalar, fixed(3), heap(2)
    complex(8) :: z
    type(point) :: p
    !$omp target enter data map(to: scalar, fixed, heap, z, p)
  end subroutine

  subroutine take_off_device(scalar, fixed, heap, z, p)
    integer :: scalar, fixed(3), heap(2)
    complex(8) :: z
    type(point) :: p
    !$omp target exit data map(delete: scalar, fixed, heap, z, p)
  end subroutine

  subroutine launch_later(out, text)
    integer, target :: out(:)
    character(*) :: text
    !$omp target nowait depend(in: gate) firstprivate(fixed, heap, z, text) map(from: out) if(round == 1)
    out(1) = scalar; out(2) = fixed(3); out(3) = heap(2); out(size(out)) = int(aimag(z)) + ichar(text(3:3))
    !$omp end target
  end subroutine

  recursive subroutine use_the_stack()
    integer, volatile :: junk(2000)
    junk = -1
  end subroutine
end program
