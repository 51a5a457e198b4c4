! checks that outside parallel regions the host goes on during a nowait region, and that depend and taskwait hold.
program target_nowait_runs_beside_host
  implicit none
  integer, target :: x, a(1000)
  integer :: go, k, seen
  go = 0
  x = 0
  ! On the host the region sees the original, so it ends only if the host gets past it.
  !$omp target nowait map(tofrom: go, x) depend(out: x)
  do while (x == 0)
    !$omp atomic read
    x = go
  end do
  !$omp end target
  !$omp task depend(inout: x) shared(x)
  x = x * 10
  !$omp end task
  a = 0
  do k = 1, 50
    call add(a(1::2), k, x)
  end do
  !$omp atomic write
  go = 1
  !$omp target map(to: a) map(from: seen) depend(in: x)
  seen = a(1)
  !$omp end target
  if (seen /= 500 + 1275 .or. any(a(1::2) /= seen) .or. any(a(2::2) /= 0)) error stop 1

  !$omp taskgroup
  call add(a, 1, x)
  !$omp end taskgroup
  call add(a, 1, x)
  !$omp taskwait
  call add(a, 1, x)
  !$omp barrier
  if (any(a(2::2) /= 33)) error stop 2
  call add(a, 1, x)
  print '(a)', 'ok'
contains
  subroutine add(v, k, x)
    integer, target :: v(:), x
    integer :: k, i
    !$omp target teams distribute parallel do nowait map(tofrom: v, x) depend(inout: x)
    do i = 1, size(v)
      v(i) = v(i) + k + x
    end do
  end subroutine
end program
