// omp-translate ends with the optimizer. Remarks have source lines, although the output has no debug info.
// RUN: omp-translate %s --remarks 2>%t.err | FileCheck %s --implicit-check-not='!dbg'
// RUN: FileCheck %s --check-prefix=REMARK < %t.err
// RUN: omp-translate %s --no-kernel-opt --report=%t.json -o /dev/null
// RUN: FileCheck %s --check-prefix=OFF < %t.json

// CHECK-DAG: quiet{{.*}}_kernel_environment = {{.*}} { i8 0, i8 0, i8 3,
// CHECK-DAG: loud{{.*}}_kernel_environment = {{.*}} { i8 0, i8 1, i8 1,
// OFF-COUNT-2: "mode": "generic"
module attributes {llvm.target_triple = "nvptx64-nvidia-cuda", omp.is_gpu = true, omp.is_target_device = true} {
  llvm.func @elsewhere()

  llvm.func @loud() {
    omp.target {
      // REMARK: from-mlir.mlir:[[@LINE+1]]:7: remark: {{.*}} stays generic: the call to 'elsewhere' {{.*}} [OMP121]
      llvm.call @elsewhere() : () -> ()
      omp.parallel {
        omp.terminator
      }
      omp.terminator
    }
    llvm.return
  }

  llvm.func @quiet() {
    // REMARK: from-mlir.mlir:[[@LINE+1]]:5: remark: made the generic kernel SPMD, with no guards {{.*}} [OMP120]
    omp.target {
      omp.parallel {
        omp.terminator
      }
      omp.parallel {
        omp.terminator
      }
      omp.terminator
    }
    llvm.return
  }
}
