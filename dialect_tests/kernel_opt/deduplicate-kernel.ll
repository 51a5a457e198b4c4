; The survivor goes right after the kernel's start. A call before the start may give another value.
; RUN: cat %S/Inputs/runtime.ll %s | omp-kernel-opt --passes=deduplicate | FileCheck %s

; CHECK:      %early = call i32 @__kmpc_global_thread_num(
; CHECK-NEXT: %role = call i32 @__kmpc_target_init(
; CHECK-NEXT: %first = call i32 @__kmpc_global_thread_num(
; CHECK:      main:
; CHECK-NEXT: %sum = add i32 %first, %first
@k.env = constant %env { %config { i8 0, i8 1, i8 2, i32 1, i32 128, i32 1, i32 -1, i32 0, i32 0 }, ptr null, ptr null }
define ptx_kernel void @k(ptr %launch) {
entry:
  %early = call i32 @__kmpc_global_thread_num(ptr null)
  %role = call i32 @__kmpc_target_init(ptr @k.env, ptr %launch)
  %is.main = icmp eq i32 %role, -1
  br i1 %is.main, label %main, label %exit
main:
  %first = call i32 @__kmpc_global_thread_num(ptr null)
  %second = call i32 @__kmpc_global_thread_num(ptr @out)
  %sum = add i32 %first, %second
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}
