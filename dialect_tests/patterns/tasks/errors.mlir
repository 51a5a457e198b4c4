// RUN: omp-translate --split-input-file --verify-diagnostics %s

module attributes {llvm.target_triple = "nvptx64-nvidia-cuda", omp.is_gpu = true, omp.is_target_device = true} {
  llvm.func @detached(%event: !llvm.ptr) {
    // expected-error @below {{a task on a GPU runs at once, so it cannot be detached}}
    omp.task detach(%event : !llvm.ptr) {
      omp.terminator
    }
    llvm.return
  }
}

// -----

omp.declare_reduction @add : i32 init {
^bb0(%original: i32):
  %zero = llvm.mlir.constant(0 : i32) : i32
  omp.yield(%zero : i32)
} combiner {
^bb0(%left: i32, %right: i32):
  %sum = llvm.add %left, %right : i32
  omp.yield(%sum : i32)
}

llvm.func @modifier(%x: !llvm.ptr, %n: i32) {
  // expected-error @below {{OpenMP does not allow the reduction modifier 'task' on 'omp.taskloop'}}
  omp.taskloop reduction(mod: task, @add %x -> %copy : !llvm.ptr) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  llvm.return
}
