; RUN: not omp-kernel-opt %s 2>&1 | FileCheck %s
; RUN: not omp-kernel-opt %s --passes=fold,unheard-of 2>&1 | FileCheck %s --check-prefix=USAGE

; USAGE: there is no pass 'unheard-of'; choose from direct-calls, heap-to-stack,
; CHECK: bad-input.ll:[[@LINE+2]]:11: error: use of undefined value '%nothing'
define i32 @f() {
  ret i32 %nothing
}
