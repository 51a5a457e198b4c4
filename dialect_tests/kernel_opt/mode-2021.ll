; Late 2021: the mode argument, the global and the folded query move together.
; RUN: omp-kernel-opt %s | FileCheck %s
target triple = "nvptx64"

%ident = type { i32, i32, i32, i32, i8* }

; CHECK: @forks_exec_mode = weak constant i8 3
; CHECK: @serial_exec_mode = weak constant i8 1
@forks_exec_mode = weak constant i8 1
@serial_exec_mode = weak constant i8 1
@answer = external global i8

; CHECK-LABEL: @forks(
; CHECK: call i32 @__kmpc_target_init(ptr null, i8 2, i1 false, i1 false)
; CHECK: omp.guard:
; CHECK-NEXT: store i8 1, ptr @answer
; CHECK: call void @__kmpc_target_deinit(ptr null, i8 2, i1 false)
define weak void @forks() {
  %role = call i32 @__kmpc_target_init(%ident* null, i8 1, i1 true, i1 true)
  %is.main = icmp eq i32 %role, -1
  br i1 %is.main, label %main, label %exit
main:
  %spmd = call i8 @__kmpc_is_spmd_exec_mode()
  store i8 %spmd, i8* @answer
  call void @__kmpc_parallel_51(%ident* null, i32 0, i32 1, i32 -1, i32 -1, i8* bitcast (void (i32*, i32*)* @region to i8*), i8* null, i8** null, i64 0)
  call void @__kmpc_target_deinit(%ident* null, i8 1, i1 true)
  br label %exit
exit:
  ret void
}

; This ABI has no thread limit, so a kernel without regions stays generic.
; CHECK-LABEL: @serial(
; CHECK: call i32 @__kmpc_target_init(ptr null, i8 1, i1 false, i1 true)
; CHECK: store i8 0, ptr @answer
; CHECK: call void @__kmpc_target_deinit(ptr null, i8 1, i1 true)
define weak void @serial() {
  %role = call i32 @__kmpc_target_init(%ident* null, i8 1, i1 true, i1 true)
  %is.main = icmp eq i32 %role, -1
  br i1 %is.main, label %main, label %exit
main:
  %spmd = call i8 @__kmpc_is_spmd_exec_mode()
  store i8 %spmd, i8* @answer
  call void @__kmpc_target_deinit(%ident* null, i8 1, i1 true)
  br label %exit
exit:
  ret void
}

define internal void @region(i32* %thread, i32* %bound) {
  ret void
}

declare i32 @__kmpc_target_init(%ident*, i8, i1, i1)
declare void @__kmpc_target_deinit(%ident*, i8, i1)
declare void @__kmpc_parallel_51(%ident*, i32, i32, i32, i32, i8*, i8*, i8**, i64)
declare i8 @__kmpc_is_spmd_exec_mode()
