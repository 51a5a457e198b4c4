; ModuleID = 'FIRModule'
source_filename = "FIRModule"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.DynamicEnvironmentTy = type { i16 }
%struct.KernelEnvironmentTy = type { %struct.ConfigurationEnvironmentTy, ptr, ptr }
%struct.ConfigurationEnvironmentTy = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }

$_QQclX286129 = comdat any

$_QQclX93c1c517111265c046a18a022a10bca6 = comdat any

$_QQclX6F6B = comdat any

@__omp_rtl_debug_kind = weak_odr hidden constant i32 0
@__omp_rtl_assume_teams_oversubscription = weak_odr hidden constant i32 0
@__omp_rtl_assume_threads_oversubscription = weak_odr hidden constant i32 0
@__omp_rtl_assume_no_thread_state = weak_odr hidden constant i32 0
@__omp_rtl_assume_no_nested_parallelism = weak_odr hidden constant i32 0
@_QFEstage = internal global [40 x i32] zeroinitializer
@_QQroX6xi4X0 = internal constant [6 x i32] [i32 40820, i32 80820, i32 120820, i32 160820, i32 200820, i32 240820]
@_QQclX286129 = linkonce constant [3 x i8] c"(a)", comdat
@_QQclX93c1c517111265c046a18a022a10bca6 = linkonce constant [62 x i8] c"/work/shared/cases/device/team_local_shared_with_parallel.f90\00", comdat
@_QQclX6F6B = linkonce constant [2 x i8] c"ok", comdat
@0 = private unnamed_addr constant [74 x i8] c";/work/shared/cases/device/team_local_shared_with_parallel.f90;res;4;14;;\00", align 1
@1 = private unnamed_addr constant [77 x i8] c";/work/shared/cases/device/team_local_shared_with_parallel.f90;unknown;2;1;;\00", align 1
@__omp_offloading_fe00_510026__QQmain_l5_exec_mode = weak protected constant i8 3
@llvm.compiler.used = appending global [1 x ptr] [ptr @__omp_offloading_fe00_510026__QQmain_l5_exec_mode], section "llvm.metadata"
@2 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@3 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @2 }, align 8
@__omp_offloading_fe00_510026__QQmain_l5_dynamic_environment = weak_odr protected global %struct.DynamicEnvironmentTy zeroinitializer
@__omp_offloading_fe00_510026__QQmain_l5_kernel_environment = weak_odr protected constant %struct.KernelEnvironmentTy { %struct.ConfigurationEnvironmentTy { i8 1, i8 1, i8 3, i32 1, i32 128, i32 3, i32 3, i32 0, i32 0 }, ptr @3, ptr @__omp_offloading_fe00_510026__QQmain_l5_dynamic_environment }

declare void @free(ptr)

declare ptr @malloc(i64)

declare zeroext i1 @_FortranAAny(ptr, ptr, i32, i32) #0

define weak_odr protected ptx_kernel void @__omp_offloading_fe00_510026__QQmain_l5(ptr %0, ptr %1, ptr %2, ptr %3, ptr %4, ptr %5) #1 {
entry:
  %structArg = alloca { ptr, ptr }, align 8
  %6 = alloca ptr, align 8
  store ptr %1, ptr %6, align 8
  %7 = alloca ptr, align 8
  store ptr %2, ptr %7, align 8
  %8 = alloca ptr, align 8
  store ptr %3, ptr %8, align 8
  %9 = alloca ptr, align 8
  store ptr %4, ptr %9, align 8
  %10 = alloca ptr, align 8
  store ptr %5, ptr %10, align 8
  %gid.addr = alloca i32, align 4
  %tid.addr31 = alloca i32, align 4
  %11 = call i32 @__kmpc_target_init(ptr @__omp_offloading_fe00_510026__QQmain_l5_kernel_environment, ptr %0)
  %exec_user_code = icmp eq i32 %11, -1
  br i1 %exec_user_code, label %user_code.entry, label %worker.exit

user_code.entry:                                  ; preds = %entry
  %12 = load ptr, ptr %6, align 8, !align !4
  %13 = load ptr, ptr %7, align 8, !align !4
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %user_code.entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
  br label %codeRepl

codeRepl:                                         ; preds = %omp.target
  %gep_ = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %13, ptr %gep_, align 8
  %gep_36 = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %12, ptr %gep_36, align 8
  call void @__omp_offloading_fe00_510026__QQmain_l5..omp_par4(ptr %gid.addr, ptr %tid.addr31, ptr %structArg)
  br label %teams.exit

teams.exit:                                       ; preds = %codeRepl
  br label %omp.region.cont

