// A doacross loop with a negative step and one iteration; libomp asserts that such a loop has more.
// RUN: cat %S/../patterns/Inputs/support.mlir %s > %t.mlir
// RUN: env OMP_NUM_THREADS=2 omp-run %t.mlir | FileCheck %s --match-full-lines

llvm.func @main() {
  %one = llvm.mlir.constant(1 : i64) : i64
  %five = llvm.mlir.constant(5 : i64) : i64
  %down = llvm.mlir.constant(-2 : i64) : i64
  %total = llvm.call @zeros(%one) : (i64) -> !llvm.ptr
  omp.parallel {
    omp.wsloop ordered(1) {
      omp.loop_nest (%i) : i64 = (%five) to (%five) inclusive step (%down) {
        %before = llvm.sub %i, %down : i64
        omp.ordered depend_type(dependsink) depend_vec(%before : i64) {doacross_num_loops = 1 : i64}
        llvm.call @add_to(%total, %i) : (!llvm.ptr, i64) -> ()
        omp.ordered depend_type(dependsource) depend_vec(%i : i64) {doacross_num_loops = 1 : i64}
        omp.yield
      }
    }
    omp.terminator
  }
  // CHECK: 5
  llvm.call @show(%total) : (!llvm.ptr) -> ()
  llvm.return
}
