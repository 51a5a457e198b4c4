! The variable of a sequential loop is private in teams and in the threads of a teams loop, as is an implied one's.
program p
  implicit none
  integer :: v(8), i, j, k, m
  character(9) :: text
  v = 0; j = -1; k = -1; m = -1
  !$omp teams distribute num_teams(2)
  do i = 1, 8
    do j = 1, 3
      v(i) = v(i) + j
    end do
    do k = 1, 9
      if (k > i) exit
      v(i) = v(i) + 10
    end do
  end do
  if (any(v /= [(6 + 10 * i, i = 1, 8)]) .or. j /= -1 .or. k /= -1) error stop 1
  !$omp teams num_teams(1) shared(j)
  do j = 1, 3
    v(j) = 0
  end do
  !$omp end teams
  if (j /= 4) error stop 2
  v = 0
  !$omp target teams loop num_teams(2)
  do i = 1, 8
    do j = 1, 3
      v(i) = v(i) + j
    end do
    do k = 1, 9
      if (k > i) exit
      v(i) = v(i) + 10
    end do
  end do
  if (any(v /= [(6 + 10 * i, i = 1, 8)])) error stop 3
  !$omp parallel num_threads(1)
  write (text, '(2i3)') (v(k), k = 1, 2)
  !$omp end parallel
  !$omp task shared(text)
  write (text(7:), '(i3)') (v(k), k = 3, 3)
  !$omp end task
  !$omp taskwait
  if (text /= ' 16 26 36' .or. k /= -1) error stop 4
  !$omp parallel private(k) num_threads(1)
  !$omp single
  do m = 1, 8
    if (v(m) > 30) exit
  end do
  !$omp end single
  !$omp critical
  do k = 1, 8
    if (v(k) > 40) exit
  end do
  !$omp end critical
  if (m /= 3 .or. k /= 4) error stop 5
  !$omp end parallel
  if (m /= -1) error stop 6
  !$omp parallel num_threads(2)
  !$omp do
  do i = 1, 2
    do k = 1, 2
    end do
    !$omp critical
    do k = 1, 5
    end do
    !$omp end critical
    if (k /= 6) error stop 7
  end do
  !$omp end parallel
  !$omp taskloop
  do i = 1, 2
    !$omp critical
    do k = 1, 6
    end do
    !$omp end critical
    if (k /= 7) error stop 8
  end do
  print '(a)', 'ok'
end
