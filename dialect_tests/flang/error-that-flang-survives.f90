! Flang reports the stride, drops it and goes on. The program must not be built.
! RUN: not omp-fc -fopenmp -fopenmp-version=52 -c %s -o %t.o 2>&1 | FileCheck %s
! CHECK: error: {{.*}}stride cannot be specified{{.*}}; point a pointer
subroutine every_other(a)
  integer :: a(10)
  !$omp target update to(a(1:10:2))
end subroutine
