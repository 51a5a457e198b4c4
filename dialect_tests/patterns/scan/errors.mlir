// RUN: omp-translate --split-input-file --verify-diagnostics %s

omp.declare_reduction @add : i32 init {
^bb0(%original: i32):
  %zero = llvm.mlir.constant(0 : i32) : i32
  omp.yield(%zero : i32)
} combiner {
^bb0(%left: i32, %right: i32):
  %sum = llvm.add %left, %right : i32
  omp.yield(%sum : i32)
}

llvm.func @conditional(%x: !llvm.ptr, %n: i32, %skip: i1) {
  omp.wsloop reduction(mod: inscan, @add %x -> %copy : !llvm.ptr) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      llvm.cond_br %skip, ^end, ^scan
    ^scan:
      // expected-error @below {{every iteration must pass 'omp.scan' exactly once}}
      omp.scan inclusive(%copy : !llvm.ptr)
      llvm.br ^end
    ^end:
      omp.yield
    }
  }
  llvm.return
}

// -----

omp.declare_reduction @add : i32 init {
^bb0(%original: i32):
  %zero = llvm.mlir.constant(0 : i32) : i32
  omp.yield(%zero : i32)
} combiner {
^bb0(%left: i32, %right: i32):
  %sum = llvm.add %left, %right : i32
  omp.yield(%sum : i32)
}

llvm.func @missing(%x: !llvm.ptr, %n: i32) {
  omp.wsloop reduction(mod: inscan, @add %x -> %copy : !llvm.ptr) {
    // expected-error @below {{needs exactly one 'omp.scan' in its body}}
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  llvm.return
}
