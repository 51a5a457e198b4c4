! A private copy of a declare target variable is mapped like any other variable.
module resident
  implicit none
  integer :: number = 1, row(3) = 2
  integer, allocatable :: list(:)
  !$omp declare target(number, row, list)
end module
program p
  use resident
  implicit none
  integer :: i
  list = [3, 3]
  !$omp parallel do firstprivate(number, list) lastprivate(row) num_threads(2)
  do i = 1, 4
    number = i; row = 10 * i; list = 100 * i
    !$omp target
    row(2) = row(1) + number + list(1)
    list(2) = 7
    number = 0
    !$omp end target
    if (number /= i .or. list(2) /= 7) error stop 1
  end do
  if (any(row /= [40, 444, 40])) error stop 2
  print '(a)', 'ok'
end
