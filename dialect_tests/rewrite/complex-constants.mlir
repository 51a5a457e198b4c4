// The bindings have no class for an attribute of complex numbers, and fail wherever one is read.
// RUN: omp-translate %s | FileCheck %s
// RUN: omp-translate --device-triple=nvptx64-nvidia-cuda %s | FileCheck %s

// CHECK: @roots = {{.*}}[2 x { double, double }]
llvm.mlir.global internal constant @roots(dense<[(1.0, 0.0), (-1.0, 0.0)]> : tensor<2xcomplex<f64>>)
    : !llvm.array<2 x struct<(f64, f64)>>

llvm.func @use(!llvm.ptr)

llvm.func @f() {
  omp.target {
    %roots = llvm.mlir.addressof @roots : !llvm.ptr
    llvm.call @use(%roots) : (!llvm.ptr) -> ()
    omp.terminator
  }
  %roots = llvm.mlir.addressof @roots : !llvm.ptr
  %own = omp.threadprivate %roots : !llvm.ptr -> !llvm.ptr
  llvm.call @use(%own) : (!llvm.ptr) -> ()
  llvm.return
}
