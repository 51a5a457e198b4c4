; One fixed address cannot serve several threads, or several calls at once.
; RUN: cat %S/Inputs/runtime.ll %s | omp-kernel-opt --remarks 2>&1 -o /dev/null | FileCheck %s

declare void @keep(ptr)

@k.env = constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 -1, i32 0, i32 0 }, ptr null, ptr null }
define ptx_kernel void @k(ptr %launch) {
entry:
  %role = call i32 @__kmpc_target_init(ptr @k.env, ptr %launch)
  %is.main = icmp eq i32 %role, -1
  br i1 %is.main, label %main, label %exit
main:
  call void @recursive()
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @captures, ptr null, ptr null, i64 0, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}

; CHECK-DAG: several threads may allocate it at once{{.*}} [OMP112]
; CHECK-DAG: the call to 'keep' may keep a globalized variable's address{{.*}} [OMP113]
define internal void @captures(ptr %thread, ptr %bound) {
  %x = call ptr @__kmpc_alloc_shared(i64 4)
  call void @keep(ptr %x)
  call void @__kmpc_free_shared(ptr %x, i64 4)
  ret void
}

; CHECK-DAG: its function may be called again before it returns{{.*}} [OMP112]
define internal void @recursive() {
  %x = call ptr @__kmpc_alloc_shared(i64 4)
  call void @keep(ptr %x)
  call void @recursive()
  call void @__kmpc_free_shared(ptr %x, i64 4)
  ret void
}
