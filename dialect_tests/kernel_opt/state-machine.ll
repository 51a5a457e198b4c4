; Workers call known regions directly, and through a pointer only if others may exist.
; RUN: cat %S/Inputs/runtime.ll %s | omp-kernel-opt --passes=state-machine | FileCheck %s

; CHECK-LABEL: @known(
; CHECK:     icmp eq ptr %{{.*}}, @wrapper
; CHECK:     call void @wrapper(i16 0, i32 %role)
; CHECK:     call void @other_wrapper(i16 0, i32 %role)
; CHECK-NOT: call void %
@known.env = constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 -1, i32 0, i32 0 }, ptr null, ptr null }
define ptx_kernel void @known(ptr %launch) {
entry:
  %role = call i32 @__kmpc_target_init(ptr @known.env, ptr %launch)
  %is.main = icmp eq i32 %role, -1
  br i1 %is.main, label %main, label %exit
main:
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @region, ptr @wrapper, ptr null, i64 0, i32 0)
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @region, ptr @other_wrapper, ptr null, i64 0, i32 0)
  call void @unknown() "llvm.assume"="omp_no_parallelism"
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; CHECK-LABEL: @hidden(
; CHECK: call void @wrapper(i16 0, i32 %role)
; CHECK: call void %{{.*}}(i16 0, i32 %role)
@hidden.env = constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 -1, i32 0, i32 0 }, ptr null, ptr null }
define ptx_kernel void @hidden(ptr %launch) {
entry:
  %role = call i32 @__kmpc_target_init(ptr @hidden.env, ptr %launch)
  %is.main = icmp eq i32 %role, -1
  br i1 %is.main, label %main, label %exit
main:
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @region, ptr @wrapper, ptr null, i64 0, i32 0)
  call void @unknown()
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; CHECK-LABEL: @none(
; CHECK-NOT: omp.worker
@none.env = constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 -1, i32 0, i32 0 }, ptr null, ptr null }
define ptx_kernel void @none(ptr %launch) {
entry:
  %role = call i32 @__kmpc_target_init(ptr @none.env, ptr %launch)
  %is.main = icmp eq i32 %role, -1
  br i1 %is.main, label %main, label %exit
main:
  store i32 1, ptr @out
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

define internal void @other_wrapper(i16 %level, i32 %thread) {
  ret void
}
