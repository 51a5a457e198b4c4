! A region that only makes private copies of an array leaves the original alone.
program private_array_is_not_copied_back
  implicit none
  integer, parameter :: constant(4) = [1, 2, 3, 4]
  integer :: sums(8)
  call fill(constant, sums)
  if (any(sums /= [4, 8, 12, 16, 20, 24, 28, 32])) error stop 'wrong sums'
  print '(a)', 'ok'
contains
  subroutine fill(work, sums)
    integer :: work(4), sums(8), i
    !$omp target teams distribute parallel do private(work) nowait
    do i = 1, 8
      work = i
      sums(i) = sum(work)
    end do
    !$omp taskwait
  end subroutine
end program
