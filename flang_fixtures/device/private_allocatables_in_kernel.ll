; ModuleID = 'FIRModule'
source_filename = "FIRModule"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.DynamicEnvironmentTy = type { i16 }
%struct.KernelEnvironmentTy = type { %struct.ConfigurationEnvironmentTy, ptr, ptr }
%struct.ConfigurationEnvironmentTy = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }

$_QQclXcb4b2f3420816242b8683e5771b3c8db = comdat any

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
@_QQclXcb4b2f3420816242b8683e5771b3c8db = linkonce constant [61 x i8] c"/work/shared/cases/device/private_allocatables_in_kernel.f90\00", comdat
@_QQroX4xi4X0 = internal constant [4 x i32] [i32 1, i32 2, i32 3, i32 4]
@_QQroX20xi4X1 = internal constant [20 x i32] [i32 53, i32 103, i32 153, i32 203, i32 253, i32 303, i32 353, i32 403, i32 453, i32 503, i32 553, i32 603, i32 653, i32 703, i32 753, i32 803, i32 853, i32 903, i32 953, i32 1003]
@_QQclX286129 = linkonce constant [3 x i8] c"(a)", comdat
@_QQclX6F6B = linkonce constant [2 x i8] c"ok", comdat
@0 = private unnamed_addr constant [75 x i8] c";/work/shared/cases/device/private_allocatables_in_kernel.f90;given;5;27;;\00", align 1
@1 = private unnamed_addr constant [77 x i8] c";/work/shared/cases/device/private_allocatables_in_kernel.f90;scratch;5;37;;\00", align 1
@2 = private unnamed_addr constant [73 x i8] c";/work/shared/cases/device/private_allocatables_in_kernel.f90;res;6;14;;\00", align 1
@3 = private unnamed_addr constant [76 x i8] c";/work/shared/cases/device/private_allocatables_in_kernel.f90;unknown;9;3;;\00", align 1
@4 = private unnamed_addr constant [77 x i8] c";/work/shared/cases/device/private_allocatables_in_kernel.f90;unknown;5;27;;\00", align 1
@5 = private unnamed_addr constant [77 x i8] c";/work/shared/cases/device/private_allocatables_in_kernel.f90;unknown;5;37;;\00", align 1
@__omp_offloading_fe00_510020__QQmain_l10_exec_mode = weak protected constant i8 2
@llvm.compiler.used = appending global [1 x ptr] [ptr @__omp_offloading_fe00_510020__QQmain_l10_exec_mode], section "llvm.metadata"
@6 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@7 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @6 }, align 8
@__omp_offloading_fe00_510020__QQmain_l10_dynamic_environment = weak_odr protected global %struct.DynamicEnvironmentTy zeroinitializer
@__omp_offloading_fe00_510020__QQmain_l10_kernel_environment = weak_odr protected constant %struct.KernelEnvironmentTy { %struct.ConfigurationEnvironmentTy { i8 0, i8 1, i8 2, i32 1, i32 4, i32 -1, i32 -1, i32 0, i32 0 }, ptr @7, ptr @__omp_offloading_fe00_510020__QQmain_l10_dynamic_environment }

declare void @free(ptr)

declare ptr @malloc(i64)

declare zeroext i1 @_FortranAAny(ptr, ptr, i32, i32) #0

declare void @_FortranAAssign(ptr, ptr, ptr, i32) #0

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #1

define weak_odr protected ptx_kernel void @__omp_offloading_fe00_510020__QQmain_l10(ptr %0, ptr %1, ptr %2, ptr %3, ptr %4, ptr %5) #2 {
entry:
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
  %12 = call i32 @__kmpc_target_init(ptr @__omp_offloading_fe00_510020__QQmain_l10_kernel_environment, ptr %0)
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
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @7)
  br label %omp_parallel

