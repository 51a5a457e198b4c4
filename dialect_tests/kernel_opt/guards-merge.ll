; One guard takes two stores, a whole loop, and what all threads compute between them moves above it.
; RUN: cat %S/Inputs/runtime.ll %s | omp-kernel-opt | FileCheck %s --implicit-check-not="call void @__kmpc_barrier"

; CHECK-LABEL: main:
; CHECK-NEXT: %threads = add i32 %n, 1
; CHECK:      omp.guard:
; CHECK-NEXT: store i32 1, ptr %a
; CHECK-NEXT: store i32 2, ptr @out
; CHECK-NEXT: br label %loop
; CHECK-NOT:  omp.guard{{[0-9]+}}:
; CHECK:      omp.guard.end:
; CHECK-NEXT: call void @__kmpc_parallel_60(
@k.env = constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 -1, i32 0, i32 0 }, ptr null, ptr null }
define ptx_kernel void @k(ptr %launch, ptr %a, i32 %n) {
entry:
  %role = call i32 @__kmpc_target_init(ptr @k.env, ptr %launch)
  %is.main = icmp eq i32 %role, -1
  br i1 %is.main, label %main, label %exit
main:
  store i32 1, ptr %a
  %threads = add i32 %n, 1
  store i32 2, ptr @out
  br label %loop
loop:
  %i = phi i32 [ 0, %main ], [ %next, %loop ]
  %element = getelementptr i32, ptr %a, i32 %i
  store i32 %i, ptr %element
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 %threads, i32 -1, ptr @region, ptr @wrapper, ptr null, i64 0, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}
