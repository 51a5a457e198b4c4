! The C library stands in for GPU-aware MPI: it reads and fills device buffers from the host.
program lent_buffers
  use iso_c_binding
  use omp_lib
  implicit none
  interface
    subroutine memcpy(to, from, bytes) bind(c)
      import
      type(c_ptr), value :: to, from
      integer(c_size_t), value :: bytes
    end subroutine
  end interface
  integer, parameter :: n = 20000
  real(8), target :: sent(n), fixed(n), half(n)
  real(8), allocatable, target :: heap(:)
  real(8), pointer :: own(:)
  type(c_ptr) :: raw
  real(8) :: total
  integer :: i
  allocate(heap(n))
  raw = omp_target_alloc(8_c_size_t * n, 0)
  call c_f_pointer(raw, own, [n])
  !$omp target data map(alloc: sent, fixed, half, heap)
  !$omp target teams distribute parallel do
  do i = 1, n
    sent(i) = mod(i, 2)
  end do
  !$omp target data use_device_addr(sent, fixed, half, heap)
  call memcpy(c_loc(fixed), c_loc(sent), 8_c_size_t * n)
  call memcpy(c_loc(heap), c_loc(sent), 8_c_size_t * n)
  call memcpy(raw, c_loc(sent), 8_c_size_t * n)
  call memcpy(c_loc(half), c_loc(sent), 4_c_size_t * n)
  !$omp end target data
  total = 0
  !$omp target teams distribute parallel do reduction(+: total) has_device_addr(own)
  do i = 1, n
    total = total + fixed(i) + heap(i) + own(i) + half((i + 1) / 2)
  end do
  print '(i0)', nint(total)
  !$omp target map(from: total)
  total = half(n / 2 + 1)
  !$omp end target
  !$omp end target data
end program