omp_parallel:                                     ; preds = %omp.target
  %gep_ = getelementptr { ptr, ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %13, ptr %gep_, align 8
  %gep_32 = getelementptr { ptr, ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %14, ptr %gep_32, align 8
  %gep_33 = getelementptr { ptr, ptr, ptr }, ptr %structArg, i32 0, i32 2
  store ptr %15, ptr %gep_33, align 8
  %16 = getelementptr inbounds [1 x ptr], ptr %6, i64 0, i64 0
  store ptr %structArg, ptr %16, align 8
  call void @__kmpc_parallel_60(ptr @7, i32 %omp_global_thread_num, i32 1, i32 4, i32 -1, ptr @__omp_offloading_fe00_510020__QQmain_l10..omp_par1, ptr null, ptr %6, i64 1, i32 0)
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
define internal void @__omp_offloading_fe00_510020__QQmain_l10..omp_par1(ptr noalias noundef %tid.addr, ptr noalias noundef %zero.addr, ptr %0) #3 {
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
  %omp.private.alloc = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %omp.private.alloc5 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %omp.private.alloc6 = alloca i32, align 4
  %omp.private.alloc7 = alloca i32, align 4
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
  br label %omp.region.after_alloca4

omp.region.after_alloca4:                         ; preds = %omp.par.entry
  br label %omp.region.after_alloca1

omp.region.after_alloca1:                         ; preds = %omp.region.after_alloca4
  br label %omp.par.region

omp.par.region:                                   ; preds = %omp.region.after_alloca1
  br label %omp.par.region3

omp.par.region3:                                  ; preds = %omp.par.region
  br label %omp.private.init

omp.private.init:                                 ; preds = %omp.par.region3
  br label %omp.private.init9

omp.private.init9:                                ; preds = %omp.private.init
  call void @llvm.memcpy.p0.p0.i32(ptr %8, ptr %loadgep_, i32 48, i1 false)
  %15 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %8, i32 0, i32 0
  %16 = load ptr, ptr %15, align 8
  %17 = ptrtoint ptr %16 to i64
  %18 = icmp eq i64 %17, 0
  br i1 %18, label %omp.private.init10, label %omp.private.init11

omp.private.init11:                               ; preds = %omp.private.init9
  %19 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %8, i32 0, i32 7, i64 0, i32 0
  %20 = load i64, ptr %19, align 8
  %21 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %8, i32 0, i32 7, i64 0, i32 1
  %22 = load i64, ptr %21, align 8
  %23 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %8, i32 0, i32 7, i64 0, i32 2
  %24 = load i64, ptr %23, align 8
  %25 = mul i64 %22, 1
  %26 = alloca i32, i64 %25, align 4
  %27 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef]] }, i64 %22, 7, 0, 1
  %28 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %27, i64 4, 7, 0, 2
  %29 = mul i64 4, %22
  %30 = mul i64 1, %22
  %31 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %28, ptr %26, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %31, ptr %6, align 8
  %32 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %6, i32 0, i32 6
  %33 = load i8, ptr %32, align 1
  %34 = and i8 %33, -2
  %35 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 undef, [1 x [3 x i64]] undef }, i8 %34, 6
  %36 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %6, i32 0, i32 7, i32 0, i32 0
  %37 = load i64, ptr %36, align 8
  %38 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %6, i32 0, i32 7, i32 0, i32 1
  %39 = load i64, ptr %38, align 8
  %40 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %6, i32 0, i32 7, i32 0, i32 2
  %41 = load i64, ptr %40, align 8
  %42 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %6, i32 0, i32 0
  %43 = load ptr, ptr %42, align 8
  %44 = mul i64 %22, %41
  %45 = icmp eq i64 %22, 0
  %46 = select i1 %45, i64 1, i64 %20
  %47 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %35, i64 %46, 7, 0, 0
  %48 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %47, i64 %22, 7, 0, 1
  %49 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %48, i64 %41, 7, 0, 2
  %50 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %49, ptr %43, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %50, ptr %5, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %omp.private.alloc, ptr %5, i32 48, i1 false)
  br label %omp.private.init12

omp.private.init12:                               ; preds = %omp.private.init10, %omp.private.init11
  br label %omp.region.cont8

omp.region.cont8:                                 ; preds = %omp.private.init12
  %51 = phi ptr [ %omp.private.alloc, %omp.private.init12 ]
  br label %omp.private.init14

omp.private.init14:                               ; preds = %omp.region.cont8
  call void @llvm.memcpy.p0.p0.i32(ptr %12, ptr %loadgep_2, i32 48, i1 false)
  %52 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %12, i32 0, i32 0
  %53 = load ptr, ptr %52, align 8
  %54 = ptrtoint ptr %53 to i64
  %55 = icmp eq i64 %54, 0
  br i1 %55, label %omp.private.init15, label %omp.private.init16

