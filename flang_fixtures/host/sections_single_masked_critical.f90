! checks the data clauses of sections and single, masked filters, named critical regions and workshare.
program sections_single_masked_critical
  use omp_lib
  implicit none
  integer :: last, seed, total, who, team, a(30), b(30), hits, others, i
  seed = 5; total = 1; who = -1; hits = 0; others = 0; b = [(i, i = 1, 30)]
  !$omp parallel
  !$omp sections firstprivate(seed) lastprivate(last) reduction(+:total)
  !$omp section
  total = total + seed
  !$omp section
  total = total + 10
  !$omp section
  total = total + 100
  last = 7
  !$omp end sections
  !$omp single firstprivate(seed)
  team = omp_get_num_threads()
  seed = 0
  !$omp end single
  !$omp masked filter(team - 1)
  who = omp_get_thread_num()
  !$omp end masked
  !$omp critical(outer) hint(omp_sync_hint_contended)
  hits = hits + 1
  !$omp critical
  others = others + 2
  !$omp end critical
  !$omp end critical(outer)
  !$omp flush
  !$omp workshare
  a = 2 * b
  b = a + sum(a)
  !$omp end workshare
  !$omp loop
  do i = 1, 30
    a(i) = a(i) + 1
  end do
  !$omp end parallel
  if (last /= 7 .or. total /= 116 .or. seed /= 5) error stop 1
  if (who /= team - 1 .or. hits /= team .or. others /= 2 * team) error stop 2
  if (any(b /= [(2 * i + 930, i = 1, 30)]) .or. any(a /= [(2 * i + 1, i = 1, 30)])) error stop 3
  print '(a)', 'ok'
end program
