! checks task reductions of arrays and derived types, in nested tasks and in called routines.
module reducing
  implicit none
  type range
    integer :: low = huge(1), high = -huge(1)
  end type
  integer :: calls = 0
contains
  type(range) function merged(a, b)
    type(range), intent(in) :: a, b
    merged = range(min(a%low, b%low), max(a%high, b%high))
  end function

  ! Each level passes its own copies on, and sees the array with other bounds than its owner.
  recursive subroutine descend(depth, bins, total)
    integer, value :: depth
    integer :: bins(0:), total, k
    if (depth == 0) return
    do k = 1, 2
      !$omp task in_reduction(+:bins, total, calls)
      bins(depth - 1) = bins(depth - 1) + 1
      total = total + depth
      calls = calls + 1
      call descend(depth - 1, bins, total)
      !$omp end task
    end do
  end subroutine
end module

program task_reduction_arrays_and_calls
  use reducing
  implicit none
  integer :: bins(4), grid(2, 4), total, k, i
  integer, allocatable :: heap(:, :), boxed
  real(8) :: largest
  complex :: z
  logical :: every
  type(range) :: span
  !$omp declare reduction(widen : range : omp_out = merged(omp_out, omp_in)) initializer(omp_priv = range())
  bins = 100
  grid = 0
  total = 1
  boxed = 2
  allocate (heap(2:3, 2), source=1)
  largest = -1
  z = (1, 0)
  every = .true.
  !$omp parallel
  !$omp single
  !$omp taskgroup task_reduction(+:bins, total, calls)
  call descend(4, bins, total)
  !$omp end taskgroup
  if (any(bins /= [116, 108, 104, 102]) .or. total /= 53 .or. calls /= 30) error stop 1
  call with_gaps(grid(2, :))
  if (any(grid(1, :) /= 0) .or. any(grid(2, :) /= [16, 8, 4, 2]) .or. boxed /= 54) error stop 2

  !$omp taskgroup task_reduction(+:heap, z)
  !$omp taskgroup task_reduction(.and.:every)
  do k = 1, 30
    !$omp task in_reduction(+:heap, z) in_reduction(.and.:every) if(k > 5)
    z = z + (0, 1)
    every = every .and. k /= 17
    !$omp taskloop reduction(+:heap) num_tasks(2)
    do i = 1, 4
      heap(3, 2) = heap(3, 2) + i
    end do
    !$omp end task
  end do
  !$omp end taskgroup
  if (every) error stop 3
  !$omp end taskgroup
  !$omp taskloop reduction(max:largest) reduction(widen:span)
  do i = 1, 30
    largest = max(largest, real(i, 8))
    span = merged(span, range(i, i))
  end do
  !$omp end single
  !$omp end parallel
  if (sum(heap) /= 304 .or. heap(3, 2) /= 301 .or. z /= (1, 30) .or. largest /= 30) error stop 4
  if (span%low /= 1 .or. span%high /= 30) error stop 5

  ! Every thread owns a reduction of its own.
  !$omp parallel private(total)
  total = 0
  !$omp taskloop reduction(+:total) grainsize(3)
  do i = 1, 20
    !$omp task in_reduction(+:total)
    total = total + i
    !$omp end task
  end do
  if (total /= 210) error stop 6
  !$omp end parallel
  print '(a)', 'ok'
contains
  subroutine with_gaps(row)
    integer :: row(:)
    !$omp taskgroup task_reduction(+:row, boxed, calls)
    call descend(4, row, boxed)
    !$omp end taskgroup
  end subroutine
end program
