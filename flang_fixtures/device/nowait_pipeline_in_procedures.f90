! checks that nowait constructs chained by depend still work after the procedures that started them return.
program nowait_pipeline_in_procedures
  implicit none
  integer, allocatable, target :: a(:)
  integer :: k
  allocate(a(1000), source=1)
  do k = 1, 3
    call send(a)
    call double(a)
    call double(a)
    call fetch(a)
    call reuse_stack()
  end do
  !$omp taskwait
  if (any(a /= 64)) error stop 1
  print '(a)', 'ok'
contains
  subroutine send(v)
    integer, target :: v(:)
    !$omp target enter data map(to: v) nowait depend(inout: k)
  end subroutine
  subroutine double(v)
    integer, target :: v(:)
    integer :: i
    !$omp target teams distribute parallel do nowait map(tofrom: v) depend(inout: k)
    do i = 1, size(v)
      v(i) = 2 * v(i)
    end do
  end subroutine
  subroutine fetch(v)
    integer, target :: v(:)
    !$omp target update from(v) nowait depend(inout: k)
    !$omp target exit data map(release: v) nowait depend(inout: k)
  end subroutine
  subroutine reuse_stack()
    integer, volatile :: junk(2000)
    junk = -1
  end subroutine
end program
