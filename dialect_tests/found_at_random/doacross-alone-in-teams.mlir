// libomp asserts that a doacross loop has several threads, and inside `teams` one thread is not "serialized".
// RUN: omp-run %s
llvm.func @main() {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %one = llvm.mlir.constant(1 : i32) : i32
  %two = llvm.mlir.constant(2 : i32) : i32
  omp.teams num_teams(to %one : i32) {
    omp.parallel num_threads(%one : i32) {
      omp.wsloop ordered(1) {
        omp.loop_nest (%i) : i32 = (%zero) to (%two) inclusive step (%one) {
          %before = llvm.sub %i, %one : i32
          omp.ordered depend_type(dependsink) depend_vec(%before : i32) {doacross_num_loops = 1 : i64}
          omp.ordered depend_type(dependsource) depend_vec(%i : i32) {doacross_num_loops = 1 : i64}
          omp.yield
        }
      }
      omp.terminator
    }
    omp.terminator
  }
  llvm.return
}
