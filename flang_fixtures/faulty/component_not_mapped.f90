! wrong on purpose: the pointer is mapped and its target is not. line 13 reads host memory.
program component_not_mapped
  implicit none
  type :: field
    integer, pointer :: values(:)
  end type
  type(field) :: f
  integer :: first
  allocate(f%values(8))
  f%values = 3
  first = 0
  !$omp target map(to: f) map(from: first)
  first = f%values(1)
  !$omp end target
  print *, first
end program
