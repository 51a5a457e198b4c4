! Arguments: the depth of a recursion, the length of each iteration's work arrays, and the iterations.
module m
  implicit none
contains
  recursive integer function deep(n) result(total)
    !$omp declare target
    integer, intent(in) :: n
    integer :: kept(8), i
    do i = 1, 8
      kept(i) = n + i
    end do
    total = 0
    if (n > 0) total = deep(n - 1)
    total = total + kept(mod(total, 8) + 1) - n - mod(total, 8)
  end function
  real(8) function worked(n, i)
    !$omp declare target
    integer :: n, i, j, round
    real(8) :: outer(n)
    do j = 1, n
      outer(j) = j
    end do
    do round = 1, 2
      block
        real(8) :: inner(n)
        do j = 1, n
          inner(j) = outer(n + 1 - j)
        end do
        worked = inner(mod(i, n) + 1) + outer(mod(i, n) + 1)
      end block
    end do
  end function
end module
program p
  use m
  implicit none
  character(12) :: word
  integer :: given(3), i, depth, n, wrong
  do i = 1, 3
    call get_command_argument(i, word)
    read (word, *) given(i)
  end do
  depth = given(1); n = given(2); wrong = 0
  !$omp target teams distribute parallel do reduction(+:wrong)
  do i = 1, given(3)
    if (deep(depth) /= depth + 1) wrong = wrong + 1
    if (worked(n, i) /= n + 1) wrong = wrong + 1
  end do
  if (wrong == 0) print '(a)', 'ok'
end program
