; ModuleID = 'FIRModule'
source_filename = "FIRModule"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.DynamicEnvironmentTy = type { i16 }
%struct.KernelEnvironmentTy = type { %struct.ConfigurationEnvironmentTy, ptr, ptr }
%struct.ConfigurationEnvironmentTy = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }
%struct._globalized_locals_ty = type { i32 }

$_QQclXa8ec73160e3bf531b32197d7b1dcf02f = comdat any

$_QQclX286129 = comdat any

$_QQclX6F6B = comdat any

@__omp_rtl_debug_kind = weak_odr hidden constant i32 0
@__omp_rtl_assume_teams_oversubscription = weak_odr hidden constant i32 0
@__omp_rtl_assume_threads_oversubscription = weak_odr hidden constant i32 0
@__omp_rtl_assume_no_thread_state = weak_odr hidden constant i32 0
@__omp_rtl_assume_no_nested_parallelism = weak_odr hidden constant i32 0
@_QQclXa8ec73160e3bf531b32197d7b1dcf02f = linkonce constant [65 x i8] c"/work/shared/cases/device/allocatable_reduction_across_teams.f90\00", comdat
@_QQclX286129 = linkonce constant [3 x i8] c"(a)", comdat
@_QQclX6F6B = linkonce constant [2 x i8] c"ok", comdat
@0 = private unnamed_addr constant [79 x i8] c";/work/shared/cases/device/allocatable_reduction_across_teams.f90;total;4;27;;\00", align 1
@1 = private unnamed_addr constant [80 x i8] c";/work/shared/cases/device/allocatable_reduction_across_teams.f90;unknown;7;3;;\00", align 1
@2 = private unnamed_addr constant [81 x i8] c";/work/shared/cases/device/allocatable_reduction_across_teams.f90;unknown;4;27;;\00", align 1
@__omp_offloading_fe00_510018__QQmain_l8_exec_mode = weak protected constant i8 2
@llvm.compiler.used = appending global [1 x ptr] [ptr @__omp_offloading_fe00_510018__QQmain_l8_exec_mode], section "llvm.metadata"
@3 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@4 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @3 }, align 8
@__omp_offloading_fe00_510018__QQmain_l8_dynamic_environment = weak_odr protected global %struct.DynamicEnvironmentTy zeroinitializer
@__omp_offloading_fe00_510018__QQmain_l8_kernel_environment = weak_odr protected constant %struct.KernelEnvironmentTy { %struct.ConfigurationEnvironmentTy { i8 0, i8 1, i8 2, i32 1, i32 128, i32 3, i32 3, i32 8, i32 1024 }, ptr @4, ptr @__omp_offloading_fe00_510018__QQmain_l8_dynamic_environment }
@__openmp_nvptx_data_transfer_temporary_storage = weak addrspace(3) global [32 x i32] undef
@5 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 22, ptr @3 }, align 8
@llvm.compiler.used7 = appending global [1 x ptr] [ptr addrspacecast (ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage to ptr)], section "llvm.metadata"

declare ptr @malloc(i64)

declare void @_FortranAAssign(ptr, ptr, ptr, i32) #0

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #1

define weak_odr protected ptx_kernel void @__omp_offloading_fe00_510018__QQmain_l8(ptr %0, ptr %1, ptr %2, ptr %3) #2 {
entry:
  %structArg = alloca { ptr }, align 8
  %4 = alloca ptr, align 8
  store ptr %1, ptr %4, align 8
  %5 = alloca ptr, align 8
  store ptr %2, ptr %5, align 8
  %6 = alloca ptr, align 8
  store ptr %3, ptr %6, align 8
  %gid.addr = alloca i32, align 4
  %tid.addr27 = alloca i32, align 4
  %7 = call i32 @__kmpc_target_init(ptr @__omp_offloading_fe00_510018__QQmain_l8_kernel_environment, ptr %0)
  %exec_user_code = icmp eq i32 %7, -1
  br i1 %exec_user_code, label %user_code.entry, label %worker.exit

user_code.entry:                                  ; preds = %entry
  %8 = load ptr, ptr %4, align 8, !align !4
  %9 = load ptr, ptr %5, align 8, !align !4
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %user_code.entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
  br label %codeRepl

codeRepl:                                         ; preds = %omp.target
  %gep_ = getelementptr { ptr }, ptr %structArg, i32 0, i32 0
  store ptr %8, ptr %gep_, align 8
  call void @__omp_offloading_fe00_510018__QQmain_l8..omp_par6(ptr %gid.addr, ptr %tid.addr27, ptr %structArg)
  br label %teams.exit

teams.exit:                                       ; preds = %codeRepl
  br label %omp.region.cont

omp.region.cont:                                  ; preds = %teams.exit
  call void @__kmpc_target_deinit()
  ret void

worker.exit:                                      ; preds = %entry
  ret void
}

define internal void @__omp_offloading_fe00_510018__QQmain_l8..omp_par6(ptr %gid.addr, ptr %tid.addr27, ptr %0) #2 {
teams.alloca:
  %gep_ = getelementptr { ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !4
  %1 = alloca [1 x ptr], align 8
  %structArg = alloca { ptr }, align 8
  %gid.use = load i32, ptr %gid.addr, align 4
  %tid.use = load i32, ptr %tid.addr27, align 4
  br label %teams.body

teams.body:                                       ; preds = %teams.alloca
  br label %omp.teams.region

omp.teams.region:                                 ; preds = %teams.body
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @4)
  br label %omp_parallel

