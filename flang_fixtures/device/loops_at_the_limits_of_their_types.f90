! checks that each iteration runs once, alone or collapsed, with bounds and steps that only the launch knows.
module limits
  implicit none
  integer, parameter :: big = huge(1)
contains
  subroutine of_words(low, high, step, trips)
    integer, value :: low, high, step, trips
    integer :: i, j, k, alone(0:trips), rows(0:trips), inner(0:trips, 5, 0:trips), outer(-1:3, 0:trips)
    alone = 0; rows = 0; inner = 0; outer = 0
    !$omp target teams distribute parallel do num_teams(2) thread_limit(3)
    do i = low, high, step
      alone((i - 1_8 * low) / step) = alone((i - 1_8 * low) / step) + 1
    end do
    !$omp target teams distribute num_teams(3)
    do i = low, high, step
      rows((i - 1_8 * low) / step) = rows((i - 1_8 * low) / step) + 1
    end do
    !$omp target teams distribute parallel do collapse(3) num_teams(2) thread_limit(7)
    do k = low, high, step
      do j = 5, 1, -1
        do i = low, high, step
          !$omp atomic
          inner((i - 1_8 * low) / step, j, (k - 1_8 * low) / step) = &
            inner((i - 1_8 * low) / step, j, (k - 1_8 * low) / step) + 1
        end do
      end do
    end do
    !$omp target parallel do collapse(2) num_threads(4)
    do j = low, low + (trips - 1)
      do i = -1, 3
        outer(i, j - low) = outer(i, j - low) + 1
      end do
    end do
    if (any(alone(:trips - 1) /= 1) .or. alone(trips) /= 0 .or. any(rows /= alone)) error stop 1
    if (any(inner(:trips - 1, :, :trips - 1) /= 1) .or. sum(inner) /= 5 * trips**2) error stop 2
    if (any(outer(:, :trips - 1) /= 1) .or. sum(outer) /= 5 * trips) error stop 3
  end subroutine

  subroutine of_long_words(low, rows, columns)
    integer(8), value :: low, rows, columns
    integer(8) :: i, j
    integer :: seen(0:9, 0:9), m, n
    seen = 0
    !$omp target teams distribute parallel do collapse(2) num_teams(2) thread_limit(4)
    do j = low, low + columns - 1
      do i = low, low + rows - 1
        seen(i - low, j - low) = seen(i - low, j - low) + 1
      end do
    end do
    !$omp target teams distribute parallel do collapse(2) num_teams(2) thread_limit(4)
    do n = 1, int(columns)
      do m = 1, int(rows)
        seen(m - 1, n - 1) = seen(m - 1, n - 1) + 1
      end do
    end do
    if (any(seen(:rows - 1, :columns - 1) /= 2) .or. sum(seen) /= 2 * max(rows, 0_8) * max(columns, 0_8)) error stop 4
  end subroutine
end module

program loops_at_the_limits_of_their_types
  use limits
  call of_words(-3, 19, 1, 23)
  call of_words(-big, big, 2**29, 8)
  call of_words(big - 8, -big, -2**29, 8)
  call of_words(big - 1, big - 1, 1, 1)
  call of_words(5, 4, 1, 0)
  call of_long_words(2_8**40, 9_8, 7_8)
  call of_long_words(-2_8**62, 1_8, 10_8)
  call of_long_words(0_8, -2_8, -3_8)
  print '(a)', 'ok'
end program
