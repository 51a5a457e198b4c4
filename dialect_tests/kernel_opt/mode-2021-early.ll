; Early 2021: the mode is a flag, and the global is 0 for SPMD. The surviving query follows the start.
; RUN: omp-kernel-opt %s | FileCheck %s
target triple = "nvptx64"

%ident = type { i32, i32, i32, i32, i8* }

; CHECK: @k_exec_mode = weak constant i8 0
@k_exec_mode = weak constant i8 1

; CHECK:      call i32 @__kmpc_target_init(ptr null, i1 true, i1 false, i1 false)
; CHECK-NEXT: %first = call i32 @__kmpc_global_thread_num(
; CHECK-NOT:  call i32 @__kmpc_global_thread_num(
; CHECK:      call void @__kmpc_parallel_51(ptr null, i32 %first,
; CHECK:      call void @__kmpc_target_deinit(ptr null, i1 true, i1 false)
define weak void @k() {
  %role = call i32 @__kmpc_target_init(%ident* null, i1 false, i1 true, i1 true)
  %is.main = icmp eq i32 %role, -1
  br i1 %is.main, label %main, label %exit
main:
  %first = call i32 @__kmpc_global_thread_num(%ident* null)
  %second = call i32 @__kmpc_global_thread_num(%ident* null)
  call void @__kmpc_parallel_51(%ident* null, i32 %second, i32 1, i32 -1, i32 -1, i8* bitcast (void (i32*, i32*)* @region to i8*), i8* null, i8** null, i64 0)
  call void @__kmpc_target_deinit(%ident* null, i1 false, i1 true)
  br label %exit
exit:
  ret void
}

define internal void @region(i32* %thread, i32* %bound) {
  ret void
}

declare i32 @__kmpc_target_init(%ident*, i1, i1, i1)
declare void @__kmpc_target_deinit(%ident*, i1, i1)
declare void @__kmpc_parallel_51(%ident*, i32, i32, i32, i32, i8*, i8*, i8**, i64)
declare i32 @__kmpc_global_thread_num(%ident*)

!nvvm.annotations = !{!0}
!0 = !{void ()* @k, !"kernel", i32 1}
