; ModuleID = 'FIRModule'
source_filename = "FIRModule"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.DynamicEnvironmentTy = type { i16 }
%struct.KernelEnvironmentTy = type { %struct.ConfigurationEnvironmentTy, ptr, ptr }
%struct.ConfigurationEnvironmentTy = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }

$_QQclX286129 = comdat any

$_QQclXc199aeb480e44428e1b2994eca9ad784 = comdat any

$_QQclX6F6B = comdat any

@__omp_rtl_debug_kind = weak_odr hidden constant i32 0
@__omp_rtl_assume_teams_oversubscription = weak_odr hidden constant i32 0
@__omp_rtl_assume_threads_oversubscription = weak_odr hidden constant i32 0
@__omp_rtl_assume_no_thread_state = weak_odr hidden constant i32 0
@__omp_rtl_assume_no_nested_parallelism = weak_odr hidden constant i32 0
@_QQclX286129 = linkonce constant [3 x i8] c"(a)", comdat
@_QQclXc199aeb480e44428e1b2994eca9ad784 = linkonce constant [65 x i8] c"/tmp/wt/maps/flang_fixtures/device/unmapped_scalar_is_copied.f90\00", comdat
@_QQclX6F6B = linkonce constant [2 x i8] c"ok", comdat
@0 = private unnamed_addr constant [78 x i8] c";/tmp/wt/maps/flang_fixtures/device/unmapped_scalar_is_copied.f90;seen;5;22;;\00", align 1
@1 = private unnamed_addr constant [80 x i8] c";/tmp/wt/maps/flang_fixtures/device/unmapped_scalar_is_copied.f90;unknown;7;3;;\00", align 1
@2 = private unnamed_addr constant [81 x i8] c";/tmp/wt/maps/flang_fixtures/device/unmapped_scalar_is_copied.f90;unknown;8;11;;\00", align 1
@__omp_offloading_fe00_20e842__QQmain_l8_exec_mode = weak protected constant i8 1
@llvm.compiler.used = appending global [1 x ptr] [ptr @__omp_offloading_fe00_20e842__QQmain_l8_exec_mode], section "llvm.metadata"
@3 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@4 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @3 }, align 8
@__omp_offloading_fe00_20e842__QQmain_l8_dynamic_environment = weak_odr protected global %struct.DynamicEnvironmentTy zeroinitializer
@__omp_offloading_fe00_20e842__QQmain_l8_kernel_environment = weak_odr protected constant %struct.KernelEnvironmentTy { %struct.ConfigurationEnvironmentTy { i8 1, i8 1, i8 1, i32 1, i32 256, i32 -1, i32 -1, i32 0, i32 0 }, ptr @4, ptr @__omp_offloading_fe00_20e842__QQmain_l8_dynamic_environment }

define weak_odr protected void @__omp_offloading_fe00_20e842__QQmain_l8(ptr %0, ptr %1, ptr %2, ptr %3) #0 {
entry:
  %omp.private.alloc = alloca i32, align 4
  %4 = alloca ptr, align 8
  store ptr %1, ptr %4, align 8
  %5 = alloca ptr, align 8
  store ptr %2, ptr %5, align 8
  %6 = alloca ptr, align 8
  store ptr %3, ptr %6, align 8
  %7 = call i32 @__kmpc_target_init(ptr @__omp_offloading_fe00_20e842__QQmain_l8_kernel_environment, ptr %0)
  %exec_user_code = icmp eq i32 %7, -1
  br i1 %exec_user_code, label %user_code.entry, label %worker.exit

user_code.entry:                                  ; preds = %entry
  %8 = load ptr, ptr %4, align 8, !align !4
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %user_code.entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.private.init

omp.private.init:                                 ; preds = %outlined.body
  br label %omp.private.copy

omp.private.copy:                                 ; preds = %omp.private.init
  %9 = load i32, ptr %6, align 4
  store i32 %9, ptr %omp.private.alloc, align 4
  br label %omp.target

omp.target:                                       ; preds = %omp.private.copy
  %10 = load i32, ptr %omp.private.alloc, align 4
  %11 = add i32 %10, 2
  store i32 %11, ptr %omp.private.alloc, align 4
  %12 = load i32, ptr %omp.private.alloc, align 4
  store i32 %12, ptr %8, align 4
  br label %omp.region.cont

omp.region.cont:                                  ; preds = %omp.target
  call void @__kmpc_target_deinit()
  ret void

worker.exit:                                      ; preds = %entry
  ret void
}

declare i32 @__kmpc_target_init(ptr, ptr)

declare void @__kmpc_target_deinit()

attributes #0 = { "nvvm.maxntid"="256" "omp_target_thread_limit"="256" }

!llvm.module.flags = !{!0, !1, !2}
!llvm.ident = !{!3}

!0 = !{i32 7, !"openmp-device", i32 52}
!1 = !{i32 7, !"openmp", i32 52}
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{!"Debian flang version 22.1.8"}
!4 = !{i64 4}