omp.region.cont:                                  ; preds = %teams.exit
  call void @__kmpc_target_deinit()
  ret void

worker.exit:                                      ; preds = %entry
  ret void
}

define internal void @__omp_offloading_fe00_510026__QQmain_l5..omp_par4(ptr %gid.addr, ptr %tid.addr31, ptr %0) #1 {
teams.alloca:
  %gep_ = getelementptr { ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !4
  %gep_1 = getelementptr { ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !4
  %structArg = alloca { ptr, ptr }, align 8
  %gid.use = load i32, ptr %gid.addr, align 4
  %tid.use = load i32, ptr %tid.addr31, align 4
  br label %teams.body

teams.body:                                       ; preds = %teams.alloca
  br label %omp.teams.region

omp.teams.region:                                 ; preds = %teams.body
  %1 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8
  %4 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } poison, ptr %loadgep_, 0
  %5 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %4, i64 4, 1
  %6 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %5, i32 20240719, 2
  %7 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %6, i8 1, 3
  %8 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %7, i8 9, 4
  %9 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %8, i8 0, 5
  %10 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %9, i8 0, 6
  %11 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %10, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 40, i64 4]], 7
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %11, ptr %2, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %3, ptr %2, i32 48, i1 false)
  br label %codeRepl

codeRepl:                                         ; preds = %omp.teams.region
  %gep_3 = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %loadgep_2, ptr %gep_3, align 8
  %gep_35 = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %1, ptr %gep_35, align 8
  call void @__omp_offloading_fe00_510026__QQmain_l5..omp_par3(ptr %structArg)
  br label %distribute.exit

distribute.exit:                                  ; preds = %codeRepl
  br label %omp.region.cont1

omp.region.cont1:                                 ; preds = %distribute.exit
  br label %teams.exit.exitStub

teams.exit.exitStub:                              ; preds = %omp.region.cont1
  ret void
}

define internal void @__omp_offloading_fe00_510026__QQmain_l5..omp_par3(ptr %0) #1 {
distribute.alloca:
  %gep_ = getelementptr { ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !4
  %gep_1 = getelementptr { ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !5
  %structArg32 = alloca { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, align 8
  %1 = alloca [1 x ptr], align 8
  %structArg = alloca { ptr, ptr }, align 8
  %omp.private.alloc = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %omp.private.alloc3 = alloca i32, align 4
  %omp.private.alloc4 = alloca i32, align 4
  %omp.private.alloc5 = alloca i32, align 4
  br label %omp.region.after_alloca2

omp.region.after_alloca2:                         ; preds = %distribute.alloca
  br label %distribute.body

distribute.body:                                  ; preds = %omp.region.after_alloca2
  br label %omp.private.init

omp.private.init:                                 ; preds = %distribute.body
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %3 = alloca [40 x i32], i64 1, align 4
  %4 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 40, i64 4]] }, ptr %3, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %4, ptr %2, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %omp.private.alloc, ptr %2, i32 48, i1 false)
  br label %omp.distribute.region

omp.distribute.region:                            ; preds = %omp.private.init
  br label %omp_loop.preheader

omp_loop.preheader:                               ; preds = %omp.distribute.region
  %gep_omp.private.alloc5 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg32, i32 0, i32 0
  store ptr %omp.private.alloc5, ptr %gep_omp.private.alloc5, align 8
  %gep_omp.private.alloc3 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg32, i32 0, i32 1
  store ptr %omp.private.alloc3, ptr %gep_omp.private.alloc3, align 8
  %gep_structArg = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg32, i32 0, i32 2
  store ptr %structArg, ptr %gep_structArg, align 8
  %gep_omp.private.alloc = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg32, i32 0, i32 3
  store ptr %omp.private.alloc, ptr %gep_omp.private.alloc, align 8
  %gep_3 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg32, i32 0, i32 4
  store ptr %1, ptr %gep_3, align 8
  %gep_33 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg32, i32 0, i32 5
  store ptr %loadgep_, ptr %gep_33, align 8
  %gep_omp.private.alloc4 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg32, i32 0, i32 6
  store ptr %omp.private.alloc4, ptr %gep_omp.private.alloc4, align 8
  %gep_34 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg32, i32 0, i32 7
  store ptr %loadgep_2, ptr %gep_34, align 8
  call void @__kmpc_distribute_static_loop_4u(ptr @3, ptr @__omp_offloading_fe00_510026__QQmain_l5..omp_par2, ptr %structArg32, i32 6, i32 0, i8 0)
  br label %omp_loop.exit

