; ModuleID = 'FIRModule'
source_filename = "FIRModule"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.DynamicEnvironmentTy = type { i16 }
%struct.KernelEnvironmentTy = type { %struct.ConfigurationEnvironmentTy, ptr, ptr }
%struct.ConfigurationEnvironmentTy = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }

$_QQclX286129 = comdat any

$_QQclX31933363b5b6846c0a59d22776825b30 = comdat any

$_QQclX6F6B = comdat any

@__omp_rtl_debug_kind = weak_odr hidden constant i32 0
@__omp_rtl_assume_teams_oversubscription = weak_odr hidden constant i32 0
@__omp_rtl_assume_threads_oversubscription = weak_odr hidden constant i32 0
@__omp_rtl_assume_no_thread_state = weak_odr hidden constant i32 0
@__omp_rtl_assume_no_nested_parallelism = weak_odr hidden constant i32 0
@_QQroX7xi4X0 = internal constant [7 x i32] [i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12]
@_QQclX286129 = linkonce constant [3 x i8] c"(a)", comdat
@_QQclX31933363b5b6846c0a59d22776825b30 = linkonce constant [64 x i8] c"/tmp/wt/maps/flang_fixtures/device/do_private_assumed_shape.f90\00", comdat
@_QQclX6F6B = linkonce constant [2 x i8] c"ok", comdat
@0 = private unnamed_addr constant [77 x i8] c";/tmp/wt/maps/flang_fixtures/device/do_private_assumed_shape.f90;buf;12;16;;\00", align 1
@1 = private unnamed_addr constant [77 x i8] c";/tmp/wt/maps/flang_fixtures/device/do_private_assumed_shape.f90;out;12;24;;\00", align 1
@2 = private unnamed_addr constant [80 x i8] c";/tmp/wt/maps/flang_fixtures/device/do_private_assumed_shape.f90;unknown;11;3;;\00", align 1
@__omp_offloading_fe00_20e82c__QFPrun_l13_exec_mode = weak protected constant i8 1
@llvm.compiler.used = appending global [1 x ptr] [ptr @__omp_offloading_fe00_20e82c__QFPrun_l13_exec_mode], section "llvm.metadata"
@3 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@4 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @3 }, align 8
@__omp_offloading_fe00_20e82c__QFPrun_l13_dynamic_environment = weak_odr protected global %struct.DynamicEnvironmentTy zeroinitializer
@__omp_offloading_fe00_20e82c__QFPrun_l13_kernel_environment = weak_odr protected constant %struct.KernelEnvironmentTy { %struct.ConfigurationEnvironmentTy { i8 1, i8 1, i8 1, i32 1, i32 256, i32 -1, i32 -1, i32 0, i32 0 }, ptr @4, ptr @__omp_offloading_fe00_20e82c__QFPrun_l13_dynamic_environment }

declare void @free(ptr)

declare ptr @malloc(i64)

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #0

define weak_odr protected void @__omp_offloading_fe00_20e82c__QFPrun_l13(ptr %0, ptr %1, ptr %2, ptr %3) #1 {
entry:
  %4 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %5 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %6 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %7 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8
  %8 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %9 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %10 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %11 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %structArg = alloca { ptr, ptr, ptr, ptr, ptr }, align 8
  %12 = alloca ptr, align 8
  store ptr %1, ptr %12, align 8
  %13 = alloca ptr, align 8
  store ptr %2, ptr %13, align 8
  %14 = alloca ptr, align 8
  store ptr %3, ptr %14, align 8
  %15 = call i32 @__kmpc_target_init(ptr @__omp_offloading_fe00_20e82c__QFPrun_l13_kernel_environment, ptr %0)
  %exec_user_code = icmp eq i32 %15, -1
  %omp.private.alloc = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %omp.private.alloc2 = alloca i32, align 4
  br label %omp.region.after_alloca1

omp.region.after_alloca1:                         ; preds = %entry
  br i1 %exec_user_code, label %user_code.entry, label %worker.exit

user_code.entry:                                  ; preds = %omp.region.after_alloca1
  %16 = load ptr, ptr %12, align 8, !align !4
  %17 = load ptr, ptr %13, align 8, !align !5
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %user_code.entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
  %18 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %16, i32 0, i32 6
  %19 = load i8, ptr %18, align 1
  %20 = and i8 %19, -2
  %21 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 undef, [1 x [3 x i64]] undef }, i8 %20, 6
  %22 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %16, i32 0, i32 7, i32 0, i32 0
  %23 = load i64, ptr %22, align 8
  %24 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %16, i32 0, i32 7, i32 0, i32 1
  %25 = load i64, ptr %24, align 8
  %26 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %16, i32 0, i32 7, i32 0, i32 2
  %27 = load i64, ptr %26, align 8
  %28 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %16, i32 0, i32 0
  %29 = load ptr, ptr %28, align 8
  %30 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %21, i64 1, 7, 0, 0
  %31 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %30, i64 %25, 7, 0, 1
  %32 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %31, i64 %27, 7, 0, 2
  %33 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %32, ptr %29, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %33, ptr %6, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %7, ptr %6, i32 48, i1 false)
  br label %omp.private.init

