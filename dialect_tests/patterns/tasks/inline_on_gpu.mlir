// On a GPU a task runs in line. Under the task modifier it may name a variable that other threads' tasks
// name too, so it merges its own copy under a lock, and the threads wait before they merge theirs.
// RUN: omp-translate --no-kernel-opt %s | FileCheck %s --implicit-check-not=__kmpc_omp_task \
// RUN:   --implicit-check-not=taskgroup --implicit-check-not=taskred

module attributes {llvm.target_triple = "nvptx64-nvidia-cuda", omp.is_gpu = true, omp.is_target_device = true} {
  omp.declare_reduction @add : i32 init {
  ^bb0(%original: i32):
    %zero = llvm.mlir.constant(0 : i32) : i32
    omp.yield(%zero : i32)
  } combiner {
  ^bb0(%left: i32, %right: i32):
    %sum = llvm.add %left, %right : i32
    omp.yield(%sum : i32)
  }

  // Were it in another file, it might ask about its task.
  llvm.func @update(%x: !llvm.ptr) {
    llvm.return
  }

  // CHECK-LABEL: define void @spawn(
  // CHECK:      call void @update(ptr %{{[1-9][0-9]*}})
  // CHECK:      call void @__kmpc_critical(
  // CHECK:      store i32 {{.*}}, ptr %0
  // CHECK:      call void @__kmpc_end_critical(
  llvm.func @spawn(%x: !llvm.ptr) {
    omp.task depend(taskdependinout -> %x : !llvm.ptr) in_reduction(@add %x -> %copy : !llvm.ptr) {
      llvm.call @update(%copy) : (!llvm.ptr) -> ()
      omp.taskyield
      omp.terminator
    }
    omp.taskwait
    llvm.return
  }

  // CHECK-LABEL: define internal void @team.omp.parallel(
  // CHECK:      call void @spawn(
  // CHECK:      call void @__kmpc_barrier(
  // CHECK:      omp.reduction.combine
  llvm.func @team(%x: !llvm.ptr) {
    omp.parallel reduction(mod: task, @add %x -> %own : !llvm.ptr) {
      llvm.call @spawn(%x) : (!llvm.ptr) -> ()
      omp.terminator
    }
    llvm.return
  }
}
