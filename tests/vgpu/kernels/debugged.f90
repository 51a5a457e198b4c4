module kernels
  integer :: offset = 100
  !$omp declare target(offset)
contains
  integer function twice(v)
    !$omp declare target
    integer :: v
    twice = 2 * v + offset ! callee
  end function

  subroutine work(n, explicit, assumed, heap)
    integer :: n, explicit(n), assumed(:), i, mine, of_team, fixed(3)
    integer, allocatable :: heap(:)
    real :: factor, results(3)
    factor = 2.5
    fixed = [7, 8, 9]
    offset = 200
    !$omp target update to(offset)
    !$omp target teams distribute parallel do private(mine)
    do i = 1, n
      mine = twice(i)
      results(i) = mine * factor + heap(i) ! loop
    end do
    !$omp target teams num_teams(1) private(of_team)
    of_team = assumed(1)
    explicit(1) = of_team + heap(1) + fixed(2) ! serial
    !$omp parallel do
    do i = 1, n
      explicit(i) = explicit(i) + of_team
    end do
    !$omp end target teams
  end subroutine
end module

program debugged
  use kernels
  integer :: a(3) = [1, 2, 3], b(3) = [5, 6, 7]
  integer, allocatable :: c(:)
  c = [9, 10, 11]
  call work(3, a, b, c)
end program
