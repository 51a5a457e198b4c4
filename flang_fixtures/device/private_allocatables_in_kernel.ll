; ModuleID = 'FIRModule'
source_filename = "FIRModule"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.DynamicEnvironmentTy = type { i16 }
%struct.KernelEnvironmentTy = type { %struct.ConfigurationEnvironmentTy, ptr, ptr }
%struct.ConfigurationEnvironmentTy = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }

$_QQclX49d2263e2992fe33a5168ffa9569c783 = comdat any

$_QQclX286129 = comdat any

$_QQclX6F6B = comdat any

@__omp_rtl_debug_kind = weak_odr hidden constant i32 0
@__omp_rtl_assume_teams_oversubscription = weak_odr hidden constant i32 0
@__omp_rtl_assume_threads_oversubscription = weak_odr hidden constant i32 0
@__omp_rtl_assume_no_thread_state = weak_odr hidden constant i32 0
@__omp_rtl_assume_no_nested_parallelism = weak_odr hidden constant i32 0
@_QFEgiven = internal global { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }
@_QFEres = internal global [20 x i32] zeroinitializer
@_QFEscratch = internal global { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }
@_QQclX49d2263e2992fe33a5168ffa9569c783 = linkonce constant [70 x i8] c"/tmp/wt/maps/flang_fixtures/device/private_allocatables_in_kernel.f90\00", comdat
@_QQroX4xi4X0 = internal constant [4 x i32] [i32 1, i32 2, i32 3, i32 4]
@_QQroX20xi4X1 = internal constant [20 x i32] [i32 53, i32 103, i32 153, i32 203, i32 253, i32 303, i32 353, i32 403, i32 453, i32 503, i32 553, i32 603, i32 653, i32 703, i32 753, i32 803, i32 853, i32 903, i32 953, i32 1003]
@_QQclX286129 = linkonce constant [3 x i8] c"(a)", comdat
@_QQclX6F6B = linkonce constant [2 x i8] c"ok", comdat
@0 = private unnamed_addr constant [84 x i8] c";/tmp/wt/maps/flang_fixtures/device/private_allocatables_in_kernel.f90;given;5;27;;\00", align 1
@1 = private unnamed_addr constant [86 x i8] c";/tmp/wt/maps/flang_fixtures/device/private_allocatables_in_kernel.f90;scratch;5;37;;\00", align 1
@2 = private unnamed_addr constant [82 x i8] c";/tmp/wt/maps/flang_fixtures/device/private_allocatables_in_kernel.f90;res;6;14;;\00", align 1
@3 = private unnamed_addr constant [85 x i8] c";/tmp/wt/maps/flang_fixtures/device/private_allocatables_in_kernel.f90;unknown;9;3;;\00", align 1
@4 = private unnamed_addr constant [86 x i8] c";/tmp/wt/maps/flang_fixtures/device/private_allocatables_in_kernel.f90;unknown;10;9;;\00", align 1
@5 = private unnamed_addr constant [86 x i8] c";/tmp/wt/maps/flang_fixtures/device/private_allocatables_in_kernel.f90;unknown;5;27;;\00", align 1
@6 = private unnamed_addr constant [86 x i8] c";/tmp/wt/maps/flang_fixtures/device/private_allocatables_in_kernel.f90;unknown;5;37;;\00", align 1
@__omp_offloading_fe00_20e834__QQmain_l10_exec_mode = weak protected constant i8 2
@llvm.compiler.used = appending global [1 x ptr] [ptr @__omp_offloading_fe00_20e834__QQmain_l10_exec_mode], section "llvm.metadata"
@7 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@8 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @7 }, align 8
@__omp_offloading_fe00_20e834__QQmain_l10_dynamic_environment = weak_odr protected global %struct.DynamicEnvironmentTy zeroinitializer
@__omp_offloading_fe00_20e834__QQmain_l10_kernel_environment = weak_odr protected constant %struct.KernelEnvironmentTy { %struct.ConfigurationEnvironmentTy { i8 0, i8 1, i8 2, i32 1, i32 4, i32 -1, i32 -1, i32 0, i32 0 }, ptr @8, ptr @__omp_offloading_fe00_20e834__QQmain_l10_dynamic_environment }

