; A kernel that is not understood is left exactly as it is.
; RUN: cat %S/Inputs/runtime.ll %s | omp-kernel-opt --remarks 2>%t.err | FileCheck %s
; RUN: FileCheck %s --check-prefix=REMARK < %t.err

; CHECK-COUNT-2: call i32 @__kmpc_global_thread_num(
; REMARK: left the kernel 'null_environment' as it is: its environment is not defined in this module [OMP200]
define ptx_kernel void @null_environment() {
  %role = call i32 @__kmpc_target_init(ptr null, ptr null)
  %first = call i32 @__kmpc_global_thread_num(ptr null)
  %second = call i32 @__kmpc_global_thread_num(ptr null)
  ret void
}

; REMARK: left the kernel 'disagreeing' as it is: its mode argument and its '_exec_mode' global {{.*}} [OMP200]
@disagreeing_exec_mode = weak constant i8 1
define ptx_kernel void @disagreeing() {
  %role = call i32 @__kmpc_target_init(ptr null, i8 2, i1 false, i1 false)
  ret void
}

; REMARK: the kernel 'bare' has no mode to choose: it does not call '__kmpc_target_init' [OMP200]
define ptx_kernel void @bare() {
  ret void
}
