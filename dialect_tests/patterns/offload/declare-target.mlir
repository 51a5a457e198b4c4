// What each side holds of declared variables and functions.
// RUN: omp-translate --offload %s | FileCheck %s --check-prefix=HOST
// RUN: omp-translate --no-kernel-opt --device-triple=nvptx64-nvidia-cuda %s \
// RUN:   | FileCheck %s --implicit-check-not=host_ --implicit-check-not='@linked ' --implicit-check-not=__tgt

// HOST-DAG: @.offloading.entry.resident = {{.*}} i32 0, ptr @resident, ptr @{{.*}}, i64 12, {{.*}} section "llvm_offload_entries"
// HOST-DAG: @linked_decl_tgt_ref_ptr = weak global ptr @linked
// HOST-DAG: @.offloading.entry.linked_decl_tgt_ref_ptr = {{.*}} i32 1, ptr @linked_decl_tgt_ref_ptr, ptr @{{.*}}, i64 8,
// HOST-DAG: @.offloading.entry.requires = {{.*}} i32 16, ptr null, ptr @{{.*}}, i64 0, i64 16,

// CHECK: @resident = protected global [3 x i32] zeroinitializer
// CHECK: @linked_decl_tgt_ref_ptr = weak protected global ptr null
// The device's own version of a function runs the region in place; the host's version launches a kernel.
// CHECK: define void @both(
// CHECK:   load ptr, ptr @linked_decl_tgt_ref_ptr
// CHECK: ptx_kernel void @{{.*}}_both_l0(
// CHECK:   load ptr, ptr @linked_decl_tgt_ref_ptr
module attributes {omp.requires = #omp<clause_requires dynamic_allocators>} {
  llvm.mlir.global internal @resident(dense<0> : tensor<3xi32>) {omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (enter)>} : !llvm.array<3 x i32>
  llvm.mlir.global @linked(0 : i32) {omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (link)>} : i32
  llvm.mlir.global @host_variable(0 : i32) {omp.declare_target = #omp.declaretarget<device_type = (host), capture_clause = (to)>} : i32
  llvm.func @host_function() attributes {omp.declare_target = #omp.declaretarget<device_type = (host), capture_clause = (to)>} {
    llvm.return
  }
  llvm.func @both() attributes {omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (to)>} {
    omp.target {
      %address = llvm.mlir.addressof @linked : !llvm.ptr
      %1 = llvm.mlir.constant(1 : i32) : i32
      llvm.store %1, %address : i32, !llvm.ptr
      omp.terminator
    }
    llvm.return
  }
}
