! A private copy with lower bounds other than 1 gives all its elements to an expression on the whole array.
program p
  implicit none
  integer :: v(3), w(-2:-1, 3:4)
  call of_dummy(v)
  !$omp parallel private(w) num_threads(2)
  !$omp single private(w)
  w = reshape([1, 2, 3, 4], [2, 2])
  if (sum(w*2) /= 20 .or. w(-1, 4) /= 4) error stop 3
  !$omp end single
  !$omp end parallel
  print '(a)', 'ok'
contains
  subroutine of_dummy(d)
    integer :: d(0:), r(3)
    !$omp single private(d)
    d = [1, 2, 3]
    r = d + 1
    if (any(r /= [2, 3, 4]) .or. d(0) /= 1) error stop 1
    if (any(d(1:2) + 1 /= [3, 4])) error stop 2
    !$omp end single
  end subroutine
end
