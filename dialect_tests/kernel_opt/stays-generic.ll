; What no guard can make right.
; RUN: cat %S/Inputs/runtime.ll %s | omp-kernel-opt --remarks 2>&1 -o /dev/null | FileCheck %s --implicit-check-not=OMP120

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

; CHECK-DAG: 'asks_hardware' stays generic: the call to 'llvm.nvvm.read.ptx.sreg.tid.x' depends on which hardware threads
@asks_hardware.env = constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 -1, i32 0, i32 0 }, ptr null, ptr null }
define ptx_kernel void @asks_hardware(ptr %launch) {
entry:
  %role = call i32 @__kmpc_target_init(ptr @asks_hardware.env, ptr %launch)
  %is.main = icmp eq i32 %role, -1
  br i1 %is.main, label %main, label %exit
main:
  %id = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  store i32 %id, ptr @out
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; CHECK-DAG: 'shares_stack' stays generic: the variable '%local' is on the main thread's stack
@shares_stack.env = constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 -1, i32 0, i32 0 }, ptr null, ptr null }
define ptx_kernel void @shares_stack(ptr %launch) {
entry:
  %role = call i32 @__kmpc_target_init(ptr @shares_stack.env, ptr %launch)
  %is.main = icmp eq i32 %role, -1
  br i1 %is.main, label %main, label %exit
main:
  %local = alloca i32
  %list = alloca ptr
  store ptr %local, ptr %list
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @writes, ptr null, ptr %list, i64 1, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; CHECK-DAG: 'starts_late' stays generic: the store to 'out' is run by the workers too
@starts_late.env = constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 -1, i32 0, i32 0 }, ptr null, ptr null }
define ptx_kernel void @starts_late(ptr %launch) {
entry:
  store i32 0, ptr @out
  %role = call i32 @__kmpc_target_init(ptr @starts_late.env, ptr %launch)
  %is.main = icmp eq i32 %role, -1
  br i1 %is.main, label %main, label %exit
main:
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @region, ptr @wrapper, ptr null, i64 0, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

define internal void @writes(ptr %thread, ptr %bound, ptr %to) {
  store atomic i32 0, ptr %to monotonic, align 4
  ret void
}
