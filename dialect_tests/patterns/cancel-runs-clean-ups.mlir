// Every thread releases its private copies once, however it leaves a cancelled construct.
// RUN: cat %S/Inputs/support.mlir %s > %t.mlir
// RUN: env OMP_NUM_THREADS=3 OMP_CANCELLATION=true omp-run %t.mlir | FileCheck %s --match-full-lines

llvm.mlir.global internal @released(0 : i64) : i64

omp.private {type = private} @counted : i64 dealloc {
^bb0(%copy: !llvm.ptr):
  %released = llvm.mlir.addressof @released : !llvm.ptr
  %one = llvm.mlir.constant(1 : i64) : i64
  %old = llvm.atomicrmw add %released, %one monotonic : !llvm.ptr, i64
  omp.yield
}
llvm.func @omp_get_thread_num() -> i32

llvm.func @main() -> i32 {
  %status = llvm.mlir.constant(0 : i32) : i32
  %zero = llvm.mlir.constant(0 : i64) : i64
  %one = llvm.mlir.constant(1 : i64) : i64
  %total = llvm.call @zeros(%one) : (i64) -> !llvm.ptr
  %released = llvm.mlir.addressof @released : !llvm.ptr
  %many = llvm.mlir.constant(1000 : i64) : i64
  omp.parallel private(@counted %total -> %outer : !llvm.ptr) {
    omp.wsloop schedule(dynamic) private(@counted %total -> %inner : !llvm.ptr) {
      omp.loop_nest (%i) : i64 = (%zero) to (%many) step (%one) {
        omp.cancel cancellation_construct_type(loop)
        llvm.call @add_to(%total, %one) : (!llvm.ptr, i64) -> ()
        omp.yield
      }
    }
    %thread = llvm.call @omp_get_thread_num() : () -> i32
    %is_first = llvm.icmp "eq" %thread, %status : i32
    llvm.cond_br %is_first, ^cancel, ^wait
  ^cancel:
    omp.cancel cancellation_construct_type(parallel)
    omp.terminator
  ^wait:
    omp.barrier
    llvm.call @add_to(%total, %one) : (!llvm.ptr, i64) -> ()
    omp.terminator
  }
  // CHECK: 0
  llvm.call @show(%total) : (!llvm.ptr) -> ()
  // CHECK-NEXT: 6
  llvm.call @show(%released) : (!llvm.ptr) -> ()
  llvm.return %status : i32
}
