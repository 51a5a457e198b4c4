! checks sequential code that allocates, points, assigns arrays and branches between parallel regions,
! where stores go through descriptors to private, team-wide and mapped memory.
module guarded_steps
  implicit none
  type :: pair
    integer :: first, second(3)
  end type
contains
  subroutine scale_row(row, factor)
    !$omp declare target
    integer, intent(inout) :: row(:)
    integer, intent(in) :: factor
    integer :: i, ends(2)
    ends = [row(1), row(size(row))]
    row(1) = row(1) + 1
    !$omp parallel do
    do i = 1, size(row)
      row(i) = row(i) * factor + ends(2)
    end do
  end subroutine

  subroutine work(cells, counts, pick)
    !$omp declare target
    integer, intent(inout), target :: cells(40), counts(4)
    integer, intent(in) :: pick
    integer, target :: own(4)
    integer, pointer :: chosen(:)
    integer, allocatable :: scratch(:)
    type(pair) :: a, b
    integer :: i, total, ticket
    own = 1
    chosen => own
    if (mod(pick, 2) == 0) chosen => counts
    chosen = chosen + pick
    allocate(scratch(own(2) + 39))
    scratch = counts(1)
    a = pair(own(1), counts(2:4))
    b = a
    !$omp atomic capture
    ticket = counts(4)
    counts(4) = counts(4) + 1
    !$omp end atomic
    do while (counts(3) < 5)
      counts(3) = counts(3) + 2
      !$omp parallel do if(counts(3) > 3) num_threads(ticket + 3)
      do i = 1, 40
        scratch(i) = scratch(i) + i * b%first + b%second(1)
      end do
    end do
    total = 0
    !$omp parallel do reduction(+: total)
    do i = 1, 40
      total = total + scratch(i)
    end do
    cells = scratch(1:40) + total
    deallocate(scratch)
    call scale_row(cells(1:40:3), ticket + 2)
    !$omp do reduction(+: total)
    do i = 1, 40
      total = total + cells(i)
    end do
    counts(1) = total
  end subroutine
end module

program guards_around_descriptors
  use guarded_steps
  implicit none
  integer :: cells(40, 5), counts(4, 5), expected_cells(40, 5), expected_counts(4, 5), j
  counts = 0
  expected_counts = 0
  !$omp target teams distribute num_teams(2) map(from: cells) map(tofrom: counts)
  do j = 1, 5
    call work(cells(:, j), counts(:, j), j)
  end do
  do j = 1, 5
    call work(expected_cells(:, j), expected_counts(:, j), j)
  end do
  if (any(cells /= expected_cells)) error stop 1
  if (any(counts /= expected_counts)) error stop 2
  print '(a)', 'ok'
end program