omp_parallel:                                     ; preds = %omp.teams.region
  %gep_1 = getelementptr { ptr }, ptr %structArg, i32 0, i32 0
  store ptr %loadgep_, ptr %gep_1, align 8
  %2 = getelementptr inbounds [1 x ptr], ptr %1, i64 0, i64 0
  store ptr %structArg, ptr %2, align 8
  call void @__kmpc_parallel_60(ptr @4, i32 %omp_global_thread_num, i32 1, i32 -1, i32 -1, ptr @__omp_offloading_fe00_510018__QQmain_l8..omp_par5, ptr null, ptr %1, i64 1, i32 0)
  br label %omp.par.exit

omp.par.exit:                                     ; preds = %omp_parallel
  br label %omp.region.cont1

omp.region.cont1:                                 ; preds = %omp.par.exit
  br label %teams.exit.exitStub

teams.exit.exitStub:                              ; preds = %omp.region.cont1
  ret void
}

; Function Attrs: nounwind
define internal void @__omp_offloading_fe00_510018__QQmain_l8..omp_par5(ptr noalias noundef %tid.addr, ptr noalias noundef %zero.addr, ptr %0) #3 {
omp.par.entry:
  %gep_ = getelementptr { ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !4
  %structArg = alloca { ptr, ptr, ptr, ptr, ptr }, align 8
  %tid.addr.local = alloca i32, align 4
  %1 = load i32, ptr %tid.addr, align 4
  store i32 %1, ptr %tid.addr.local, align 4
  %tid = load i32, ptr %tid.addr.local, align 4
  %omp.private.alloc = alloca i32, align 4
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, i64 1, align 8
  %3 = alloca ptr, align 8
  %.omp.reduction.red_list22 = alloca [1 x ptr], align 8
  %4 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %5 = alloca i32, i64 1, align 4
  %6 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %7 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %8 = alloca i32, i64 1, align 4
  %9 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %10 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  br label %omp.region.after_alloca2

omp.region.after_alloca2:                         ; preds = %omp.par.entry
  br label %omp.par.region

omp.par.region:                                   ; preds = %omp.region.after_alloca2
  br label %omp.private.init

omp.private.init:                                 ; preds = %omp.par.region
  br label %omp.par.region4

omp.par.region4:                                  ; preds = %omp.private.init
  br label %omp.reduction.init

omp.reduction.init:                               ; preds = %omp.par.region4
  store ptr %2, ptr %3, align 8
  br label %omp.reduction.neutral

omp.reduction.neutral:                            ; preds = %omp.reduction.init
  call void @llvm.memcpy.p0.p0.i32(ptr %10, ptr %loadgep_, i32 24, i1 false)
  %11 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %10, i32 0, i32 0
  %12 = load ptr, ptr %11, align 8
  %13 = ptrtoint ptr %12 to i64
  %14 = icmp eq i64 %13, 0
  br i1 %14, label %omp.reduction.neutral6, label %omp.reduction.neutral7

omp.reduction.neutral7:                           ; preds = %omp.reduction.neutral
  store i32 0, ptr %8, align 4
  %15 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 2, i8 0 }, ptr %8, 0
  store { ptr, i64, i32, i8, i8, i8, i8 } %15, ptr %7, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %2, ptr %7, i32 24, i1 false)
  br label %omp.reduction.neutral8

omp.reduction.neutral8:                           ; preds = %omp.reduction.neutral6, %omp.reduction.neutral7
  br label %omp.region.cont5

omp.region.cont5:                                 ; preds = %omp.reduction.neutral8
  %16 = phi ptr [ %2, %omp.reduction.neutral8 ]
  br label %codeRepl

codeRepl:                                         ; preds = %omp.region.cont5
  %gep_1 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %2, ptr %gep_1, align 8
  %gep_omp.private.alloc = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %omp.private.alloc, ptr %gep_omp.private.alloc, align 8
  %gep_31 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 2
  store ptr %6, ptr %gep_31, align 8
  %gep_32 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 3
  store ptr %5, ptr %gep_32, align 8
  %gep_33 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 4
  store ptr %4, ptr %gep_33, align 8
  call void @__omp_offloading_fe00_510018__QQmain_l8..omp_par4(ptr %structArg)
  br label %distribute.exit

distribute.exit:                                  ; preds = %codeRepl
  %17 = getelementptr inbounds [1 x ptr], ptr %.omp.reduction.red_list22, i64 0, i64 0
  %18 = load ptr, ptr %3, align 8
  store ptr %18, ptr %17, align 8
  %"_openmp_teams_reductions_buffer_$_$ptr" = call ptr @__kmpc_reduction_get_fixed_buffer()
  %19 = call i32 @__kmpc_nvptx_teams_reduce_nowait_v2(ptr @4, ptr %"_openmp_teams_reductions_buffer_$_$ptr", i32 1024, i64 8, ptr %.omp.reduction.red_list22, ptr @_omp_reduction_shuffle_and_reduce_func2, ptr @_omp_reduction_inter_warp_copy_func3, ptr @_omp_reduction_list_to_global_copy_func, ptr @_omp_reduction_list_to_global_reduce_func, ptr @_omp_reduction_global_to_list_copy_func, ptr @_omp_reduction_global_to_list_reduce_func)
  %20 = icmp eq i32 %19, 1
  br i1 %20, label %.omp.reduction.then23, label %.omp.reduction.done25

