! A user's reduction of scalars applies to each element of an array, and to an allocatable.
program p
  implicit none
  type span
    integer :: low, high
  end type
  integer :: a(4), i
  integer, allocatable :: grid(:, :), one
  type(span) :: spans(2)
  !$omp declare reduction(plus: integer: omp_out = omp_out + omp_in) initializer(omp_priv = 0)
  !$omp declare reduction(hull: span: omp_out = span(min(omp_out%low, omp_in%low), &
  !$omp&   max(omp_out%high, omp_in%high))) initializer(omp_priv = omp_orig)
  a = 10
  !$omp parallel reduction(plus: a(2)) num_threads(3)
  a(2) = a(2) + 1
  !$omp end parallel
  !$omp parallel reduction(plus: a) num_threads(3)
  a(3) = a(3) + 2
  !$omp end parallel
  if (any(a /= [10, 13, 16, 10])) error stop 1

  allocate(grid(0:1, -1:1), source=1)
  one = 5
  spans = [span(3, 3), span(0, 20)]
  !$omp parallel do reduction(plus: grid, one) reduction(hull: spans)
  do i = 1, 6
    grid(0, -1) = grid(0, -1) + i
    one = one + 1
    spans%low = min(spans%low, i)
    spans%high = max(spans%high, i)
  end do
  if (grid(0, -1) /= 22 .or. sum(grid) /= 27 .or. one /= 11) error stop 2
  if (any(spans%low /= [1, 0]) .or. any(spans%high /= [6, 20])) error stop 3
  print '(a)', 'ok'
end
