; The flag is set where regions nest, through recursion or unknown code too, and cleared elsewhere.
; RUN: cat %S/Inputs/runtime.ll %s | omp-kernel-opt | FileCheck %s

; CHECK: @flat.env = constant %env { %config { i8 0, i8 0, i8 2,
@flat.env = constant %env { %config { i8 0, i8 1, i8 2, i32 1, i32 128, i32 1, i32 -1, i32 0, i32 0 }, ptr null, ptr null }
define ptx_kernel void @flat(ptr %launch) {
entry:
  %role = call i32 @__kmpc_target_init(ptr @flat.env, ptr %launch)
  %is.main = icmp eq i32 %role, -1
  br i1 %is.main, label %main, label %exit
main:
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @region, ptr @wrapper, ptr null, i64 0, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; CHECK: @deep.env = constant %env { %config { i8 0, i8 1, i8 2,
@deep.env = constant %env { %config { i8 0, i8 0, i8 2, i32 1, i32 128, i32 1, i32 -1, i32 0, i32 0 }, ptr null, ptr null }
define ptx_kernel void @deep(ptr %launch) {
entry:
  %role = call i32 @__kmpc_target_init(ptr @deep.env, ptr %launch)
  %is.main = icmp eq i32 %role, -1
  br i1 %is.main, label %main, label %exit
main:
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @calls_ping, ptr null, ptr null, i64 0, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; CHECK: @opaque.env = constant %env { %config { i8 0, i8 1, i8 2,
@opaque.env = constant %env { %config { i8 0, i8 0, i8 2, i32 1, i32 128, i32 1, i32 -1, i32 0, i32 0 }, ptr null, ptr null }
define ptx_kernel void @opaque(ptr %launch) {
entry:
  %role = call i32 @__kmpc_target_init(ptr @opaque.env, ptr %launch)
  %is.main = icmp eq i32 %role, -1
  br i1 %is.main, label %main, label %exit
main:
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @calls_unknown, ptr null, ptr null, i64 0, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; CHECK: @promised.env = constant %env { %config { i8 0, i8 0, i8 2,
@promised.env = constant %env { %config { i8 0, i8 1, i8 2, i32 1, i32 128, i32 1, i32 -1, i32 0, i32 0 }, ptr null, ptr null }
define ptx_kernel void @promised(ptr %launch) {
entry:
  %role = call i32 @__kmpc_target_init(ptr @promised.env, ptr %launch)
  %is.main = icmp eq i32 %role, -1
  br i1 %is.main, label %main, label %exit
main:
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @calls_promised, ptr null, ptr null, i64 0, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

define internal void @calls_ping(ptr %thread, ptr %bound) {
  call void @ping()
  ret void
}

define internal void @ping() {
  call void @pong()
  ret void
}

define internal void @pong() {
  call void @ping()
  call void @__kmpc_distribute_static_loop_4u(ptr null, ptr @loop_body, ptr null, i32 4, i32 0, i8 0)
  ret void
}

define internal void @loop_body(i32 %index, ptr %argument) {
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @region, ptr @wrapper, ptr null, i64 0, i32 0)
  ret void
}

define internal void @calls_unknown(ptr %thread, ptr %bound) {
  call void @unknown()
  ret void
}

define internal void @calls_promised(ptr %thread, ptr %bound) {
  call void @unknown() "llvm.assume"="omp_no_parallelism"
  ret void
}

declare void @__kmpc_distribute_static_loop_4u(ptr, ptr, ptr, i32, i32, i8)