omp.private.init16:                               ; preds = %omp.private.init14
  %56 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %12, i32 0, i32 7, i64 0, i32 0
  %57 = load i64, ptr %56, align 8
  %58 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %12, i32 0, i32 7, i64 0, i32 1
  %59 = load i64, ptr %58, align 8
  %60 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %12, i32 0, i32 7, i64 0, i32 2
  %61 = load i64, ptr %60, align 8
  %62 = mul i64 %59, 1
  %63 = alloca i32, i64 %62, align 4
  %64 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef]] }, i64 %59, 7, 0, 1
  %65 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %64, i64 4, 7, 0, 2
  %66 = mul i64 4, %59
  %67 = mul i64 1, %59
  %68 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %65, ptr %63, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %68, ptr %10, align 8
  %69 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %10, i32 0, i32 6
  %70 = load i8, ptr %69, align 1
  %71 = and i8 %70, -2
  %72 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 undef, [1 x [3 x i64]] undef }, i8 %71, 6
  %73 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %10, i32 0, i32 7, i32 0, i32 0
  %74 = load i64, ptr %73, align 8
  %75 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %10, i32 0, i32 7, i32 0, i32 1
  %76 = load i64, ptr %75, align 8
  %77 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %10, i32 0, i32 7, i32 0, i32 2
  %78 = load i64, ptr %77, align 8
  %79 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %10, i32 0, i32 0
  %80 = load ptr, ptr %79, align 8
  %81 = mul i64 %59, %78
  %82 = icmp eq i64 %59, 0
  %83 = select i1 %82, i64 1, i64 %57
  %84 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %72, i64 %83, 7, 0, 0
  %85 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %84, i64 %59, 7, 0, 1
  %86 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %85, i64 %78, 7, 0, 2
  %87 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %86, ptr %80, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %87, ptr %9, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %omp.private.alloc5, ptr %9, i32 48, i1 false)
  br label %omp.private.init17

omp.private.init17:                               ; preds = %omp.private.init15, %omp.private.init16
  br label %omp.region.cont13

omp.region.cont13:                                ; preds = %omp.private.init17
  %88 = phi ptr [ %omp.private.alloc5, %omp.private.init17 ]
  br label %omp.private.copy

omp.private.copy:                                 ; preds = %omp.region.cont13
  br label %omp.private.copy19

omp.private.copy19:                               ; preds = %omp.private.copy
  call void @llvm.memcpy.p0.p0.i32(ptr %14, ptr %51, i32 48, i1 false)
  %89 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %14, i32 0, i32 0
  %90 = load ptr, ptr %89, align 8
  %91 = ptrtoint ptr %90 to i64
  %92 = icmp ne i64 %91, 0
  br i1 %92, label %omp.private.copy20, label %omp.private.copy21

omp.private.copy21:                               ; preds = %omp.private.copy20, %omp.private.copy19
  br label %omp.region.cont18

omp.region.cont18:                                ; preds = %omp.private.copy21
  %93 = phi ptr [ %51, %omp.private.copy21 ]
  br label %omp.wsloop.region

omp.wsloop.region:                                ; preds = %omp.region.cont18
  br label %omp_loop.preheader

omp_loop.preheader:                               ; preds = %omp.wsloop.region
  %gep_omp.private.alloc7 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %omp.private.alloc7, ptr %gep_omp.private.alloc7, align 8
  %gep_omp.private.alloc6 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %omp.private.alloc6, ptr %gep_omp.private.alloc6, align 8
  %gep_5 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 2
  store ptr %2, ptr %gep_5, align 8
  %gep_27 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 3
  store ptr %88, ptr %gep_27, align 8
  %gep_28 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 4
  store ptr %loadgep_4, ptr %gep_28, align 8
  %gep_29 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 5
  store ptr %4, ptr %gep_29, align 8
  %gep_30 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 6
  store ptr %51, ptr %gep_30, align 8
  %gep_31 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 7
  store ptr %3, ptr %gep_31, align 8
  %94 = call i32 @omp_get_num_threads()
  call void @__kmpc_for_static_loop_4u(ptr @7, ptr @__omp_offloading_fe00_510020__QQmain_l10..omp_par, ptr %structArg, i32 20, i32 %94, i32 0, i8 0)
  br label %omp_loop.exit

omp_loop.exit:                                    ; preds = %omp_loop.preheader
  br label %omp_loop.after

omp_loop.after:                                   ; preds = %omp_loop.exit
  br label %omp.region.cont22

omp.region.cont22:                                ; preds = %omp_loop.after
  br label %omp.region.cont2

omp.region.cont2:                                 ; preds = %omp.region.cont22
  br label %omp.par.pre_finalize

omp.par.pre_finalize:                             ; preds = %omp.region.cont2
  br label %.fini

.fini:                                            ; preds = %omp.par.pre_finalize
  br label %omp.par.exit.exitStub

omp.private.copy20:                               ; preds = %omp.private.copy19
  call void @llvm.memcpy.p0.p0.i32(ptr %13, ptr %loadgep_, i32 48, i1 false)
  call void @_FortranAAssign(ptr %51, ptr %13, ptr @_QQclXcb4b2f3420816242b8683e5771b3c8db, i32 5)
  br label %omp.private.copy21

