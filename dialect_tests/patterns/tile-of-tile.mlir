// Tiling the loops that a tiling made keeps every iteration, in order.
// RUN: cat %S/Inputs/support.mlir %s > %t.mlir
// RUN: env OMP_NUM_THREADS=3 OMP_CANCELLATION=true omp-run %t.mlir | FileCheck %s --match-full-lines

llvm.func @main() -> i32 {
  %status = llvm.mlir.constant(0 : i32) : i32
  %zero = llvm.mlir.constant(0 : i64) : i64
  %one = llvm.mlir.constant(1 : i64) : i64
  %total = llvm.call @zeros(%one) : (i64) -> !llvm.ptr
  %trips = llvm.mlir.constant(11 : i32) : i32
  %five = llvm.mlir.constant(5 : i32) : i32
  %two = llvm.mlir.constant(2 : i32) : i32
  %loop = omp.new_cli
  %grid = omp.new_cli
  %tile = omp.new_cli
  %outer = omp.new_cli
  %inner = omp.new_cli
  omp.canonical_loop(%loop) %i : i32 in range(%trips) {
    %wide = llvm.zext %i : i32 to i64
    %old = llvm.load %total : !llvm.ptr -> i64
    %step = llvm.add %old, %wide : i64
    llvm.call @add_to(%total, %step) : (!llvm.ptr, i64) -> ()
    omp.terminator
  }
  omp.tile (%grid, %tile) <- (%loop) sizes(%five : i32)
  omp.tile (%outer, %inner) <- (%tile) sizes(%two : i32)
  omp.unroll_heuristic(%inner)
  // CHECK: 2036
  llvm.call @show(%total) : (!llvm.ptr) -> ()
  llvm.return %status : i32
}
