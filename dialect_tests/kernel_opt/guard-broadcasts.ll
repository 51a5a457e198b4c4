; A result that all threads need is broadcast. One that only a later guard needs stays with thread 0.
; RUN: cat %S/Inputs/runtime.ll %s | omp-kernel-opt | FileCheck %s

; CHECK: @omp.broadcast = internal addrspace(3) global i32 undef
; CHECK-NOT: @omp.broadcast{{.+}} =
; CHECK:      omp.guard:
; CHECK-NEXT: %ticket = atomicrmw add
; CHECK-NEXT: %other = atomicrmw add
; CHECK-NEXT: store i32 %ticket, ptr addrspace(3) @omp.broadcast
; CHECK:      omp.guard.end:
; CHECK-NEXT: [[OTHER:%.*]] = phi i32 [ %other, %omp.guard ], [ poison, %main ]
; CHECK-NEXT: call void @__kmpc_barrier_simple_spmd(
; CHECK-NEXT: [[TICKET:%.*]] = load i32, ptr addrspace(3) @omp.broadcast
; CHECK-NEXT: call void @__kmpc_parallel_60({{.*}}, i32 [[TICKET]],
; CHECK:      store i32 [[OTHER]], ptr %n
@k.env = constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 -1, i32 0, i32 0 }, ptr null, ptr null }
define ptx_kernel void @k(ptr %launch, ptr %n) {
entry:
  %role = call i32 @__kmpc_target_init(ptr @k.env, ptr %launch)
  %is.main = icmp eq i32 %role, -1
  br i1 %is.main, label %main, label %exit
main:
  %ticket = atomicrmw add ptr %n, i32 1 monotonic
  %other = atomicrmw add ptr %n, i32 1 monotonic
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 %ticket, i32 -1, ptr @region, ptr @wrapper, ptr null, i64 0, i32 0)
  store i32 %other, ptr %n
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}
