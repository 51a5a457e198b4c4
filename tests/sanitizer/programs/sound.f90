! Order that ThreadSanitizer and Archer do not know by themselves, and Flang's library on many threads.
program sound
  use omp_lib
  implicit none
  integer :: a(200), i, j, total, flag, seen, message, own, large(3000)
  integer, allocatable :: heap(:)
  integer, pointer :: link
  integer, target :: goal
  real(8) :: signal, heard
  character(12) :: text
  save own, link
  !$omp threadprivate(own, link)
  a = 1; total = 0; flag = 0; large = 1; signal = 0

  !$omp teams distribute parallel do num_teams(2) reduction(+:total)
  do i = 1, 200
    total = total + a(i)
    a(i) = 2
  end do
  if (total /= 200 .or. any(a /= 2)) error stop 1

  !$omp parallel
  !$omp single
  !$omp taskgroup task_reduction(+:total)
  do i = 1, 2000
    !$omp task in_reduction(+:total) firstprivate(a)
    a(1) = i
    total = total + a(2)
    !$omp end task
    if (mod(i, 20) == 0) then
      !$omp task in_reduction(+:total) firstprivate(large)
      large(i) = 0
      total = total + large(i)
      !$omp end task
    end if
  end do
  !$omp end taskgroup
  !$omp end single
  !$omp end parallel
  if (total /= 4200) error stop 2

  !$omp parallel num_threads(2) private(seen, heard)
  if (omp_get_thread_num() == 0) then
    message = 1
    !$omp flush
    !$omp atomic write
    flag = 1
    heard = 0
    do while (heard == 0)
      !$omp atomic read acquire
      heard = signal
    end do
    if (message /= 2) error stop 3
  else
    seen = 0
    do while (seen == 0)
      !$omp atomic read
      seen = flag
    end do
    !$omp flush
    message = message + 1
    !$omp atomic update release
    signal = signal + 1
  end if
  !$omp end parallel

  own = 5; link => goal; goal = 3
  !$omp parallel copyin(own, link) private(text, heap, j)
  do j = 1, 3
    !$omp do schedule(dynamic, 7)
    do i = 1, 200
      write(text, '(i0)') own + link
      heap = [i, i]
      read(text, *) heap(1)
      a(i) = a(i) + heap(1)
      deallocate(heap)
    end do
    !$omp single
    own = own + 1
    !$omp end single copyprivate(own)
  end do
  !$omp do ordered schedule(guided)
  do i = 2, 200
    !$omp ordered
    a(i) = a(i) + a(i - 1)
    !$omp end ordered
  end do
  !$omp target map(tofrom: total) thread_limit(2) if(.false.)
  !$omp atomic
  total = total + 0
  !$omp end target
  !$omp end parallel
  if (a(200) /= 200 * 29) error stop 4

  !$omp target teams distribute parallel do nowait map(tofrom: a) depend(out: total)
  do i = 1, 200
    a(i) = 0
  end do
  !$omp taskwait
  if (any(a /= 0)) error stop 5
  print '(a)', 'ok'
end
