// A loop that ends a parallel region leaves its barrier to the join, unless a local may still be in use.
// RUN: omp-translate %s | FileCheck %s

llvm.func @keep(!llvm.ptr)

// CHECK-LABEL: define internal void @last.omp.parallel(
// CHECK-COUNT-1: call void @__kmpc_barrier(
// CHECK-NOT:     call void @__kmpc_barrier(
llvm.func @last(%n: i32) {
  omp.parallel {
    omp.wsloop {
      omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
        omp.yield
      }
    }
    omp.wsloop {
      omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
        omp.yield
      }
    }
    omp.terminator
  }
  llvm.return
}

// CHECK-LABEL: define internal void @address_is_kept.omp.parallel(
// CHECK:         call void @__kmpc_barrier(
llvm.func @address_is_kept(%n: i32) {
  omp.parallel {
    %one = llvm.mlir.constant(1 : i32) : i32
    %local = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
    omp.wsloop {
      omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
        llvm.call @keep(%local) : (!llvm.ptr) -> ()
        omp.yield
      }
    }
    omp.terminator
  }
  llvm.return
}

// CHECK-LABEL: define internal void @task_shares_a_local.omp.parallel(
// CHECK:         call void @__kmpc_barrier(
llvm.func @task_shares_a_local(%n: i32) {
  omp.parallel {
    %one = llvm.mlir.constant(1 : i32) : i32
    %local = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
    omp.wsloop {
      omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
        omp.task {
          llvm.store %i, %local : i32, !llvm.ptr
          omp.terminator
        }
        omp.yield
      }
    }
    omp.terminator
  }
  llvm.return
}
