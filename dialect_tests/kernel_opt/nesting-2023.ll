; The three-field environment of 2023. Giving up on a region sets the flag, and there is no Singleton-SPMD.
; RUN: omp-kernel-opt %s | FileCheck %s
target triple = "nvptx64"

%config = type { i8, i8, i8 }
%env = type { %config, ptr, ptr }

; CHECK: @unseen.env = constant %env { %config { i8 0, i8 1, i8 2 }
; CHECK: @serial.env = constant %env { %config { i8 0, i8 0, i8 1 }
@unseen.env = constant %env { %config { i8 0, i8 0, i8 2 }, ptr null, ptr null }
@serial.env = constant %env { %config { i8 1, i8 1, i8 1 }, ptr null, ptr null }

define weak void @unseen(ptr %region) "kernel" {
  %role = call i32 @__kmpc_target_init(ptr @unseen.env)
  call void @__kmpc_parallel_51(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr %region, ptr null, ptr null, i64 0)
  call void @__kmpc_target_deinit()
  ret void
}

define weak void @serial() "kernel" {
  %role = call i32 @__kmpc_target_init(ptr @serial.env)
  call void @__kmpc_target_deinit()
  ret void
}

declare i32 @__kmpc_target_init(ptr)
declare void @__kmpc_target_deinit()
declare void @__kmpc_parallel_51(ptr, i32, i32, i32, i32, ptr, ptr, ptr, i64)
