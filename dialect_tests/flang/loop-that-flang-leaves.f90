! Flang cannot rewrite this loop and says so, but the module is whole.
! RUN: omp-run %s 2>&1 | FileCheck %s --implicit-check-not=error
! CHECK: 55
program loop_with_order
  integer :: a(10), i
  !$omp parallel
  !$omp loop order(concurrent)
  do i = 1, 10
    a(i) = i
  end do
  !$omp end parallel
  print *, sum(a)
end program