omp.private.init:                                 ; preds = %omp.target
  call void @llvm.memcpy.p0.p0.i32(ptr %10, ptr %7, i32 48, i1 false)
  %34 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %10, i32 0, i32 7, i64 0, i32 0
  %35 = load i64, ptr %34, align 8
  %36 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %10, i32 0, i32 7, i64 0, i32 1
  %37 = load i64, ptr %36, align 8
  %38 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %10, i32 0, i32 7, i64 0, i32 2
  %39 = load i64, ptr %38, align 8
  %40 = mul i64 4, %37
  %41 = icmp sgt i64 %40, 0
  %42 = select i1 %41, i64 %40, i64 1
  %43 = call ptr @malloc(i64 %42)
  %44 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef]] }, i64 %37, 7, 0, 1
  %45 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %44, i64 4, 7, 0, 2
  %46 = mul i64 4, %37
  %47 = mul i64 1, %37
  %48 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %45, ptr %43, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %48, ptr %9, align 8
  %49 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %9, i32 0, i32 6
  %50 = load i8, ptr %49, align 1
  %51 = and i8 %50, -2
  %52 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 undef, [1 x [3 x i64]] undef }, i8 %51, 6
  %53 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %9, i32 0, i32 7, i32 0, i32 0
  %54 = load i64, ptr %53, align 8
  %55 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %9, i32 0, i32 7, i32 0, i32 1
  %56 = load i64, ptr %55, align 8
  %57 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %9, i32 0, i32 7, i32 0, i32 2
  %58 = load i64, ptr %57, align 8
  %59 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %9, i32 0, i32 0
  %60 = load ptr, ptr %59, align 8
  %61 = mul i64 %37, %58
  %62 = icmp eq i64 %37, 0
  %63 = select i1 %62, i64 1, i64 %35
  %64 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %52, i64 %63, 7, 0, 0
  %65 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %64, i64 %37, 7, 0, 1
  %66 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %65, i64 %58, 7, 0, 2
  %67 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %66, ptr %60, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %67, ptr %8, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %omp.private.alloc, ptr %8, i32 48, i1 false)
  br label %omp.wsloop.region

omp.wsloop.region:                                ; preds = %omp.private.init
  br label %omp_loop.preheader

omp_loop.preheader:                               ; preds = %omp.wsloop.region
  %gep_omp.private.alloc2 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %omp.private.alloc2, ptr %gep_omp.private.alloc2, align 8
  %gep_ = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %5, ptr %gep_, align 8
  %gep_omp.private.alloc = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 2
  store ptr %omp.private.alloc, ptr %gep_omp.private.alloc, align 8
  %gep_8 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 3
  store ptr %4, ptr %gep_8, align 8
  %gep_9 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 4
  store ptr %17, ptr %gep_9, align 8
  %68 = call i32 @omp_get_num_threads()
  call void @__kmpc_for_static_loop_4u(ptr @4, ptr @__omp_offloading_fe00_20e82c__QFPrun_l13..omp_par, ptr %structArg, i32 7, i32 %68, i32 0, i8 0)
  br label %omp_loop.exit

omp_loop.exit:                                    ; preds = %omp_loop.preheader
  br label %omp_loop.after

omp_loop.after:                                   ; preds = %omp_loop.exit
  br label %omp.region.cont3

omp.region.cont3:                                 ; preds = %omp_loop.after
  br label %omp.private.dealloc

omp.private.dealloc7:                             ; preds = %omp.private.dealloc6, %omp.private.dealloc
  br label %omp.region.cont5

omp.private.dealloc6:                             ; preds = %omp.private.dealloc
  call void @free(ptr %70)
  br label %omp.private.dealloc7

omp.private.dealloc:                              ; preds = %omp.region.cont3
  call void @llvm.memcpy.p0.p0.i32(ptr %11, ptr %omp.private.alloc, i32 48, i1 false)
  %69 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %11, i32 0, i32 0
  %70 = load ptr, ptr %69, align 8
  %71 = ptrtoint ptr %70 to i64
  %72 = icmp ne i64 %71, 0
  br i1 %72, label %omp.private.dealloc6, label %omp.private.dealloc7

omp.region.cont5:                                 ; preds = %omp.private.dealloc7
  br label %omp.region.cont

