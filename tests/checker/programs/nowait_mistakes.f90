! A comment `finds: KIND VARIABLE` marks each statement that has a finding. Nothing else may have one.
module regions
  implicit none
  integer, parameter :: n = 500
  real(8) :: total
contains
  subroutine no_dependence()
    real(8) :: a(n), s
    a = 0
    !$omp target data map(to: a)
    !$omp target nowait depend(in: a)
    a(3) = 1
    !$omp end target
    !$omp target nowait depend(in: a) map(from: s)
    s = a(3)  ! finds: nowait-race a
    !$omp end target
    !$omp taskwait
    !$omp end target data
  end

  subroutine read_too_early()
    real(8) :: b(n), unchanged(n)
    b = 0
    unchanged = 1
    !$omp target nowait
    b(3) = unchanged(3)
    !$omp end target
    total = unchanged(3) + 1
    total = b(3) + 1  ! finds: nowait-race b
    !$omp taskwait
    total = b(3) + 1
  end

  subroutine written_too_early()
    real(8) :: c(n), s
    c = 0
    !$omp parallel num_threads(2)
    !$omp single
    !$omp target nowait map(to: c) map(from: s)
    s = c(3)
    !$omp end target
    c(3) = 1  ! finds: nowait-race c
    !$omp end single
    total = s
    !$omp end parallel
  end

  subroutine update_too_early()
    real(8) :: d(n)
    d = 0
    !$omp target data map(to: d)
    !$omp target nowait
    d(3) = 1
    !$omp end target
    !$omp target update from(d)  ! finds: nowait-race d
    !$omp taskwait
    !$omp end target data
  end

  subroutine update_not_waited_for()
    real(8) :: e(n)
    e = 0
    !$omp target data map(to: e)
    !$omp target update from(e) nowait
    !$omp parallel num_threads(2)
    !$omp barrier
    !$omp masked
    total = e(3) + 1  ! finds: nowait-race e
    !$omp end masked
    !$omp end parallel
    !$omp taskwait
    !$omp end target data
  end

  subroutine data_ends_too_early()
    real(8) :: f(n)
    f = 0
    !$omp target enter data map(to: f)
    !$omp target nowait
    f(3) = 1
    !$omp end target
    !$omp target exit data map(delete: f)  ! finds: nowait-race f
    !$omp taskwait
  end

  subroutine grandchild_not_waited_for()
    real(8) :: g(n)
    g = 0
    !$omp taskgroup
    !$omp task shared(g)
    !$omp target nowait
    g(3) = 1
    !$omp end target
    !$omp end task
    !$omp taskwait
    total = g(3) + 1  ! finds: nowait-race g
    !$omp end taskgroup
    total = g(3) + 2
  end

  subroutine sound_chain()
    real(8) :: a(n), b(n)
    integer :: step, order
    a = 0
    !$omp target enter data map(to: a) map(alloc: b) nowait depend(out: a)
    do step = 1, 5
      !$omp target nowait depend(in: a) depend(out: b)
      b = a + 1
      !$omp end target
      !$omp task depend(in: b) depend(out: order)
      !$omp end task
      !$omp target nowait depend(in: order) depend(out: a)
      a = b
      !$omp end target
    end do
    !$omp target exit data map(from: a) map(delete: b) nowait depend(inout: a, b)
    !$omp task depend(in: a) shared(a)
    total = sum(a)
    !$omp end task
    !$omp taskwait
  end

  subroutine sound_halves()
    real(8) :: a(n), weights(n)
    integer :: first, i, count
    weights = 1
    count = 0
    !$omp target data map(from: a) map(count)
    do first = 1, 2
      !$omp target teams distribute parallel do nowait map(count)
      do i = first, n, 2
        a(i) = weights(i)
        !$omp atomic
        count = count + 1
      end do
    end do
    !$omp taskwait
    !$omp end target data
    total = sum(a)
  end

  subroutine sound_waits()
    real(8) :: a(n), s
    integer :: flag, seen
    a = 0
    flag = 0
    !$omp target nowait depend(out: a)
    a(1) = 1
    !$omp end target
    !$omp target depend(in: a) map(from: s)
    s = a(1)
    !$omp end target
    total = a(1)
    !$omp parallel sections num_threads(2) private(seen)
    !$omp section
    !$omp target nowait
    a(2) = 1
    !$omp end target
    !$omp taskwait
    !$omp atomic write seq_cst
    flag = 1
    !$omp section
    !$omp atomic read seq_cst
    seen = flag
    if (seen == 1) total = a(2)
    !$omp end parallel sections
  end
end

program p
  use regions
  call sound_chain()
  call no_dependence()
  call read_too_early()
  call sound_halves()
  call written_too_early()
  call update_too_early()
  call update_not_waited_for()
  call sound_waits()
  call data_ends_too_early()
  call grandchild_not_waited_for()
  print '(a)', 'done'
end
