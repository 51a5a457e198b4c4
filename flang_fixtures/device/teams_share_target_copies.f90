! checks that what a target region captures or makes private is one variable, which all its teams share.
module tickets
  implicit none
contains
  subroutine draw(counter, ticket)
    !$omp declare target
    integer :: counter, ticket
    !$omp atomic capture
    counter = counter + 1
    ticket = counter
    !$omp end atomic
  end subroutine
end module

program teams_share_target_copies
  use tickets
  implicit none
  type pair
    integer :: unused, next
  end type
  integer :: next, mine, hits(8, 4), counters(3), i
  integer, allocatable :: heap(:)
  type(pair) :: both
  next = 0; hits = 0; counters = 0; both = pair(0, 0); heap = [0, 0]

  !$omp target map(hits)
  !$omp teams distribute num_teams(4) shared(next) private(mine)
  do i = 1, 8
    !$omp atomic capture
    next = next + 1
    mine = next
    !$omp end atomic
    !$omp atomic
    hits(mine, 1) = hits(mine, 1) + 1
  end do
  !$omp end target

  !$omp target map(hits) firstprivate(counters, both, heap)
  !$omp teams distribute parallel do num_teams(4) num_threads(2) private(mine)
  do i = 1, 8
    call draw(counters(2), mine)
    !$omp atomic
    hits(mine, 2) = hits(mine, 2) + 1
    call draw(both%next, mine)
    !$omp atomic
    hits(mine, 3) = hits(mine, 3) + 1
    call draw(heap(2), mine)
    !$omp atomic
    hits(mine, 4) = hits(mine, 4) + 1
  end do
  !$omp end target

  if (any(hits /= 1)) error stop 1
  if (next /= 0 .or. any(counters /= 0) .or. both%next /= 0 .or. any(heap /= 0)) error stop 2
  print '(a)', 'ok'
end program
