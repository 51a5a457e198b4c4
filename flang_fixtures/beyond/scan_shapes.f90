! checks scans of arrays and of several variables, with branches, on simd loops, and that threads share them.
program scan_shapes
  use omp_lib
  implicit none
  integer :: n
  do n = 0, 41, 41
    call several(n)
    call arrays(n)
    call vectors(n)
  end do
  call several(2)
  call arrays(2500)
  call vectors(46000)
  call carried_in_memory(30)
  print '(a)', 'ok'
contains
  subroutine several(n)
    integer :: n, i, j, run, top, runs(n), tops(n), owner(n), visits(n), threads
    run = 7
    top = 3
    visits = 0
    !$omp parallel shared(threads)
    !$omp masked
    threads = omp_get_num_threads()
    !$omp end masked
    !$omp do reduction(inscan, +:run) reduction(inscan, max:top)
    do i = n, 1, -1
      visits(i) = visits(i) + 1
      if (i > n) error stop 1
      if (mod(i, 2) == 0) then
        do j = 1, i
          run = run + 1
        end do
      end if
      top = max(top, n - i)
      !$omp scan inclusive(run, top)
      if (i > n) error stop 1
      do j = 1, 2
        runs(i) = run
      end do
      tops(i) = top
      owner(i) = omp_get_thread_num()
    end do
    !$omp end parallel
    do i = 1, n
      if (runs(i) /= 7 + sum([(j - j * mod(j, 2), j = i, n)]) .or. tops(i) /= max(3, n - i)) error stop 2
    end do
    if (any(visits /= 1) .or. run /= 7 + n / 2 * (n / 2 + 1)) error stop 3
    if (n > 0 .and. maxval(owner) /= min(n, threads) - 1) error stop 4
  end subroutine

  subroutine arrays(n)
    integer :: n, i, counts(0:2), ranks(n)
    integer, allocatable :: sums(:)
    counts = 0
    !$omp parallel do reduction(inscan, +:counts)
    do i = 1, n
      ranks(i) = counts(mod(i, 3))
      !$omp scan exclusive(counts)
      counts(mod(i, 3)) = counts(mod(i, 3)) + 1
    end do
    if (any(ranks /= [((i - 1) / 3, i = 1, n)]) .or. sum(counts) /= n) error stop 5
    sums = [1, 2]
    !$omp parallel do reduction(inscan, +:sums)
    do i = 1, n
      sums = sums + [1, i]
      !$omp scan inclusive(sums)
      ranks(i) = sums(2) - sums(1)
    end do
    if (any(ranks /= [(1 + i * (i - 1) / 2, i = 1, n)]) .or. sums(1) /= n + 1) error stop 6
  end subroutine

  subroutine vectors(n)
    integer :: n, i, j, run, flat(n), table(3, n)
    run = 1
    !$omp simd reduction(inscan, +:run)
    do i = 1, n
      flat(i) = run
      !$omp scan exclusive(run)
      run = run + 2
    end do
    if (any(flat /= [(2 * i - 1, i = 1, n)]) .or. run /= 2 * n + 1) error stop 7
    run = 0
    !$omp parallel do simd reduction(inscan, +:run)
    do i = 1, n
      run = run + i
      !$omp scan inclusive(run)
      flat(i) = run
    end do
    if (any(flat /= [(i * (i + 1) / 2, i = 1, n)]) .or. run /= n * (n + 1) / 2) error stop 8
    run = 0
    !$omp parallel do collapse(2) reduction(inscan, +:run)
    do i = 1, n
      do j = 1, 3
        table(j, i) = run
        !$omp scan exclusive(run)
        run = run + 1
      end do
    end do
    if (any(reshape(table, [3 * n]) /= [(i, i = 0, 3 * n - 1)])) error stop 9
  end subroutine

  subroutine carried_in_memory(n)
    integer :: n, i, run, square, before(n), last
    run = 0
    !$omp parallel do private(square) lastprivate(last) reduction(inscan, +:run)
    do i = 1, n
      square = i * i
      run = run + square
      !$omp scan inclusive(run)
      before(i) = run - square
      last = run
    end do
    if (any(before /= [((i - 1) * i * (2 * i - 1) / 6, i = 1, n)]) .or. last /= run) error stop 10
  end subroutine
end program
