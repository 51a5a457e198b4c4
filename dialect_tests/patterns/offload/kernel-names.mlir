// A name holds the file's base name and line, never its folder. Local functions of two files differ.
// RUN: omp-translate --split-input-file %s | FileCheck %s

// CHECK: define weak_odr protected void @[[NAME:__omp_offloading_0_[0-9a-f]+_f_l7]](
// CHECK: define weak_odr protected void @[[NAME]]_1(
module attributes {omp.is_target_device = true} {
  llvm.func @f() {
    omp.target { omp.terminator } loc("/one/folder/a.f90":7:1)
    omp.target { omp.terminator } loc("/one/folder/a.f90":7:9)
    llvm.return
  }
}

// -----

// CHECK: c"[[NAME]]\00"
module attributes {omp.target_triples = ["x86_64-pc-linux-gnu"]} {
  llvm.func @f() {
    omp.target { omp.terminator } loc("elsewhere/a.f90":7:1)
    llvm.return
  }
}

// -----

// CHECK: define protected void @[[LOCAL:__omp_offloading_0_[0-9a-f]+_f_l7]](
module attributes {omp.is_target_device = true} {
  llvm.func internal @f() {
    omp.target { omp.terminator } loc("a.f90":7:1)
    llvm.return
  }
}

// -----

// CHECK:     define protected void
// CHECK-NOT: [[LOCAL]]
// CHECK:     ret void
module attributes {omp.is_target_device = true} {
  llvm.func internal @f() {
    omp.target { omp.terminator } loc("b.f90":7:1)
    llvm.return
  }
}
