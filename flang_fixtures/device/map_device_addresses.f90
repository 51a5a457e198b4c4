! checks use_device_ptr, use_device_addr, is_device_ptr and has_device_addr.
program map_device_addresses
  use iso_c_binding
  implicit none
  integer, target :: fixed(4)
  integer, allocatable, target :: heap(:)
  type(c_ptr) :: address
  integer :: round

  do round = 1, 2
    fixed = 1; heap = [1, 2, 3]; address = c_loc(fixed)
    !$omp target data map(tofrom: fixed, heap) if(round == 1)
    !$omp target data use_device_ptr(address) if(round == 1)
    call through_pointer(address, round == 1)
    !$omp end target data
    !$omp target data use_device_addr(fixed, heap) if(round == 1)
    call through_addresses(fixed, heap, round == 1)
    !$omp end target data
    !$omp end target data
    if (any(fixed /= [1, 5, 6, 1]) .or. any(heap /= [1, 2, 30])) error stop 1
    if (.not. c_associated(address, c_loc(fixed))) error stop 2
  end do
  print '(a)', 'ok'
contains
  subroutine through_pointer(p, on_device)
    type(c_ptr), value :: p
    logical :: on_device
    integer, pointer :: view(:)
    !$omp target is_device_ptr(p) private(view) if(on_device)
    call c_f_pointer(p, view, [4])
    view(2) = 5
    !$omp end target
  end subroutine

  subroutine through_addresses(a, b, on_device)
    integer :: a(4), b(:)
    logical :: on_device
    !$omp target has_device_addr(a, b) if(on_device)
    a(3) = a(2) + 1; b(size(b)) = 10 * b(3)
    !$omp end target
  end subroutine
end program