.omp.reduction.done25:                            ; preds = %.omp.reduction.then23, %distribute.exit
  br label %reduce.finalize21

reduce.finalize21:                                ; preds = %.omp.reduction.done25
  %omp_global_thread_num26 = call i32 @__kmpc_global_thread_num(ptr @4)
  call void @__kmpc_barrier(ptr @5, i32 %omp_global_thread_num26)
  br label %omp.region.cont3

omp.region.cont3:                                 ; preds = %reduce.finalize21
  br label %omp.par.pre_finalize

omp.par.pre_finalize:                             ; preds = %omp.region.cont3
  br label %.fini

.fini:                                            ; preds = %omp.par.pre_finalize
  br label %omp.par.exit.exitStub

.omp.reduction.then23:                            ; preds = %distribute.exit
  %red.private.value024 = load ptr, ptr %3, align 8
  %21 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %22 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %22, ptr %loadgep_, i32 24, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr %21, ptr %red.private.value024, i32 24, i1 false)
  %23 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %22, i32 0, i32 0
  %24 = load ptr, ptr %23, align 8
  %25 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %21, i32 0, i32 0
  %26 = load ptr, ptr %25, align 8
  %27 = load i32, ptr %24, align 4
  %28 = load i32, ptr %26, align 4
  %29 = add i32 %27, %28
  store i32 %29, ptr %24, align 4
  br label %.omp.reduction.done25

omp.reduction.neutral6:                           ; preds = %omp.reduction.neutral
  %30 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 2, i8 0 }, ptr %12, 0
  store { ptr, i64, i32, i8, i8, i8, i8 } %30, ptr %9, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %2, ptr %9, i32 24, i1 false)
  br label %omp.reduction.neutral8

omp.par.exit.exitStub:                            ; preds = %.fini
  ret void
}

define internal void @__omp_offloading_fe00_510018__QQmain_l8..omp_par4(ptr %0) #2 {
distribute.alloca:
  %gep_ = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !4
  %gep_omp.private.alloc = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_omp.private.alloc = load ptr, ptr %gep_omp.private.alloc, align 8, !align !5
  %gep_1 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 2
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !4
  %gep_3 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 3
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !5
  %gep_5 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 4
  %loadgep_6 = load ptr, ptr %gep_5, align 8, !align !4
  %structArg = alloca { ptr, ptr, ptr, ptr, ptr }, align 8
  %1 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, i64 1, align 8
  %2 = alloca ptr, align 8
  br label %omp.region.after_alloca11

omp.region.after_alloca11:                        ; preds = %distribute.alloca
  br label %omp.region.after_alloca9

omp.region.after_alloca9:                         ; preds = %omp.region.after_alloca11
  %.omp.reduction.red_list = alloca [1 x ptr], align 8
  br label %distribute.body

distribute.body:                                  ; preds = %omp.region.after_alloca9
  br label %omp.distribute.region

omp.distribute.region:                            ; preds = %distribute.body
  br label %omp.reduction.init12

omp.reduction.init12:                             ; preds = %omp.distribute.region
  store ptr %1, ptr %2, align 8
  br label %omp.reduction.neutral14

omp.reduction.neutral14:                          ; preds = %omp.reduction.init12
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %4 = alloca i32, i64 1, align 4
  %5 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %6 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %6, ptr %loadgep_, i32 24, i1 false)
  %7 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %6, i32 0, i32 0
  %8 = load ptr, ptr %7, align 8
  %9 = ptrtoint ptr %8 to i64
  %10 = icmp eq i64 %9, 0
  br i1 %10, label %omp.reduction.neutral15, label %omp.reduction.neutral16

omp.reduction.neutral16:                          ; preds = %omp.reduction.neutral14
  store i32 0, ptr %4, align 4
  %11 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 2, i8 0 }, ptr %4, 0
  store { ptr, i64, i32, i8, i8, i8, i8 } %11, ptr %3, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %1, ptr %3, i32 24, i1 false)
  br label %omp.reduction.neutral17

omp.reduction.neutral17:                          ; preds = %omp.reduction.neutral15, %omp.reduction.neutral16
  br label %omp.region.cont13

omp.region.cont13:                                ; preds = %omp.reduction.neutral17
  %12 = phi ptr [ %1, %omp.reduction.neutral17 ]
  br label %omp.wsloop.region

omp.wsloop.region:                                ; preds = %omp.region.cont13
  br label %omp_loop.preheader

omp_loop.preheader:                               ; preds = %omp.wsloop.region
  %gep_omp.private.alloc7 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %loadgep_omp.private.alloc, ptr %gep_omp.private.alloc7, align 8
  %gep_8 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %loadgep_2, ptr %gep_8, align 8
  %gep_28 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 2
  store ptr %1, ptr %gep_28, align 8
  %gep_29 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 3
  store ptr %loadgep_4, ptr %gep_29, align 8
  %gep_30 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 4
  store ptr %loadgep_6, ptr %gep_30, align 8
  %13 = call i32 @omp_get_num_threads()
  call void @__kmpc_distribute_for_static_loop_4u(ptr @4, ptr @__omp_offloading_fe00_510018__QQmain_l8..omp_par, ptr %structArg, i32 1000, i32 %13, i32 0, i32 0, i8 0)
  br label %omp_loop.exit

