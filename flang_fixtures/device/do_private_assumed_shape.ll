; ModuleID = 'FIRModule'
source_filename = "FIRModule"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.DynamicEnvironmentTy = type { i16 }
%struct.KernelEnvironmentTy = type { %struct.ConfigurationEnvironmentTy, ptr, ptr }
%struct.ConfigurationEnvironmentTy = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }

$_QQclX286129 = comdat any

$_QQclX09a36825f58f38ebdccbd3f62b1cedf4 = comdat any

$_QQclX6F6B = comdat any

@__omp_rtl_debug_kind = weak_odr hidden constant i32 0
@__omp_rtl_assume_teams_oversubscription = weak_odr hidden constant i32 0
@__omp_rtl_assume_threads_oversubscription = weak_odr hidden constant i32 0
@__omp_rtl_assume_no_thread_state = weak_odr hidden constant i32 0
@__omp_rtl_assume_no_nested_parallelism = weak_odr hidden constant i32 0
@_QQroX7xi4X0 = internal constant [7 x i32] [i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12]
@_QQclX286129 = linkonce constant [3 x i8] c"(a)", comdat
@_QQclX09a36825f58f38ebdccbd3f62b1cedf4 = linkonce constant [55 x i8] c"/work/shared/cases/device/do_private_assumed_shape.f90\00", comdat
@_QQclX6F6B = linkonce constant [2 x i8] c"ok", comdat
@0 = private unnamed_addr constant [68 x i8] c";/work/shared/cases/device/do_private_assumed_shape.f90;buf;12;16;;\00", align 1
@1 = private unnamed_addr constant [68 x i8] c";/work/shared/cases/device/do_private_assumed_shape.f90;out;12;24;;\00", align 1
@2 = private unnamed_addr constant [71 x i8] c";/work/shared/cases/device/do_private_assumed_shape.f90;unknown;11;3;;\00", align 1
@__omp_offloading_fe00_51001c__QFPrun_l13_exec_mode = weak protected constant i8 1
@llvm.compiler.used = appending global [1 x ptr] [ptr @__omp_offloading_fe00_51001c__QFPrun_l13_exec_mode], section "llvm.metadata"
@3 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@4 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @3 }, align 8
@__omp_offloading_fe00_51001c__QFPrun_l13_dynamic_environment = weak_odr protected global %struct.DynamicEnvironmentTy zeroinitializer
@__omp_offloading_fe00_51001c__QFPrun_l13_kernel_environment = weak_odr protected constant %struct.KernelEnvironmentTy { %struct.ConfigurationEnvironmentTy { i8 1, i8 1, i8 1, i32 1, i32 128, i32 -1, i32 -1, i32 0, i32 0 }, ptr @4, ptr @__omp_offloading_fe00_51001c__QFPrun_l13_dynamic_environment }

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #0

define weak_odr protected ptx_kernel void @__omp_offloading_fe00_51001c__QFPrun_l13(ptr %0, ptr %1, ptr %2, ptr %3) #1 {
entry:
  %4 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %5 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %6 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %7 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8
  %8 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %9 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %10 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %structArg = alloca { ptr, ptr, ptr, ptr, ptr }, align 8
  %11 = alloca ptr, align 8
  store ptr %1, ptr %11, align 8
  %12 = alloca ptr, align 8
  store ptr %2, ptr %12, align 8
  %13 = alloca ptr, align 8
  store ptr %3, ptr %13, align 8
  %14 = call i32 @__kmpc_target_init(ptr @__omp_offloading_fe00_51001c__QFPrun_l13_kernel_environment, ptr %0)
  %exec_user_code = icmp eq i32 %14, -1
  %omp.private.alloc = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %omp.private.alloc2 = alloca i32, align 4
  br label %omp.region.after_alloca1

omp.region.after_alloca1:                         ; preds = %entry
  br i1 %exec_user_code, label %user_code.entry, label %worker.exit

