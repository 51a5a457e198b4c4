; RUN: not omp-kernel-opt %s 2>&1 | FileCheck %s

; CHECK: malformed-environment.ll: error: the environment of the kernel 'damaged' is malformed: 77 is no mode
@environment = constant { { i8, i8, i8 }, ptr, ptr } { { i8, i8, i8 } { i8 1, i8 0, i8 77 }, ptr null, ptr null }

declare i32 @__kmpc_target_init(ptr)

define ptx_kernel void @damaged() {
  %role = call i32 @__kmpc_target_init(ptr @environment)
  ret void
}
