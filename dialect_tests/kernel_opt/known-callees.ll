; An indirect call whose callees are all known becomes direct calls, so its kernel can leave generic mode.
; RUN: cat %S/Inputs/runtime.ll %s | omp-kernel-opt --remarks 2>%t.err | FileCheck %s
; RUN: FileCheck %s --check-prefix=REMARK < %t.err

; CHECK: @chosen.env = constant %env { %config { i8 0, i8 0, i8 3,
; REMARK: in 'chosen': made the indirect call a direct call of 'forks' or 'idles' [OMP206]
@chosen.env = constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 -1, i32 0, i32 0 }, ptr null, ptr null }
define ptx_kernel void @chosen(ptr %launch, i1 %which) {
entry:
  %role = call i32 @__kmpc_target_init(ptr @chosen.env, ptr %launch)
  %is.main = icmp eq i32 %role, -1
  br i1 %is.main, label %main, label %exit
main:
  %f = select i1 %which, ptr @forks, ptr @idles
  call void %f()
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

define internal void @forks() {
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @region, ptr @wrapper, ptr null, i64 0, i32 0)
  ret void
}
define internal void @idles() {
  ret void
}

declare i32 @first(i32)
declare i32 @second(i32)
@table = constant [2 x ptr] [ptr @first, ptr @second]
@settable = global ptr @first

; CHECK-LABEL: define internal i32 @applies(
; CHECK:       icmp eq ptr %f, @first
; CHECK:       call i32 @first(i32 7)
; CHECK:       call i32 @second(i32 7)
; CHECK:       phi i32
define internal i32 @applies(ptr %given) {
  %local = alloca ptr
  store ptr %given, ptr %local
  %f = load ptr, ptr %local
  %result = call i32 %f(i32 7)
  ret i32 %result
}

define i32 @reads_table(i64 %index) {
  %slot = getelementptr ptr, ptr @table, i64 %index
  %f = load ptr, ptr %slot
  %result = call i32 @applies(ptr %f)
  ret i32 %result
}

; CHECK-LABEL: @may_be_overwritten(
; CHECK:       call i32 %escaped(i32 1)
; CHECK:       call i32 %visible(i32 2)
define void @may_be_overwritten() {
  %local = alloca ptr
  store ptr @first, ptr %local
  call void @unknown(ptr %local)
  %escaped = load ptr, ptr %local
  call i32 %escaped(i32 1)
  %visible = load ptr, ptr @settable
  call i32 %visible(i32 2)
  ret void
}
