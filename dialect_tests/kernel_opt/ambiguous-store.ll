; The store may hit the stack or mapped data. Thread 0 makes it, so only thread 0's variable is right.
; RUN: cat %S/Inputs/runtime.ll %s | omp-kernel-opt | FileCheck %s

; CHECK:      omp.guard:
; CHECK:      store i32 8, ptr %either
; CHECK-NEXT: %threads = load i32, ptr %local
; CHECK-NEXT: store i32 %threads, ptr addrspace(3) @omp.broadcast
@k.env = constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 -1, i32 0, i32 0 }, ptr null, ptr null }
define ptx_kernel void @k(ptr %launch, ptr %a, i1 %choice) {
entry:
  %role = call i32 @__kmpc_target_init(ptr @k.env, ptr %launch)
  %is.main = icmp eq i32 %role, -1
  br i1 %is.main, label %main, label %exit
main:
  %local = alloca i32
  store i32 4, ptr %local
  %either = select i1 %choice, ptr %local, ptr %a
  store i32 8, ptr %either
  %threads = load i32, ptr %local
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 %threads, i32 -1, ptr @region, ptr @wrapper, ptr null, i64 0, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}
