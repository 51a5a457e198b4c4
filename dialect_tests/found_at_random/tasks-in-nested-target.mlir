// A target region inside a parallel one runs on a thread of its own. If that thread ended, libomp would free
// memory that its workers still hold from its tasks.
// RUN: cat %S/../patterns/Inputs/support.mlir %s > %t.mlir
// RUN: env OMP_NUM_THREADS=3 omp-run %t.mlir | FileCheck %s --match-full-lines

llvm.func @usleep(i32) -> i32

llvm.func @spawn(%total: !llvm.ptr) {
  %zero = llvm.mlir.constant(0 : i64) : i64
  %one = llvm.mlir.constant(1 : i64) : i64
  %tasks = llvm.mlir.constant(20 : i64) : i64
  %pause = llvm.mlir.constant(50 : i32) : i32
  omp.parallel {
    omp.master {
      omp.taskloop num_tasks(%tasks : i64) reduction(@add %total -> %sum : !llvm.ptr) {
        omp.loop_nest (%i) : i64 = (%zero) to (%tasks) step (%one) {
          llvm.call @usleep(%pause) : (i32) -> i32
          llvm.call @add_to(%sum, %one) : (!llvm.ptr, i64) -> ()
          omp.yield
        }
      }
      omp.terminator
    }
    omp.terminator
  }
  llvm.return
}

llvm.func @main() {
  %one = llvm.mlir.constant(1 : i64) : i64
  %thread = llvm.mlir.constant(1 : i32) : i32
  %rounds = llvm.mlir.constant(100 : i32) : i32
  %total = llvm.call @zeros(%one) : (i64) -> !llvm.ptr
  omp.canonical_loop %round : i32 in range(%rounds) {
    omp.parallel num_threads(%thread : i32) {
      %map = omp.map.info var_ptr(%total : !llvm.ptr, i64) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr
      omp.target map_entries(%map -> %mapped : !llvm.ptr) {
        llvm.call @spawn(%mapped) : (!llvm.ptr) -> ()
        omp.terminator
      }
      omp.terminator
    }
    llvm.call @spawn(%total) : (!llvm.ptr) -> ()
    omp.terminator
  }
  // CHECK: 4000
  llvm.call @show(%total) : (!llvm.ptr) -> ()
  llvm.return
}