omp_loop.exit:                                    ; preds = %omp_loop.preheader
  br label %omp_loop.after

omp_loop.after:                                   ; preds = %omp_loop.exit
  br label %omp.region.cont18

omp.region.cont18:                                ; preds = %omp_loop.after
  %14 = getelementptr inbounds [1 x ptr], ptr %.omp.reduction.red_list, i64 0, i64 0
  %15 = load ptr, ptr %2, align 8
  store ptr %15, ptr %14, align 8
  %16 = call i32 @__kmpc_nvptx_parallel_reduce_nowait_v2(ptr @4, i64 8, ptr %.omp.reduction.red_list, ptr @_omp_reduction_shuffle_and_reduce_func, ptr @_omp_reduction_inter_warp_copy_func)
  %17 = icmp eq i32 %16, 1
  br i1 %17, label %.omp.reduction.then, label %.omp.reduction.done

.omp.reduction.done:                              ; preds = %.omp.reduction.then, %omp.region.cont18
  br label %reduce.finalize

reduce.finalize:                                  ; preds = %.omp.reduction.done
  %omp_global_thread_num20 = call i32 @__kmpc_global_thread_num(ptr @4)
  call void @__kmpc_barrier(ptr @5, i32 %omp_global_thread_num20)
  br label %omp.region.cont10

omp.region.cont10:                                ; preds = %reduce.finalize
  br label %distribute.exit.exitStub

.omp.reduction.then:                              ; preds = %omp.region.cont18
  %red.private.value0 = load ptr, ptr %2, align 8
  %18 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %19 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %19, ptr %loadgep_, i32 24, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr %18, ptr %red.private.value0, i32 24, i1 false)
  %20 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %19, i32 0, i32 0
  %21 = load ptr, ptr %20, align 8
  %22 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %18, i32 0, i32 0
  %23 = load ptr, ptr %22, align 8
  %24 = load i32, ptr %21, align 4
  %25 = load i32, ptr %23, align 4
  %26 = add i32 %24, %25
  store i32 %26, ptr %21, align 4
  br label %.omp.reduction.done

omp.reduction.neutral15:                          ; preds = %omp.reduction.neutral14
  %27 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 2, i8 0 }, ptr %8, 0
  store { ptr, i64, i32, i8, i8, i8, i8 } %27, ptr %5, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %1, ptr %5, i32 24, i1 false)
  br label %omp.reduction.neutral17

distribute.exit.exitStub:                         ; preds = %omp.region.cont10
  ret void
}

define internal void @__omp_offloading_fe00_510018__QQmain_l8..omp_par(i32 %0, ptr %1) #2 {
omp_loop.body:
  %gep_omp.private.alloc = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 0
  %loadgep_omp.private.alloc = load ptr, ptr %gep_omp.private.alloc, align 8, !align !5
  %gep_ = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 1
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !4
  %gep_1 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 2
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !4
  %gep_3 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 3
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !5
  %gep_5 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 4
  %loadgep_6 = load ptr, ptr %gep_5, align 8, !align !4
  %2 = mul i32 %0, 1
  %3 = add i32 %2, 1
  br label %omp.loop_nest.region

omp.loop_nest.region:                             ; preds = %omp_loop.body
  store i32 %3, ptr %loadgep_omp.private.alloc, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr %loadgep_, ptr %loadgep_2, i32 24, i1 false)
  %4 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %loadgep_, i32 0, i32 0
  %5 = load ptr, ptr %4, align 8
  %6 = load i32, ptr %5, align 4
  %7 = load i32, ptr %loadgep_omp.private.alloc, align 4
  %8 = add i32 %6, %7
  store i32 %8, ptr %loadgep_4, align 4
  %9 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 0, i8 0 }, ptr %loadgep_4, 0
  store { ptr, i64, i32, i8, i8, i8, i8 } %9, ptr %loadgep_6, align 8
  call void @_FortranAAssign(ptr %loadgep_2, ptr %loadgep_6, ptr @_QQclXa8ec73160e3bf531b32197d7b1dcf02f, i32 10)
  br label %omp.region.cont19

omp.region.cont19:                                ; preds = %omp.loop_nest.region
  br label %omp.prelatch.exitStub

omp.prelatch.exitStub:                            ; preds = %omp.region.cont19
  ret void
}

declare i32 @__kmpc_target_init(ptr, ptr)

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) #4

define internal void @"__omp_offloading_fe00_510018__QQmain_l8_omp$reduction$reduction_func"(ptr noundef %0, ptr noundef %1) #2 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca ptr, align 8
  store ptr %0, ptr %.addr, align 8
  store ptr %1, ptr %.addr1, align 8
  %2 = load ptr, ptr %.addr, align 8
  %3 = load ptr, ptr %.addr1, align 8
  %4 = getelementptr inbounds [1 x ptr], ptr %3, i64 0, i64 0
  %5 = load ptr, ptr %4, align 8
  %6 = getelementptr inbounds [1 x ptr], ptr %2, i64 0, i64 0
  %7 = load ptr, ptr %6, align 8
  %8 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %9 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %9, ptr %7, i32 24, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr %8, ptr %5, i32 24, i1 false)
  %10 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %9, i32 0, i32 0
  %11 = load ptr, ptr %10, align 8
  %12 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %8, i32 0, i32 0
  %13 = load ptr, ptr %12, align 8
  %14 = load i32, ptr %11, align 4
  %15 = load i32, ptr %13, align 4
  %16 = add i32 %14, %15
  store i32 %16, ptr %11, align 4
  ret void
}