user_code.entry:                                  ; preds = %omp.region.after_alloca1
  %15 = load ptr, ptr %11, align 8, !align !4
  %16 = load ptr, ptr %12, align 8, !align !5
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %user_code.entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
  %17 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %15, i32 0, i32 6
  %18 = load i8, ptr %17, align 1
  %19 = and i8 %18, -2
  %20 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 undef, [1 x [3 x i64]] undef }, i8 %19, 6
  %21 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %15, i32 0, i32 7, i32 0, i32 0
  %22 = load i64, ptr %21, align 8
  %23 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %15, i32 0, i32 7, i32 0, i32 1
  %24 = load i64, ptr %23, align 8
  %25 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %15, i32 0, i32 7, i32 0, i32 2
  %26 = load i64, ptr %25, align 8
  %27 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %15, i32 0, i32 0
  %28 = load ptr, ptr %27, align 8
  %29 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %20, i64 1, 7, 0, 0
  %30 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %29, i64 %24, 7, 0, 1
  %31 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %30, i64 %26, 7, 0, 2
  %32 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %31, ptr %28, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %32, ptr %6, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %7, ptr %6, i32 48, i1 false)
  br label %omp.private.init

omp.private.init:                                 ; preds = %omp.target
  call void @llvm.memcpy.p0.p0.i32(ptr %10, ptr %7, i32 48, i1 false)
  %33 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %10, i32 0, i32 7, i64 0, i32 0
  %34 = load i64, ptr %33, align 8
  %35 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %10, i32 0, i32 7, i64 0, i32 1
  %36 = load i64, ptr %35, align 8
  %37 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %10, i32 0, i32 7, i64 0, i32 2
  %38 = load i64, ptr %37, align 8
  %39 = mul i64 %36, 1
  %40 = alloca i32, i64 %39, align 4
  %41 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef]] }, i64 %36, 7, 0, 1
  %42 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %41, i64 4, 7, 0, 2
  %43 = mul i64 4, %36
  %44 = mul i64 1, %36
  %45 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %42, ptr %40, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %45, ptr %9, align 8
  %46 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %9, i32 0, i32 6
  %47 = load i8, ptr %46, align 1
  %48 = and i8 %47, -2
  %49 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 undef, [1 x [3 x i64]] undef }, i8 %48, 6
  %50 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %9, i32 0, i32 7, i32 0, i32 0
  %51 = load i64, ptr %50, align 8
  %52 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %9, i32 0, i32 7, i32 0, i32 1
  %53 = load i64, ptr %52, align 8
  %54 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %9, i32 0, i32 7, i32 0, i32 2
  %55 = load i64, ptr %54, align 8
  %56 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %9, i32 0, i32 0
  %57 = load ptr, ptr %56, align 8
  %58 = mul i64 %36, %55
  %59 = icmp eq i64 %36, 0
  %60 = select i1 %59, i64 1, i64 %34
  %61 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %49, i64 %60, 7, 0, 0
  %62 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %61, i64 %36, 7, 0, 1
  %63 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %62, i64 %55, 7, 0, 2
  %64 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %63, ptr %57, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %64, ptr %8, align 8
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
  %gep_5 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 3
  store ptr %4, ptr %gep_5, align 8
  %gep_6 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 4
  store ptr %16, ptr %gep_6, align 8
  %65 = call i32 @omp_get_num_threads()
  call void @__kmpc_for_static_loop_4u(ptr @4, ptr @__omp_offloading_fe00_51001c__QFPrun_l13..omp_par, ptr %structArg, i32 7, i32 %65, i32 0, i8 0)
  br label %omp_loop.exit

omp_loop.exit:                                    ; preds = %omp_loop.preheader
  br label %omp_loop.after

omp_loop.after:                                   ; preds = %omp_loop.exit
  br label %omp.region.cont3

omp.region.cont3:                                 ; preds = %omp_loop.after
  br label %omp.region.cont

omp.region.cont:                                  ; preds = %omp.region.cont3
  call void @__kmpc_target_deinit()
  ret void

worker.exit:                                      ; preds = %omp.region.after_alloca1
  ret void
}

define internal void @__omp_offloading_fe00_51001c__QFPrun_l13..omp_par(i32 %0, ptr %1) #1 {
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
attributes #1 = { "nvvm.maxntid"="128" "omp_target_thread_limit"="128" "target-cpu"="sm_90" "target-features"="+sm_90" }
attributes #2 = { alwaysinline }
attributes #3 = { nounwind }

!llvm.module.flags = !{!0, !1, !2}
!llvm.ident = !{!3}

!0 = !{i32 7, !"openmp-device", i32 31}
!1 = !{i32 7, !"openmp", i32 31}
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{!"Debian flang version 22.1.8"}
!4 = !{i64 8}
!5 = !{i64 4}
