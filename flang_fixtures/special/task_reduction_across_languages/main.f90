! Tasks from either compiler take part in a reduction that the other one began.
module sums
  use iso_c_binding
  implicit none
contains
  subroutine add_in_fortran(total, row, two) bind(c)
    integer(c_int) :: total, row(40), i
    complex(c_double_complex) :: two
    do i = 1, 100
      !$omp task in_reduction(+: total, row, two)
      total = total + i; row = row + i; two = two + cmplx(0, i)
      !$omp end task
    end do
  end subroutine
end module

program p
  use sums
  implicit none
  interface
    subroutine add_in_c(total, row, two) bind(c)
      import
      integer(c_int) :: total, row(40)
      complex(c_double_complex) :: two
    end subroutine
    subroutine reduce_in_c(total, row, two) bind(c)
      import
      integer(c_int) :: total, row(40)
      complex(c_double_complex) :: two
    end subroutine
  end interface
  integer(c_int) :: total, row(40)
  complex(c_double_complex) :: two
  total = 0; row = 0; two = (1, 0)
  !$omp parallel num_threads(3)
  !$omp single
  !$omp taskgroup task_reduction(+: total, row, two)
  call add_in_c(total, row, two)
  !$omp end taskgroup
  if (total /= 5050 .or. any(row /= 5050) .or. two /= (1, 5050)) error stop 1
  call reduce_in_c(total, row, two)
  if (total /= 10100 .or. any(row /= 10100) .or. two /= (1, 10100)) error stop 2
  !$omp end single
  !$omp end parallel
  print '(a)', 'ok'
end