declare void @free(ptr)

declare ptr @malloc(i64)

declare zeroext i1 @_FortranAAny(ptr, ptr, i32, i32)

declare void @_FortranAAssign(ptr, ptr, ptr, i32)

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #0

define weak_odr protected void @__omp_offloading_fe00_20e834__QQmain_l10(ptr %0, ptr %1, ptr %2, ptr %3, ptr %4, ptr %5) #1 {
entry:
  %omp.private.alloc = alloca i32, align 4
  %6 = alloca [1 x ptr], align 8
  %structArg = alloca { ptr, ptr, ptr }, align 8
  %7 = alloca ptr, align 8
  store ptr %1, ptr %7, align 8
  %8 = alloca ptr, align 8
  store ptr %2, ptr %8, align 8
  %9 = alloca ptr, align 8
  store ptr %3, ptr %9, align 8
  %10 = alloca ptr, align 8
  store ptr %4, ptr %10, align 8
  %11 = alloca ptr, align 8
  store ptr %5, ptr %11, align 8
  %12 = call i32 @__kmpc_target_init(ptr @__omp_offloading_fe00_20e834__QQmain_l10_kernel_environment, ptr %0)
  %exec_user_code = icmp eq i32 %12, -1
  br i1 %exec_user_code, label %user_code.entry, label %worker.exit

user_code.entry:                                  ; preds = %entry
  %13 = load ptr, ptr %7, align 8, !align !4
  %14 = load ptr, ptr %8, align 8, !align !4
  %15 = load ptr, ptr %9, align 8, !align !5
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %user_code.entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.private.init

omp.private.init:                                 ; preds = %outlined.body
  br label %omp.private.copy

omp.private.copy:                                 ; preds = %omp.private.init
  %16 = load i32, ptr %11, align 4
  store i32 %16, ptr %omp.private.alloc, align 4
  br label %omp.target

omp.target:                                       ; preds = %omp.private.copy
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @8)
  br label %omp_parallel

