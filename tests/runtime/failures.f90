! The argument chooses how the kernel fails.
module resources
  type resource
    integer :: handle = 0
  contains
    final :: release
  end type
contains
  subroutine release(self)
    type(resource) :: self
    self%handle = 0
  end subroutine

  subroutine fail(choice)
    !$omp declare target
    integer :: choice, a(4), b(4)
    type(resource), allocatable :: held
    a = 1
    if (choice == 1) error stop 'gave up'
    if (choice == 2) stop 3
    if (choice == 3) b(:choice) = a(:choice - 1)
    if (choice == 4) allocate(held)
    if (choice == 5) print '(z4)', choice
  end subroutine
end module

program failures
  use resources
  character :: argument
  integer :: choice
  call get_command_argument(1, argument)
  choice = index('12345', argument)
  !$omp target map(to: choice)
  call fail(choice)
  !$omp end target
  print '(a)', 'survived'
end program
