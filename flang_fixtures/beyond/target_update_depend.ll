; ModuleID = '/tmp/wt/maps/flang_fixtures/beyond/target_update_depend.ll'
source_filename = "FIRModule"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.DynamicEnvironmentTy = type { i16 }
%struct.KernelEnvironmentTy = type { %struct.ConfigurationEnvironmentTy, ptr, ptr }
%struct.ConfigurationEnvironmentTy = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }

$_QQclX286129 = comdat any

$_QQclX7c55cbaeecbc70f9df3fb1350d30093a = comdat any

$_QQclX6F6B = comdat any

@__omp_rtl_debug_kind = weak_odr hidden constant i32 0
@__omp_rtl_assume_teams_oversubscription = weak_odr hidden constant i32 0
@__omp_rtl_assume_threads_oversubscription = weak_odr hidden constant i32 0
@__omp_rtl_assume_no_thread_state = weak_odr hidden constant i32 0
@__omp_rtl_assume_no_nested_parallelism = weak_odr hidden constant i32 0
@_QFEa = internal global [16 x i32] zeroinitializer
@_QQroX16xi4X0 = internal constant [16 x i32] [i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16]
@_QQroX16xi4X1 = internal constant [16 x i32] [i32 3, i32 6, i32 9, i32 12, i32 15, i32 18, i32 21, i32 24, i32 27, i32 30, i32 33, i32 36, i32 39, i32 42, i32 45, i32 48]
@_QQclX286129 = linkonce constant [3 x i8] c"(a)", comdat
@_QQclX7c55cbaeecbc70f9df3fb1350d30093a = linkonce constant [60 x i8] c"/tmp/wt/maps/flang_fixtures/beyond/target_update_depend.f90\00", comdat
@_QQclX6F6B = linkonce constant [2 x i8] c"ok", comdat
@0 = private unnamed_addr constant [70 x i8] c";/tmp/wt/maps/flang_fixtures/beyond/target_update_depend.f90;a;4;14;;\00", align 1
@1 = private unnamed_addr constant [75 x i8] c";/tmp/wt/maps/flang_fixtures/beyond/target_update_depend.f90;unknown;7;9;;\00", align 1
@__omp_offloading_fe00_20e81f__QQmain_l7_exec_mode = weak protected constant i8 1
@llvm.compiler.used = appending global [1 x ptr] [ptr @__omp_offloading_fe00_20e81f__QQmain_l7_exec_mode], section "llvm.metadata"
@2 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@3 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @2 }, align 8
@__omp_offloading_fe00_20e81f__QQmain_l7_dynamic_environment = weak_odr protected global %struct.DynamicEnvironmentTy zeroinitializer
@__omp_offloading_fe00_20e81f__QQmain_l7_kernel_environment = weak_odr protected constant %struct.KernelEnvironmentTy { %struct.ConfigurationEnvironmentTy { i8 1, i8 1, i8 1, i32 1, i32 256, i32 -1, i32 -1, i32 0, i32 0 }, ptr @3, ptr @__omp_offloading_fe00_20e81f__QQmain_l7_dynamic_environment }

declare void @free(ptr)

declare ptr @malloc(i64)

declare zeroext i1 @_FortranAAny(ptr, ptr, i32, i32)

declare void @_FortranAAssign(ptr, ptr, ptr, i32)

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #0

define weak_odr protected void @__omp_offloading_fe00_20e81f__QQmain_l7(ptr %0, ptr %1, ptr %2) #1 {
entry:
  %omp.private.alloc = alloca i32, align 4
  %3 = alloca ptr, align 8
  store ptr %1, ptr %3, align 8
  %4 = alloca ptr, align 8
  store ptr %2, ptr %4, align 8
  %5 = call i32 @__kmpc_target_init(ptr @__omp_offloading_fe00_20e81f__QQmain_l7_kernel_environment, ptr %0)
  %exec_user_code = icmp eq i32 %5, -1
  br i1 %exec_user_code, label %user_code.entry, label %worker.exit

user_code.entry:                                  ; preds = %entry
  %6 = load ptr, ptr %3, align 8, !align !4
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %user_code.entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.private.init

omp.private.init:                                 ; preds = %outlined.body
  br label %omp.private.copy

omp.private.copy:                                 ; preds = %omp.private.init
  %7 = load i32, ptr %4, align 4
  store i32 %7, ptr %omp.private.alloc, align 4
  br label %omp.target

omp.target3:                                      ; preds = %omp.target1
  store i32 %20, ptr %omp.private.alloc, align 4
  br label %omp.region.cont

omp.target2:                                      ; preds = %omp.target1
  store i32 %20, ptr %omp.private.alloc, align 4
  %8 = load i32, ptr %omp.private.alloc, align 4
  %9 = sext i32 %8 to i64
  %10 = sub nsw i64 %9, 1
  %11 = mul nsw i64 %10, 1
  %12 = mul nsw i64 %11, 1
  %13 = add nsw i64 %12, 0
  %14 = getelementptr i32, ptr %6, i64 %13
  %15 = load i32, ptr %14, align 4
  %16 = mul i32 %15, 3
  store i32 %16, ptr %14, align 4
  %17 = load i32, ptr %omp.private.alloc, align 4
  %18 = add nsw i32 %17, 1
  %19 = sub i64 %21, 1
  br label %omp.target1

omp.target1:                                      ; preds = %omp.target, %omp.target2
  %20 = phi i32 [ %18, %omp.target2 ], [ 1, %omp.target ]
  %21 = phi i64 [ %19, %omp.target2 ], [ 16, %omp.target ]
  %22 = icmp sgt i64 %21, 0
  br i1 %22, label %omp.target2, label %omp.target3

omp.target:                                       ; preds = %omp.private.copy
  br label %omp.target1

omp.region.cont:                                  ; preds = %omp.target3
  call void @__kmpc_target_deinit()
  ret void

worker.exit:                                      ; preds = %entry
  ret void
}

declare i32 @__kmpc_target_init(ptr, ptr)

declare void @__kmpc_target_deinit()

attributes #0 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #1 = { "nvvm.maxntid"="256" "omp_target_thread_limit"="256" }

!llvm.module.flags = !{!0, !1, !2}
!llvm.ident = !{!3}

!0 = !{i32 7, !"openmp-device", i32 52}
!1 = !{i32 7, !"openmp", i32 52}
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{!"Debian flang version 22.1.8"}
!4 = !{i64 4}
