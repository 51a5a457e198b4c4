! checks loops of every index width whose bounds or distance reach the ends of the type, under each schedule.
program loop_bounds_at_integer_limits
  use omp_lib
  implicit none
  integer(1) :: i1
  integer(2) :: i2
  integer :: i4, j4, n, kind, none
  integer(8) :: i8
  integer(16) :: total
  none = command_argument_count()
  do kind = 1, 4
    call omp_set_schedule(int(kind, omp_sched_kind), 3)
    n = 0
    total = 0
    !$omp parallel reduction(+:n, total)
    !$omp do schedule(runtime)
    do i1 = -127_1 - 1_1, 127_1
      n = n + 1
      total = total + i1
    end do
    !$omp do schedule(static, 7)
    do i2 = huge(i2), -huge(i2), -10000_2
      n = n + 1
      total = total + i2
    end do
    !$omp do schedule(monotonic: dynamic, 2)
    do i4 = huge(i4) - 4 + none, huge(i4)
      n = n + 1
      total = total + (huge(i4) - i4)
    end do
    !$omp do schedule(nonmonotonic: guided) collapse(2)
    do j4 = -huge(j4) - 1, huge(j4), huge(j4) + none
      do i4 = -huge(i4) + 1, -huge(i4) - 1, -1
        n = n + 1
        total = total + j4
      end do
    end do
    !$omp do schedule(simd: static, 2147483647)
    do i8 = -huge(i8) - 1, huge(i8) - none, 2_8**62
      n = n + 1
      total = total + i8 / 2_8**62
    end do
    !$omp do schedule(auto)
    do i8 = huge(i8), huge(i8) - 5, -2
      n = n + 1
      total = total + (i8 - huge(i8) + 5)
    end do
    !$omp end parallel
    if (n /= 256 + 7 + 5 + 9 + 4 + 3) error stop 1
    if (total /= -128 + 19369 + 10 + 3 * (-3) - 2 + 9) error stop 2
  end do
  print '(a)', 'ok'
end program
