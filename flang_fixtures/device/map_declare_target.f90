! checks variables that the device holds, those that it links to, and common blocks.
module map_declare_target_data
  implicit none
  integer :: resident = 5, linked(4) = 0
  integer, allocatable :: table(:), linked_table(:)
  !$omp declare target enter(resident, table)
  !$omp declare target link(linked, linked_table)
contains
  integer function look_up(i)
    !$omp declare target
    integer, value :: i
    look_up = resident + linked(i) + table(ubound(table, 1)) + linked_table(i)
    linked(i) = -1
  end function
end module

program map_declare_target
  use map_declare_target_data
  implicit none
  integer :: found, round, first, second(3)
  common /block/ first, second

  do round = 1, 2
    allocate(table(2:2 + round), source=100 * round)
    linked = [10, 20, 30, 40]; linked_table = [1000, 2000]; resident = round
    !$omp target update to(resident)
    !$omp target enter data map(to: table)
    !$omp target map(tofrom: linked(2:3)) map(to: linked_table) map(from: found)
    found = look_up(2)
    resident = 0
    !$omp end target
    !$omp target exit data map(delete: table)
    !$omp target update from(resident)
    if (found /= 2020 + 101 * round .or. linked(2) /= -1 .or. resident /= 0) error stop 1
    deallocate(table)
  end do

  first = 1; second = 2
  !$omp target data map(tofrom: /block/)
  !$omp target map(first)
  first = first + second(3); second(1) = 9
  !$omp end target
  !$omp target map(first)
  second(2) = first
  !$omp end target
  !$omp end target data
  if (first /= 3 .or. any(second /= [9, 3, 2])) error stop 2
  print '(a)', 'ok'
end program
