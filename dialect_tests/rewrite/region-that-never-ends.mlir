// A body whose every path stops the program leaves the code after it unreachable, and valid.
// RUN: omp-translate -O2 %s | FileCheck %s

llvm.func @abort()

// CHECK-LABEL: define internal void @f.omp.parallel(
// CHECK:         call void @abort()
llvm.func @f() {
  omp.parallel {
    omp.critical {
      llvm.call @abort() : () -> ()
      llvm.unreachable
    }
    omp.terminator
  }
  llvm.return
}
