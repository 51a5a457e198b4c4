! Flang itself names the first line of the procedure.
! RUN: not omp-fc -fopenmp -c %s -o %t.o -fopenmp-version=52 2>&1 | FileCheck %s
function twice(x)
  real :: x
  ! CHECK: .f90:[[@LINE+1]]:3: error: not yet implemented in Flang 22: {{.*}}DeclareSimd{{.*}}; it is only a hint
  !$omp declare simd
  twice = 2 * x
end function
