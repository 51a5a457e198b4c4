! A task in a combined target construct shares the team's variables, unless it says otherwise.
program p
  implicit none
  integer :: a(4), b(4), i, count, kept
  a = 0; b = 0; count = 0; kept = 5
  !$omp target parallel do map(a, b, count, kept) num_threads(2)
  do i = 1, 4
    !$omp task firstprivate(kept)
    a(i) = i
    kept = 0
    !$omp task
    b(i) = 1
    !$omp atomic
    count = count + 1
    !$omp end task
    !$omp end task
  end do
  if (any(a /= [1, 2, 3, 4]) .or. any(b /= 1) .or. count /= 4 .or. kept /= 5) error stop 1
  !$omp target parallel map(a) num_threads(2)
  !$omp single
  !$omp taskloop
  do i = 1, 4
    a(i) = -i
  end do
  !$omp end single
  !$omp end target parallel
  if (any(a /= [-1, -2, -3, -4])) error stop 2
  print '(a)', 'ok'
end