define internal void @_omp_reduction_shuffle_and_reduce_func(ptr noundef %0, i16 noundef signext %1, i16 noundef signext %2, i16 noundef signext %3) #2 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca i16, align 2
  %.addr2 = alloca i16, align 2
  %.addr3 = alloca i16, align 2
  %.omp.reduction.remote_reduce_list = alloca [1 x ptr], align 8
  %.omp.reduction.element = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %.addr, align 8
  store i16 %1, ptr %.addr1, align 2
  store i16 %2, ptr %.addr2, align 2
  store i16 %3, ptr %.addr3, align 2
  %5 = load ptr, ptr %.addr, align 8
  %6 = load i16, ptr %.addr1, align 2
  %7 = load i16, ptr %.addr2, align 2
  %8 = load i16, ptr %.addr3, align 2
  %9 = getelementptr inbounds [1 x ptr], ptr %5, i64 0, i64 0
  %10 = load ptr, ptr %9, align 8
  %11 = getelementptr inbounds [1 x ptr], ptr %.omp.reduction.remote_reduce_list, i64 0, i64 0
  %12 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %10, i32 0, i32 0
  %13 = load ptr, ptr %12, align 8
  %14 = getelementptr i32, ptr %13, i64 1
  %15 = load i32, ptr %13, align 4
  %16 = call i32 @__kmpc_get_warp_size()
  %17 = trunc i32 %16 to i16
  %18 = call i32 @__kmpc_shuffle_int32(i32 %15, i16 %7, i16 %17)
  store i32 %18, ptr %4, align 4
  %19 = getelementptr i32, ptr %13, i64 1
  %20 = getelementptr i32, ptr %4, i64 1
  %21 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %.omp.reduction.element, i32 0, i32 0
  store ptr %4, ptr %21, align 8
  store ptr %.omp.reduction.element, ptr %11, align 8
  %22 = icmp eq i16 %8, 0
  %23 = icmp eq i16 %8, 1
  %24 = icmp ult i16 %6, %7
  %25 = and i1 %23, %24
  %26 = icmp eq i16 %8, 2
  %27 = and i16 %6, 1
  %28 = icmp eq i16 %27, 0
  %29 = and i1 %26, %28
  %30 = icmp sgt i16 %7, 0
  %31 = and i1 %29, %30
  %32 = or i1 %22, %25
  %33 = or i1 %32, %31
  br i1 %33, label %then, label %else

then:                                             ; preds = %entry
  call void @"__omp_offloading_fe00_510018__QQmain_l8_omp$reduction$reduction_func"(ptr %5, ptr %.omp.reduction.remote_reduce_list) #4
  br label %ifcont

else:                                             ; preds = %entry
  br label %ifcont

ifcont:                                           ; preds = %else, %then
  %34 = icmp eq i16 %8, 1
  %35 = icmp uge i16 %6, %7
  %36 = and i1 %34, %35
  br i1 %36, label %then4, label %else5

then4:                                            ; preds = %ifcont
  %37 = getelementptr inbounds [1 x ptr], ptr %.omp.reduction.remote_reduce_list, i64 0, i64 0
  %38 = load ptr, ptr %37, align 8
  %39 = getelementptr inbounds [1 x ptr], ptr %5, i64 0, i64 0
  %40 = load ptr, ptr %39, align 8
  %41 = load ptr, ptr %38, align 8
  store ptr %41, ptr %40, align 8
  br label %ifcont6

else5:                                            ; preds = %ifcont
  br label %ifcont6

ifcont6:                                          ; preds = %else5, %then4
  ret void
}

; Function Attrs: nounwind
declare i32 @__kmpc_get_warp_size() #4

declare i32 @__kmpc_shuffle_int32(i32, i16, i16)

define internal void @_omp_reduction_inter_warp_copy_func(ptr noundef %0, i32 noundef %1) #2 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca i32, align 4
  store ptr %0, ptr %.addr, align 8
  store i32 %1, ptr %.addr1, align 4
  %2 = call i32 @__kmpc_get_hardware_thread_id_in_block()
  %3 = call i32 @__kmpc_get_hardware_thread_id_in_block()
  %nvptx_lane_id = and i32 %3, 31
  %4 = call i32 @__kmpc_get_hardware_thread_id_in_block()
  %nvptx_warp_id = ashr i32 %4, 5
  %5 = load ptr, ptr %.addr, align 8
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @4)
  call void @__kmpc_barrier(ptr @5, i32 %omp_global_thread_num)
  %warp_master = icmp eq i32 %nvptx_lane_id, 0
  br i1 %warp_master, label %then, label %else

