// The requests for the next fork are made only where there is one.
// RUN: omp-translate %s | FileCheck %s

// CHECK-LABEL: define void @f(
// CHECK:         br i1 %0, label %[[FORK:.+]], label %[[SERIAL:.+]]
// CHECK:       [[FORK]]:
// CHECK:         @__kmpc_push_num_threads(
// CHECK:         @__kmpc_push_proc_bind({{.*}}, i32 4)
// CHECK:         @__kmpc_fork_call(
// CHECK:       [[SERIAL]]:
// CHECK:         @__kmpc_serialized_parallel(
// CHECK:         call void @f.omp.parallel(
// CHECK:         @__kmpc_end_serialized_parallel(
llvm.func @f(%wanted: i1, %threads: i64) {
  omp.parallel if(%wanted) num_threads(%threads : i64) proc_bind(spread) {
    omp.terminator
  }
  llvm.return
}
