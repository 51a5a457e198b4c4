! checks that a map of a component moves nothing else, and that pointer components are left to the program.
module fields
  implicit none
  type field
    integer :: step = 0, edge(3:6) = 1, grid(0:1, -1:1) = 1
    real(8), allocatable :: v(:)
    real(8), pointer :: p(:) => null()
  end type
contains
  subroutine advance(f)
    class(field) :: f
    !$omp target enter data map(to: f%v)
    f%step = 1
    !$omp target
    f%v(1) = f%v(1) + 1
    !$omp end target
    !$omp target update from(f%v)
    if (f%step /= 1 .or. f%v(1) /= 2) error stop 1
    f%step = 2
    !$omp target exit data map(from: f%v)
    if (f%step /= 2) error stop 2
  end subroutine
end module

program map_only_named_components
  use fields
  implicit none
  type(field) :: f
  real(8), target :: data(2)
  f%v = [1d0]; data = 1; f%p => data
  call advance(f)

  !$omp target enter data map(to: f)
  !$omp target enter data map(to: f%p)
  !$omp target
  f%p(2) = f%v(1) + 5
  !$omp end target
  !$omp target exit data map(from: f%p)
  if (any(data /= [1, 7])) error stop 3
  !$omp target exit data map(delete: f)

  !$omp target map(f%edge, f%grid(:, 0))
  f%edge(6) = f%edge(3) + f%grid(0, 0)
  f%grid(1, 0) = 9
  !$omp end target
  if (any(f%edge /= [1, 1, 1, 2]) .or. sum(f%grid) /= 14 .or. f%grid(1, 0) /= 9) error stop 4
  print '(a)', 'ok'
end program