then:                                             ; preds = %entry
  %6 = getelementptr inbounds [1 x ptr], ptr %5, i64 0, i64 0
  %7 = load ptr, ptr %6, align 8
  %8 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %7, i32 0, i32 0
  %9 = load ptr, ptr %8, align 8
  %10 = getelementptr inbounds [32 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i64 0, i32 %nvptx_warp_id
  %11 = load i32, ptr %9, align 4
  store volatile i32 %11, ptr addrspace(3) %10, align 4
  br label %ifcont

else:                                             ; preds = %entry
  br label %ifcont

ifcont:                                           ; preds = %else, %then
  %omp_global_thread_num2 = call i32 @__kmpc_global_thread_num(ptr @4)
  call void @__kmpc_barrier(ptr @5, i32 %omp_global_thread_num2)
  %12 = load i32, ptr %.addr1, align 4
  %is_active_thread = icmp ult i32 %2, %12
  br i1 %is_active_thread, label %then3, label %else4

then3:                                            ; preds = %ifcont
  %13 = getelementptr inbounds [32 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i64 0, i32 %2
  %14 = getelementptr inbounds [1 x ptr], ptr %5, i64 0, i64 0
  %15 = load ptr, ptr %14, align 8
  %16 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %15, i32 0, i32 0
  %17 = load ptr, ptr %16, align 8
  %18 = load volatile i32, ptr addrspace(3) %13, align 4
  store i32 %18, ptr %17, align 4
  br label %ifcont5

else4:                                            ; preds = %ifcont
  br label %ifcont5

ifcont5:                                          ; preds = %else4, %then3
  ret void
}

; Function Attrs: nounwind
declare i32 @__kmpc_get_hardware_thread_id_in_block() #4

; Function Attrs: convergent nounwind
declare void @__kmpc_barrier(ptr, i32) #5

declare i32 @__kmpc_nvptx_parallel_reduce_nowait_v2(ptr, i64, ptr, ptr, ptr)

define internal void @"__omp_offloading_fe00_510018__QQmain_l8_omp$reduction$reduction_func1"(ptr noundef %0, ptr noundef %1) #2 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca ptr, align 8
  store ptr %0, ptr %.addr, align 8
  store ptr %1, ptr %.addr1, align 8
  %2 = load ptr, ptr %.addr, align 8
  %3 = load ptr, ptr %.addr1, align 8
  %4 = getelementptr inbounds [1 x ptr], ptr %3, i64 0, i64 0
  %5 = load ptr, ptr %4, align 8
  %6 = getelementptr inbounds [1 x ptr], ptr %2, i64 0, i64 0
  %7 = load ptr, ptr %6, align 8
  %8 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %9 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %9, ptr %7, i32 24, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr %8, ptr %5, i32 24, i1 false)
  %10 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %9, i32 0, i32 0
  %11 = load ptr, ptr %10, align 8
  %12 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %8, i32 0, i32 0
  %13 = load ptr, ptr %12, align 8
  %14 = load i32, ptr %11, align 4
  %15 = load i32, ptr %13, align 4
  %16 = add i32 %14, %15
  store i32 %16, ptr %11, align 4
  ret void
}

define internal void @_omp_reduction_shuffle_and_reduce_func2(ptr noundef %0, i16 noundef signext %1, i16 noundef signext %2, i16 noundef signext %3) #2 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca i16, align 2
  %.addr2 = alloca i16, align 2
  %.addr3 = alloca i16, align 2
  %.omp.reduction.remote_reduce_list = alloca [1 x ptr], align 8
  %.omp.reduction.element = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %.addr, align 8
  store i16 %1, ptr %.addr1, align 2
  store i16 %2, ptr %.addr2, align 2
  store i16 %3, ptr %.addr3, align 2
  %5 = load ptr, ptr %.addr, align 8
  %6 = load i16, ptr %.addr1, align 2
  %7 = load i16, ptr %.addr2, align 2
  %8 = load i16, ptr %.addr3, align 2
  %9 = getelementptr inbounds [1 x ptr], ptr %5, i64 0, i64 0
  %10 = load ptr, ptr %9, align 8
  %11 = getelementptr inbounds [1 x ptr], ptr %.omp.reduction.remote_reduce_list, i64 0, i64 0
  %12 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %10, i32 0, i32 0
  %13 = load ptr, ptr %12, align 8
  %14 = getelementptr i32, ptr %13, i64 1
  %15 = load i32, ptr %13, align 4
  %16 = call i32 @__kmpc_get_warp_size()
  %17 = trunc i32 %16 to i16
  %18 = call i32 @__kmpc_shuffle_int32(i32 %15, i16 %7, i16 %17)
  store i32 %18, ptr %4, align 4
  %19 = getelementptr i32, ptr %13, i64 1
  %20 = getelementptr i32, ptr %4, i64 1
  %21 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %.omp.reduction.element, i32 0, i32 0
  store ptr %4, ptr %21, align 8
  store ptr %.omp.reduction.element, ptr %11, align 8
  %22 = icmp eq i16 %8, 0
  %23 = icmp eq i16 %8, 1
  %24 = icmp ult i16 %6, %7
  %25 = and i1 %23, %24
  %26 = icmp eq i16 %8, 2
  %27 = and i16 %6, 1
  %28 = icmp eq i16 %27, 0
  %29 = and i1 %26, %28
  %30 = icmp sgt i16 %7, 0
  %31 = and i1 %29, %30
  %32 = or i1 %22, %25
  %33 = or i1 %32, %31
  br i1 %33, label %then, label %else

