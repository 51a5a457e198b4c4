; Sequential code gets a guarded copy of a function that parallel code runs too.
; RUN: cat %S/Inputs/runtime.ll %s | omp-kernel-opt | FileCheck %s

; CHECK-LABEL: @k(
; CHECK: call void @helper.spmd()
@k.env = constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 -1, i32 0, i32 0 }, ptr null, ptr null }
define ptx_kernel void @k(ptr %launch) {
entry:
  %role = call i32 @__kmpc_target_init(ptr @k.env, ptr %launch)
  %is.main = icmp eq i32 %role, -1
  br i1 %is.main, label %main, label %exit
main:
  call void @helper()
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @outer, ptr null, ptr null, i64 0, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; CHECK-LABEL: define internal void @outer(
; CHECK-NEXT: call void @helper()
define internal void @outer(ptr %thread, ptr %bound) {
  call void @helper()
  ret void
}

; CHECK-LABEL: define internal void @helper()
; CHECK-NEXT: atomicrmw
; CHECK-LABEL: define internal void @helper.spmd()
; CHECK: omp.guard:
; CHECK-NEXT: atomicrmw
define internal void @helper() {
  %old = atomicrmw add ptr @out, i32 1 monotonic
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @region, ptr @wrapper, ptr null, i64 0, i32 0)
  ret void
}