omp_parallel:                                     ; preds = %omp.target
  %gep_ = getelementptr { ptr, ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %13, ptr %gep_, align 8
  %gep_42 = getelementptr { ptr, ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %14, ptr %gep_42, align 8
  %gep_43 = getelementptr { ptr, ptr, ptr }, ptr %structArg, i32 0, i32 2
  store ptr %15, ptr %gep_43, align 8
  %17 = getelementptr inbounds [1 x ptr], ptr %6, i64 0, i64 0
  store ptr %structArg, ptr %17, align 8
  call void @__kmpc_parallel_60(ptr @8, i32 %omp_global_thread_num, i32 1, i32 4, i32 -1, ptr @__omp_offloading_fe00_20e834__QQmain_l10..omp_par.1, ptr null, ptr %6, i64 1, i32 0)
  br label %omp.par.exit

omp.par.exit:                                     ; preds = %omp_parallel
  br label %omp.region.cont

omp.region.cont:                                  ; preds = %omp.par.exit
  call void @__kmpc_target_deinit()
  ret void

worker.exit:                                      ; preds = %entry
  ret void
}

; Function Attrs: nounwind
define internal void @__omp_offloading_fe00_20e834__QQmain_l10..omp_par.1(ptr noalias noundef %tid.addr, ptr noalias noundef %zero.addr, ptr %0) #2 {
omp.par.entry:
  %gep_ = getelementptr { ptr, ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !4
  %gep_1 = getelementptr { ptr, ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !4
  %gep_3 = getelementptr { ptr, ptr, ptr }, ptr %0, i32 0, i32 2
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !5
  %structArg = alloca { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, align 8
  %tid.addr.local = alloca i32, align 4
  %1 = load i32, ptr %tid.addr, align 4
  store i32 %1, ptr %tid.addr.local, align 4
  %tid = load i32, ptr %tid.addr.local, align 4
  %omp.private.alloc5 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %omp.private.alloc6 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %omp.private.alloc7 = alloca i32, align 4
  %omp.private.alloc8 = alloca i32, align 4
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %4 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %5 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %6 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %7 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %8 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %9 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %10 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %11 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %12 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %13 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %14 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %15 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %16 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  br label %omp.region.after_alloca4

omp.region.after_alloca4:                         ; preds = %omp.par.entry
  br label %omp.region.after_alloca1

omp.region.after_alloca1:                         ; preds = %omp.region.after_alloca4
  br label %omp.par.region

omp.par.region:                                   ; preds = %omp.region.after_alloca1
  br label %omp.par.region3

omp.par.region3:                                  ; preds = %omp.par.region
  br label %omp.private.init9

omp.private.init9:                                ; preds = %omp.par.region3
  br label %omp.private.init11

omp.private.init11:                               ; preds = %omp.private.init9
  call void @llvm.memcpy.p0.p0.i32(ptr %8, ptr %loadgep_, i32 48, i1 false)
  %17 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %8, i32 0, i32 0
  %18 = load ptr, ptr %17, align 8
  %19 = ptrtoint ptr %18 to i64
  %20 = icmp eq i64 %19, 0
  br i1 %20, label %omp.private.init12, label %omp.private.init13

omp.private.init13:                               ; preds = %omp.private.init11
  %21 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %8, i32 0, i32 7, i64 0, i32 0
  %22 = load i64, ptr %21, align 8
  %23 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %8, i32 0, i32 7, i64 0, i32 1
  %24 = load i64, ptr %23, align 8
  %25 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %8, i32 0, i32 7, i64 0, i32 2
  %26 = load i64, ptr %25, align 8
  %27 = mul i64 4, %24
  %28 = icmp sgt i64 %27, 0
  %29 = select i1 %28, i64 %27, i64 1
  %30 = call ptr @malloc(i64 %29)
  %31 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef]] }, i64 %24, 7, 0, 1
  %32 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %31, i64 4, 7, 0, 2
  %33 = mul i64 4, %24
  %34 = mul i64 1, %24
  %35 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %32, ptr %30, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %35, ptr %6, align 8
  %36 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %6, i32 0, i32 6
  %37 = load i8, ptr %36, align 1
  %38 = and i8 %37, -2
  %39 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 undef, [1 x [3 x i64]] undef }, i8 %38, 6
  %40 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %6, i32 0, i32 7, i32 0, i32 0
  %41 = load i64, ptr %40, align 8
  %42 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %6, i32 0, i32 7, i32 0, i32 1
  %43 = load i64, ptr %42, align 8
  %44 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %6, i32 0, i32 7, i32 0, i32 2
  %45 = load i64, ptr %44, align 8
  %46 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %6, i32 0, i32 0
  %47 = load ptr, ptr %46, align 8
  %48 = mul i64 %24, %45
  %49 = icmp eq i64 %24, 0
  %50 = select i1 %49, i64 1, i64 %22
  %51 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %39, i64 %50, 7, 0, 0
  %52 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %51, i64 %24, 7, 0, 1
  %53 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %52, i64 %45, 7, 0, 2
  %54 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %53, ptr %47, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %54, ptr %5, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %omp.private.alloc5, ptr %5, i32 48, i1 false)
  br label %omp.private.init14

omp.private.init14:                               ; preds = %omp.private.init12, %omp.private.init13
  br label %omp.region.cont10

omp.region.cont10:                                ; preds = %omp.private.init14
  %55 = phi ptr [ %omp.private.alloc5, %omp.private.init14 ]
  br label %omp.private.init16

omp.private.init16:                               ; preds = %omp.region.cont10
  call void @llvm.memcpy.p0.p0.i32(ptr %12, ptr %loadgep_2, i32 48, i1 false)
  %56 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %12, i32 0, i32 0
  %57 = load ptr, ptr %56, align 8
  %58 = ptrtoint ptr %57 to i64
  %59 = icmp eq i64 %58, 0
  br i1 %59, label %omp.private.init17, label %omp.private.init18