omp_loop.exit:                                    ; preds = %omp_loop.preheader
  br label %omp_loop.after

omp_loop.after:                                   ; preds = %omp_loop.exit
  br label %omp.region.cont6

omp.region.cont6:                                 ; preds = %omp_loop.after
  br label %distribute.exit.exitStub

distribute.exit.exitStub:                         ; preds = %omp.region.cont6
  ret void
}

define internal void @__omp_offloading_fe00_510026__QQmain_l5..omp_par2(i32 %0, ptr %1) #1 {
omp_loop.body:
  %gep_omp.private.alloc5 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 0
  %loadgep_omp.private.alloc5 = load ptr, ptr %gep_omp.private.alloc5, align 8, !align !4
  %gep_omp.private.alloc3 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 1
  %loadgep_omp.private.alloc3 = load ptr, ptr %gep_omp.private.alloc3, align 8, !align !4
  %gep_structArg = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 2
  %loadgep_structArg = load ptr, ptr %gep_structArg, align 8, !align !5
  %gep_omp.private.alloc = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 3
  %loadgep_omp.private.alloc = load ptr, ptr %gep_omp.private.alloc, align 8, !align !5
  %gep_ = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 4
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !5
  %gep_1 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 5
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !4
  %gep_omp.private.alloc4 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 6
  %loadgep_omp.private.alloc4 = load ptr, ptr %gep_omp.private.alloc4, align 8, !align !4
  %gep_3 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 7
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !5
  %2 = mul i32 %0, 1
  %3 = add i32 %2, 1
  br label %omp.loop_nest.region

omp.loop_nest.region:                             ; preds = %omp_loop.body
  store i32 %3, ptr %loadgep_omp.private.alloc5, align 4
  %4 = load i32, ptr %loadgep_omp.private.alloc5, align 4
  %5 = mul i32 %4, 1000
  store i32 %5, ptr %loadgep_omp.private.alloc3, align 4
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @3)
  br label %omp_parallel

omp_parallel:                                     ; preds = %omp.loop_nest.region
  %gep_omp.private.alloc35 = getelementptr { ptr, ptr }, ptr %loadgep_structArg, i32 0, i32 0
  store ptr %loadgep_omp.private.alloc3, ptr %gep_omp.private.alloc35, align 8
  %gep_omp.private.alloc6 = getelementptr { ptr, ptr }, ptr %loadgep_structArg, i32 0, i32 1
  store ptr %loadgep_omp.private.alloc, ptr %gep_omp.private.alloc6, align 8
  %6 = getelementptr inbounds [1 x ptr], ptr %loadgep_, i64 0, i64 0
  store ptr %loadgep_structArg, ptr %6, align 8
  call void @__kmpc_parallel_60(ptr @3, i32 %omp_global_thread_num, i32 1, i32 -1, i32 -1, ptr @__omp_offloading_fe00_510026__QQmain_l5..omp_par1, ptr null, ptr %loadgep_, i64 1, i32 0)
  br label %omp.par.exit

omp.par.exit:                                     ; preds = %omp_parallel
  %7 = load i32, ptr %loadgep_omp.private.alloc5, align 4
  %8 = sext i32 %7 to i64
  %9 = sub nsw i64 %8, 1
  %10 = mul nsw i64 %9, 1
  %11 = mul nsw i64 %10, 1
  %12 = add nsw i64 %11, 0
  %13 = getelementptr i32, ptr %loadgep_2, i64 %12
  store i32 0, ptr %13, align 4
  br label %omp.loop_nest.region8

omp.loop_nest.region8:                            ; preds = %omp.loop_nest.region9, %omp.par.exit
  %14 = phi i32 [ %45, %omp.loop_nest.region9 ], [ 1, %omp.par.exit ]
  %15 = phi i64 [ %46, %omp.loop_nest.region9 ], [ 40, %omp.par.exit ]
  %16 = icmp sgt i64 %15, 0
  br i1 %16, label %omp.loop_nest.region9, label %omp.loop_nest.region10

omp.loop_nest.region10:                           ; preds = %omp.loop_nest.region8
  store i32 %14, ptr %loadgep_omp.private.alloc4, align 4
  br label %omp.region.cont7

omp.region.cont7:                                 ; preds = %omp.loop_nest.region10
  br label %omp.prelatch30.exitStub

