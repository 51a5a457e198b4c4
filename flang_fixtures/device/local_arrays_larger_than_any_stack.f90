! A kernel's fixed and automatic arrays may be larger than a thread's stack, and each call gets them anew.
program p
  implicit none
  integer :: totals(2)
  !$omp target map(from: totals)
  totals(1) = work(600000)
  totals(2) = work(5)
  !$omp end target
  if (all(totals == [1200000 + 2 * 600000, 1200000 + 2 * 5])) print '(a)', 'ok'
contains
  integer function work(n)
    !$omp declare target
    integer, value :: n
    integer, volatile :: fixed(1200000), automatic(n)
    fixed = 1
    automatic = 2
    work = sum(fixed) + sum(automatic)
  end function
end