omp.region.cont:                                  ; preds = %omp.region.cont5
  call void @__kmpc_target_deinit()
  ret void

worker.exit:                                      ; preds = %omp.region.after_alloca1
  ret void
}

define internal void @__omp_offloading_fe00_20e82c__QFPrun_l13..omp_par(i32 %0, ptr %1) #1 {
omp_loop.body:
  %gep_omp.private.alloc2 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 0
  %loadgep_omp.private.alloc2 = load ptr, ptr %gep_omp.private.alloc2, align 8, !align !5
  %gep_ = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 1
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !4
  %gep_omp.private.alloc = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 2
  %loadgep_omp.private.alloc = load ptr, ptr %gep_omp.private.alloc, align 8, !align !4
  %gep_1 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 3
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !4
  %gep_3 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 4
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !5
  %2 = mul i32 %0, 1
  %3 = add i32 %2, 1
  br label %omp.loop_nest.region

omp.loop_nest.region:                             ; preds = %omp_loop.body
  store i32 %3, ptr %loadgep_omp.private.alloc2, align 4
  %4 = load i32, ptr %loadgep_omp.private.alloc2, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr %loadgep_, ptr %loadgep_omp.private.alloc, i32 48, i1 false)
  %5 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_, i32 0, i32 7, i64 0, i32 0
  %6 = load i64, ptr %5, align 8
  %7 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_, i32 0, i32 7, i64 0, i32 1
  %8 = load i64, ptr %7, align 8
  %9 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_, i32 0, i32 7, i64 0, i32 2
  %10 = load i64, ptr %9, align 8
  %11 = sub nsw i64 2, %6
  %12 = mul nsw i64 %11, 1
  %13 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_, i32 0, i32 7, i32 0, i32 2
  %14 = load i64, ptr %13, align 8
  %15 = mul nsw i64 %12, %14
  %16 = add nsw i64 %15, 0
  %17 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_, i32 0, i32 0
  %18 = load ptr, ptr %17, align 8
  %19 = getelementptr i8, ptr %18, i64 %16
  store i32 %4, ptr %19, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr %loadgep_2, ptr %loadgep_omp.private.alloc, i32 48, i1 false)
  %20 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_2, i32 0, i32 7, i64 0, i32 0
  %21 = load i64, ptr %20, align 8
  %22 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_2, i32 0, i32 7, i64 0, i32 1
  %23 = load i64, ptr %22, align 8
  %24 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_2, i32 0, i32 7, i64 0, i32 2
  %25 = load i64, ptr %24, align 8
  %26 = sub nsw i64 2, %21
  %27 = mul nsw i64 %26, 1
  %28 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_2, i32 0, i32 7, i32 0, i32 2
  %29 = load i64, ptr %28, align 8
  %30 = mul nsw i64 %27, %29
  %31 = add nsw i64 %30, 0
  %32 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_2, i32 0, i32 0
  %33 = load ptr, ptr %32, align 8
  %34 = getelementptr i8, ptr %33, i64 %31
  %35 = load i32, ptr %34, align 4
  %36 = trunc i64 %23 to i32
  %37 = add i32 %35, %36
  %38 = load i32, ptr %loadgep_omp.private.alloc2, align 4
  %39 = sext i32 %38 to i64
  %40 = sub nsw i64 %39, 1
  %41 = mul nsw i64 %40, 1
  %42 = mul nsw i64 %41, 1
  %43 = add nsw i64 %42, 0
  %44 = getelementptr i32, ptr %loadgep_4, i64 %43
  store i32 %37, ptr %44, align 4
  br label %omp.region.cont4

omp.region.cont4:                                 ; preds = %omp.loop_nest.region
  br label %omp.prelatch.exitStub

omp.prelatch.exitStub:                            ; preds = %omp.region.cont4
  ret void
}

declare i32 @__kmpc_target_init(ptr, ptr)

declare void @__kmpc_target_deinit()

; Function Attrs: alwaysinline
declare void @__kmpc_for_static_loop_4u(ptr, ptr, ptr, i32, i32, i32, i8) #2

; Function Attrs: nounwind
declare i32 @omp_get_num_threads() #3

attributes #0 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #1 = { "nvvm.maxntid"="256" "omp_target_thread_limit"="256" }
attributes #2 = { alwaysinline }
attributes #3 = { nounwind }

!llvm.module.flags = !{!0, !1, !2}
!llvm.ident = !{!3}

!0 = !{i32 7, !"openmp-device", i32 52}
!1 = !{i32 7, !"openmp", i32 52}
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{!"Debian flang version 22.1.8"}
!4 = !{i64 8}
!5 = !{i64 4}
