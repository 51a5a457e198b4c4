; Private memory needs no guard, even behind a pointer that was copied with its descriptor.
; RUN: cat %S/Inputs/runtime.ll %s | omp-kernel-opt --report=%t.json | FileCheck %s --implicit-check-not=omp.guard
; RUN: FileCheck %s --check-prefix=REPORT < %t.json

; CHECK: @k.env = constant %env { %config { i8 0, i8 0, i8 3, i32 1, i32 128,
; REPORT:      "name": "k",
; REPORT-NEXT: "mode": "generic-spmd",
; REPORT-NEXT: "initial_mode": "generic",
; REPORT-NEXT: "may_nest": false,
; REPORT-NEXT: "guards": 0,
; REPORT-NEXT: "reasons": [],
@k.env = constant %env { %config { i8 1, i8 1, i8 1, i32 1, i32 128, i32 1, i32 -1, i32 0, i32 0 }, ptr null, ptr null }
define ptx_kernel void @k(ptr %launch, ptr %mapped) {
entry:
  %role = call i32 @__kmpc_target_init(ptr @k.env, ptr %launch)
  %is.main = icmp eq i32 %role, -1
  br i1 %is.main, label %main, label %exit
main:
  %local = alloca i32
  %box = alloca { ptr, i64 }
  %copy = alloca { ptr, i64 }
  %filled = insertvalue { ptr, i64 } { ptr undef, i64 4 }, ptr %local, 0
  store { ptr, i64 } %filled, ptr %box
  call void @llvm.memcpy.p0.p0.i64(ptr %copy, ptr %box, i64 16, i1 false)
  %base = load ptr, ptr %copy
  %size = load i32, ptr %mapped
  store i32 %size, ptr %base
  %threads = load i32, ptr %local
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 %threads, i32 -1, ptr @region, ptr @wrapper, ptr null, i64 0, i32 0)
  call void @__kmpc_target_deinit()
  br label %exit
exit:
  ret void
}
