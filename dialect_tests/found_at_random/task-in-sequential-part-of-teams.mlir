// Between parallel regions a team's workers are parked, and libomp crashes if it queues a task there.
// RUN: cat %S/../patterns/Inputs/support.mlir %s > %t.mlir
// RUN: env KMP_TEAMS_THREAD_LIMIT=64 OMP_NUM_THREADS=4 omp-run %t.mlir | FileCheck %s --match-full-lines

llvm.func @main() {
  %zero = llvm.mlir.constant(0 : i64) : i64
  %one = llvm.mlir.constant(1 : i64) : i64
  %five = llvm.mlir.constant(5 : i64) : i64
  %teams = llvm.mlir.constant(1 : i32) : i32
  %two = llvm.mlir.constant(2 : i32) : i32
  %total = llvm.call @zeros(%one) : (i64) -> !llvm.ptr
  omp.teams num_teams(to %teams : i32) thread_limit(%two : i32) reduction(@add %total -> %sum : !llvm.ptr) {
    omp.distribute {
      omp.loop_nest (%i) : i64 = (%zero) to (%five) step (%one) {
        omp.task untied {
          llvm.call @add_to(%sum, %i) : (!llvm.ptr, i64) -> ()
          omp.terminator
        }
        omp.taskwait
        omp.yield
      }
    }
    omp.terminator
  }
  // CHECK: 10
  llvm.call @show(%total) : (!llvm.ptr) -> ()
  llvm.return
}
