; A kernel that asks for its thread limit would notice a limit of one, so it is guarded instead.
; RUN: cat %S/Inputs/runtime.ll %s | omp-kernel-opt | FileCheck %s

; CHECK: @k.env = constant %env { %config { i8 0, i8 0, i8 3, i32 1, i32 128,
; CHECK: omp.guard:
declare i32 @omp_get_thread_limit()

@k.env = constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 -1, i32 0, i32 0 }, ptr null, ptr null }
define ptx_kernel void @k(ptr %launch) {
entry:
  %role = call i32 @__kmpc_target_init(ptr @k.env, ptr %launch)
  %is.main = icmp eq i32 %role, -1
  br i1 %is.main, label %main, label %exit
main:
  %limit = call i32 @omp_get_thread_limit()
  store i32 %limit, ptr @out
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}
