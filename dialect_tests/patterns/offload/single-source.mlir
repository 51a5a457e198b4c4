// One host module gives both sides. They agree on names and arguments, and the device keeps what it needs.
// RUN: omp-translate --offload %s > %t.both
// RUN: omp-translate --no-kernel-opt --device-triple=nvptx64-nvidia-cuda --device-cpu=sm_90 < %s > %t.device
// RUN: cat %t.device >> %t.both && FileCheck %s < %t.both
// RUN: not grep -e host_only -e unused -e x86-64 %t.device
// RUN: omp-translate --device-triple=amdgcn-amd-amdhsa %s | FileCheck %s --check-prefix=AMD
// RUN: omp-translate --device-triple=amdgcn-amd-amdhsa --emit=obj %s | grep -a -q amdhsa.kernels
// RUN: not omp-translate --device-triple=riscv64 %s 2>&1 | grep "is no device triple"

// CHECK:     c"[[KERNEL:__omp_offloading_0_[0-9a-f]+_scale_l0]]\00"
// CHECK:     call i32 @__tgt_target_kernel(ptr {{.*}}, i64 -1, i32 {{%.*}}, i32 64, ptr @.[[KERNEL]].region_id,
// CHECK:     target triple = "nvptx64-nvidia-cuda"
// CHECK:     @[[KERNEL]]_kernel_environment = {{.*}} { i8 0, i8 1, i8 2, i32 1, i32 64, i32 1, i32 -1,
// CHECK:     define void @helper(
// The launch environment, the map, and three values from the host.
// CHECK:     ptx_kernel void @[[KERNEL]](ptr %0, ptr %1, ptr %2, ptr %3, ptr %4)
// CHECK:     "target-cpu"="sm_90"

// AMD: @factor = internal addrspace(1) constant
// AMD: alloca i32, {{.*}}addrspace(5)
// AMD: amdgpu_kernel void
llvm.mlir.global internal constant @factor(3 : i32) : i32
llvm.mlir.global @unused_variable(0 : i32) : i32
llvm.func @unused_declaration()
llvm.func @host_only() {
  llvm.call @unused_declaration() : () -> ()
  llvm.return
}
llvm.func @helper(%x: !llvm.ptr) attributes {target_cpu = "x86-64"} {
  %1 = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %1 x i32 : (i32) -> !llvm.ptr
  %address = llvm.mlir.addressof @factor : !llvm.ptr
  %factor = llvm.load %address : !llvm.ptr -> i32
  llvm.store %factor, %slot : i32, !llvm.ptr
  llvm.store %factor, %x : i32, !llvm.ptr
  llvm.return
}
llvm.func @scale(%x: !llvm.ptr, %n: i32, %count: i32) {
  llvm.call @host_only() : () -> ()
  %64 = llvm.mlir.constant(64 : i32) : i32
  %m = omp.map.info var_ptr(%x : !llvm.ptr, !llvm.array<100 x i32>) map_clauses(from) capture(ByRef) -> !llvm.ptr
  omp.target host_eval(%n -> %last, %count -> %teams, %64 -> %limit : i32, i32, i32) map_entries(%m -> %a : !llvm.ptr) {
    %1 = llvm.mlir.constant(1 : i32) : i32
    omp.teams num_teams(to %teams : i32) thread_limit(%limit : i32) {
      omp.parallel {
        omp.distribute {
          omp.wsloop {
            omp.loop_nest (%i) : i32 = (%1) to (%last) step (%1) {
              %element = llvm.getelementptr %a[%i] : (!llvm.ptr, i32) -> !llvm.ptr, i32
              llvm.call @helper(%element) : (!llvm.ptr) -> ()
              omp.yield
            }
          } {omp.composite}
        } {omp.composite}
        omp.terminator
      } {omp.composite}
      omp.terminator
    }
    omp.terminator
  }
  llvm.return
}