then:                                             ; preds = %entry
  call void @"__omp_offloading_fe00_510018__QQmain_l8_omp$reduction$reduction_func1"(ptr %5, ptr %.omp.reduction.remote_reduce_list) #4
  br label %ifcont

else:                                             ; preds = %entry
  br label %ifcont

ifcont:                                           ; preds = %else, %then
  %34 = icmp eq i16 %8, 1
  %35 = icmp uge i16 %6, %7
  %36 = and i1 %34, %35
  br i1 %36, label %then4, label %else5

then4:                                            ; preds = %ifcont
  %37 = getelementptr inbounds [1 x ptr], ptr %.omp.reduction.remote_reduce_list, i64 0, i64 0
  %38 = load ptr, ptr %37, align 8
  %39 = getelementptr inbounds [1 x ptr], ptr %5, i64 0, i64 0
  %40 = load ptr, ptr %39, align 8
  %41 = load ptr, ptr %38, align 8
  store ptr %41, ptr %40, align 8
  br label %ifcont6

else5:                                            ; preds = %ifcont
  br label %ifcont6

ifcont6:                                          ; preds = %else5, %then4
  ret void
}

define internal void @_omp_reduction_inter_warp_copy_func3(ptr noundef %0, i32 noundef %1) #2 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca i32, align 4
  store ptr %0, ptr %.addr, align 8
  store i32 %1, ptr %.addr1, align 4
  %2 = call i32 @__kmpc_get_hardware_thread_id_in_block()
  %3 = call i32 @__kmpc_get_hardware_thread_id_in_block()
  %nvptx_lane_id = and i32 %3, 31
  %4 = call i32 @__kmpc_get_hardware_thread_id_in_block()
  %nvptx_warp_id = ashr i32 %4, 5
  %5 = load ptr, ptr %.addr, align 8
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @4)
  call void @__kmpc_barrier(ptr @5, i32 %omp_global_thread_num)
  %warp_master = icmp eq i32 %nvptx_lane_id, 0
  br i1 %warp_master, label %then, label %else

then:                                             ; preds = %entry
  %6 = getelementptr inbounds [1 x ptr], ptr %5, i64 0, i64 0
  %7 = load ptr, ptr %6, align 8
  %8 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %7, i32 0, i32 0
  %9 = load ptr, ptr %8, align 8
  %10 = getelementptr inbounds [32 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i64 0, i32 %nvptx_warp_id
  %11 = load i32, ptr %9, align 4
  store volatile i32 %11, ptr addrspace(3) %10, align 4
  br label %ifcont

else:                                             ; preds = %entry
  br label %ifcont

ifcont:                                           ; preds = %else, %then
  %omp_global_thread_num2 = call i32 @__kmpc_global_thread_num(ptr @4)
  call void @__kmpc_barrier(ptr @5, i32 %omp_global_thread_num2)
  %12 = load i32, ptr %.addr1, align 4
  %is_active_thread = icmp ult i32 %2, %12
  br i1 %is_active_thread, label %then3, label %else4

then3:                                            ; preds = %ifcont
  %13 = getelementptr inbounds [32 x i32], ptr addrspace(3) @__openmp_nvptx_data_transfer_temporary_storage, i64 0, i32 %2
  %14 = getelementptr inbounds [1 x ptr], ptr %5, i64 0, i64 0
  %15 = load ptr, ptr %14, align 8
  %16 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %15, i32 0, i32 0
  %17 = load ptr, ptr %16, align 8
  %18 = load volatile i32, ptr addrspace(3) %13, align 4
  store i32 %18, ptr %17, align 4
  br label %ifcont5

else4:                                            ; preds = %ifcont
  br label %ifcont5

ifcont5:                                          ; preds = %else4, %then3
  ret void
}

; Function Attrs: nounwind
declare ptr @__kmpc_reduction_get_fixed_buffer() #4

define internal void @_omp_reduction_list_to_global_copy_func(ptr noundef %0, i32 noundef %1, ptr noundef %2) #2 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca i32, align 4
  %.addr2 = alloca ptr, align 8
  store ptr %0, ptr %.addr, align 8
  store i32 %1, ptr %.addr1, align 4
  store ptr %2, ptr %.addr2, align 8
  %3 = load ptr, ptr %.addr2, align 8
  %4 = load ptr, ptr %.addr, align 8
  %5 = load i32, ptr %.addr1, align 4
  %6 = getelementptr inbounds [1 x ptr], ptr %3, i64 0, i64 0
  %7 = load ptr, ptr %6, align 8
  %8 = getelementptr inbounds %struct._globalized_locals_ty, ptr %4, i32 %5
  %9 = getelementptr inbounds %struct._globalized_locals_ty, ptr %8, i32 0, i32 0
  %10 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %7, i32 0, i32 0
  %11 = load ptr, ptr %10, align 8
  %12 = load i32, ptr %11, align 4
  store i32 %12, ptr %9, align 4
  ret void
}

