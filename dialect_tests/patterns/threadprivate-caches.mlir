// Files share the cache of a variable that they share, and only of such a one.
// RUN: omp-translate %s | FileCheck %s

// CHECK-DAG: @everyones.cache = common global ptr null
// CHECK-DAG: @own.cache = internal global ptr null
llvm.mlir.global external @everyones(0 : i32) : i32
llvm.mlir.global internal @own(0 : i32) : i32

llvm.func @use(%value: i32) {
  %everyones = llvm.mlir.addressof @everyones : !llvm.ptr
  %own = llvm.mlir.addressof @own : !llvm.ptr
  %first = omp.threadprivate %everyones : !llvm.ptr -> !llvm.ptr
  %second = omp.threadprivate %own : !llvm.ptr -> !llvm.ptr
  llvm.store %value, %first : i32, !llvm.ptr
  llvm.store %value, %second : i32, !llvm.ptr
  llvm.return
}
