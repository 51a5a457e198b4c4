// A block with nothing to hold is left out.
// RUN: omp-translate %s | FileCheck %s --implicit-check-not=omp.private. --implicit-check-not=omp.reduction.

omp.private {type = private} @plain : i64

// CHECK-LABEL: define internal void @with_storage.omp.parallel(
// CHECK-NEXT:  omp.alloc:
// CHECK-NEXT:    alloca i64
llvm.func @with_storage(%a: !llvm.ptr) {
  omp.parallel private(@plain %a -> %copy : !llvm.ptr) {
    omp.terminator
  }
  llvm.return
}

// CHECK-LABEL: define internal void @without.omp.parallel(
// CHECK-NOT:   omp.alloc
llvm.func @without() {
  omp.parallel {
    omp.terminator
  }
  llvm.return
}
