! Each part is one construct whose events a tool must get.
program tool_events
  implicit none
  interface
    subroutine part(number) bind(c, name='begin_part')
      integer, value :: number
    end subroutine
  end interface
  integer :: a(100), i, j, total, most, none
  none = command_argument_count()
  total = 0
  most = 0
  call part(1)
  call orphaned
  call part(2)
  !$omp parallel
  call orphaned
  !$omp end parallel
  call part(3)
  !$omp parallel do schedule(static, 7)
  do i = 1, 100
    a(i) = i
  end do
  call part(4)
  !$omp parallel do schedule(dynamic, 3) reduction(+:total) reduction(max:most)
  do i = 1, 100
    total = total + a(i)
    most = max(most, a(i))
  end do
  call part(5)
  !$omp parallel do schedule(guided) collapse(2) reduction(+:a)
  do i = 1, 10
    do j = 1, 5
      a(i) = a(i) + 1
    end do
  end do
  call part(6)
  !$omp parallel
  !$omp master
  a(1) = 0
  !$omp end master
  !$omp masked filter(1)
  a(2) = 0
  !$omp end masked
  !$omp end parallel
  call part(7)
  !$omp parallel sections
  a(1) = 6
  !$omp section
  a(2) = 7
  !$omp end parallel sections
  call part(8)
  !$omp parallel reduction(+:total)
  total = total + 0
  !$omp end parallel
  call part(9)
  !$omp teams distribute num_teams(2) reduction(+:total)
  do i = 1, 10
    total = total + 1
  end do
  call part(10)
  !$omp teams distribute parallel do num_teams(2) num_threads(1)
  do i = 1, 100
    a(i) = a(i) + 1
  end do
  call part(11)
  !$omp parallel do
  do i = 1, none
    a(i) = 0
  end do
  call part(12)
  !$omp parallel workshare
  a = a + 1
  !$omp end parallel workshare
  call part(13)
  !$omp parallel do simd schedule(runtime)
  do i = 1, 100
    a(i) = a(i) - 2
  end do
  call part(14)
  !$omp taskloop num_tasks(2)
  do i = 1, 100
    a(i) = a(i) + 0
  end do
  call part(15)
  call exclusion
  print '(a)', trim(merge('ok   ', 'WRONG', total == 5060 .and. most == 100 .and. sum(a) == 5100))
contains
  subroutine exclusion
    use omp_lib
    integer(omp_lock_kind) :: lock
    integer :: k
    call omp_init_lock(lock)
    !$omp parallel do ordered schedule(static, 1)
    do k = 1, 6
      !$omp critical
      a(k) = a(k) + 0
      !$omp end critical
      call omp_set_lock(lock)
      call omp_unset_lock(lock)
      !$omp ordered
      a(k) = a(k) + 0
      !$omp end ordered
    end do
  end subroutine

  subroutine orphaned
    integer :: k
    !$omp do
    do k = 1, 50
      a(k) = k
    end do
    !$omp do schedule(dynamic)
    do k = 1, 60
      a(k) = k
    end do
    !$omp single
    a(1) = 1
    !$omp end single
    !$omp masked
    a(2) = 2
    !$omp end masked
  end subroutine
end program
