! checks that a map moves exactly the elements that its section names, for every kind of array.
program map_array_sections
  implicit none
  integer :: fixed(-2:3, 4, 2:5), expected(-2:3, 4, 2:5), line(20), want(20), i
  integer, allocatable :: heap(:, :), empty(:), never(:)
  logical :: states(2)

  fixed = 1; expected = 1
  !$omp target map(from: fixed(0:1, 3, 4))
  fixed(0:1, 3, 4) = 7
  !$omp end target
  !$omp target map(tofrom: fixed(:, 2:3, 3))
  fixed(:, 2:3, 3) = fixed(:, 2:3, 3) + 1
  !$omp end target
  !$omp target map(from: fixed(3, 4, 5))
  fixed(3, 4, 5) = 9
  !$omp end target
  expected(0:1, 3, 4) = 7; expected(:, 2:3, 3) = 2; expected(3, 4, 5) = 9
  if (any(fixed /= expected)) error stop 1

  allocate(heap(0:4, -1:2), source=1)
  !$omp target map(from: heap(2:3, 1))
  heap(2, 1) = lbound(heap, 2); heap(3, 1) = size(heap)
  !$omp end target
  if (heap(2, 1) /= -1 .or. heap(3, 1) /= 20 .or. count(heap == 1) /= 18) error stop 2

  allocate(empty(0))
  !$omp target map(from: states)
  states(1) = allocated(empty); states(2) = allocated(never)
  !$omp end target
  if (.not. states(1) .or. states(2)) error stop 3

  heap = 1
  call explicit_and_assumed_size(heap, heap(:, 1:), 5)
  if (any(heap(1:2, 0) /= 5) .or. any(heap(:, 2) /= 6) .or. count(heap == 1) /= 13) error stop 4

  line = [(i, i = 1, 20)]; want = line
  call overwrite(line(2:17:3)); want(2:17:3) = [(-i, i = 1, 6)]
  if (any(line /= want)) error stop 5
  call overwrite(line(19:3:-4)); want(19:3:-4) = [(-i, i = 1, 5)]
  if (any(line /= want)) error stop 6
  call overwrite_in_data_region(line(1:19:2)); want(1:19:2) = 0; want(2) = 77
  if (any(line /= want)) error stop 7

  line = 1
  call later_part_is_present(line)
  if (any(line(11:15) /= 3) .or. count(line == 1) /= 15) error stop 8

  heap = 1
  !$omp target data map(to: heap)
  !$omp target
  heap = 2
  !$omp end target
  heap(4, :) = 3
  !$omp target update from(heap(2:2, :))
  !$omp end target data
  if (any(heap(2, :) /= 2) .or. any(heap(4, :) /= 3)) error stop 9

  line = 0
  call optionals(line)
  call optionals(line, want(1:3), 4)
  if (line(1) /= 2 .or. line(2) /= sum(want(1:3)) + 4) error stop 10
  print '(a)', 'ok'
contains
  subroutine explicit_and_assumed_size(a, b, n)
    integer :: n, a(3:n + 2, 4), b(n, *)
    !$omp target map(from: a(4:5, 2))
    a(4:5, 2) = 5
    !$omp end target
    !$omp target map(from: b(:, 2:2))
    b(:, 2) = 6
    !$omp end target
  end subroutine

  subroutine overwrite(x)
    integer :: x(:), k
    !$omp target map(from: x)
    do k = 1, size(x)
      x(k) = -k
    end do
    !$omp end target
  end subroutine

  subroutine overwrite_in_data_region(x)
    integer :: x(:)
    !$omp target data map(from: x)
    !$omp target
    x = 0
    !$omp end target
    line(2) = 77
    !$omp end target data
  end subroutine

  subroutine later_part_is_present(x)
    integer :: x(:)
    !$omp target data map(tofrom: x(11:15))
    call add_two(x)
    !$omp end target data
  end subroutine

  subroutine add_two(x)
    integer :: x(:)
    !$omp target
    x(11:15) = x(11:15) + 2
    !$omp end target
  end subroutine

  subroutine optionals(out, extra, more)
    integer :: out(20), k
    integer, optional :: extra(:), more
    !$omp target map(to: more)
    out(1) = out(1) + 1
    if (present(extra)) then
      do k = 1, size(extra)
        out(2) = out(2) + extra(k)
      end do
    end if
    if (present(more)) out(2) = out(2) + more
    !$omp end target
  end subroutine
end program