define internal void @_omp_reduction_list_to_global_reduce_func(ptr noundef %0, i32 noundef %1, ptr noundef %2) #2 {
entry:
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %.addr = alloca ptr, align 8
  %.addr1 = alloca i32, align 4
  %.addr2 = alloca ptr, align 8
  %.omp.reduction.red_list = alloca [1 x ptr], align 8
  store ptr %0, ptr %.addr, align 8
  store i32 %1, ptr %.addr1, align 4
  store ptr %2, ptr %.addr2, align 8
  %4 = load ptr, ptr %.addr, align 8
  %5 = load i32, ptr %.addr1, align 4
  %6 = getelementptr inbounds [1 x ptr], ptr %.omp.reduction.red_list, i64 0, i64 0
  %7 = getelementptr inbounds %struct._globalized_locals_ty, ptr %4, i32 %5
  %8 = getelementptr inbounds %struct._globalized_locals_ty, ptr %7, i32 0, i32 0
  %9 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %3, i32 0, i32 0
  store ptr %8, ptr %9, align 8
  store ptr %3, ptr %6, align 8
  %10 = load ptr, ptr %.addr2, align 8
  call void @"__omp_offloading_fe00_510018__QQmain_l8_omp$reduction$reduction_func1"(ptr %.omp.reduction.red_list, ptr %10) #4
  ret void
}

define internal void @_omp_reduction_global_to_list_copy_func(ptr noundef %0, i32 noundef %1, ptr noundef %2) #2 {
entry:
  %.addr = alloca ptr, align 8
  %.addr1 = alloca i32, align 4
  %.addr2 = alloca ptr, align 8
  store ptr %0, ptr %.addr, align 8
  store i32 %1, ptr %.addr1, align 4
  store ptr %2, ptr %.addr2, align 8
  %3 = load ptr, ptr %.addr2, align 8
  %4 = load ptr, ptr %.addr, align 8
  %5 = load i32, ptr %.addr1, align 4
  %6 = getelementptr inbounds [1 x ptr], ptr %3, i64 0, i64 0
  %7 = load ptr, ptr %6, align 8
  %8 = getelementptr inbounds %struct._globalized_locals_ty, ptr %4, i32 %5
  %9 = getelementptr inbounds %struct._globalized_locals_ty, ptr %8, i32 0, i32 0
  %10 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %7, i32 0, i32 0
  %11 = load ptr, ptr %10, align 8
  %12 = load i32, ptr %9, align 4
  store i32 %12, ptr %11, align 4
  ret void
}

define internal void @_omp_reduction_global_to_list_reduce_func(ptr noundef %0, i32 noundef %1, ptr noundef %2) #2 {
entry:
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %.addr = alloca ptr, align 8
  %.addr1 = alloca i32, align 4
  %.addr2 = alloca ptr, align 8
  %.omp.reduction.red_list = alloca [1 x ptr], align 8
  store ptr %0, ptr %.addr, align 8
  store i32 %1, ptr %.addr1, align 4
  store ptr %2, ptr %.addr2, align 8
  %4 = load ptr, ptr %.addr, align 8
  %5 = load i32, ptr %.addr1, align 4
  %6 = getelementptr inbounds [1 x ptr], ptr %.omp.reduction.red_list, i64 0, i64 0
  %7 = getelementptr inbounds %struct._globalized_locals_ty, ptr %4, i32 %5
  %8 = getelementptr inbounds %struct._globalized_locals_ty, ptr %7, i32 0, i32 0
  %9 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %3, i32 0, i32 0
  store ptr %8, ptr %9, align 8
  store ptr %3, ptr %6, align 8
  %10 = load ptr, ptr %.addr2, align 8
  call void @"__omp_offloading_fe00_510018__QQmain_l8_omp$reduction$reduction_func1"(ptr %10, ptr %.omp.reduction.red_list) #4
  ret void
}

declare i32 @__kmpc_nvptx_teams_reduce_nowait_v2(ptr, ptr, i32, i64, ptr, ptr, ptr, ptr, ptr, ptr, ptr)

declare void @__kmpc_target_deinit()

; Function Attrs: alwaysinline
declare void @__kmpc_distribute_for_static_loop_4u(ptr, ptr, ptr, i32, i32, i32, i32, i8) #6

; Function Attrs: nounwind
declare i32 @omp_get_num_threads() #4

; Function Attrs: alwaysinline
declare void @__kmpc_parallel_60(ptr, i32, i32, i32, i32, ptr, ptr, ptr, i64, i32) #6

attributes #0 = { "target-features"="+sm_90" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "nvvm.maxclusterrank"="3" "nvvm.maxntid"="128" "omp_target_num_teams"="3" "omp_target_thread_limit"="128" "target-cpu"="sm_90" "target-features"="+sm_90" }
attributes #3 = { nounwind "nvvm.maxclusterrank"="3" "nvvm.maxntid"="128" "omp_target_num_teams"="3" "omp_target_thread_limit"="128" "target-cpu"="sm_90" "target-features"="+sm_90" }
attributes #4 = { nounwind }
attributes #5 = { convergent nounwind }
attributes #6 = { alwaysinline }

!llvm.module.flags = !{!0, !1, !2}
!llvm.ident = !{!3}

!0 = !{i32 7, !"openmp-device", i32 31}
!1 = !{i32 7, !"openmp", i32 31}
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{!"Debian flang version 22.1.8"}
!4 = !{i64 8}
!5 = !{i64 4}
