; Code that uses no OpenMP can be guarded unseen. Code that only starts no regions might wait at a barrier.
; RUN: cat %S/Inputs/runtime.ll %s | omp-kernel-opt | FileCheck %s

; CHECK: @no_openmp.env = constant %env { %config { i8 0, i8 0, i8 3,
; CHECK: @no_parallelism.env = constant %env { %config { i8 0, i8 0, i8 1,
; CHECK:      omp.guard:
; CHECK-NEXT: call void @unknown()
@no_openmp.env = constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 -1, i32 0, i32 0 }, ptr null, ptr null }
define ptx_kernel void @no_openmp(ptr %launch) {
entry:
  %role = call i32 @__kmpc_target_init(ptr @no_openmp.env, ptr %launch)
  %is.main = icmp eq i32 %role, -1
  br i1 %is.main, label %main, label %exit
main:
  call void @unknown() "llvm.assume"="omp_no_openmp"
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @region, ptr @wrapper, ptr null, i64 0, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

@no_parallelism.env = constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 -1, i32 0, i32 0 }, ptr null, ptr null }
define ptx_kernel void @no_parallelism(ptr %launch) {
entry:
  %role = call i32 @__kmpc_target_init(ptr @no_parallelism.env, ptr %launch)
  %is.main = icmp eq i32 %role, -1
  br i1 %is.main, label %main, label %exit
main:
  call void @unknown() "llvm.assume"="omp_no_parallelism"
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @region, ptr @wrapper, ptr null, i64 0, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}
