// RUN: omp-translate %s --stop-after=convert | FileCheck %s --check-prefix=CONVERTED
// RUN: omp-translate %s | FileCheck %s

// CONVERTED: llvm.func @f(%{{.*}}: i64, %{{.*}}: !llvm.ptr, %{{.*}}: !llvm.ptr, %{{.*}}: i64)
// CONVERTED: omp.parallel
// CONVERTED: llvm.cond_br

// CHECK: call {{.*}}@__kmpc_fork_call
// CHECK: define internal void @f.omp.parallel
// CHECK: call float @llvm.sqrt.f32
func.func @f(%n: index, %x: memref<f32>) {
  %c1 = arith.constant 1 : index
  omp.parallel {
    memref.alloca_scope {
      scf.for %i = %c1 to %n step %c1 {
        %v = memref.load %x[] : memref<f32>
        %root = math.sqrt %v : f32
        memref.store %root, %x[] : memref<f32>
      }
    }
    omp.terminator
  }
  return
}
