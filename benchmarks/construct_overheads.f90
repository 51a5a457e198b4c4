! Microseconds that each construct adds to a small piece of work, after the EPCC microbenchmarks.
program construct_overheads
  use omp_lib
  implicit none
  integer, parameter :: repeats = 40000
  integer :: r, i, count, table(64), threads
  integer(omp_lock_kind) :: shared_lock, own_lock
  integer(omp_nest_lock_kind) :: nest_lock
  real(8) :: start, alone
  threads = omp_get_max_threads()
  count = 0
  table = 1
  !$omp parallel
  call work(0)
  !$omp end parallel
  start = omp_get_wtime()
  do r = 1, repeats
    call work(r)
  end do
  alone = omp_get_wtime() - start
  start = omp_get_wtime()
  do r = 1, repeats
    !$omp parallel
    call work(0)
    !$omp end parallel
  end do
  call report('parallel')
  do r = 1, repeats
    !$omp parallel do
    do i = 1, threads
      call work(0)
    end do
  end do
  call report('parallel do')
  do r = 1, repeats
    !$omp parallel reduction(+:count)
    call work(0)
    count = count + 1
    !$omp end parallel
  end do
  call report('parallel reduction')
  do r = 1, repeats
    !$omp parallel reduction(+:table)
    call work(0)
    !$omp end parallel
  end do
  call report('parallel reduction of 64 elements')
  do r = 1, repeats
    !$omp parallel firstprivate(table)
    call work(table(1))
    !$omp end parallel
  end do
  call report('parallel firstprivate of 64 elements')
  !$omp parallel private(r)
  do r = 1, repeats
    !$omp do
    do i = 1, threads
      call work(0)
    end do
  end do
  !$omp end parallel
  call report('do')
  !$omp parallel private(r)
  do r = 1, repeats
    !$omp do schedule(dynamic)
    do i = 1, threads
      call work(0)
    end do
  end do
  !$omp end parallel
  call report('do dynamic')
  !$omp parallel private(r)
  do r = 1, repeats
    call work(0)
    !$omp barrier
  end do
  !$omp end parallel
  call report('barrier')
  !$omp parallel private(r)
  do r = 1, repeats
    !$omp single
    call work(0)
    !$omp end single
  end do
  !$omp end parallel
  call report('single')
  !$omp parallel do
  do r = 1, repeats
    !$omp critical
    call work(0)
    !$omp end critical
  end do
  call report('critical')
  do r = 1, repeats
    !$omp critical
    call work(0)
    !$omp end critical
  end do
  call report('critical, uncontended')
  call omp_init_lock(shared_lock)
  !$omp parallel do
  do r = 1, repeats
    call omp_set_lock(shared_lock)
    call work(0)
    call omp_unset_lock(shared_lock)
  end do
  call report('lock')
  call omp_init_lock(own_lock)
  do r = 1, repeats
    call omp_set_lock(own_lock)
    call work(0)
    call omp_unset_lock(own_lock)
  end do
  call report('lock, uncontended')
  call omp_init_nest_lock(nest_lock)
  do r = 1, repeats
    call omp_set_nest_lock(nest_lock)
    call work(0)
    call omp_unset_nest_lock(nest_lock)
  end do
  call report('nestable lock, uncontended')
  !$omp parallel do ordered schedule(static, 1)
  do r = 1, repeats
    !$omp ordered
    call work(0)
    !$omp end ordered
  end do
  call report('ordered')
  !$omp parallel private(r)
  do r = 1, repeats
    call work(0)
    !$omp atomic
    count = count + 1
  end do
  !$omp end parallel
  call report('atomic')
  !$omp parallel private(r)
  do r = 1, repeats
    !$omp task
    call work(0)
    !$omp end task
  end do
  !$omp end parallel
  call report('task')
contains
  subroutine report(name)
    character(*), intent(in) :: name
    print '(a, ":", f12.4)', name, (omp_get_wtime() - start - alone) / repeats * 1d6
    start = omp_get_wtime()
  end subroutine
end program

subroutine work(seed)
  implicit none
  integer, intent(in) :: seed
  integer, volatile :: sink
  integer :: i
  do i = 1, 20
    sink = seed
  end do
end subroutine
