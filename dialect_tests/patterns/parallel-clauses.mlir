// A false `if` asks the next fork for one thread.
// RUN: omp-translate %s | FileCheck %s

// CHECK-LABEL: define void @f(
// CHECK:         select i1 %0, i64 %1, i64 1
// CHECK:         @__kmpc_push_num_threads(
// CHECK:         @__kmpc_push_proc_bind({{.*}}, i32 4)
// CHECK:         @__kmpc_fork_call(
llvm.func @f(%wanted: i1, %threads: i64) {
  omp.parallel if(%wanted) num_threads(%threads : i64) proc_bind(spread) {
    omp.terminator
  }
  llvm.return
}
