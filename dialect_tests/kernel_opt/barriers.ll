; A barrier stays only if shared accesses lie on both sides of it.
; RUN: cat %S/Inputs/runtime.ll %s | omp-kernel-opt | FileCheck %s

; CHECK-LABEL: main:
; CHECK-NEXT: store i32 1, ptr @out
; CHECK-NEXT: call void @__kmpc_barrier_simple_spmd(ptr null, i32 2)
; CHECK-NEXT: call void @__kmpc_parallel_60(
; CHECK-NEXT: call void @__kmpc_target_deinit()
@k.env = constant %env { %config { i8 0, i8 1, i8 2, i32 1, i32 128, i32 1, i32 -1, i32 0, i32 0 }, ptr null, ptr null }
define ptx_kernel void @k(ptr %launch) {
entry:
  %role = call i32 @__kmpc_target_init(ptr @k.env, ptr %launch)
  %is.main = icmp eq i32 %role, -1
  br i1 %is.main, label %main, label %exit
main:
  call void @__kmpc_barrier_simple_spmd(ptr null, i32 1)
  store i32 1, ptr @out
  call void @__kmpc_barrier_simple_spmd(ptr null, i32 2)
  call void @__kmpc_barrier_simple_spmd(ptr null, i32 3)
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @two_loops, ptr null, ptr null, i64 0, i32 0)
  call void @__kmpc_barrier_simple_spmd(ptr null, i32 4)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; CHECK-LABEL: define internal void @two_loops(
; CHECK-NEXT: store
; CHECK-NEXT: call void @__kmpc_barrier(
; CHECK-NEXT: load
; CHECK-NEXT: ret void
define internal void @two_loops(ptr %thread, ptr %bound) {
  store i32 1, ptr @out
  call void @__kmpc_barrier(ptr null, i32 0)
  %value = load i32, ptr @out
  call void @__kmpc_barrier(ptr null, i32 0)
  ret void
}

; Its callers may go on to anything.
; CHECK-LABEL: @orphaned(
; CHECK-NEXT: call void @__kmpc_barrier(
define void @orphaned() {
  call void @__kmpc_barrier(ptr null, i32 0)
  ret void
}
