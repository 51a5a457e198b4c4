; On AMD GPUs, in the ABI of 2021: the start of a kernel picks one thread only in generic mode.
; RUN: omp-kernel-opt %s --report=%t.json -o /dev/null
; RUN: tr -d ' \n' < %t.json | FileCheck %s
target triple = "amdgcn-amd-amdhsa"

; CHECK: "generic":["main"],
define void @generic() {
  %role = call i32 @__kmpc_target_init(i8* null, i1 false, i1 true, i1 true)
  %is.worker = icmp ne i32 %role, -1
  br i1 %is.worker, label %exit, label %main
main:
  br label %exit
exit:
  ret void
}

; CHECK-SAME: "spmd":["first"],"callee":["entry"]
define void @spmd() {
  %role = call i32 @__kmpc_target_init(i8* null, i1 true, i1 false, i1 true)
  %is.main = icmp eq i32 %role, -1
  br i1 %is.main, label %all, label %exit
all:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %is.first = icmp eq i32 %id, 0
  br i1 %is.first, label %first, label %exit
first:
  call void @callee()
  br label %exit
exit:
  ret void
}

define internal void @callee() {
entry:
  ret void
}

declare i32 @__kmpc_target_init(i8*, i1, i1, i1)
declare i32 @llvm.amdgcn.workitem.id.x()
