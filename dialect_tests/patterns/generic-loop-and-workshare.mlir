// Constructs that Flang rewrites before us: each iteration or statement must run once.
// RUN: cat %S/Inputs/support.mlir %s > %t.mlir
// RUN: env OMP_NUM_THREADS=3 OMP_CANCELLATION=true omp-run %t.mlir | FileCheck %s --match-full-lines

llvm.func @main() -> i32 {
  %status = llvm.mlir.constant(0 : i32) : i32
  %zero = llvm.mlir.constant(0 : i64) : i64
  %one = llvm.mlir.constant(1 : i64) : i64
  %total = llvm.call @zeros(%one) : (i64) -> !llvm.ptr
  %ten = llvm.mlir.constant(10 : i64) : i64
  %two = llvm.mlir.constant(2 : i32) : i32
  omp.parallel {
    omp.loop reduction(@add %total -> %sum : !llvm.ptr) {
      omp.loop_nest (%i) : i64 = (%zero) to (%ten) step (%one) {
        omp.loop {
          omp.loop_nest (%j) : i64 = (%zero) to (%ten) step (%one) {
            llvm.call @add_to(%sum, %one) : (!llvm.ptr, i64) -> ()
            omp.yield
          }
        }
        omp.yield
      }
    }
    omp.workshare {
      omp.workshare.loop_wrapper {
        omp.loop_nest (%i) : i64 = (%zero) to (%ten) step (%one) {
          llvm.call @add_to(%total, %i) : (!llvm.ptr, i64) -> ()
          omp.yield
        }
      }
      omp.terminator
    }
    omp.terminator
  }
  // CHECK: 145
  llvm.call @show(%total) : (!llvm.ptr) -> ()
  omp.teams num_teams(to %two : i32) reduction(@add %total -> %sum : !llvm.ptr) {
    omp.loop bind(teams) {
      omp.loop_nest (%i) : i64 = (%zero) to (%ten) step (%one) {
        llvm.call @add_to(%sum, %ten) : (!llvm.ptr, i64) -> ()
        omp.yield
      }
    }
    omp.terminator
  }
  omp.teams num_teams(to %two : i32) {
    omp.workdistribute {
      llvm.call @add_to(%total, %one) : (!llvm.ptr, i64) -> ()
      omp.terminator
    }
    omp.terminator
  }
  // CHECK-NEXT: 246
  llvm.call @show(%total) : (!llvm.ptr) -> ()
  llvm.return %status : i32
}
