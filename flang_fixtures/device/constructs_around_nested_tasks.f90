! A variable that is firstprivate in a task is not so in the constructs around it.
program p
  implicit none
  integer :: k, i, seen, a(2), row(0:1), kept
  !$omp parallel private(k, row, kept) num_threads(1)
  k = 0; row = 0; kept = 1
  !$omp do
  do i = 1, 3
    k = k + 1
    row(0) = row(0) + 2
    !$omp task
    !$omp task firstprivate(k, row)
    seen = k + row(0)
    !$omp end task
    !$omp end task
  end do
  if (k /= 3 .or. row(0) /= 6) error stop 1
  !$omp single
  k = 10; row(1) = 11
  !$omp task
  !$omp taskloop shared(k, row)
  do i = 1, 1
    seen = k + row(1)
  end do
  !$omp end task
  !$omp end single
  if (k /= 10 .or. row(1) /= 11 .or. seen /= 21) error stop 2
  !$omp sections
  k = 20
  !$omp task
  !$omp task firstprivate(k)
  seen = k
  !$omp end task
  !$omp end task
  !$omp end sections
  if (k /= 20 .or. seen /= 20) error stop 3
  !$omp end parallel
  call asked_for
  call released_copies
  a = 0
  !$omp target parallel map(a) num_threads(2)
  !$omp single
  !$omp task
  !$omp taskloop shared(a)
  do i = 1, 2
    a(i) = i
  end do
  !$omp end task
  !$omp end single
  !$omp end target parallel
  if (any(a /= [1, 2])) error stop 4
  print '(a)', 'ok'
contains
  subroutine released_copies
    type holder
      integer, allocatable :: list(:)
    end type
    type(holder) :: held
    integer, allocatable :: grown(:)
    integer :: plain
    !$omp parallel private(held, grown, plain) num_threads(1)
    grown = [1]; held%list = [1]; plain = 1
    !$omp single
    !$omp taskgroup
    grown = [2, 2]; held%list = [3, 3, 3]; plain = 4
    !$omp task
    !$omp task firstprivate(grown, held, plain)
    seen = sum(grown) + sum(held%list) + plain
    !$omp end task
    !$omp end task
    !$omp end taskgroup
    !$omp end single
    if (seen /= 17 .or. sum(grown) + sum(held%list) + plain /= 17) error stop 7
    !$omp end parallel
  end subroutine
  subroutine asked_for
    integer :: own, j
    own = 1
    !$omp parallel do firstprivate(own) num_threads(2)
    do j = 1, 2
      own = 2
      !$omp task
      !$omp task firstprivate(own)
      if (own /= 2) error stop 5
      !$omp end task
      !$omp end task
    end do
    if (own /= 1) error stop 6
  end subroutine
end
