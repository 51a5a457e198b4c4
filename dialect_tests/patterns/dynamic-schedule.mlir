// A dynamic loop steals work only where it may, and has enough chunks to pay for that.
// RUN: omp-translate %s | FileCheck %s

llvm.func @f() {
  %one = llvm.mlir.constant(1 : i32) : i32
  %few = llvm.mlir.constant(100 : i32) : i32
  %many = llvm.mlir.constant(10000 : i32) : i32
  // Dynamic is 35; monotonic adds 2^29, and nonmonotonic 2^30.
  // CHECK: call void @__kmpc_dispatch_init_8u({{.*}}, i32 536870947, i64 1, i64 100,
  omp.wsloop schedule(dynamic) {
    omp.loop_nest (%i) : i32 = (%one) to (%few) inclusive step (%one) {
      omp.yield
    }
  }
  // CHECK: call void @__kmpc_dispatch_init_8u({{.*}}, i32 1073741859, i64 1, i64 10000,
  omp.wsloop schedule(dynamic) {
    omp.loop_nest (%i) : i32 = (%one) to (%many) inclusive step (%one) {
      omp.yield
    }
  }
  // CHECK: call void @__kmpc_dispatch_init_8u({{.*}}, i32 536870947, i64 1, i64 10000,
  omp.wsloop schedule(dynamic, monotonic) {
    omp.loop_nest (%i) : i32 = (%one) to (%many) inclusive step (%one) {
      omp.yield
    }
  }
  llvm.return
}
