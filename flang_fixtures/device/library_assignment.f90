! Array assignment and allocation in a kernel, which have no Fortran runtime library to call.
program library_assignment
  implicit none
  integer :: failed, n
  n = 4
  !$omp target map(from: failed) map(to: n)
  call run(n, failed)
  !$omp end target
  if (failed /= 0) then
    print '(a,i0)', 'wrong: check ', failed
    error stop
  end if
  print '(a)', 'ok'
contains
  subroutine run(n, failed)
    !$omp declare target
    integer, intent(in) :: n
    integer, intent(out) :: failed
    integer, allocatable :: v(:), w(:), cube(:, :, :), scalar
    integer, pointer :: p(:), q(:, :)
    integer, target :: line(12)
    real(8), allocatable :: grid(:, :)
    character(:), allocatable :: text, words(:)
    character(5), allocatable :: fixed(:)
    character(40) :: message
    integer :: i, status
    failed = 0
    line = [(i, i = 1, 12)]

    v = line(1:n)
    if (size(v) /= 4 .or. v(4) /= 4) failed = 1
    v = line(12:2:-2)
    if (size(v) /= 6 .or. v(1) /= 12 .or. v(6) /= 2) failed = 2
    v = v(2:n)
    if (size(v) /= 3 .or. v(1) /= 10 .or. v(3) /= 6) failed = 3
    allocate(w(-2:2), source=7)
    v = w
    if (lbound(v, 1) /= -2 .or. v(2) /= 7) failed = 4
    v = line(1:5)
    if (lbound(v, 1) /= -2 .or. v(2) /= 5) failed = 5
    v = [v, -1, (i * i, i = 1, 10 * n, 2)]
    if (size(v) /= 26 .or. v(6) /= -1 .or. v(26) /= 39**2) failed = 6
    v = line(n:1)
    if (size(v) /= 0 .or. .not. allocated(v)) failed = 7
    scalar = n
    if (scalar /= 4) failed = 8

    allocate(cube(n, 3, 2), grid(0:n, n))
    cube = 1
    cube(2::2, :, 2) = cube(1::2, :, 1) * 5
    if (sum(cube) /= 48 .or. cube(4, 3, 2) /= 5) failed = 9
    grid = 0.5d0
    grid(1, :) = line(1:n)
    if (grid(1, 3) /= 3 .or. grid(2, 3) /= 0.5d0) failed = 10

    p => line(2:12)
    line(1:11) = p
    if (line(1) /= 2 .or. line(11) /= 12) failed = 11
    p = line(11:1:-1)
    if (line(2) /= 12 .or. line(12) /= 2) failed = 12
    if (.not. associated(p, line(2:12)) .or. associated(p, line(2:11))) failed = 13
    q(0:2, 1:n) => line
    if (q(0, 2) /= line(4)) failed = 14
    allocate(p(n))
    p = 3
    if (p(n) /= 3) failed = 15
    deallocate(p)
    if (associated(p)) failed = 16
    line = 0
    call count_up(line(1:12:n), 3)
    if (line(9) /= 3 .or. sum(line) /= 6) failed = 17

    allocate(w(3), stat=status, errmsg=message)
    if (status == 0 .or. size(w) /= 5 .or. message == '') failed = 18
    call move_alloc(w, v)
    if (allocated(w) .or. lbound(v, 1) /= -2) failed = 19
    deallocate(w, stat=status)
    if (status == 0) failed = 20
    allocate(w, mold=v)
    if (ubound(w, 1) /= 2) failed = 21

    text = repeat('ab', n)
    text = text(2:n) // '  '
    if (len(text) /= 5 .or. text /= 'bab') failed = 22
    words = [text, adjustr(text)]
    if (len(words) /= 5 .or. words(2) /= '  bab') failed = 23
    fixed = words(:)(2:4)
    if (fixed(1) /= 'ab' .or. fixed(2) /= ' ba' .or. adjustl(fixed(2)) /= 'ba') failed = 24
    if (len(trim(text)) /= 3 .or. index(text, 'b', back=n > 0) /= 3) failed = 25
    if (scan(text, 'xa') /= 2 .or. verify(text, 'ab') /= 4 .or. .not. text < 'bb') failed = 26

    v = [2, 3, n, 1]
    forall (i = 1:n) v(v(i)) = v(i) * 10
    if (any(v /= [10, 20, 30, 40])) failed = 27
    grid = 1
    forall (i = 1:n) grid(1:i, i) = grid(0:i - 1, n + 1 - i) + i
    if (grid(4, 4) /= 5 .or. grid(1, 3) /= 4) failed = 28
  end subroutine

  subroutine count_up(x, n)
    !$omp declare target
    integer :: n, x(n), i
    do i = 1, n
      x(i) = x(i) + i
    end do
  end subroutine
end program
