// RUN: omp-translate --verify-diagnostics %s

module attributes {llvm.target_triple = "spirv64-intel", omp.is_gpu = true, omp.is_target_device = true} {
  llvm.func @empty() {
    // expected-error @+1 {{kernels cannot be made for 'spirv64-intel'}}
    omp.target { omp.terminator }
    llvm.return
  }
}
