! An outer task captures a private variable at its creation, even if only a nested construct names it.
program p
  implicit none
  integer :: got(4, 3), gate, late
  got = 0
  !$omp parallel num_threads(2)
  !$omp single
  call create(got)
  !$omp end single
  !$omp end parallel
  if (any(got /= reshape([1, 2, 3, 4, 11, 12, 13, 14, 1, 2, 3, 4], [4, 3])) .or. late /= 2) error stop 1
  call in_nested_region
  print '(a)', 'ok'
contains
  subroutine in_nested_region
    integer :: own, j
    !$omp parallel num_threads(2)
    !$omp single private(own)
    !$omp taskgroup
    own = 1
    !$omp task
    !$omp parallel num_threads(1)
    !$omp do simd
    do j = 1, 1
      own = own + 1
    end do
    !$omp end parallel
    !$omp end task
    !$omp end taskgroup
    if (own /= 1) error stop 2
    !$omp end single
    !$omp end parallel
  end subroutine
  subroutine create(got)
    integer :: got(4, 3), i, j, k, pair(2), next, open
    gate = 0
    ! No task below starts before all are created.
    !$omp task depend(out: gate) shared(gate) private(open)
    do
      !$omp atomic read
      open = gate
      if (open == 1) exit
    end do
    !$omp end task
    do i = 1, 4
      k = i; pair = [i, 10]
      !$omp task shared(got) depend(in: gate)
      !$omp task shared(got)
      !$omp task shared(got)
      got(k, 1) = k
      !$omp end task
      !$omp end task
      !$omp taskloop shared(got)
      do j = 1, 1
        got(pair(1), 2) = sum(pair)
      end do
      !$omp end task
      !$omp task shared(got) depend(inout: gate)
      !$omp target map(got(:, 3))
      got(k, 3) = k
      !$omp end target
      !$omp end task
    end do
    next = 1
    !$omp task shared(next, late) depend(in: gate)
    !$omp task firstprivate(next) shared(late)
    late = next
    !$omp end task
    !$omp end task
    next = 2
    !$omp atomic write
    gate = 1
    !$omp taskwait
  end subroutine
end
