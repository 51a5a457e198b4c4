! checks single, copyprivate, sections, master, atomic, ordered and simd inside one kernel.
program worksharing_constructs_in_kernel
  use omp_lib
  implicit none
  integer :: trace(20), top, wrong, parts, masters, count, token, row(3), i, lanes(40), pos
  complex :: drift
  top = 0; wrong = 0; parts = 0; masters = 0; count = 0; drift = 0; pos = 0
  !$omp target map(tofrom: top, wrong, parts, masters, count, drift, pos) map(from: trace, lanes)
  !$omp parallel num_threads(40) private(token, row) reduction(+:wrong)
  !$omp single
  token = 17
  row = 5
  !$omp end single copyprivate(token, row)
  if (token /= 17 .or. row(2) /= 5) wrong = wrong + 1
  !$omp sections reduction(+:parts)
  !$omp section
  parts = parts + 1
  !$omp section
  parts = parts + 10
  !$omp end sections
  !$omp master
  masters = masters + 1
  !$omp end master
  !$omp do ordered schedule(dynamic, 3)
  do i = 20, 1, -1
    !$omp atomic
    count = count + i
    !$omp atomic
    drift = drift + (1, 2)
    !$omp ordered
    top = top + 1
    trace(top) = i
    !$omp end ordered
  end do
  !$omp do simd linear(pos: 2)
  do i = 1, 40
    pos = pos + 2
    lanes(i) = pos
  end do
  !$omp end parallel
  !$omp end target
  if (wrong /= 0 .or. parts /= 11 .or. masters /= 1) error stop 1
  if (count /= 210 .or. drift /= (20, 40) .or. any(trace /= [(i, i = 20, 1, -1)])) error stop 2
  if (pos /= 80 .or. any(lanes /= [(2 * i, i = 1, 40)])) error stop 3
  print '(a)', 'ok'
end program
