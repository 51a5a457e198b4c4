; A kernel with no parallel region runs on one thread, or stays generic on request. The query follows.
; RUN: cat %S/Inputs/runtime.ll %s | omp-kernel-opt | FileCheck %s --check-prefix=ON --implicit-check-not=omp.guard
; RUN: cat %S/Inputs/runtime.ll %s | omp-kernel-opt --no-singleton-spmd | FileCheck %s --check-prefix=OFF

; ON: @k.env = constant %env { %config { i8 0, i8 0, i8 3, i32 1, i32 1, i32 1, i32 -1,
; ON: store i8 1, ptr @out
; ON: "nvvm.maxntid"="1" "omp_target_thread_limit"="1"
; OFF: @k.env = constant %env { %config { i8 0, i8 0, i8 1, i32 1, i32 128,
; OFF: store i8 0, ptr @out
@k.env = constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 -1, i32 0, i32 0 }, ptr null, ptr null }
define ptx_kernel void @k(ptr %launch) "nvvm.maxntid"="128" {
entry:
  %role = call i32 @__kmpc_target_init(ptr @k.env, ptr %launch)
  %is.main = icmp eq i32 %role, -1
  br i1 %is.main, label %main, label %exit
main:
  %spmd = call i8 @__kmpc_is_spmd_exec_mode()
  store i8 %spmd, ptr @out
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}
