! checks that a nowait region uses its private values, bounds and arguments as they were when it was met.
program nowait_takes_values_at_launch
  use omp_lib
  implicit none
  type :: bag
    integer, allocatable :: items(:)
  end type
  type(bag) :: held
  integer, target :: got(8), gate, rows(4, 3)
  integer, allocatable :: grown(:)
  integer(omp_event_handle_kind) :: opened
  integer :: k, fixed(3)
  character(3) :: word
  got = 0
  rows = 0
  ! Holds all the regions back until the originals have changed.
  !$omp task detach(opened) depend(out: gate)
  !$omp end task
  do k = 1, 3
    held%items = [k, k]
    grown = [k, k, k]
    fixed = k
    word = repeat(achar(48 + k), 3)
    !$omp target nowait firstprivate(held, grown, fixed, word) map(tofrom: got(k:k)) depend(inout: gate)
    got(k) = sum(held%items) + sum(grown) + sum(fixed) + iachar(word(3:3)) - 48
    !$omp end target
    call measure(got(k + 3:k + 3), word(:k), grown(:k), k)
    call fill(rows(:, k), k)
    call fill(rows(:, k), k + 0, extra=1)
  end do
  deallocate(held%items, grown)
  fixed = -1
  word = 'xxx'
  call omp_fulfill_event(opened)
  !$omp taskwait
  if (any(got(:6) /= [9, 18, 27, 4, 10, 18])) error stop 1
  if (any(rows /= spread([3, 5, 7], 1, 4))) error stop 2
  print '(a)', 'ok'
contains
  subroutine measure(result, text, values, n)
    integer, target :: result(1)
    character(*) :: text
    integer :: values(:), n, automatic(n)
    integer, allocatable :: scratch(:)
    allocate(scratch(n))
    automatic = 1
    !$omp target nowait firstprivate(text, values, automatic) private(scratch) map(from: result) depend(inout: gate)
    result = iachar(text(len(text):)) - 48 + sum(values) + sum(automatic) + size(scratch)
    !$omp end target
  end subroutine
  subroutine fill(v, by, extra)
    integer, target :: v(:)
    integer :: by, i, more
    integer, optional :: extra
    more = 0
    if (present(extra)) more = extra
    !$omp target teams distribute nowait num_teams(by) map(tofrom: v) depend(inout: gate)
    do i = 1, size(v)
      v(i) = v(i) + by + more
    end do
  end subroutine
end program
