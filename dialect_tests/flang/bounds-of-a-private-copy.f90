! Flang would answer 1. Constant bounds get the right answer.
! RUN: not omp-fc -fopenmp -cpp -DASSUMED %s -o %t 2>&1 | FileCheck %s
! RUN: not omp-fc -fopenmp -cpp -DLAST=last %s -o %t 2>&1 | FileCheck %s
! RUN: not omp-fc -fopenmp -cpp -DLAST=8 -DSECTION %s -o %t 2>&1 | FileCheck %s
! RUN: omp-fc -fopenmp -cpp -DLAST=8 %s -o %t && %t | FileCheck %s --check-prefix=RIGHT
! RIGHT: 5 8
program p
  integer :: x(4) = 1
  call show(x, 8)
contains
  subroutine show(a, last)
#ifdef ASSUMED
    integer :: a(5:)
#else
    integer :: a(5:LAST)
#endif
    !$omp parallel firstprivate(a) num_threads(1)
    ! CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: Flang 22 gives wrong bounds for the private copy of 'a' in 'single'
    !$omp single private(a)
#ifdef SECTION
    a(:6) = 0
#endif
    print *, lbound(a, 1), ubound(a, 1)
    !$omp end single
    !$omp end parallel
  end subroutine
end
