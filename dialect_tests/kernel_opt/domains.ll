; The blocks that one thread runs, across calls and however the thread is picked.
; RUN: cat %S/Inputs/runtime.ll %s | omp-kernel-opt --report=%t.json -o /dev/null
; RUN: tr -d ' \n' < %t.json | FileCheck %s

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

; CHECK: "generic":["main"],
@generic.env = constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 -1, i32 0, i32 0 }, ptr null, ptr null }
define ptx_kernel void @generic(ptr %launch) {
entry:
  %role = call i32 @__kmpc_target_init(ptr @generic.env, ptr %launch)
  %is.main = icmp eq i32 %role, -1
  br i1 %is.main, label %main, label %exit
main:
  call void @only_main()
  call void @both()
  call void @unknown() "llvm.assume"="omp_no_parallelism"
  call void @recursive()
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @region, ptr @wrapper, ptr null, i64 0, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; CHECK-SAME: "spmd":[],
@spmd.env = constant %env { %config { i8 0, i8 1, i8 2, i32 1, i32 128, i32 1, i32 -1, i32 0, i32 0 }, ptr null, ptr null }
define ptx_kernel void @spmd(ptr %launch) {
entry:
  %role = call i32 @__kmpc_target_init(ptr @spmd.env, ptr %launch)
  %is.main = icmp eq i32 %role, -1
  br i1 %is.main, label %main, label %exit
main:
  call void @both()
  call void @picks(i1 true)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; CHECK-SAME: "only_main":["0"],
define internal void @only_main() {
  ret void
}

; CHECK-SAME: "both":[],
define internal void @both() {
  ret void
}

; CHECK-SAME: "recursive":["entry"],
define internal void @recursive() {
entry:
  call void @recursive()
  ret void
}

; CHECK-SAME: "picks":["swapped","negated","below.one","conjunction","case.zero"]
define internal void @picks(i1 %other) {
entry:
  %id = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %is.zero = icmp eq i32 0, %id
  br i1 %is.zero, label %swapped, label %a
swapped:
  br label %a
a:
  %nonzero = icmp ne i32 %id, 0
  br i1 %nonzero, label %b, label %negated
negated:
  br label %b
b:
  %wide = zext i32 %id to i64
  %small = icmp ult i64 %wide, 1
  br i1 %small, label %below.one, label %c
below.one:
  br label %c
c:
  %and = select i1 %other, i1 %is.zero, i1 false
  br i1 %and, label %conjunction, label %d
conjunction:
  br label %d
d:
  %or = or i1 %other, %is.zero
  br i1 %or, label %disjunction, label %e
disjunction:
  br label %e
e:
  %few = icmp ult i32 %id, 2
  br i1 %few, label %two.threads, label %f
two.threads:
  br label %f
f:
  switch i32 %id, label %end [ i32 0, label %case.zero ]
case.zero:
  br label %end
end:
  ret void
}
