! RUN: not omp-run --device=vgpu %s 2>&1 | FileCheck %s
real(10) :: x
x = 1
!$omp target map(x)
! CHECK: .f90:[[@LINE+1]]:1: error: a GPU has no 80-bit reals
x = x * 3
!$omp end target
end
