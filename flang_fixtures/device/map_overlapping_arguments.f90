! checks that arguments and pointers whose storage overlaps or interleaves can be used in one construct.
program map_overlapping_arguments
  implicit none
  type point
    integer :: x, y
  end type
  integer, target :: line(10)
  integer :: rows(3, 200), sums(9), i
  integer, pointer :: low(:), high(:)
  type(point) :: points(6)

  rows(1, :) = [(i, i = 1, 200)]; rows(2, :) = 10; rows(3, :) = -1
  call add(rows(1, :), rows(2, :))
  if (any(rows(2, :) /= [(10 + i, i = 1, 200)]) .or. any(rows(3, :) /= -1)) error stop 1
  call add_in_data_region(rows(3, 2:5), rows(1, 1:4))
  if (any(rows(1, :5) /= [0, 1, 2, 3, 5])) error stop 2

  line = [(i, i = 1, 10)]
  call add(line(9:1:-2), line(2::2))
  if (any(line(2::2) /= 11) .or. any(line(1::2) /= [1, 3, 5, 7, 9])) error stop 3

  points = point(2, 3)
  call add(points%y, points%x)
  if (any(points%x /= 5) .or. any(points%y /= 3)) error stop 4

  line = [(i, i = 1, 10)]
  call add_neighbours(line(:9), line(2:), sums, 9)
  if (any(sums /= [(2*i + 1, i = 1, 9)])) error stop 5

  low => line(1:4); high => line(3:10)
  !$omp target
  low(4) = 40
  high(8) = high(2) + low(1)
  !$omp end target
  if (line(4) /= 40 .or. line(10) /= 41) error stop 6
  print '(a)', 'ok'
contains
  subroutine add(x, y)
    integer :: x(:), y(:), i
    !$omp target teams distribute parallel do
    do i = 1, size(x)
      y(i) = y(i) + x(i)
    end do
  end subroutine

  subroutine add_in_data_region(x, y)
    integer :: x(:), y(:)
    !$omp target data map(to: x) map(tofrom: y)
    call add(x, y)
    !$omp end target data
  end subroutine

  subroutine add_neighbours(left, right, total, n)
    integer :: n, left(n), right(n), total(n), i
    !$omp target teams distribute parallel do
    do i = 1, n
      total(i) = left(i) + right(i)
    end do
  end subroutine
end program
