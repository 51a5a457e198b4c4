; In SPMD mode, a region whose `if` is false must still run once and not once for each thread.
; RUN: cat %S/Inputs/runtime.ll %s | omp-kernel-opt | FileCheck %s

; CHECK:      [[FORKS:%.*]] = icmp ne i32 %condition, 0
; CHECK-NEXT: [[THREADS:%.*]] = select i1 [[FORKS]], i32 -1, i32 1
; CHECK-NEXT: call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 [[THREADS]],
@k.env = constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 -1, i32 0, i32 0 }, ptr null, ptr null }
define ptx_kernel void @k(ptr %launch, i32 %condition) {
entry:
  %role = call i32 @__kmpc_target_init(ptr @k.env, ptr %launch)
  %is.main = icmp eq i32 %role, -1
  br i1 %is.main, label %main, label %exit
main:
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 %condition, i32 -1, i32 -1, ptr @region, ptr @wrapper, ptr null, i64 0, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}
