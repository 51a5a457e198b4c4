// RUN: omp-translate %s | FileCheck %s

// CHECK-LABEL: @hints(
// CHECK:         %[[DATA:.+]] = load ptr, ptr %[[POINTER:.+]],
// CHECK:         @llvm.assume(i1 true) [ "align"(ptr %[[DATA]], i64 64) ]
// CHECK:         store i32 {{.*}} !nontemporal
// CHECK-NOT:     parallel_accesses
// CHECK:       !{!"llvm.loop.vectorize.width", i32 4}
// CHECK-NOT:     parallel_accesses
llvm.func @hints(%to: !llvm.ptr, %n: i32) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %pointer = llvm.alloca %one x !llvm.ptr : (i32) -> !llvm.ptr
  omp.simd aligned(%pointer : !llvm.ptr -> 64 : i64) nontemporal(%to : !llvm.ptr) safelen(6) {
    omp.loop_nest (%i) : i32 = (%one) to (%n) step (%one) {
      %target = llvm.getelementptr %to[%i] : (!llvm.ptr, i32) -> !llvm.ptr, i32
      llvm.store %i, %target : i32, !llvm.ptr
      omp.yield
    }
  }
  llvm.return
}
