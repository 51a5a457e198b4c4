// RUN: omp-translate %s | FileCheck %s
// RUN: sed 's/^module/module attributes {llvm.target_triple = "aarch64-linux-gnu"}/' %s | omp-translate - | FileCheck %s
// RUN: sed 's/^module/module attributes {llvm.target_triple = "riscv64-linux-gnu"}/' %s | omp-translate - | FileCheck %s
// RUN: sed 's/^module/module attributes {omp.is_gpu = true}/' %s | omp-translate - | FileCheck %s
// RUN: sed 's/^module/module attributes {llvm.target_triple = "m68k"}/' %s | not omp-translate - 2>&1 | FileCheck %s --check-prefix=UNKNOWN

// CHECK: target datalayout = "{{.*}}i64:64
// CHECK: ret i64 16
// UNKNOWN: error: the data layout of m68k is unknown
module {
  llvm.func @size() -> i64 attributes {omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (to)>} {
    %null = llvm.mlir.zero : !llvm.ptr
    %end = llvm.getelementptr %null[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32, i64)>
    %size = llvm.ptrtoint %end : !llvm.ptr to i64
    llvm.return %size : i64
  }
}
