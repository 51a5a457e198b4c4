! Tasks from either compiler take part in a reduction that the other one began.
program p
  use iso_c_binding
  interface
    subroutine add_in_c(total) bind(c)
      import
      integer(c_int) :: total
    end subroutine
    integer(c_int) function reduce_in_c() bind(c)
      import
    end function
  end interface
  integer(c_int) :: total
  total = 0
  !$omp parallel num_threads(3)
  !$omp single
  !$omp taskgroup task_reduction(+: total)
  call add_in_c(total)
  !$omp end taskgroup
  if (total /= 5050) error stop 1
  if (reduce_in_c() /= 5050) error stop 2
  !$omp end single
  !$omp end parallel
  print '(a)', 'ok'
end

subroutine add_in_fortran(total) bind(c)
  use iso_c_binding
  integer(c_int) :: total
  do i = 1, 100
    !$omp task in_reduction(+: total)
    total = total + i
    !$omp end task
  end do
end