omp.private.init15:                               ; preds = %omp.private.init14
  %95 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }, ptr %53, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %95, ptr %11, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %omp.private.alloc5, ptr %11, i32 48, i1 false)
  br label %omp.private.init17

omp.private.init10:                               ; preds = %omp.private.init9
  %96 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }, ptr %16, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %96, ptr %7, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %omp.private.alloc, ptr %7, i32 48, i1 false)
  br label %omp.private.init12

omp.par.exit.exitStub:                            ; preds = %.fini
  ret void
}

define internal void @__omp_offloading_fe00_510020__QQmain_l10..omp_par(i32 %0, ptr %1) #2 {
omp_loop.body:
  %gep_omp.private.alloc7 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 0
  %loadgep_omp.private.alloc7 = load ptr, ptr %gep_omp.private.alloc7, align 8, !align !5
  %gep_omp.private.alloc6 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 1
  %loadgep_omp.private.alloc6 = load ptr, ptr %gep_omp.private.alloc6, align 8, !align !5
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
  store i32 %3, ptr %loadgep_omp.private.alloc7, align 4
  br label %omp.loop_nest.region24

omp.loop_nest.region24:                           ; preds = %omp.loop_nest.region25, %omp.loop_nest.region
  %4 = phi i32 [ %90, %omp.loop_nest.region25 ], [ 3, %omp.loop_nest.region ]
  %5 = phi i64 [ %91, %omp.loop_nest.region25 ], [ 4, %omp.loop_nest.region ]
  %6 = icmp sgt i64 %5, 0
  br i1 %6, label %omp.loop_nest.region25, label %omp.loop_nest.region26

omp.loop_nest.region26:                           ; preds = %omp.loop_nest.region24
  store i32 %4, ptr %loadgep_omp.private.alloc6, align 4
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
  %48 = load i32, ptr %loadgep_omp.private.alloc7, align 4
  %49 = sext i32 %48 to i64
  %50 = sub nsw i64 %49, 1
  %51 = mul nsw i64 %50, 1
  %52 = mul nsw i64 %51, 1
  %53 = add nsw i64 %52, 0
  %54 = getelementptr i32, ptr %loadgep_4, i64 %53
  store i32 %47, ptr %54, align 4
  br label %omp.region.cont23

omp.region.cont23:                                ; preds = %omp.loop_nest.region26
  br label %omp.prelatch.exitStub

omp.loop_nest.region25:                           ; preds = %omp.loop_nest.region24
  store i32 %4, ptr %loadgep_omp.private.alloc6, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr %loadgep_6, ptr %loadgep_8, i32 48, i1 false)
  %55 = load i32, ptr %loadgep_omp.private.alloc6, align 4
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
  %73 = load i32, ptr %loadgep_omp.private.alloc7, align 4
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
  %89 = load i32, ptr %loadgep_omp.private.alloc6, align 4
  %90 = add nsw i32 %89, 1
  %91 = sub i64 %5, 1
  br label %omp.loop_nest.region24

omp.prelatch.exitStub:                            ; preds = %omp.region.cont23
  ret void
}

declare i32 @__kmpc_target_init(ptr, ptr)

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) #4

declare void @__kmpc_target_deinit()

; Function Attrs: alwaysinline
declare void @__kmpc_for_static_loop_4u(ptr, ptr, ptr, i32, i32, i32, i8) #5

; Function Attrs: nounwind
declare i32 @omp_get_num_threads() #4

; Function Attrs: alwaysinline
declare void @__kmpc_parallel_60(ptr, i32, i32, i32, i32, ptr, ptr, ptr, i64, i32) #5

attributes #0 = { "target-features"="+sm_90" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "nvvm.maxntid"="4" "omp_target_thread_limit"="4" "target-cpu"="sm_90" "target-features"="+sm_90" }
attributes #3 = { nounwind "nvvm.maxntid"="4" "omp_target_thread_limit"="4" "target-cpu"="sm_90" "target-features"="+sm_90" }
attributes #4 = { nounwind }
attributes #5 = { alwaysinline }

!llvm.module.flags = !{!0, !1, !2}
!llvm.ident = !{!3}

!0 = !{i32 7, !"openmp-device", i32 31}
!1 = !{i32 7, !"openmp", i32 31}
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{!"Debian flang version 22.1.8"}
!4 = !{i64 8}
!5 = !{i64 4}
!6 = !{i64 1}