omp.loop_nest.region9:                            ; preds = %omp.loop_nest.region8
  store i32 %14, ptr %loadgep_omp.private.alloc4, align 4
  %17 = load i32, ptr %loadgep_omp.private.alloc5, align 4
  %18 = sext i32 %17 to i64
  %19 = sub nsw i64 %18, 1
  %20 = mul nsw i64 %19, 1
  %21 = mul nsw i64 %20, 1
  %22 = add nsw i64 %21, 0
  %23 = getelementptr i32, ptr %loadgep_2, i64 %22
  %24 = load i32, ptr %23, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr %loadgep_4, ptr %loadgep_omp.private.alloc, i32 48, i1 false)
  %25 = load i32, ptr %loadgep_omp.private.alloc4, align 4
  %26 = sext i32 %25 to i64
  %27 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_4, i32 0, i32 7, i64 0, i32 0
  %28 = load i64, ptr %27, align 8
  %29 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_4, i32 0, i32 7, i64 0, i32 1
  %30 = load i64, ptr %29, align 8
  %31 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_4, i32 0, i32 7, i64 0, i32 2
  %32 = load i64, ptr %31, align 8
  %33 = sub nsw i64 %26, %28
  %34 = mul nsw i64 %33, 1
  %35 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_4, i32 0, i32 7, i32 0, i32 2
  %36 = load i64, ptr %35, align 8
  %37 = mul nsw i64 %34, %36
  %38 = add nsw i64 %37, 0
  %39 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_4, i32 0, i32 0
  %40 = load ptr, ptr %39, align 8
  %41 = getelementptr i8, ptr %40, i64 %38
  %42 = load i32, ptr %41, align 4
  %43 = add i32 %24, %42
  store i32 %43, ptr %23, align 4
  %44 = load i32, ptr %loadgep_omp.private.alloc4, align 4
  %45 = add nsw i32 %44, 1
  %46 = sub i64 %15, 1
  br label %omp.loop_nest.region8

omp.prelatch30.exitStub:                          ; preds = %omp.region.cont7
  ret void
}

