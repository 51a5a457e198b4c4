! A task in a combined target construct shares the team's variables, unless it says otherwise.
! So does one in an internal procedure share its host's.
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
  !$omp parallel num_threads(2)
  !$omp single
  call in_main_program
  !$omp end single
  !$omp end parallel
  if (count /= 6 .or. any(a /= 7) .or. kept /= 5) error stop 3
  call forks(2)
  print '(a)', 'ok'
contains
  subroutine in_main_program
    !$omp task firstprivate(kept)
    count = 5; kept = 0
    !$omp task
    count = count + 1; a = 7
    !$omp end task
    !$omp end task
  end subroutine
end

subroutine forks(n)
  integer :: n, row(n)
  row = 0
  !$omp parallel num_threads(2)
  call in_procedure
  !$omp end parallel
  if (any(row /= [1, 2])) error stop 4
contains
  subroutine in_procedure
    integer :: i
    !$omp do
    do i = 1, 2
      !$omp task
      row(i) = i
      !$omp end task
    end do
  end subroutine
end
