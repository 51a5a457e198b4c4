! checks that strings reach a kernel whole, and that single strings of a matrix can be mapped.
program strings_in_regions
  implicit none
  type board
    character(6) :: cells(2, 2)
  end type
  character(4) :: short
  character(12) :: long
  character(kind=4, len=2) :: wide
  type(board) :: b
  integer :: r
  short = 'wall'; long = 'hello world!'; wide = 4_'ab'
  !$omp target map(from: r)
  r = count([short == 'wall', long == 'hello world!', ichar(wide(2:2)) == 98])
  short = 'gone'
  !$omp end target
  if (r /= 3 .or. short /= 'wall') error stop 1

  b%cells = 'old'
  !$omp target map(b%cells(1, 2))
  b%cells(1, 2) = 'new'
  !$omp end target
  if (b%cells(1, 2) /= 'new' .or. count(b%cells == 'old') /= 3) error stop 2
  print '(a)', 'ok'
end program
