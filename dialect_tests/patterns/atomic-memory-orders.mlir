// RUN: omp-translate %s | FileCheck %s

// CHECK-LABEL: @orders(
llvm.func @orders(%x: !llvm.ptr, %v: !llvm.ptr, %n: i32, %f: f64) {
  // CHECK: load atomic i32, ptr %0 acquire
  omp.atomic.read %v = %x memory_order(acquire) : !llvm.ptr, !llvm.ptr, i32
  // CHECK: store atomic double %3, ptr %0 seq_cst
  omp.atomic.write %x = %f memory_order(seq_cst) : !llvm.ptr, f64
  // CHECK: atomicrmw sub ptr %0, i32 %2 release
  omp.atomic.update memory_order(release) %x : !llvm.ptr {
  ^bb0(%old: i32):
    %new = llvm.sub %old, %n : i32
    omp.yield(%new : i32)
  }
  // CHECK: cmpxchg ptr %0, {{.*}} monotonic monotonic
  omp.atomic.update %x : !llvm.ptr {
  ^bb0(%old: i32):
    %new = llvm.sub %n, %old : i32
    omp.yield(%new : i32)
  }
  // CHECK: atomicrmw xchg ptr %0, i32 %2 acq_rel
  omp.atomic.capture memory_order(acq_rel) {
    omp.atomic.read %v = %x : !llvm.ptr, !llvm.ptr, i32
    omp.atomic.write %x = %n : !llvm.ptr, i32
  }
  llvm.return
}
