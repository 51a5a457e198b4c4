// LLVM cannot prove this scatter free of dependences; the simd marks must tell it.
// RUN: omp-translate %s | FileCheck %s --check-prefix=MARKED
// RUN: omp-translate -O2 %s | FileCheck %s

// MARKED:      load float, {{.*}} !llvm.access.group ![[GROUP:[0-9]+]]
// MARKED-DAG:  !{!"llvm.loop.vectorize.width", i32 8}
// MARKED-DAG:  !{!"llvm.loop.parallel_accesses", ![[GROUP]]}

// CHECK-LABEL: @scatter(
// CHECK:         fmul <8 x float>
llvm.func @scatter(%to: !llvm.ptr, %from: !llvm.ptr, %where: !llvm.ptr, %n: i32) {
  %one = llvm.mlir.constant(1 : i32) : i32
  omp.simd simdlen(8) {
    omp.loop_nest (%i) : i32 = (%one) to (%n) inclusive step (%one) {
      %source = llvm.getelementptr %from[%i] : (!llvm.ptr, i32) -> !llvm.ptr, f32
      %value = llvm.load %source : !llvm.ptr -> f32
      %square = llvm.fmul %value, %value : f32
      %entry = llvm.getelementptr %where[%i] : (!llvm.ptr, i32) -> !llvm.ptr, i32
      %index = llvm.load %entry : !llvm.ptr -> i32
      %target = llvm.getelementptr %to[%index] : (!llvm.ptr, i32) -> !llvm.ptr, f32
      llvm.store %square, %target : f32, !llvm.ptr
      omp.yield
    }
  }
  llvm.return
}
