! checks maps of one element or column of arrays of several dimensions, characters included.
program map_single_elements
  implicit none
  character(3) :: words(3, 4)
  integer :: grid(5, 6)
  words = 'abc'
  grid = 0
  !$omp target map(tofrom: words(2, 3))
  words(2, 3)(1:1) = 'x'
  !$omp end target
  !$omp target map(tofrom: words(:, 2))
  words(3, 2)(2:2) = 'y'
  !$omp end target
  if (words(2, 3) /= 'xbc' .or. words(3, 2) /= 'ayc' .or. count(words /= 'abc') /= 2) error stop 1
  call mark(grid, 5, 6)
  if (grid(2, 3) /= 1 .or. sum(grid) /= 1) error stop 2
  print '(a)', 'ok'
contains
  subroutine mark(cells, rows, columns)
    integer :: rows, columns, cells(rows, columns)
    !$omp target map(tofrom: cells(2, 3))
    cells(2, 3) = 1
    !$omp end target
  end subroutine
end program
