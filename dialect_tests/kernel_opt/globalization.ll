; Each globalized variable goes to the cheapest place that is right for it.
; RUN: cat %S/Inputs/runtime.ll %s | omp-kernel-opt --remarks 2>%t.err | FileCheck %s
; RUN: FileCheck %s --check-prefix=REMARK < %t.err

; CHECK: @written_shared = internal addrspace(3) global [4 x i8] undef, align 16
; CHECK-LABEL: @k(
; CHECK-DAG: %private = alloca [4 x i8]
; CHECK-DAG: %read = alloca [4 x i8]
; CHECK:     omp.guard:
; CHECK-NEXT: %huge = call ptr @__kmpc_alloc_shared(i64 40000)
; REMARK-DAG: 4 bytes to the stack: no other thread sees it [OMP110]
; REMARK-DAG: 4 bytes to the stack: parallel regions only read it{{.*}} [OMP110]
; REMARK-DAG: 4 bytes to static shared memory [OMP111]
; REMARK-DAG: does not fit in a kernel's 32768 bytes {{.*}} [OMP112]
@k.env = constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 -1, i32 0, i32 0 }, ptr null, ptr null }
define ptx_kernel void @k(ptr %launch) {
entry:
  %role = call i32 @__kmpc_target_init(ptr @k.env, ptr %launch)
  %is.main = icmp eq i32 %role, -1
  br i1 %is.main, label %main, label %exit
main:
  %huge = call ptr @__kmpc_alloc_shared(i64 40000)
  %list = alloca [2 x ptr]
  %private = call ptr @__kmpc_alloc_shared(i64 4)
  %read = call ptr @__kmpc_alloc_shared(i64 4)
  %written = call ptr @__kmpc_alloc_shared(i64 4)
  store ptr %huge, ptr %list
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @writes, ptr null, ptr %list, i64 1, i32 0)
  store i32 1, ptr %private
  store i32 2, ptr %read
  %pair = alloca [2 x ptr]
  %second = getelementptr ptr, ptr %pair, i32 1
  store ptr %read, ptr %pair
  store ptr %written, ptr %second
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @copies, ptr null, ptr %pair, i64 2, i32 0)
  call void @__kmpc_free_shared(ptr %written, i64 4)
  call void @__kmpc_free_shared(ptr %read, i64 4)
  call void @__kmpc_free_shared(ptr %private, i64 4)
  call void @__kmpc_free_shared(ptr %huge, i64 40000)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

define internal void @writes(ptr %thread, ptr %bound, ptr %to) {
  store atomic i32 0, ptr %to monotonic, align 4
  ret void
}

define internal void @copies(ptr %thread, ptr %bound, ptr %from, ptr %to) {
  %value = load i32, ptr %from
  store atomic i32 %value, ptr %to monotonic, align 4
  ret void
}
