! A private array of fixed size lies in the task's own record: no malloc, no free and no destructor.
! RUN: omp-fc -fopenmp -S -emit-llvm %s -o - | FileCheck %s --implicit-check-not='call {{.*}}@malloc' \
! RUN:   --implicit-check-not='call {{.*}}@free' --implicit-check-not=destructor
! CHECK: call ptr @__kmpc_omp_task_alloc(
! CHECK: omp.private.init:
! CHECK: omp.private.copy:
! CHECK: call i32 @__kmpc_omp_task(
subroutine spawn(key)
  integer :: key(4)
  !$omp task firstprivate(key)
  call consume(key)
  !$omp end task
end subroutine
