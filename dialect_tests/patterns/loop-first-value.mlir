// A thread's first value cannot wrap if the loop moves away from zero. LLVM needs to know, or the vectorized
// loop keeps a sign extension and a run-time check.
// RUN: omp-translate %s | FileCheck %s
// RUN: omp-translate -O2 %s | FileCheck %s --check-prefix=OPTIMIZED

// CHECK-LABEL: define void @away_from_zero(
// CHECK: [[OFFSET:%[0-9]+]] = trunc i64
// CHECK-NEXT: add nsw i32 [[OFFSET]], 1
// CHECK-NEXT: br label %omp.loop
// OPTIMIZED-LABEL: define void @away_from_zero(
// OPTIMIZED-NOT: scevcheck
// OPTIMIZED: vector.body:
// OPTIMIZED-NOT: {{sext|ashr}}
// OPTIMIZED: middle.block:
llvm.func @away_from_zero(%values: !llvm.ptr, %n: i32) {
  %one = llvm.mlir.constant(1 : i32) : i32
  omp.wsloop {
    omp.loop_nest (%i) : i32 = (%one) to (%n) inclusive step (%one) {
      %wide = llvm.sext %i : i32 to i64
      %element = llvm.getelementptr %values[%wide] : (!llvm.ptr, i64) -> !llvm.ptr, i32
      llvm.store %n, %element : i32, !llvm.ptr
      omp.yield
    }
  }
  llvm.return
}

// Here the distance from the start may not fit the type.
// CHECK-LABEL: define void @through_zero(
// CHECK: [[VALUE:%[0-9]+]] = add i64 -5,
// CHECK-NEXT: trunc i64 [[VALUE]] to i32
// CHECK-NEXT: br label %omp.loop
llvm.func @through_zero(%value: !llvm.ptr, %n: i32) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %low = llvm.mlir.constant(-5 : i32) : i32
  omp.wsloop {
    omp.loop_nest (%i) : i32 = (%low) to (%n) inclusive step (%one) {
      llvm.store %i, %value : i32, !llvm.ptr
      omp.yield
    }
  }
  llvm.return
}
