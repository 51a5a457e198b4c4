! The array intrinsics give in a kernel what they give on the host.
program library_array_intrinsics
  implicit none
  integer, parameter :: room = 600
  real(8) :: host(room), device(room)
  integer :: numbers(3, 4, 2), i
  numbers = reshape([(mod(i * 7, 11) - 4, i = 1, 24)], shape(numbers))
  call run(numbers, 2, host)
  !$omp target map(to: numbers) map(from: device)
  call run(numbers, 2, device)
  !$omp end target
  do i = 1, room
    if (.not. abs(device(i) - host(i)) <= 1d-6 * abs(host(i))) then
      print *, 'wrong: value', i, device(i), host(i)
      error stop
    end if
  end do
  print '(a)', 'ok'
contains
  subroutine run(k, two, out)
    !$omp declare target
    integer, intent(in) :: k(:, :, :), two
    real(8), intent(out) :: out(room)
    real :: x(3, 4)
    real(8) :: y(4, 2)
    integer(1) :: small(4)
    integer(8) :: large(4)
    logical :: positive(3, 4)
    integer :: used
    out = 0
    used = 0
    x = k(:, :, 1) * 0.25
    y = k(2, :, :) * 1.5d0
    small = int(k(1, :, 2), 1)
    large = k(3, :, 2) * 100000000000_8
    positive = x > 0
    call keep(out, used, [real(8) :: sum(k), sum(k(::2, 4:1:-1, :)), sum(x, positive), sum(y), sum(large)])
    call keep(out, used, [real(8) :: product(small(1:2)), product(y(:, 1)), product(k(:, :, 1), positive)])
    call keep(out, used, [real(8) :: maxval(k), minval(x), maxval(y), minval(small), maxval(large)])
    call keep(out, used, [real(8) :: maxval(k, k > 99), minval(k(two:1, :, :)), minval(x, positive)])
    call keep(out, used, [real(8) :: count(positive), iall(small), iany(k), iparity(k), norm2(x), norm2(y * 1d200)])
    call keep(out, used, [real(8) :: merge(1, 0, [any(k > 5), any(k > 6), all(k > -5), all(positive), parity(positive)])])
    call keep(out, used, [real(8) :: sum(k, two), product(x, 1), maxval(k, 3), minval(y, 1, y > 0), norm2(y, 1)])
    call keep(out, used, [real(8) :: count(k > 0, two), merge(1, 0, any(positive, 1)), merge(1, 0, all(k > -3, two))])
    call keep(out, used, [real(8) :: maxloc(k), maxloc(k, back=.true.), minloc(x, mask=positive), maxloc(k, k > 99)])
    call keep(out, used, [real(8) :: maxloc(k, two), minloc(y, 1, kind=8), minloc(small, 1)])
    call keep(out, used, [real(8) :: findloc(k, two), findloc(x, 1, back=.true.), findloc(k, 3, 1), findloc(positive, .false.)])
    call keep(out, used, [real(8) :: dot_product(x(1, :), y(:, 2)), dot_product(small, large), dot_product(x(:, 1), k(:, 1, 1))])
    call keep(out, used, [real(8) :: matmul(x, y), matmul(x, small), matmul(k(:, 1, 1), x), matmul(transpose(x), x)])
    call keep(out, used, [real(8) :: merge(1, 0, matmul(positive, y > 0)), transpose(y)])
    call keep(out, used, [real(8) :: reshape(x, [4, 4], pad=[8.0, 9.0], order=[two, 1]), spread(small, 1, two)])
    call keep(out, used, [real(8) :: cshift(small, -5), cshift(x, [1, 2, -1], two), eoshift(large, 1)])
    call keep(out, used, [real(8) :: eoshift(x, -1, [7.0, 8.0, 9.0], two), pack(x, positive), pack(small, small > 0, small)])
    call keep(out, used, [real(8) :: unpack(pack(k, .true.), positive, -9)])
    call keep(out, used, [real(8) :: transfer(small, two), transfer(large, [two]), transfer(x, small, two), size(k, two)])
  end subroutine

  subroutine keep(out, used, values)
    !$omp declare target
    real(8), intent(inout) :: out(room)
    integer, intent(inout) :: used
    real(8), intent(in) :: values(:)
    out(used + 1:used + size(values)) = values
    used = used + size(values)
  end subroutine
end program
