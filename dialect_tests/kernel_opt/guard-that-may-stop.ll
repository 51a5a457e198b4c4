; The other threads wait to learn whether thread 0 gets past a check.
; RUN: cat %S/Inputs/runtime.ll %s | omp-kernel-opt | FileCheck %s

declare void @abort() noreturn

; CHECK:      omp.guard:
; CHECK:      br i1 %is.zero, label %stop, label %go
; CHECK:      omp.guard.end:
; CHECK-NEXT: call void @__kmpc_barrier_simple_spmd(
; CHECK-NEXT: %threads = udiv
@k.env = constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 -1, i32 0, i32 0 }, ptr null, ptr null }
define ptx_kernel void @k(ptr %launch, i32 %n) {
entry:
  %role = call i32 @__kmpc_target_init(ptr @k.env, ptr %launch)
  %is.main = icmp eq i32 %role, -1
  br i1 %is.main, label %main, label %exit
main:
  %is.zero = icmp eq i32 %n, 0
  br i1 %is.zero, label %stop, label %go
stop:
  call void @abort()
  unreachable
go:
  %threads = udiv i32 64, %n
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 %threads, i32 -1, ptr @region, ptr @wrapper, ptr null, i64 0, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}
