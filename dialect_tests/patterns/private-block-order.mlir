// Storage, then every init, then every copy and the barrier, then the reduction; and the way out.
// RUN: omp-translate %s | FileCheck %s

llvm.func @mark(i32)

omp.private {type = firstprivate} @counted : i32 init {
^bb0(%original: !llvm.ptr, %copy: !llvm.ptr):
  %c = llvm.mlir.constant(1 : i32) : i32
  llvm.call @mark(%c) : (i32) -> ()
  omp.yield(%copy : !llvm.ptr)
} copy {
^bb0(%original: !llvm.ptr, %copy: !llvm.ptr):
  %c = llvm.mlir.constant(2 : i32) : i32
  llvm.call @mark(%c) : (i32) -> ()
  omp.yield(%copy : !llvm.ptr)
} dealloc {
^bb0(%copy: !llvm.ptr):
  %c = llvm.mlir.constant(6 : i32) : i32
  llvm.call @mark(%c) : (i32) -> ()
  omp.yield
}

omp.declare_reduction @by_reference : !llvm.ptr alloc {
  %one = llvm.mlir.constant(1 : i64) : i64
  %slot = llvm.alloca %one x f64 : (i64) -> !llvm.ptr
  omp.yield(%slot : !llvm.ptr)
} init {
^bb0(%original: !llvm.ptr, %slot: !llvm.ptr):
  %c = llvm.mlir.constant(3 : i32) : i32
  llvm.call @mark(%c) : (i32) -> ()
  omp.yield(%slot : !llvm.ptr)
} combiner {
^bb0(%into: !llvm.ptr, %other: !llvm.ptr):
  %c = llvm.mlir.constant(4 : i32) : i32
  llvm.call @mark(%c) : (i32) -> ()
  omp.yield(%into : !llvm.ptr)
} cleanup {
^bb0(%copy: !llvm.ptr):
  %c = llvm.mlir.constant(5 : i32) : i32
  llvm.call @mark(%c) : (i32) -> ()
  omp.yield
}

// CHECK-LABEL: define internal void @f.omp.parallel(
// CHECK-NEXT:  omp.alloc:
// CHECK-NEXT:    alloca i32
// CHECK-NEXT:    alloca i32
// CHECK-NEXT:    alloca double
// CHECK-NOT:     alloca
// CHECK:       omp.private.init:
// CHECK-NEXT:    @mark(i32 1)
// CHECK-NEXT:    @mark(i32 1)
// CHECK:       omp.private.copy:
// CHECK-NEXT:    @mark(i32 2)
// CHECK-NEXT:    @mark(i32 2)
// CHECK-NEXT:    @__kmpc_barrier
// CHECK:       omp.reduction.init:
// CHECK-NEXT:    @mark(i32 3)
// CHECK:         @mark(i32 0)
// CHECK:       omp.reduction.combine:
// CHECK:         @mark(i32 4)
// CHECK:       omp.reduction.cleanup:
// CHECK-NEXT:    @mark(i32 5)
// CHECK:       omp.private.dealloc:
// CHECK-NEXT:    @mark(i32 6)
// CHECK-NEXT:    @mark(i32 6)
llvm.func @f(%a: !llvm.ptr, %b: !llvm.ptr, %sum: !llvm.ptr) {
  omp.parallel private(@counted %a -> %pa, @counted %b -> %pb : !llvm.ptr, !llvm.ptr) private_barrier
      reduction(byref @by_reference %sum -> %psum : !llvm.ptr) {
    %c = llvm.mlir.constant(0 : i32) : i32
    llvm.call @mark(%c) : (i32) -> ()
    omp.terminator
  }
  llvm.return
}
