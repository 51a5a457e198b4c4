// A heap copy that alloc makes and cleanup frees, met twice; an atomic region; an init that reads the original.
// RUN: cat %S/Inputs/support.mlir %s > %t.mlir
// RUN: env OMP_NUM_THREADS=3 OMP_CANCELLATION=true omp-run %t.mlir | FileCheck %s --match-full-lines

llvm.func @free(!llvm.ptr)

omp.declare_reduction @on_heap : !llvm.ptr alloc {
  %one = llvm.mlir.constant(1 : i64) : i64
  %memory = llvm.call @zeros(%one) : (i64) -> !llvm.ptr
  omp.yield(%memory : !llvm.ptr)
} init {
^bb0(%original: !llvm.ptr, %memory: !llvm.ptr):
  omp.yield(%memory : !llvm.ptr)
} combiner {
^bb0(%into: !llvm.ptr, %other: !llvm.ptr):
  %amount = llvm.load %other : !llvm.ptr -> i64
  llvm.call @add_to(%into, %amount) : (!llvm.ptr, i64) -> ()
  omp.yield(%into : !llvm.ptr)
} cleanup {
^bb0(%memory: !llvm.ptr):
  llvm.call @free(%memory) : (!llvm.ptr) -> ()
  omp.yield
}

omp.declare_reduction @from_original : i64 init {
^bb0(%original: i64):
  omp.yield(%original : i64)
} combiner {
^bb0(%left: i64, %right: i64):
  %sum = llvm.add %left, %right : i64
  omp.yield(%sum : i64)
} atomic {
^bb0(%into: !llvm.ptr, %other: !llvm.ptr):
  %amount = llvm.load %other : !llvm.ptr -> i64
  %old = llvm.atomicrmw add %into, %amount monotonic : !llvm.ptr, i64
  omp.yield
}

llvm.func @main() -> i32 {
  %status = llvm.mlir.constant(0 : i32) : i32
  %zero = llvm.mlir.constant(0 : i64) : i64
  %one = llvm.mlir.constant(1 : i64) : i64
  %total = llvm.call @zeros(%one) : (i64) -> !llvm.ptr
  %ten = llvm.mlir.constant(10 : i64) : i64
  omp.parallel {
    llvm.br ^again(%zero : i64)
  ^again(%round: i64):
    omp.wsloop reduction(byref @on_heap %total -> %copy : !llvm.ptr) {
      omp.loop_nest (%i) : i64 = (%zero) to (%ten) step (%one) {
        llvm.call @add_to(%copy, %i) : (!llvm.ptr, i64) -> ()
        omp.yield
      }
    }
    %is_first = llvm.icmp "eq" %round, %zero : i64
    llvm.cond_br %is_first, ^again(%one : i64), ^done
  ^done:
    omp.terminator
  }
  // CHECK: 90
  llvm.call @show(%total) : (!llvm.ptr) -> ()
  omp.parallel reduction(@from_original %total -> %copy : !llvm.ptr) {
    omp.terminator
  }
  // CHECK-NEXT: 360
  llvm.call @show(%total) : (!llvm.ptr) -> ()
  llvm.return %status : i32
}
