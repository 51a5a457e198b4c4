// Constants are copied in, scalars travel as words, and aggregates in one record.
// RUN: omp-translate %s | FileCheck %s

llvm.func @use(i32, f64, !llvm.ptr, !llvm.struct<(ptr, i64)>)

// CHECK-LABEL: define void @f(
// CHECK:         %[[RECORD:.+]] = alloca { { ptr, i64 } }
// CHECK:         @__kmpc_fork_call(ptr @{{.*}}, i32 3, ptr @f.omp.parallel, ptr %{{.+}}, ptr %1, ptr %[[RECORD]])
// CHECK-LABEL: define internal void @f.omp.parallel(
// CHECK:         %[[REAL:.+]] = bitcast i64 %{{.+}} to double
// CHECK:         %[[PAIR:.+]] = load { ptr, i64 }
// CHECK:         call void @use(i32 7, double %[[REAL]], ptr %3, { ptr, i64 } %[[PAIR]])
llvm.func @f(%real: f64, %address: !llvm.ptr, %pair: !llvm.struct<(ptr, i64)>) {
  %seven = llvm.mlir.constant(7 : i32) : i32
  omp.parallel {
    llvm.call @use(%seven, %real, %address, %pair) : (i32, f64, !llvm.ptr, !llvm.struct<(ptr, i64)>) -> ()
    omp.terminator
  }
  llvm.return
}
