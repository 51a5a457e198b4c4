// Stack space of run-time size lasts for the construct, and is given back after it.
// RUN: omp-run -O0 %s

omp.private {type = private} @buffer : i8 init {
^bb0(%original: !llvm.ptr, %unused: !llvm.ptr):
  %size = llvm.load %original : !llvm.ptr -> i32
  %space = llvm.alloca %size x i8 : (i32) -> !llvm.ptr
  omp.yield(%space : !llvm.ptr)
}

llvm.func @main() -> i32 {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %one = llvm.mlir.constant(1 : i32) : i32
  %many = llvm.mlir.constant(50000 : i32) : i32
  %size = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.store %many, %size : i32, !llvm.ptr
  llvm.br ^loop(%zero : i32)
^loop(%round: i32):
  omp.wsloop private(@buffer %size -> %space : !llvm.ptr) {
    omp.loop_nest (%i) : i32 = (%zero) to (%one) step (%one) {
      llvm.store volatile %i, %space : i32, !llvm.ptr
      omp.yield
    }
  }
  %next = llvm.add %round, %one : i32
  %more = llvm.icmp "slt" %next, %many : i32
  llvm.cond_br %more, ^loop(%next : i32), ^done
^done:
  llvm.return %zero : i32
}
