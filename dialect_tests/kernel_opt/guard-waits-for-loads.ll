; Every thread reads the old value, so thread 0 may not overwrite it until all have.
; RUN: cat %S/Inputs/runtime.ll %s | omp-kernel-opt | FileCheck %s

; CHECK-LABEL: main:
; CHECK-NEXT: %old = load i32, ptr %n
; CHECK-NEXT: call void @__kmpc_barrier_simple_spmd(
; CHECK:      omp.guard:
; CHECK-NEXT: %new = add i32 %old, 1
; CHECK-NEXT: store i32 %new, ptr %n
; CHECK-NOT:  barrier
; CHECK:      call void @__kmpc_parallel_60({{.*}}, i32 %old,
@k.env = constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 -1, i32 0, i32 0 }, ptr null, ptr null }
define ptx_kernel void @k(ptr %launch, ptr %n) {
entry:
  %role = call i32 @__kmpc_target_init(ptr @k.env, ptr %launch)
  %is.main = icmp eq i32 %role, -1
  br i1 %is.main, label %main, label %exit
main:
  %old = load i32, ptr %n
  %new = add i32 %old, 1
  store i32 %new, ptr %n
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 %old, i32 -1, ptr @region, ptr @wrapper, ptr null, i64 0, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}
