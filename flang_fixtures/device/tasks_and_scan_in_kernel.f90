! checks tasks, taskloops, task reductions and scans inside a kernel.
program tasks_and_scan_in_kernel
  implicit none
  integer :: totals(8), firsts(12), upto(40), before(40), i, k, t, total, position, run, again, pair(2), key(2)
  run = 1
  again = 0
  !$omp target map(from:pair, totals, firsts, upto, before) map(tofrom:run, again)
  position = 0
  !$omp taskloop num_tasks(4) firstprivate(position) shared(firsts)
  do i = 1, 12
    position = position + 1
    firsts(i) = position
  end do
  pair = 0
  key = [1, 2]
  !$omp taskgroup task_reduction(+:pair)
  do k = 1, 3
    !$omp task in_reduction(+:pair) firstprivate(key)
    key(1) = key(1) + 10
    pair = pair + key
    !$omp end task
  end do
  !$omp end taskgroup
  !$omp simd reduction(inscan, +:pair)
  do i = 1, 3
    pair(2) = pair(2) + i
    !$omp scan inclusive(pair)
    firsts(i) = firsts(i) + pair(2) - 6 - i * (i + 1) / 2
  end do
  !$omp parallel do private(total, k)
  do t = 1, 8
    total = t
    !$omp taskgroup task_reduction(+:total)
    do k = 1, 4
      !$omp task in_reduction(+:total) firstprivate(k, t) depend(inout:total)
      total = total + k * 10 + t
      !$omp end task
    end do
    !$omp taskyield
    !$omp end taskgroup
    !$omp taskloop reduction(+:total) grainsize(2)
    do k = 5, 1, -1
      total = total + k
    end do
    !$omp taskwait
    totals(t) = total
  end do
  !$omp parallel
  !$omp do reduction(inscan, +:run)
  do i = 1, 40
    run = run + i
    !$omp scan inclusive(run)
    upto(i) = run
  end do
  !$omp do reduction(inscan, +:again)
  do i = 1, 40
    before(i) = again
    !$omp scan exclusive(again)
    again = again + upto(i) - 1
  end do
  !$omp end parallel
  !$omp end target
  if (any(firsts /= [(mod(i - 1, 3) + 1, i = 1, 12)])) error stop 1
  if (any(totals /= [(5 * t + 115, t = 1, 8)])) error stop 2
  if (run /= 821 .or. any(upto /= [(1 + i * (i + 1) / 2, i = 1, 40)])) error stop 3
  if (again /= 11480 .or. any(before /= [((i - 1) * i * (i + 1) / 6, i = 1, 40)])) error stop 4
  if (any(pair /= [33, 12])) error stop 5
  print '(a)', 'ok'
end program
