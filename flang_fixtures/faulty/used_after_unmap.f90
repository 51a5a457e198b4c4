! wrong on purpose: a device address outlives its mapping. line 16 writes through it.
program used_after_unmap
  use iso_c_binding
  implicit none
  integer, target :: a(16)
  integer, pointer :: stale
  type(c_ptr) :: address
  a = 0
  !$omp target data map(tofrom: a)
  !$omp target data use_device_addr(a)
  address = c_loc(a)
  !$omp end target data
  !$omp end target data
  !$omp target map(to: address) private(stale)
  call c_f_pointer(address, stale)
  stale = 1
  !$omp end target
  print *, sum(a)
end program