; Function Attrs: nounwind
define internal void @__omp_offloading_fe00_510026__QQmain_l5..omp_par1(ptr noalias noundef %tid.addr, ptr noalias noundef %zero.addr, ptr %0) #2 {
omp.par.entry:
  %gep_omp.private.alloc3 = getelementptr { ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_omp.private.alloc3 = load ptr, ptr %gep_omp.private.alloc3, align 8, !align !4
  %gep_omp.private.alloc = getelementptr { ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_omp.private.alloc = load ptr, ptr %gep_omp.private.alloc, align 8, !align !5
  %structArg = alloca { ptr, ptr, ptr, ptr }, align 8
  %tid.addr.local = alloca i32, align 4
  %1 = load i32, ptr %tid.addr, align 4
  store i32 %1, ptr %tid.addr.local, align 4
  %tid = load i32, ptr %tid.addr.local, align 4
  %omp.private.alloc15 = alloca i32, align 4
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  br label %omp.region.after_alloca14

omp.region.after_alloca14:                        ; preds = %omp.par.entry
  br label %omp.region.after_alloca11

omp.region.after_alloca11:                        ; preds = %omp.region.after_alloca14
  br label %omp.par.region

omp.par.region:                                   ; preds = %omp.region.after_alloca11
  br label %omp.par.region13

omp.par.region13:                                 ; preds = %omp.par.region
  br label %omp.private.init16

omp.private.init16:                               ; preds = %omp.par.region13
  br label %omp.wsloop.region

omp.wsloop.region:                                ; preds = %omp.private.init16
  br label %omp_loop.preheader18

omp_loop.preheader18:                             ; preds = %omp.wsloop.region
  %gep_omp.private.alloc15 = getelementptr { ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %omp.private.alloc15, ptr %gep_omp.private.alloc15, align 8
  %gep_omp.private.alloc31 = getelementptr { ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %loadgep_omp.private.alloc3, ptr %gep_omp.private.alloc31, align 8
  %gep_ = getelementptr { ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 2
  store ptr %2, ptr %gep_, align 8
  %gep_omp.private.alloc2 = getelementptr { ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 3
  store ptr %loadgep_omp.private.alloc, ptr %gep_omp.private.alloc2, align 8
  %3 = call i32 @omp_get_num_threads()
  call void @__kmpc_for_static_loop_4u(ptr @3, ptr @__omp_offloading_fe00_510026__QQmain_l5..omp_par, ptr %structArg, i32 40, i32 %3, i32 0, i8 0)
  br label %omp_loop.exit23

omp_loop.exit23:                                  ; preds = %omp_loop.preheader18
  br label %omp_loop.after24

omp_loop.after24:                                 ; preds = %omp_loop.exit23
  br label %omp.region.cont17

omp.region.cont17:                                ; preds = %omp_loop.after24
  br label %omp.region.cont12

omp.region.cont12:                                ; preds = %omp.region.cont17
  br label %omp.par.pre_finalize

omp.par.pre_finalize:                             ; preds = %omp.region.cont12
  br label %.fini

.fini:                                            ; preds = %omp.par.pre_finalize
  br label %omp.par.exit.exitStub

omp.par.exit.exitStub:                            ; preds = %.fini
  ret void
}

define internal void @__omp_offloading_fe00_510026__QQmain_l5..omp_par(i32 %0, ptr %1) #1 {
omp_loop.body21:
  %gep_omp.private.alloc15 = getelementptr { ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 0
  %loadgep_omp.private.alloc15 = load ptr, ptr %gep_omp.private.alloc15, align 8, !align !4
  %gep_omp.private.alloc3 = getelementptr { ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 1
  %loadgep_omp.private.alloc3 = load ptr, ptr %gep_omp.private.alloc3, align 8, !align !4
  %gep_ = getelementptr { ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 2
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !5
  %gep_omp.private.alloc = getelementptr { ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 3
  %loadgep_omp.private.alloc = load ptr, ptr %gep_omp.private.alloc, align 8, !align !5
  %2 = mul i32 %0, 1
  %3 = add i32 %2, 1
  br label %omp.loop_nest.region29

omp.loop_nest.region29:                           ; preds = %omp_loop.body21
  store i32 %3, ptr %loadgep_omp.private.alloc15, align 4
  %4 = load i32, ptr %loadgep_omp.private.alloc3, align 4
  %5 = load i32, ptr %loadgep_omp.private.alloc15, align 4
  %6 = add i32 %4, %5
  call void @llvm.memcpy.p0.p0.i32(ptr %loadgep_, ptr %loadgep_omp.private.alloc, i32 48, i1 false)
  %7 = sext i32 %5 to i64
  %8 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_, i32 0, i32 7, i64 0, i32 0
  %9 = load i64, ptr %8, align 8
  %10 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_, i32 0, i32 7, i64 0, i32 1
  %11 = load i64, ptr %10, align 8
  %12 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_, i32 0, i32 7, i64 0, i32 2
  %13 = load i64, ptr %12, align 8
  %14 = sub nsw i64 %7, %9
  %15 = mul nsw i64 %14, 1
  %16 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_, i32 0, i32 7, i32 0, i32 2
  %17 = load i64, ptr %16, align 8
  %18 = mul nsw i64 %15, %17
  %19 = add nsw i64 %18, 0
  %20 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_, i32 0, i32 0
  %21 = load ptr, ptr %20, align 8
  %22 = getelementptr i8, ptr %21, i64 %19
  store i32 %6, ptr %22, align 4
  br label %omp.region.cont28

omp.region.cont28:                                ; preds = %omp.loop_nest.region29
  br label %omp.prelatch.exitStub

omp.prelatch.exitStub:                            ; preds = %omp.region.cont28
  ret void
}

declare i32 @__kmpc_target_init(ptr, ptr)

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #3

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) #4

declare void @__kmpc_target_deinit()

; Function Attrs: alwaysinline
declare void @__kmpc_for_static_loop_4u(ptr, ptr, ptr, i32, i32, i32, i8) #5

; Function Attrs: nounwind
declare i32 @omp_get_num_threads() #4

; Function Attrs: alwaysinline
declare void @__kmpc_parallel_60(ptr, i32, i32, i32, i32, ptr, ptr, ptr, i64, i32) #5

; Function Attrs: alwaysinline
declare void @__kmpc_distribute_static_loop_4u(ptr, ptr, ptr, i32, i32, i8) #5

attributes #0 = { "target-features"="+sm_90" }
attributes #1 = { "nvvm.maxclusterrank"="3" "nvvm.maxntid"="128" "omp_target_num_teams"="3" "omp_target_thread_limit"="128" "target-cpu"="sm_90" "target-features"="+sm_90" }
attributes #2 = { nounwind "nvvm.maxclusterrank"="3" "nvvm.maxntid"="128" "omp_target_num_teams"="3" "omp_target_thread_limit"="128" "target-cpu"="sm_90" "target-features"="+sm_90" }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { nounwind }
attributes #5 = { alwaysinline }

!llvm.module.flags = !{!0, !1, !2}
!llvm.ident = !{!3}

!0 = !{i32 7, !"openmp-device", i32 31}
!1 = !{i32 7, !"openmp", i32 31}
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{!"Debian flang version 22.1.8"}
!4 = !{i64 4}
!5 = !{i64 8}
