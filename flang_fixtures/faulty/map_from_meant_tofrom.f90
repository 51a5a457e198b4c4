! wrong on purpose: map(from) copies nothing to the device. line 10 reads what nothing wrote.
program map_from_meant_tofrom
  implicit none
  real, allocatable :: a(:)
  integer :: i
  allocate(a(256))
  a = 1
  !$omp target teams distribute parallel do map(from: a)
  do i = 1, 256
    a(i) = 2 * a(i)
  end do
  print *, a(1) > 0
end program
