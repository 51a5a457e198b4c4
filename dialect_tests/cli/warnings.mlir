// RUN: omp-translate %s -o /dev/null 2>&1 | FileCheck %s
// RUN: omp-translate %s -o /dev/null --verify-diagnostics 2>&1 | FileCheck %s --allow-empty --check-prefix=QUIET
// RUN: grep -v 'expected-[w]arning' %s | not omp-translate --verify-diagnostics 2>&1 | FileCheck %s --check-prefix=UNEXPECTED

// CHECK: warnings.mlir:[[#@LINE+6]]:3: warning: the allocator has no effect
// CHECK-NEXT: omp.parallel allocate
// UNEXPECTED: error: unexpected warning: the allocator has no effect
llvm.func @f(%allocator: i64, %x: !llvm.ptr) {
  // QUIET-NOT: {{.}}
  // expected-warning @below {{the allocator has no effect}}
  omp.parallel allocate(%allocator : i64 -> %x : !llvm.ptr) {
    omp.terminator
  }
  llvm.return
}