omp.private.init18:                               ; preds = %omp.private.init16
  %60 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %12, i32 0, i32 7, i64 0, i32 0
  %61 = load i64, ptr %60, align 8
  %62 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %12, i32 0, i32 7, i64 0, i32 1
  %63 = load i64, ptr %62, align 8
  %64 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %12, i32 0, i32 7, i64 0, i32 2
  %65 = load i64, ptr %64, align 8
  %66 = mul i64 4, %63
  %67 = icmp sgt i64 %66, 0
  %68 = select i1 %67, i64 %66, i64 1
  %69 = call ptr @malloc(i64 %68)
  %70 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef]] }, i64 %63, 7, 0, 1
  %71 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %70, i64 4, 7, 0, 2
  %72 = mul i64 4, %63
  %73 = mul i64 1, %63
  %74 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %71, ptr %69, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %74, ptr %10, align 8
  %75 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %10, i32 0, i32 6
  %76 = load i8, ptr %75, align 1
  %77 = and i8 %76, -2
  %78 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 undef, [1 x [3 x i64]] undef }, i8 %77, 6
  %79 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %10, i32 0, i32 7, i32 0, i32 0
  %80 = load i64, ptr %79, align 8
  %81 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %10, i32 0, i32 7, i32 0, i32 1
  %82 = load i64, ptr %81, align 8
  %83 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %10, i32 0, i32 7, i32 0, i32 2
  %84 = load i64, ptr %83, align 8
  %85 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %10, i32 0, i32 0
  %86 = load ptr, ptr %85, align 8
  %87 = mul i64 %63, %84
  %88 = icmp eq i64 %63, 0
  %89 = select i1 %88, i64 1, i64 %61
  %90 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %78, i64 %89, 7, 0, 0
  %91 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %90, i64 %63, 7, 0, 1
  %92 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %91, i64 %84, 7, 0, 2
  %93 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %92, ptr %86, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %93, ptr %9, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %omp.private.alloc6, ptr %9, i32 48, i1 false)
  br label %omp.private.init19

omp.private.init19:                               ; preds = %omp.private.init17, %omp.private.init18
  br label %omp.region.cont15

omp.region.cont15:                                ; preds = %omp.private.init19
  %94 = phi ptr [ %omp.private.alloc6, %omp.private.init19 ]
  br label %omp.private.copy20

omp.private.copy20:                               ; preds = %omp.region.cont15
  br label %omp.private.copy22

omp.private.copy22:                               ; preds = %omp.private.copy20
  call void @llvm.memcpy.p0.p0.i32(ptr %14, ptr %55, i32 48, i1 false)
  %95 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %14, i32 0, i32 0
  %96 = load ptr, ptr %95, align 8
  %97 = ptrtoint ptr %96 to i64
  %98 = icmp ne i64 %97, 0
  br i1 %98, label %omp.private.copy23, label %omp.private.copy24

omp.private.copy24:                               ; preds = %omp.private.copy23, %omp.private.copy22
  br label %omp.region.cont21

omp.region.cont21:                                ; preds = %omp.private.copy24
  %99 = phi ptr [ %55, %omp.private.copy24 ]
  br label %omp.wsloop.region

omp.wsloop.region:                                ; preds = %omp.region.cont21
  br label %omp_loop.preheader

omp_loop.preheader:                               ; preds = %omp.wsloop.region
  %gep_omp.private.alloc8 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %omp.private.alloc8, ptr %gep_omp.private.alloc8, align 8
  %gep_omp.private.alloc7 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %omp.private.alloc7, ptr %gep_omp.private.alloc7, align 8
  %gep_5 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 2
  store ptr %2, ptr %gep_5, align 8
  %gep_37 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 3
  store ptr %94, ptr %gep_37, align 8
  %gep_38 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 4
  store ptr %loadgep_4, ptr %gep_38, align 8
  %gep_39 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 5
  store ptr %4, ptr %gep_39, align 8
  %gep_40 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 6
  store ptr %55, ptr %gep_40, align 8
  %gep_41 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 7
  store ptr %3, ptr %gep_41, align 8
  %100 = call i32 @omp_get_num_threads()
  call void @__kmpc_for_static_loop_4u(ptr @8, ptr @__omp_offloading_fe00_20e834__QQmain_l10..omp_par, ptr %structArg, i32 20, i32 %100, i32 0, i8 0)
  br label %omp_loop.exit

