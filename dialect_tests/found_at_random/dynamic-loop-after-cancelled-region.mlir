// A thread that cancels its region never comes to the dynamic loop. The next region's loop must start afresh.
// RUN: cat %S/../patterns/Inputs/support.mlir %s > %t.mlir
// RUN: env OMP_NUM_THREADS=2 OMP_CANCELLATION=true omp-run %t.mlir | FileCheck %s --match-full-lines

llvm.func @main() {
  %one = llvm.mlir.constant(1 : i64) : i64
  %ten = llvm.mlir.constant(10 : i64) : i64
  %total = llvm.call @zeros(%one) : (i64) -> !llvm.ptr
  omp.parallel {
    %thread = llvm.call @omp_get_thread_num() : () -> i32
    %is_second = llvm.trunc %thread : i32 to i1
    llvm.cond_br %is_second, ^cancel, ^work
  ^cancel:
    omp.cancel cancellation_construct_type(parallel)
    llvm.br ^work
  ^work:
    omp.wsloop schedule(dynamic, monotonic) {
      omp.loop_nest (%i) : i64 = (%one) to (%ten) step (%one) {
        omp.yield
      }
    }
    omp.terminator
  }
  omp.parallel {
    omp.wsloop schedule(dynamic, monotonic) reduction(@add %total -> %sum : !llvm.ptr) {
      omp.loop_nest (%i) : i64 = (%one) to (%ten) step (%one) {
        llvm.call @add_to(%sum, %i) : (!llvm.ptr, i64) -> ()
        omp.yield
      }
    }
    omp.terminator
  }
  // CHECK: 45
  llvm.call @show(%total) : (!llvm.ptr) -> ()
  llvm.return
}

llvm.func @omp_get_thread_num() -> i32
