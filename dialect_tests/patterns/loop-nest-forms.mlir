// Index types that Flang does not use, exclusive bounds, uncollapsed inner loops and tiles.
// RUN: cat %S/Inputs/support.mlir %s > %t.mlir
// RUN: env OMP_NUM_THREADS=3 OMP_CANCELLATION=true omp-run %t.mlir | FileCheck %s --match-full-lines

llvm.func @main() -> i32 {
  %status = llvm.mlir.constant(0 : i32) : i32
  %zero = llvm.mlir.constant(0 : i64) : i64
  %one = llvm.mlir.constant(1 : i64) : i64
  %total = llvm.call @zeros(%one) : (i64) -> !llvm.ptr
  %low = llvm.mlir.constant(-128 : i8) : i8
  %high = llvm.mlir.constant(127 : i8) : i8
  %down = llvm.mlir.constant(-51 : i8) : i8
  %huge = llvm.mlir.constant(1267650600228229401496703205376 : i128) : i128
  %quarter = llvm.mlir.constant(316912650057057350374175801344 : i128) : i128
  %five = llvm.mlir.constant(5 : i64) : i64
  omp.parallel {
    omp.wsloop schedule(guided) reduction(@add %total -> %sum : !llvm.ptr) {
      omp.loop_nest (%i) : i8 = (%high) to (%low) step (%down) {
        %wide = llvm.sext %i : i8 to i64
        llvm.call @add_to(%sum, %wide) : (!llvm.ptr, i64) -> ()
        omp.yield
      }
    }
    omp.terminator
  }
  // 127 + 76 + 25 - 26 - 77, without -128.
  // CHECK: 125
  llvm.call @show(%total) : (!llvm.ptr) -> ()
  omp.parallel {
    omp.wsloop reduction(@add %total -> %sum : !llvm.ptr) {
      omp.loop_nest (%i) : i128 = (%quarter) to (%huge) inclusive step (%quarter) {
        %ratio = llvm.udiv %i, %quarter : i128
        %narrow = llvm.trunc %ratio : i128 to i64
        llvm.call @add_to(%sum, %narrow) : (!llvm.ptr, i64) -> ()
        omp.yield
      }
    }
    omp.terminator
  }
  // CHECK-NEXT: 135
  llvm.call @show(%total) : (!llvm.ptr) -> ()
  omp.parallel {
    omp.wsloop reduction(@add %total -> %sum : !llvm.ptr) {
      omp.loop_nest (%i, %j, %k) : i64 = (%one, %one, %one) to (%five, %five, %five) inclusive
          step (%one, %one, %one) collapse(2) tiles(2, 3) {
        %ij = llvm.mul %i, %j : i64
        %ijk = llvm.mul %ij, %k : i64
        llvm.call @add_to(%sum, %ijk) : (!llvm.ptr, i64) -> ()
        omp.yield
      }
    }
    omp.terminator
  }
  // 15 cubed more.
  // CHECK-NEXT: 3510
  llvm.call @show(%total) : (!llvm.ptr) -> ()
  llvm.return %status : i32
}