omp_loop.exit:                                    ; preds = %omp_loop.preheader
  br label %omp_loop.after

omp_loop.after:                                   ; preds = %omp_loop.exit
  br label %omp.region.cont25

omp.region.cont25:                                ; preds = %omp_loop.after
  br label %omp.private.dealloc

omp.private.dealloc:                              ; preds = %omp.region.cont25
  call void @llvm.memcpy.p0.p0.i32(ptr %15, ptr %55, i32 48, i1 false)
  %101 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %15, i32 0, i32 0
  %102 = load ptr, ptr %101, align 8
  %103 = ptrtoint ptr %102 to i64
  %104 = icmp ne i64 %103, 0
  br i1 %104, label %omp.private.dealloc31, label %omp.private.dealloc32

omp.private.dealloc32:                            ; preds = %omp.private.dealloc31, %omp.private.dealloc
  br label %omp.region.cont30

omp.region.cont30:                                ; preds = %omp.private.dealloc32
  br label %omp.private.dealloc34

omp.private.dealloc34:                            ; preds = %omp.region.cont30
  call void @llvm.memcpy.p0.p0.i32(ptr %16, ptr %94, i32 48, i1 false)
  %105 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %16, i32 0, i32 0
  %106 = load ptr, ptr %105, align 8
  %107 = ptrtoint ptr %106 to i64
  %108 = icmp ne i64 %107, 0
  br i1 %108, label %omp.private.dealloc35, label %omp.private.dealloc36

omp.private.dealloc36:                            ; preds = %omp.private.dealloc35, %omp.private.dealloc34
  br label %omp.region.cont33

omp.region.cont33:                                ; preds = %omp.private.dealloc36
  br label %omp.region.cont2

omp.region.cont2:                                 ; preds = %omp.region.cont33
  br label %omp.par.pre_finalize

omp.par.pre_finalize:                             ; preds = %omp.region.cont2
  br label %.fini

.fini:                                            ; preds = %omp.par.pre_finalize
  br label %omp.par.exit.exitStub

omp.private.dealloc35:                            ; preds = %omp.private.dealloc34
  call void @free(ptr %106)
  br label %omp.private.dealloc36

omp.private.dealloc31:                            ; preds = %omp.private.dealloc
  call void @free(ptr %102)
  br label %omp.private.dealloc32

omp.private.copy23:                               ; preds = %omp.private.copy22
  call void @llvm.memcpy.p0.p0.i32(ptr %13, ptr %loadgep_, i32 48, i1 false)
  call void @_FortranAAssign(ptr %55, ptr %13, ptr @_QQclX49d2263e2992fe33a5168ffa9569c783, i32 5)
  br label %omp.private.copy24

omp.private.init17:                               ; preds = %omp.private.init16
  %109 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }, ptr %57, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %109, ptr %11, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %omp.private.alloc6, ptr %11, i32 48, i1 false)
  br label %omp.private.init19

omp.private.init12:                               ; preds = %omp.private.init11
  %110 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }, ptr %18, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %110, ptr %7, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %omp.private.alloc5, ptr %7, i32 48, i1 false)
  br label %omp.private.init14

omp.par.exit.exitStub:                            ; preds = %.fini
  ret void
}

