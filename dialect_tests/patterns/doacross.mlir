// Pascal's triangle as a wavefront: each cell waits for its two neighbours.
// RUN: cat %S/Inputs/support.mlir %s > %t.mlir
// RUN: env OMP_NUM_THREADS=3 OMP_CANCELLATION=true omp-run %t.mlir | FileCheck %s --match-full-lines

llvm.func @main() -> i32 {
  %status = llvm.mlir.constant(0 : i32) : i32
  %zero = llvm.mlir.constant(0 : i64) : i64
  %one = llvm.mlir.constant(1 : i64) : i64
  %total = llvm.call @zeros(%one) : (i64) -> !llvm.ptr
  %n = llvm.mlir.constant(21 : i64) : i64
  %cells = llvm.mul %n, %n : i64
  %grid = llvm.call @zeros(%cells) : (i64) -> !llvm.ptr
  %seed = llvm.getelementptr %grid[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<21 x i64>
  llvm.store %one, %seed : i64, !llvm.ptr
  omp.parallel {
    omp.wsloop ordered(2) schedule(dynamic) {
      omp.loop_nest (%i, %j) : i64 = (%one, %one) to (%n, %n) step (%one, %one) {
        %up = llvm.sub %i, %one : i64
        %left = llvm.sub %j, %one : i64
        omp.ordered depend_type(dependsink) depend_vec(%up, %j, %i, %left : i64, i64, i64, i64) {doacross_num_loops = 2 : i64}
        %above = llvm.getelementptr %grid[%up, %j] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<21 x i64>
        %beside = llvm.getelementptr %grid[%i, %left] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<21 x i64>
        %here = llvm.getelementptr %grid[%i, %j] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<21 x i64>
        %a = llvm.load %above : !llvm.ptr -> i64
        %b = llvm.load %beside : !llvm.ptr -> i64
        %sum = llvm.add %a, %b : i64
        llvm.store %sum, %here : i64, !llvm.ptr
        omp.ordered depend_type(dependsource) depend_vec(%i, %j : i64, i64) {doacross_num_loops = 2 : i64}
        omp.yield
      }
    }
    // The inner loop is not part of the nest, so whole iterations take turns.
    omp.wsloop ordered(2) schedule(static = %one : i64) {
      omp.loop_nest (%i) : i64 = (%zero) to (%n) step (%one) {
        %before = llvm.sub %i, %one : i64
        omp.ordered depend_type(dependsink) depend_vec(%before, %zero : i64, i64) {doacross_num_loops = 2 : i64}
        %old = llvm.load %total : !llvm.ptr -> i64
        %step = llvm.add %old, %i : i64
        llvm.call @add_to(%total, %step) : (!llvm.ptr, i64) -> ()
        omp.ordered depend_type(dependsource) depend_vec(%i, %zero : i64, i64) {doacross_num_loops = 2 : i64}
        omp.yield
      }
    }
    omp.terminator
  }
  %corner = llvm.getelementptr %grid[20, 20] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<21 x i64>
  // 38 choose 19.
  // CHECK: 35345263800
  llvm.call @show(%corner) : (!llvm.ptr) -> ()
  // CHECK-NEXT: 2097130
  llvm.call @show(%total) : (!llvm.ptr) -> ()
  llvm.return %status : i32
}
