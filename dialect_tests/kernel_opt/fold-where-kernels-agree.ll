; Queries fold only where all reaching kernels agree. Cloning makes them agree.
; RUN: cat %S/Inputs/runtime.ll %s | omp-kernel-opt --passes=fold | FileCheck %s --check-prefix=FOLD
; RUN: cat %S/Inputs/runtime.ll %s | omp-kernel-opt | FileCheck %s --check-prefix=CLONE

declare i32 @__kmpc_get_hardware_num_threads_in_block()
declare i32 @__kmpc_get_hardware_num_blocks()

; A folded count becomes the launch's only choice.
; FOLD: @spmd.env = constant %env { %config { i8 0, i8 1, i8 2, i32 64, i32 64, i32 1, i32 3,
; CLONE: @spmd.env = constant %env { %config { i8 0, i8 0, i8 2,
; CLONE-LABEL: @spmd(
; CLONE: call void @[[IN_SPMD:shared[.a-z0-9]*]]()
@spmd.env = constant %env { %config { i8 0, i8 1, i8 2, i32 1, i32 64, i32 1, i32 3, i32 0, i32 0 }, ptr null, ptr null }
define ptx_kernel void @spmd(ptr %launch) "omp_target_thread_limit"="64" "omp_target_num_teams"="3" {
entry:
  %role = call i32 @__kmpc_target_init(ptr @spmd.env, ptr %launch)
  %is.main = icmp eq i32 %role, -1
  br i1 %is.main, label %main, label %exit
main:
  call void @shared()
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; CLONE-LABEL: @generic(
; CLONE: call void @[[IN_GENERIC:shared[.a-z0-9]*]]()
@generic.env = constant %env { %config { i8 1, i8 1, i8 1, i32 64, i32 64, i32 5, i32 5, i32 0, i32 0 }, ptr null, ptr null }
define ptx_kernel void @generic(ptr %launch) {
entry:
  %role = call i32 @__kmpc_target_init(ptr @generic.env, ptr %launch)
  %is.main = icmp eq i32 %role, -1
  br i1 %is.main, label %main, label %exit
main:
  call void @shared()
  call void @unknown()
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; FOLD-LABEL: define internal void @shared(
; FOLD-NEXT: %spmd = call i8 @__kmpc_is_spmd_exec_mode()
; FOLD-NEXT: store volatile i8 %spmd
; FOLD-NEXT: store volatile i16 0
; FOLD-NEXT: store volatile i32 64
; FOLD-NEXT: %teams = call i32 @__kmpc_get_hardware_num_blocks()
define internal void @shared() {
  %spmd = call i8 @__kmpc_is_spmd_exec_mode()
  store volatile i8 %spmd, ptr @out
  %level = call i16 @__kmpc_parallel_level(ptr null, i32 0)
  store volatile i16 %level, ptr @out
  %threads = call i32 @__kmpc_get_hardware_num_threads_in_block()
  store volatile i32 %threads, ptr @out
  %teams = call i32 @__kmpc_get_hardware_num_blocks()
  store volatile i32 %teams, ptr @out
  ret void
}

; FOLD-LABEL: define i8 @exported(
; FOLD-NEXT: call i8 @__kmpc_is_spmd_exec_mode()
define i8 @exported() {
  %spmd = call i8 @__kmpc_is_spmd_exec_mode()
  ret i8 %spmd
}

; CLONE:      define internal void @[[IN_GENERIC]]()
; CLONE-NEXT: store volatile i8 0
; CLONE:      store volatile i32 5
; CLONE:      define internal void @[[IN_SPMD]]()
; CLONE-NEXT: store volatile i8 1
; CLONE:      store volatile i32 3