define internal void @__omp_offloading_fe00_20e834__QQmain_l10..omp_par(i32 %0, ptr %1) #1 {
omp_loop.body:
  %gep_omp.private.alloc8 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 0
  %loadgep_omp.private.alloc8 = load ptr, ptr %gep_omp.private.alloc8, align 8, !align !5
  %gep_omp.private.alloc7 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 1
  %loadgep_omp.private.alloc7 = load ptr, ptr %gep_omp.private.alloc7, align 8, !align !5
  %gep_ = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 2
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !4
  %gep_1 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 3
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !6
  %gep_3 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 4
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !5
  %gep_5 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 5
  %loadgep_6 = load ptr, ptr %gep_5, align 8, !align !4
  %gep_7 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 6
  %loadgep_8 = load ptr, ptr %gep_7, align 8, !align !6
  %gep_9 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 7
  %loadgep_10 = load ptr, ptr %gep_9, align 8, !align !4
  %2 = mul i32 %0, 1
  %3 = add i32 %2, 1
  br label %omp.loop_nest.region

omp.loop_nest.region:                             ; preds = %omp_loop.body
  store i32 %3, ptr %loadgep_omp.private.alloc8, align 4
  br label %omp.loop_nest.region27

omp.loop_nest.region27:                           ; preds = %omp.loop_nest.region28, %omp.loop_nest.region
  %4 = phi i32 [ %90, %omp.loop_nest.region28 ], [ 3, %omp.loop_nest.region ]
  %5 = phi i64 [ %91, %omp.loop_nest.region28 ], [ 4, %omp.loop_nest.region ]
  %6 = icmp sgt i64 %5, 0
  br i1 %6, label %omp.loop_nest.region28, label %omp.loop_nest.region29

omp.loop_nest.region29:                           ; preds = %omp.loop_nest.region27
  store i32 %4, ptr %loadgep_omp.private.alloc7, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr %loadgep_, ptr %loadgep_2, i32 48, i1 false)
  %7 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_, i32 0, i32 0
  %8 = load ptr, ptr %7, align 8
  %9 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_, i32 0, i32 7, i64 0, i32 0
  %10 = load i64, ptr %9, align 8
  %11 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_, i32 0, i32 7, i64 0, i32 1
  %12 = load i64, ptr %11, align 8
  %13 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_, i32 0, i32 7, i64 0, i32 2
  %14 = load i64, ptr %13, align 8
  %15 = sub nsw i64 3, %10
  %16 = mul nsw i64 %15, 1
  %17 = mul nsw i64 %16, 1
  %18 = add nsw i64 %17, 0
  %19 = mul nsw i64 1, %12
  %20 = getelementptr i32, ptr %8, i64 %18
  %21 = load i32, ptr %20, align 4
  %22 = sub nsw i64 4, %10
  %23 = mul nsw i64 %22, 1
  %24 = mul nsw i64 %23, 1
  %25 = add nsw i64 %24, 0
  %26 = mul nsw i64 1, %12
  %27 = getelementptr i32, ptr %8, i64 %25
  %28 = load i32, ptr %27, align 4
  %29 = add i32 %21, %28
  %30 = sub nsw i64 5, %10
  %31 = mul nsw i64 %30, 1
  %32 = mul nsw i64 %31, 1
  %33 = add nsw i64 %32, 0
  %34 = mul nsw i64 1, %12
  %35 = getelementptr i32, ptr %8, i64 %33
  %36 = load i32, ptr %35, align 4
  %37 = add i32 %29, %36
  %38 = sub nsw i64 6, %10
  %39 = mul nsw i64 %38, 1
  %40 = mul nsw i64 %39, 1
  %41 = add nsw i64 %40, 0
  %42 = mul nsw i64 1, %12
  %43 = getelementptr i32, ptr %8, i64 %41
  %44 = load i32, ptr %43, align 4
  %45 = add i32 %37, %44
  %46 = trunc i64 %10 to i32
  %47 = add i32 %45, %46
  %48 = load i32, ptr %loadgep_omp.private.alloc8, align 4
  %49 = sext i32 %48 to i64
  %50 = sub nsw i64 %49, 1
  %51 = mul nsw i64 %50, 1
  %52 = mul nsw i64 %51, 1
  %53 = add nsw i64 %52, 0
  %54 = getelementptr i32, ptr %loadgep_4, i64 %53
  store i32 %47, ptr %54, align 4
  br label %omp.region.cont26

