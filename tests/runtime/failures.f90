! The argument chooses how the kernel fails.
module failing
contains
  subroutine fail(choice)
    !$omp declare target
    integer :: choice, a(4), b(4)
    character :: text
    a = 1
    if (choice == 1) error stop 'gave up'
    if (choice == 2) stop 3
    if (choice == 3) b(:choice) = a(:choice - 1)
    if (choice == 4) write (10, *) choice
    if (choice == 5) write (text, '(i4)') choice
  end subroutine
end module

program failures
  use failing
  character :: argument
  integer :: choice
  call get_command_argument(1, argument)
  choice = index('12345', argument)
  !$omp target map(to: choice)
  call fail(choice)
  !$omp end target
  print '(a)', 'survived'
end program
