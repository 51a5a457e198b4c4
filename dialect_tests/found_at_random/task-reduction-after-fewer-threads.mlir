// After omp_set_num_threads shrinks its pool, libomp begins a copy for each thread of the next team, even
// outside any region. Once a parallel region has run, it ends only one. Every copy must be cleaned up.
// RUN: cat %S/../patterns/Inputs/support.mlir %s > %t.mlir
// RUN: env OMP_NUM_THREADS=4 omp-run %t.mlir | FileCheck %s --match-full-lines

llvm.mlir.global internal @live(0 : i64) : i64
llvm.func @omp_set_num_threads(i32)

omp.declare_reduction @counted : i64 init {
^bb0(%original: i64):
  %live = llvm.mlir.addressof @live : !llvm.ptr
  %one = llvm.mlir.constant(1 : i64) : i64
  llvm.call @add_to(%live, %one) : (!llvm.ptr, i64) -> ()
  omp.yield(%original : i64)
} combiner {
^bb0(%left: i64, %right: i64):
  %both = llvm.or %left, %right : i64
  omp.yield(%both : i64)
} cleanup {
^bb0(%copy: i64):
  %live = llvm.mlir.addressof @live : !llvm.ptr
  %less = llvm.mlir.constant(-1 : i64) : i64
  llvm.call @add_to(%live, %less) : (!llvm.ptr, i64) -> ()
  omp.yield
}

llvm.func @main() {
  %one = llvm.mlir.constant(1 : i64) : i64
  %two = llvm.mlir.constant(2 : i32) : i32
  %total = llvm.call @zeros(%one) : (i64) -> !llvm.ptr
  omp.parallel {
    omp.barrier
    omp.terminator
  }
  llvm.call @omp_set_num_threads(%two) : (i32) -> ()
  omp.taskgroup task_reduction(@counted %total -> %copy : !llvm.ptr) {
    omp.parallel {
      omp.barrier
      omp.terminator
    }
    omp.terminator
  }
  %live = llvm.mlir.addressof @live : !llvm.ptr
  // CHECK: 0
  llvm.call @show(%live) : (!llvm.ptr) -> ()
  llvm.return
}