omp.region.cont26:                                ; preds = %omp.loop_nest.region29
  br label %omp.prelatch.exitStub

omp.loop_nest.region28:                           ; preds = %omp.loop_nest.region27
  store i32 %4, ptr %loadgep_omp.private.alloc7, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr %loadgep_6, ptr %loadgep_8, i32 48, i1 false)
  %55 = load i32, ptr %loadgep_omp.private.alloc7, align 4
  %56 = sext i32 %55 to i64
  %57 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_6, i32 0, i32 0
  %58 = load ptr, ptr %57, align 8
  %59 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_6, i32 0, i32 7, i64 0, i32 0
  %60 = load i64, ptr %59, align 8
  %61 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_6, i32 0, i32 7, i64 0, i32 1
  %62 = load i64, ptr %61, align 8
  %63 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_6, i32 0, i32 7, i64 0, i32 2
  %64 = load i64, ptr %63, align 8
  %65 = sub nsw i64 %56, %60
  %66 = mul nsw i64 %65, 1
  %67 = mul nsw i64 %66, 1
  %68 = add nsw i64 %67, 0
  %69 = mul nsw i64 1, %62
  %70 = getelementptr i32, ptr %58, i64 %68
  %71 = load i32, ptr %70, align 4
  %72 = mul i32 %71, %55
  %73 = load i32, ptr %loadgep_omp.private.alloc8, align 4
  %74 = mul i32 %72, %73
  call void @llvm.memcpy.p0.p0.i32(ptr %loadgep_10, ptr %loadgep_2, i32 48, i1 false)
  %75 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_10, i32 0, i32 0
  %76 = load ptr, ptr %75, align 8
  %77 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_10, i32 0, i32 7, i64 0, i32 0
  %78 = load i64, ptr %77, align 8
  %79 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_10, i32 0, i32 7, i64 0, i32 1
  %80 = load i64, ptr %79, align 8
  %81 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_10, i32 0, i32 7, i64 0, i32 2
  %82 = load i64, ptr %81, align 8
  %83 = sub nsw i64 %56, %78
  %84 = mul nsw i64 %83, 1
  %85 = mul nsw i64 %84, 1
  %86 = add nsw i64 %85, 0
  %87 = mul nsw i64 1, %80
  %88 = getelementptr i32, ptr %76, i64 %86
  store i32 %74, ptr %88, align 4
  %89 = load i32, ptr %loadgep_omp.private.alloc7, align 4
  %90 = add nsw i32 %89, 1
  %91 = sub i64 %5, 1
  br label %omp.loop_nest.region27

omp.prelatch.exitStub:                            ; preds = %omp.region.cont26
  ret void
}

declare i32 @__kmpc_target_init(ptr, ptr)

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) #3

declare void @__kmpc_target_deinit()

; Function Attrs: alwaysinline
declare void @__kmpc_for_static_loop_4u(ptr, ptr, ptr, i32, i32, i32, i8) #4

; Function Attrs: nounwind
declare i32 @omp_get_num_threads() #3

; Function Attrs: alwaysinline
declare void @__kmpc_parallel_60(ptr, i32, i32, i32, i32, ptr, ptr, ptr, i64, i32) #4

attributes #0 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #1 = { "nvvm.maxntid"="4" "omp_target_thread_limit"="4" }
attributes #2 = { nounwind "nvvm.maxntid"="4" "omp_target_thread_limit"="4" }
attributes #3 = { nounwind }
attributes #4 = { alwaysinline }

!llvm.module.flags = !{!0, !1, !2}
!llvm.ident = !{!3}

!0 = !{i32 7, !"openmp-device", i32 52}
!1 = !{i32 7, !"openmp", i32 52}
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{!"Debian flang version 22.1.8"}
!4 = !{i64 8}
!5 = !{i64 4}
!6 = !{i64 1}
