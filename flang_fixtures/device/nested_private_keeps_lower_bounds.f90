! An array that is private in one construct and again in an inner one keeps its lower bounds.
program p
  implicit none
  integer :: v(3:4), w(-2:-1, 0:1), r(2), i
  v = [5, 6]
  !$omp target teams firstprivate(v) map(from: r)
  !$omp distribute
  do i = 3, 4
    !$omp task private(v) shared(r)
    v = [10, 20]
    r(i - 2) = v(i)
    !$omp end task
    !$omp taskwait
    r(i - 2) = r(i - 2) + v(i)
  end do
  !$omp end target teams
  if (any(r /= [15, 26])) error stop 1
  i = -1
  !$omp parallel private(w) num_threads(2)
  !$omp single private(w)
  w = reshape([1, 2, 3, 4], [2, 2])
  r(1) = w(i, i + 2)
  !$omp end single
  !$omp sections private(w)
  w = reshape([5, 6, 7, 8], [2, 2])
  r(2) = w(i, i + 1)
  !$omp end sections
  !$omp end parallel
  if (any(r /= [4, 6])) error stop 2
  call shifted(v, 7)
  call if_given(v)
  call if_given()
  print '(a)', 'ok'
contains
  subroutine if_given(y)
    integer, optional :: y(-1:0)
    !$omp single firstprivate(y)
    if (present(y)) then
      y = y + [10, 20]
      if (y(0) /= 26 .or. sum(y(-1:-1)) /= 15 .or. lbound(y, 1) /= -1) error stop 6
      !$omp task firstprivate(y)
      if (y(0) /= 26) error stop 7
      !$omp end task
    end if
    !$omp end single
  end subroutine
  subroutine shifted(x, low)
    integer :: low, x(low:)
    !$omp single firstprivate(x)
    if (x(low + 1) /= 6) error stop 5
    !$omp end single
    !$omp parallel private(x) num_threads(2)
    !$omp single private(x)
    x = [5, 6]
    if (x(low + 1) /= 6 .or. sum(x(low:low)) /= 5) error stop 3
    !$omp parallel firstprivate(x)
    if (x(low + 1) /= 6) error stop 4
    !$omp end parallel
    !$omp end single
    !$omp end parallel
  end subroutine
end
