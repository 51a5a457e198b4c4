; On the host too, and only calls whose value cannot differ.
; RUN: omp-kernel-opt %s | FileCheck %s

; CHECK-LABEL: @branches(
; CHECK-NEXT: %a = call i32 @omp_get_level()
; CHECK-NOT:  call
define i32 @branches(i1 %choice) {
  br i1 %choice, label %left, label %right
left:
  %a = call i32 @omp_get_level()
  ret i32 %a
right:
  %b = call i32 @omp_get_level()
  ret i32 %b
}

; CHECK-LABEL: @chained(
; CHECK-NEXT: %a = call i32 @omp_get_level()
; CHECK-NEXT: %b = call i32 @omp_get_team_size(i32 %a)
; CHECK-NEXT: ret i32 %b
define i32 @chained() {
  %a = call i32 @omp_get_level()
  %b = call i32 @omp_get_team_size(i32 %a)
  %c = call i32 @omp_get_level()
  %d = call i32 @omp_get_team_size(i32 %c)
  ret i32 %d
}

; CHECK-LABEL: @may_differ(
; CHECK-COUNT-2: call i32 @omp_get_team_size(
; CHECK-NEXT: call i32 @omp_get_max_threads()
; CHECK-NEXT: call void @omp_set_num_threads(
; CHECK-NEXT: call i32 @omp_get_max_threads()
define void @may_differ() {
  %a = call i32 @omp_get_team_size(i32 0)
  %b = call i32 @omp_get_team_size(i32 1)
  %c = call i32 @omp_get_max_threads()
  call void @omp_set_num_threads(i32 3)
  %d = call i32 @omp_get_max_threads()
  ret void
}

; CHECK-LABEL: @serialized(
; CHECK-COUNT-2: call i32 @omp_get_level()
define void @serialized() {
  %a = call i32 @omp_get_level()
  call void @__kmpc_serialized_parallel(ptr null, i32 0)
  %b = call i32 @omp_get_level()
  ret void
}

declare i32 @omp_get_level()
declare i32 @omp_get_team_size(i32)
declare i32 @omp_get_max_threads()
declare void @omp_set_num_threads(i32)
declare void @__kmpc_serialized_parallel(ptr, i32)
