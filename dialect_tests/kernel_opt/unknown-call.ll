; A call that cannot be seen into keeps the kernel generic, unless the user vouches for it.
; RUN: cat %S/Inputs/runtime.ll %s | omp-kernel-opt --remarks --report=%t.json 2>%t.err | FileCheck %s
; RUN: FileCheck %s --check-prefix=REMARK < %t.err
; RUN: FileCheck %s --check-prefix=REPORT < %t.json

; CHECK: @undefined.env = constant %env { %config { i8 0, i8 1, i8 1,
; CHECK: @replaceable.env = constant %env { %config { i8 0, i8 1, i8 1,
; CHECK: @indirect.env = constant %env { %config { i8 0, i8 1, i8 1,
; CHECK: @vouched.env = constant %env { %config { i8 0, i8 1, i8 3,
; CHECK-LABEL: @vouched(
; CHECK-NOT: omp.guard
; REMARK: cannot analyze 'weak_one', {{.*}} [OMP140]
; REMARK: 'undefined' stays generic: the call to 'unknown' has unknown effects; {{.*}}ompx_spmd_amenable{{.*}} [OMP121]
; REMARK: 'replaceable' stays generic: the call to 'weak_one' {{.*}} [OMP121]
; REMARK: 'indirect' stays generic: the indirect call {{.*}} [OMP121]
; REPORT:      "reasons": [
; REPORT-NEXT: "the call to 'unknown' in 'undefined' has unknown effects
@undefined.env = constant %env { %config { i8 1, i8 0, i8 1, i32 1, i32 128, i32 1, i32 -1, i32 0, i32 0 }, ptr null, ptr null }
define ptx_kernel void @undefined(ptr %launch) {
entry:
  %role = call i32 @__kmpc_target_init(ptr @undefined.env, ptr %launch)
  %is.main = icmp eq i32 %role, -1
  br i1 %is.main, label %main, label %exit
main:
  call void @unknown()
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @region, ptr @wrapper, ptr null, i64 0, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

@replaceable.env = constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 -1, i32 0, i32 0 }, ptr null, ptr null }
define ptx_kernel void @replaceable(ptr %launch) {
entry:
  %role = call i32 @__kmpc_target_init(ptr @replaceable.env, ptr %launch)
  %is.main = icmp eq i32 %role, -1
  br i1 %is.main, label %main, label %exit
main:
  call void @weak_one()
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @region, ptr @wrapper, ptr null, i64 0, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

@indirect.env = constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 -1, i32 0, i32 0 }, ptr null, ptr null }
define ptx_kernel void @indirect(ptr %launch, ptr %f) {
entry:
  %role = call i32 @__kmpc_target_init(ptr @indirect.env, ptr %launch)
  %is.main = icmp eq i32 %role, -1
  br i1 %is.main, label %main, label %exit
main:
  call void %f()
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @region, ptr @wrapper, ptr null, i64 0, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

@vouched.env = constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 -1, i32 0, i32 0 }, ptr null, ptr null }
define ptx_kernel void @vouched(ptr %launch) {
entry:
  %role = call i32 @__kmpc_target_init(ptr @vouched.env, ptr %launch)
  %is.main = icmp eq i32 %role, -1
  br i1 %is.main, label %main, label %exit
main:
  call void @unknown() "llvm.assume"="ompx_spmd_amenable"
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @region, ptr @wrapper, ptr null, i64 0, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

define weak void @weak_one() {
  ret void
}
