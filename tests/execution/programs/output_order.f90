! What the host and its kernels print comes out in the order of the program.
program output_order
  implicit none
  integer :: i
  do i = 1, 3, 2
    print *, i
    !$omp target
    print *, i + 1
    !$omp end target
  end do
  print *, 5, six()
contains
  integer function six()
    integer :: value
    !$omp target map(from: value)
    value = 6
    !$omp end target
    six = value
  end function
end program
