// One thread cancels the region while another cancels a loop in it. libomp holds one request for a team.
// RUN: cat %S/../patterns/Inputs/support.mlir %s > %t.mlir
// RUN: env OMP_NUM_THREADS=2 OMP_CANCELLATION=true omp-run %t.mlir | FileCheck %s --match-full-lines

llvm.func @omp_get_thread_num() -> i32
llvm.func @usleep(i32) -> i32

// The thread with this number comes late.
llvm.func @race(%late: i32, %total: !llvm.ptr) {
  %first = llvm.mlir.constant(0 : i32) : i32
  %pause = llvm.mlir.constant(50000 : i32) : i32
  %one = llvm.mlir.constant(1 : i64) : i64
  %ten = llvm.mlir.constant(10 : i64) : i64
  omp.parallel {
    %thread = llvm.call @omp_get_thread_num() : () -> i32
    %is_late = llvm.icmp "eq" %thread, %late : i32
    %time = llvm.select %is_late, %pause, %first : i1, i32
    llvm.call @usleep(%time) : (i32) -> i32
    %is_first = llvm.icmp "eq" %thread, %first : i32
    llvm.cond_br %is_first, ^cancel, ^work
  ^cancel:
    omp.cancel cancellation_construct_type(parallel)
    llvm.br ^work
  ^work:
    omp.wsloop {
      omp.loop_nest (%i) : i64 = (%one) to (%ten) step (%one) {
        omp.cancel cancellation_construct_type(loop)
        llvm.call @add_to(%total, %one) : (!llvm.ptr, i64) -> ()
        omp.yield
      }
    }
    llvm.call @add_to(%total, %ten) : (!llvm.ptr, i64) -> ()
    omp.terminator
  }
  llvm.return
}

llvm.func @main() {
  %first = llvm.mlir.constant(0 : i32) : i32
  %second = llvm.mlir.constant(1 : i32) : i32
  %one = llvm.mlir.constant(1 : i64) : i64
  %total = llvm.call @zeros(%one) : (i64) -> !llvm.ptr
  llvm.call @race(%first, %total) : (i32, !llvm.ptr) -> ()
  llvm.call @race(%second, %total) : (i32, !llvm.ptr) -> ()
  // CHECK: 0
  llvm.call @show(%total) : (!llvm.ptr) -> ()
  llvm.return
}
