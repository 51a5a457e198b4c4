! checks that strings reach a kernel whole, and that single strings and common blocks can be mapped.
program strings_in_regions
  implicit none
  type board
    character(6) :: cells(2, 2)
  end type
  character(4) :: short
  character(12) :: long
  character(kind=4, len=2) :: wide
  type(board) :: b
  integer :: r, n, counts(3)
  common /block/ n, counts
  short = 'wall'; long = 'hello world!'; wide = 4_'ab'
  !$omp target map(from: r)
  r = count([short == 'wall', long == 'hello world!', ichar(wide(2:2)) == 98])
  !$omp end target
  if (r /= 3) error stop 1

  b%cells = 'old'
  !$omp target map(b%cells(1, 2))
  b%cells(1, 2) = 'new'
  !$omp end target
  if (b%cells(1, 2) /= 'new' .or. count(b%cells == 'old') /= 3) error stop 2

  call fill(b%cells, 2)
  if (b%cells(2, 2) /= 'filled' .or. b%cells(2, 1) /= 'single' .or. b%cells(1, 1) /= 'old') error stop 3

  n = 2; counts = 2
  !$omp target map(tofrom: /block/)
  counts(n) = 20
  !$omp end target
  if (any(counts /= [2, 20, 2])) error stop 4
  print '(a)', 'ok'
contains
  subroutine fill(cells, n)
    integer :: n
    character(*) :: cells(n, 2)
    !$omp target
    cells(n, 2) = 'filled'
    !$omp end target
    !$omp target map(cells(2, 1))
    cells(2, 1) = 'single'
    !$omp end target
  end subroutine
end program
