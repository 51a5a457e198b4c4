// A local moves to the allocator's memory with its alignment, and keeps its value.
// RUN: cat %S/Inputs/support.mlir %s > %t.mlir
// RUN: env OMP_NUM_THREADS=3 OMP_CANCELLATION=true omp-run %t.mlir | FileCheck %s --match-full-lines

llvm.func @main() -> i32 {
  %status = llvm.mlir.constant(0 : i32) : i32
  %zero = llvm.mlir.constant(0 : i64) : i64
  %one = llvm.mlir.constant(1 : i64) : i64
  %total = llvm.call @zeros(%one) : (i64) -> !llvm.ptr
  %local = llvm.alloca %one x i64 : (i64) -> !llvm.ptr
  llvm.store %one, %local : i64, !llvm.ptr
  omp.allocate_dir (%local : !llvm.ptr) align(4096) allocator(%one)
  llvm.call @add_to(%local, %one) : (!llvm.ptr, i64) -> ()
  // CHECK: 2
  llvm.call @show(%local) : (!llvm.ptr) -> ()
  %page = llvm.mlir.constant(4096 : i64) : i64
  %address = llvm.ptrtoint %local : !llvm.ptr to i64
  %offset = llvm.urem %address, %page : i64
  llvm.store %offset, %total : i64, !llvm.ptr
  // CHECK-NEXT: 0
  llvm.call @show(%total) : (!llvm.ptr) -> ()
  llvm.return %status : i32
}
