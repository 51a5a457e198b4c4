! checks the device memory routines, on a device or on the host alone.
program device_memory
  use iso_c_binding
  use omp_lib
  implicit none
  integer(c_size_t), parameter :: bytes = 4 * 24, zero = 0, four = 4
  integer, target :: numbers(24), back(24), corner(2, 3), other(24)
  integer, pointer :: view(:)
  type(c_ptr) :: first, second
  integer :: device, host, i

  device = omp_get_default_device()
  host = omp_get_initial_device()
  if (host /= omp_get_num_devices() .or. host /= omp_get_device_num()) error stop 1
  if (c_associated(omp_target_alloc(zero, device)) .or. c_associated(omp_target_alloc(bytes, 7))) error stop 2
  if (c_associated(omp_target_alloc(2_c_size_t**60, device))) error stop 3

  numbers = [(i, i = 1, 24)]
  first = omp_target_alloc(bytes, device)
  second = omp_target_alloc(bytes, device)
  if (omp_target_memcpy(first, c_loc(numbers), bytes, zero, zero, device, host) /= 0) error stop 4
  if (.not. c_associated(omp_target_memset(second, 0, bytes, device), second)) error stop 5
  if (omp_target_memcpy_async(second, first, 2 * four, four, 5 * four, device, device, 0) /= 0) error stop 6
  !$omp taskwait
  if (omp_target_memcpy(c_loc(back), second, bytes, zero, zero, host, device) /= 0) error stop 7
  if (any(back(1:4) /= [0, 6, 7, 0])) error stop 8
  if (omp_target_memcpy(c_loc(back), second, bytes, zero, zero, host, 7) == 0) error stop 9

  ! Three rows of two from a matrix of four rows of six, in C's order.
  if (omp_target_memcpy_rect(c_loc(corner), first, four, 2, sizes(3, 2), sizes(0, 0), sizes(1, 3), &
                             sizes(3, 2), sizes(4, 6), host, device) /= 0) error stop 10
  if (any(reshape(corner, [6]) /= [10, 11, 16, 17, 22, 23])) error stop 11
  if (omp_target_memcpy_rect(c_null_ptr, c_null_ptr, zero, 0, sizes(0, 0), sizes(0, 0), sizes(0, 0), &
                             sizes(0, 0), sizes(0, 0), host, device) < 3) error stop 12

  if (omp_target_is_present(c_loc(other), host) == 0) error stop 13
  if (omp_target_is_accessible(c_loc(other), bytes, host) == 0) error stop 14
  if (device /= host) then
    if (omp_target_is_present(c_loc(other), device) /= 0) error stop 15
    if (omp_target_is_accessible(c_loc(other), bytes, device) /= 0) error stop 16
    if (omp_target_associate_ptr(c_loc(other), first, bytes, zero, device) /= 0) error stop 17
    if (omp_target_associate_ptr(c_loc(other), second, bytes, zero, device) == 0) error stop 18
    if (.not. c_associated(omp_get_mapped_ptr(c_loc(other), device), first)) error stop 19
    other = 0
    !$omp target map(tofrom: other)
    other(1) = other(24) + 1
    !$omp end target
    !$omp target exit data map(delete: other)
    if (other(1) /= 0) error stop 20
    !$omp target update from(other)
    if (other(1) /= 25) error stop 21
    if (omp_target_disassociate_ptr(c_loc(other), device) /= 0) error stop 22
    if (omp_target_disassociate_ptr(c_loc(other), device) == 0) error stop 23
    if (c_associated(omp_get_mapped_ptr(c_loc(other), device))) error stop 24
  else
    call c_f_pointer(first, view, [24])
    if (any(view /= numbers)) error stop 25
  end if
  call omp_target_free(first, device)
  call omp_target_free(second, device)
  call omp_target_free(c_null_ptr, device)
  print '(a)', 'ok'
contains
  function sizes(rows, columns)
    integer, intent(in) :: rows, columns
    integer(c_size_t) :: sizes(2)
    sizes = [rows, columns]
  end function
end program
