// Which kernels are SPMD by their form, and what bounds a launch.
// RUN: omp-translate --no-kernel-opt %s | FileCheck %s

// CHECK-DAG: _own_variable_is_read_l0_kernel_environment = {{.*}} { i8 0, i8 0, i8 2, i32 1, i32 256, i32 1, i32 1,
// CHECK-DAG: _own_variable_is_written_l0_kernel_environment = {{.*}} { i8 1, i8 0, i8 1, i32 1, i32 128,
// A generic kernel's main thread has a warp beyond the limit.
// CHECK-DAG: _mapped_data_is_written_l0_kernel_environment = {{.*}} { i8 1, i8 0, i8 1, i32 1, i32 96,
// CHECK-DAG: @__omp_rtl_assume_no_nested_parallelism = weak_odr hidden constant i32 1
// CHECK-NOT: _bare_l0_kernel_environment
// CHECK:     ptx_kernel void @{{.*}}_bare_l0(
// CHECK-NOT: __kmpc_target_init
// CHECK:     ret void
// CHECK:     "openmp-device", i32 52
module attributes {llvm.target_triple = "nvptx64-nvidia-cuda", omp.is_gpu = true, omp.is_target_device = true,
                   omp.flags = #omp.flags<assume_no_nested_parallelism = true, openmp_device_version = 52>} {
  llvm.func @own_variable_is_read() {
    omp.target {
      %c = llvm.mlir.constant(256 : i32) : i32
      %slot = llvm.alloca %c x i32 : (i32) -> !llvm.ptr
      llvm.store %c, %slot : i32, !llvm.ptr
      omp.parallel num_threads(%c : i32) {
        %x = llvm.load %slot : !llvm.ptr -> i32
        omp.terminator
      }
      omp.terminator
    }
    llvm.return
  }
  llvm.func @own_variable_is_written() {
    omp.target {
      %c = llvm.mlir.constant(1 : i32) : i32
      %slot = llvm.alloca %c x i32 : (i32) -> !llvm.ptr
      omp.parallel {
        llvm.store %c, %slot : i32, !llvm.ptr
        omp.terminator
      }
      omp.terminator
    }
    llvm.return
  }
  llvm.func @mapped_data_is_written(%x: !llvm.ptr) {
    %64 = llvm.mlir.constant(64 : i32) : i32
    %m = omp.map.info var_ptr(%x : !llvm.ptr, i32) map_clauses(from) capture(ByRef) -> !llvm.ptr
    omp.target thread_limit(%64 : i32) map_entries(%m -> %a : !llvm.ptr) {
      %c = llvm.mlir.constant(1 : i32) : i32
      llvm.store %c, %a : i32, !llvm.ptr
      omp.parallel { omp.terminator }
      omp.terminator
    }
    llvm.return
  }
  llvm.func @bare() {
    omp.target ompx_bare {
      omp.teams { omp.terminator }
      omp.terminator
    }
    llvm.return
  }
}
