! Small arrays of a fixed size move to the stack. Large ones and allocatables stay on the heap.
! RUN: omp-fc -fopenmp -S -emit-llvm -o - %s | FileCheck %s

! CHECK-LABEL: define internal void @small_.omp.parallel(
! CHECK-DAG:     alloca [64 x i8]
! CHECK-DAG:     alloca [400 x i8]
! CHECK-NOT:     @malloc
subroutine small(weights, bins)
  integer :: weights(16), bins(100)
  !$omp parallel firstprivate(weights) reduction(+:bins)
  bins(1) = weights(2)
  !$omp end parallel
end subroutine

! CHECK-LABEL: define internal void @large_.omp.parallel(
! CHECK:         @malloc
! CHECK:         @free
subroutine large(bins)
  integer :: bins(100000)
  !$omp parallel reduction(+:bins)
  bins(1) = 1
  !$omp end parallel
end subroutine

! CHECK-LABEL: define internal void @own_.omp.parallel(
! CHECK:         @malloc
subroutine own(number)
  integer, allocatable :: number
  !$omp parallel private(number)
  deallocate(number)
  !$omp end parallel
end subroutine
