! checks that copies and the descriptors of shared arrays stay right after the creating routine returns.
module spawning
  implicit none
  type bag
    integer, allocatable :: items(:)
  end type
  integer :: results(16), gate
contains
  subroutine fill(column, k, extra)
    integer :: column(:), k
    integer, optional :: extra(:)
    !$omp task shared(column, extra) firstprivate(k) depend(in:gate)
    column = k
    if (present(extra)) extra(2) = k
    !$omp end task
  end subroutine

  subroutine copy_all(k, text, strided)
    integer :: k, strided(:), automatic(k), bounded(-1:1), large(20000), scratch(k)
    character(*) :: text
    character(2) :: words(2)
    integer, allocatable :: heap(:), absent(:), scalar
    type(bag) :: b
    automatic = 1
    bounded = [k, 0, 0]
    large = k
    words = ['ab', 'cd']
    heap = [k, k]
    scalar = k
    b%items = [k]
    !$omp task firstprivate(k, text, strided, automatic, bounded, large, words, heap, absent, scalar, b) &
    !$omp private(scratch) depend(in:gate)
    scratch = 1
    if (allocated(absent) .or. words(2) /= 'cd' .or. text /= repeat('x', k)) error stop 1
    results(k) = sum(automatic) + bounded(-1) + large(20000) + sum(heap) + scalar + b%items(1) + &
                 sum(strided) + sum(scratch)
    !$omp end task
  end subroutine

  subroutine grow(list)
    integer, allocatable :: list(:)
    list = [0]
    !$omp taskgroup task_reduction(+:list)
    !$omp end taskgroup
    !$omp task shared(list) depend(inout:gate)
    list = [1, 2]
    !$omp end task
    !$omp task shared(list) depend(inout:gate)
    list = [list, 3]
    !$omp end task
  end subroutine
end module

program task_outlives_its_creator
  use spawning
  implicit none
  integer :: grid(16, 5), other(16, 5), extras(2, 16), source(4), k, open, seen
  integer, allocatable :: list(:)
  open = 0
  extras = 0
  !$omp parallel private(seen)
  !$omp single
  ! This task holds the others back until all have been created, if there is a thread to run it.
  !$omp task depend(out:gate) shared(open)
  do seen = 1, 200000
    !$omp atomic read
    k = open
    if (k == 1) exit
  end do
  !$omp end task
  block
    integer :: j
    do j = 1, 16
      if (mod(j, 2) == 0) call fill(grid(j, :), j, extras(:, j))
      if (mod(j, 2) == 1) call fill(grid(j, :), j)
      source = [j, -9, j, -9]
      call copy_all(j, repeat('x', j), source(1:4:2))
      associate (row => other(j, :))
        !$omp task shared(other) firstprivate(j) depend(in:gate)
        row = j
        !$omp end task
      end associate
    end do
  end block
  call grow(list)
  !$omp atomic write
  open = 1
  !$omp end single
  !$omp end parallel
  do k = 1, 16
    if (any(grid(k, :) /= k)) error stop 2
    if (extras(2, k) /= merge(k, 0, mod(k, 2) == 0)) error stop 3
    if (results(k) /= 10 * k) error stop 4
    if (any(other(k, :) /= k)) error stop 5
  end do
  if (any(list /= [1, 2, 3])) error stop 6
  print '(a)', 'ok'
end program
