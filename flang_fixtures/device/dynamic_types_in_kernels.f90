! checks that a kernel finds the dynamic type of a mapped object, and that mappers step through extended types.
module shapes
  implicit none
  type shape
    integer :: side = 0
    integer, pointer :: marks(:) => null()
  contains
    procedure :: area => no_area, describe, area_on_device
  end type
  type, extends(shape) :: rectangle
    integer :: height = 0
  contains
    procedure :: area => product_of_sides
  end type
  type, extends(shape) :: dot
  end type
  type slot
    class(shape), allocatable :: held
  end type
  !$omp declare mapper(shape :: s) map(s, s%marks)
contains
  integer function no_area(self)
    !$omp declare target
    class(shape), intent(in) :: self
    no_area = -self%side
  end function

  integer function product_of_sides(self)
    class(rectangle), intent(in) :: self
    product_of_sides = self%side*self%height
  end function

  subroutine describe(self)
    class(shape), intent(in) :: self
    call execute_command_line('true')
  end subroutine

  integer function area_on_device(self) result(area)
    class(shape), intent(in) :: self
    !$omp target map(to: self) map(from: area)
    area = self%area()
    !$omp end target
  end function
end module

program dynamic_types_in_kernels
  use shapes
  implicit none
  class(shape), allocatable :: one, many(:)
  type(slot) :: slots(2)
  integer :: r, i

  allocate(one, source=rectangle(side=3, height=4))
  if (one%area_on_device() /= 12) error stop 1
  !$omp target map(from: r)
  select type (one)
  type is (shape)
    r = -1
  type is (rectangle)
    r = one%height
  end select
  !$omp end target
  if (r /= 4) error stop 2

  allocate(slots(1)%held, source=dot(side=2))
  allocate(slots(2)%held, source=one)
  !$omp target map(to: slots) map(from: r)
  r = slots(1)%held%area() + slots(2)%held%area()
  !$omp end target
  if (r /= 10) error stop 3

  allocate(many(3), source=one)
  do i = 1, 3
    allocate(many(i)%marks(4), source=i)
  end do
  !$omp target map(many)
  many(3)%marks(1) = many(2)%marks(4) + many(3)%area()
  !$omp end target
  if (many(3)%marks(1) /= 14) error stop 4
  print '(a)', 'ok'
end program
