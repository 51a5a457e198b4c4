; ModuleID = 'FIRModule'
source_filename = "FIRModule"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.DynamicEnvironmentTy = type { i16 }
%struct.KernelEnvironmentTy = type { %struct.ConfigurationEnvironmentTy, ptr, ptr }
%struct.ConfigurationEnvironmentTy = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }

$_QQclX286129 = comdat any

$_QQclX9b0ba18bece6c9880bd65f358cc1b792 = comdat any

$_QQclX6F6B = comdat any

@__omp_rtl_debug_kind = weak_odr hidden constant i32 0
@__omp_rtl_assume_teams_oversubscription = weak_odr hidden constant i32 0
@__omp_rtl_assume_threads_oversubscription = weak_odr hidden constant i32 0
@__omp_rtl_assume_no_thread_state = weak_odr hidden constant i32 0
@__omp_rtl_assume_no_nested_parallelism = weak_odr hidden constant i32 0
@_QFEcell = internal global [9 x [70 x i32]] zeroinitializer
@_QFErows = internal global [9 x i32] zeroinitializer
@_QQroX9xi4X0 = internal constant [9 x i32] [i32 71, i32 142, i32 213, i32 284, i32 355, i32 426, i32 497, i32 568, i32 639]
@_QQclX286129 = linkonce constant [3 x i8] c"(a)", comdat
@_QQclX9b0ba18bece6c9880bd65f358cc1b792 = linkonce constant [64 x i8] c"/work/shared/cases/device/distribute_with_inner_parallel_do.f90\00", comdat
@_QQclX6F6B = linkonce constant [2 x i8] c"ok", comdat
@0 = private unnamed_addr constant [77 x i8] c";/work/shared/cases/device/distribute_with_inner_parallel_do.f90;cell;4;14;;\00", align 1
@1 = private unnamed_addr constant [77 x i8] c";/work/shared/cases/device/distribute_with_inner_parallel_do.f90;rows;4;27;;\00", align 1
@2 = private unnamed_addr constant [79 x i8] c";/work/shared/cases/device/distribute_with_inner_parallel_do.f90;unknown;6;3;;\00", align 1
@__omp_offloading_fe00_51001b__QQmain_l7_exec_mode = weak protected constant i8 3
@llvm.compiler.used = appending global [1 x ptr] [ptr @__omp_offloading_fe00_51001b__QQmain_l7_exec_mode], section "llvm.metadata"
@3 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@4 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @3 }, align 8
@__omp_offloading_fe00_51001b__QQmain_l7_dynamic_environment = weak_odr protected global %struct.DynamicEnvironmentTy zeroinitializer
@__omp_offloading_fe00_51001b__QQmain_l7_kernel_environment = weak_odr protected constant %struct.KernelEnvironmentTy { %struct.ConfigurationEnvironmentTy { i8 1, i8 1, i8 3, i32 1, i32 128, i32 4, i32 4, i32 0, i32 0 }, ptr @4, ptr @__omp_offloading_fe00_51001b__QQmain_l7_dynamic_environment }

declare void @free(ptr)

declare ptr @malloc(i64)

declare zeroext i1 @_FortranAAny(ptr, ptr, i32, i32) #0

declare void @_FortranAAssign(ptr, ptr, ptr, i32) #0

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #1

define weak_odr protected ptx_kernel void @__omp_offloading_fe00_51001b__QQmain_l7(ptr %0, ptr %1, ptr %2, ptr %3, ptr %4) #2 {
entry:
  %structArg = alloca { ptr, ptr }, align 8
  %5 = alloca ptr, align 8
  store ptr %1, ptr %5, align 8
  %6 = alloca ptr, align 8
  store ptr %2, ptr %6, align 8
  %7 = alloca ptr, align 8
  store ptr %3, ptr %7, align 8
  %8 = alloca ptr, align 8
  store ptr %4, ptr %8, align 8
  %gid.addr = alloca i32, align 4
  %tid.addr25 = alloca i32, align 4
  %9 = call i32 @__kmpc_target_init(ptr @__omp_offloading_fe00_51001b__QQmain_l7_kernel_environment, ptr %0)
  %exec_user_code = icmp eq i32 %9, -1
  br i1 %exec_user_code, label %user_code.entry, label %worker.exit

user_code.entry:                                  ; preds = %entry
  %10 = load ptr, ptr %5, align 8, !align !4
  %11 = load ptr, ptr %6, align 8, !align !4
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %user_code.entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
  br label %codeRepl

codeRepl:                                         ; preds = %omp.target
  %gep_ = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %11, ptr %gep_, align 8
  %gep_32 = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %10, ptr %gep_32, align 8
  call void @__omp_offloading_fe00_51001b__QQmain_l7..omp_par4(ptr %gid.addr, ptr %tid.addr25, ptr %structArg)
  br label %teams.exit

teams.exit:                                       ; preds = %codeRepl
  br label %omp.region.cont

omp.region.cont:                                  ; preds = %teams.exit
  call void @__kmpc_target_deinit()
  ret void

worker.exit:                                      ; preds = %entry
  ret void
}

define internal void @__omp_offloading_fe00_51001b__QQmain_l7..omp_par4(ptr %gid.addr, ptr %tid.addr25, ptr %0) #2 {
teams.alloca:
  %gep_ = getelementptr { ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !4
  %gep_1 = getelementptr { ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !4
  %structArg = alloca { ptr, ptr }, align 8
  %gid.use = load i32, ptr %gid.addr, align 4
  %tid.use = load i32, ptr %tid.addr25, align 4
  br label %teams.body

teams.body:                                       ; preds = %teams.alloca
  br label %omp.teams.region

omp.teams.region:                                 ; preds = %teams.body
  br label %codeRepl

codeRepl:                                         ; preds = %omp.teams.region
  %gep_3 = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %loadgep_, ptr %gep_3, align 8
  %gep_31 = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %loadgep_2, ptr %gep_31, align 8
  call void @__omp_offloading_fe00_51001b__QQmain_l7..omp_par3(ptr %structArg)
  br label %distribute.exit

distribute.exit:                                  ; preds = %codeRepl
  br label %omp.region.cont1

omp.region.cont1:                                 ; preds = %distribute.exit
  br label %teams.exit.exitStub

teams.exit.exitStub:                              ; preds = %omp.region.cont1
  ret void
}

define internal void @__omp_offloading_fe00_51001b__QQmain_l7..omp_par3(ptr %0) #2 {
distribute.alloca:
  %gep_ = getelementptr { ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !4
  %gep_1 = getelementptr { ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !4
  %structArg28 = alloca { ptr, ptr, ptr, ptr, ptr }, align 8
  %1 = alloca [1 x ptr], align 8
  %structArg = alloca { ptr, ptr, ptr }, align 8
  %omp.private.alloc = alloca i32, align 4
  br label %omp.region.after_alloca2

omp.region.after_alloca2:                         ; preds = %distribute.alloca
  br label %distribute.body

distribute.body:                                  ; preds = %omp.region.after_alloca2
  br label %omp.private.init

omp.private.init:                                 ; preds = %distribute.body
  br label %omp.distribute.region

omp.distribute.region:                            ; preds = %omp.private.init
  br label %omp_loop.preheader

omp_loop.preheader:                               ; preds = %omp.distribute.region
  %gep_omp.private.alloc = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg28, i32 0, i32 0
  store ptr %omp.private.alloc, ptr %gep_omp.private.alloc, align 8
  %gep_3 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg28, i32 0, i32 1
  store ptr %loadgep_, ptr %gep_3, align 8
  %gep_structArg = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg28, i32 0, i32 2
  store ptr %structArg, ptr %gep_structArg, align 8
  %gep_29 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg28, i32 0, i32 3
  store ptr %loadgep_2, ptr %gep_29, align 8
  %gep_30 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg28, i32 0, i32 4
  store ptr %1, ptr %gep_30, align 8
  call void @__kmpc_distribute_static_loop_4u(ptr @4, ptr @__omp_offloading_fe00_51001b__QQmain_l7..omp_par2, ptr %structArg28, i32 9, i32 0, i8 0)
  br label %omp_loop.exit

omp_loop.exit:                                    ; preds = %omp_loop.preheader
  br label %omp_loop.after

omp_loop.after:                                   ; preds = %omp_loop.exit
  br label %omp.region.cont3

omp.region.cont3:                                 ; preds = %omp_loop.after
  br label %distribute.exit.exitStub

distribute.exit.exitStub:                         ; preds = %omp.region.cont3
  ret void
}

define internal void @__omp_offloading_fe00_51001b__QQmain_l7..omp_par2(i32 %0, ptr %1) #2 {
omp_loop.body:
  %gep_omp.private.alloc = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 0
  %loadgep_omp.private.alloc = load ptr, ptr %gep_omp.private.alloc, align 8, !align !4
  %gep_ = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 1
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !4
  %gep_structArg = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 2
  %loadgep_structArg = load ptr, ptr %gep_structArg, align 8, !align !5
  %gep_1 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 3
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !4
  %gep_3 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 4
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !5
  %2 = mul i32 %0, 1
  %3 = add i32 %2, 1
  br label %omp.loop_nest.region

omp.loop_nest.region:                             ; preds = %omp_loop.body
  store i32 %3, ptr %loadgep_omp.private.alloc, align 4
  %4 = load i32, ptr %loadgep_omp.private.alloc, align 4
  %5 = sext i32 %4 to i64
  %6 = sub nsw i64 %5, 1
  %7 = mul nsw i64 %6, 1
  %8 = mul nsw i64 %7, 1
  %9 = add nsw i64 %8, 0
  %10 = getelementptr i32, ptr %loadgep_, i64 %9
  %11 = load i32, ptr %10, align 4
  %12 = add i32 %11, %4
  store i32 %12, ptr %10, align 4
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @4)
  br label %omp_parallel

omp_parallel:                                     ; preds = %omp.loop_nest.region
  %gep_omp.private.alloc5 = getelementptr { ptr, ptr, ptr }, ptr %loadgep_structArg, i32 0, i32 0
  store ptr %loadgep_omp.private.alloc, ptr %gep_omp.private.alloc5, align 8
  %gep_6 = getelementptr { ptr, ptr, ptr }, ptr %loadgep_structArg, i32 0, i32 1
  store ptr %loadgep_2, ptr %gep_6, align 8
  %gep_27 = getelementptr { ptr, ptr, ptr }, ptr %loadgep_structArg, i32 0, i32 2
  store ptr %loadgep_, ptr %gep_27, align 8
  %13 = getelementptr inbounds [1 x ptr], ptr %loadgep_4, i64 0, i64 0
  store ptr %loadgep_structArg, ptr %13, align 8
  call void @__kmpc_parallel_60(ptr @4, i32 %omp_global_thread_num, i32 1, i32 -1, i32 -1, ptr @__omp_offloading_fe00_51001b__QQmain_l7..omp_par1, ptr null, ptr %loadgep_4, i64 1, i32 0)
  br label %omp.par.exit

omp.par.exit:                                     ; preds = %omp_parallel
  %14 = load i32, ptr %loadgep_omp.private.alloc, align 4
  %15 = sext i32 %14 to i64
  %16 = sub nsw i64 %15, 1
  %17 = mul nsw i64 %16, 1
  %18 = mul nsw i64 %17, 1
  %19 = add nsw i64 %18, 0
  %20 = getelementptr i32, ptr %loadgep_, i64 %19
  %21 = load i32, ptr %20, align 4
  %22 = sub nsw i64 %15, 1
  %23 = mul nsw i64 %22, 1
  %24 = mul nsw i64 %23, 70
  %25 = add nsw i64 %24, 69
  %26 = getelementptr i32, ptr %loadgep_2, i64 %25
  %27 = load i32, ptr %26, align 4
  %28 = add i32 %21, %27
  store i32 %28, ptr %20, align 4
  br label %omp.region.cont4

omp.region.cont4:                                 ; preds = %omp.par.exit
  br label %omp.prelatch24.exitStub

omp.prelatch24.exitStub:                          ; preds = %omp.region.cont4
  ret void
}

; Function Attrs: nounwind
define internal void @__omp_offloading_fe00_51001b__QQmain_l7..omp_par1(ptr noalias noundef %tid.addr, ptr noalias noundef %zero.addr, ptr %0) #3 {
omp.par.entry:
  %gep_omp.private.alloc = getelementptr { ptr, ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_omp.private.alloc = load ptr, ptr %gep_omp.private.alloc, align 8, !align !4
  %gep_ = getelementptr { ptr, ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !4
  %gep_1 = getelementptr { ptr, ptr, ptr }, ptr %0, i32 0, i32 2
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !4
  %structArg = alloca { ptr, ptr, ptr, ptr }, align 8
  %tid.addr.local = alloca i32, align 4
  %1 = load i32, ptr %tid.addr, align 4
  store i32 %1, ptr %tid.addr.local, align 4
  %tid = load i32, ptr %tid.addr.local, align 4
  %omp.private.alloc9 = alloca i32, align 4
  br label %omp.region.after_alloca8

omp.region.after_alloca8:                         ; preds = %omp.par.entry
  br label %omp.region.after_alloca5

omp.region.after_alloca5:                         ; preds = %omp.region.after_alloca8
  br label %omp.par.region

omp.par.region:                                   ; preds = %omp.region.after_alloca5
  br label %omp.par.region7

omp.par.region7:                                  ; preds = %omp.par.region
  br label %omp.private.init10

omp.private.init10:                               ; preds = %omp.par.region7
  br label %omp.wsloop.region

omp.wsloop.region:                                ; preds = %omp.private.init10
  br label %omp_loop.preheader12

omp_loop.preheader12:                             ; preds = %omp.wsloop.region
  %gep_omp.private.alloc9 = getelementptr { ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %omp.private.alloc9, ptr %gep_omp.private.alloc9, align 8
  %gep_omp.private.alloc3 = getelementptr { ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %loadgep_omp.private.alloc, ptr %gep_omp.private.alloc3, align 8
  %gep_4 = getelementptr { ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 2
  store ptr %loadgep_, ptr %gep_4, align 8
  %gep_26 = getelementptr { ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 3
  store ptr %loadgep_2, ptr %gep_26, align 8
  %2 = call i32 @omp_get_num_threads()
  call void @__kmpc_for_static_loop_4u(ptr @4, ptr @__omp_offloading_fe00_51001b__QQmain_l7..omp_par, ptr %structArg, i32 70, i32 %2, i32 0, i8 0)
  br label %omp_loop.exit17

omp_loop.exit17:                                  ; preds = %omp_loop.preheader12
  br label %omp_loop.after18

omp_loop.after18:                                 ; preds = %omp_loop.exit17
  br label %omp.region.cont11

omp.region.cont11:                                ; preds = %omp_loop.after18
  br label %omp.region.cont6

omp.region.cont6:                                 ; preds = %omp.region.cont11
  br label %omp.par.pre_finalize

omp.par.pre_finalize:                             ; preds = %omp.region.cont6
  br label %.fini

.fini:                                            ; preds = %omp.par.pre_finalize
  br label %omp.par.exit.exitStub

omp.par.exit.exitStub:                            ; preds = %.fini
  ret void
}

define internal void @__omp_offloading_fe00_51001b__QQmain_l7..omp_par(i32 %0, ptr %1) #2 {
omp_loop.body15:
  %gep_omp.private.alloc9 = getelementptr { ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 0
  %loadgep_omp.private.alloc9 = load ptr, ptr %gep_omp.private.alloc9, align 8, !align !4
  %gep_omp.private.alloc = getelementptr { ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 1
  %loadgep_omp.private.alloc = load ptr, ptr %gep_omp.private.alloc, align 8, !align !4
  %gep_ = getelementptr { ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 2
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !4
  %gep_1 = getelementptr { ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 3
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !4
  %2 = mul i32 %0, 1
  %3 = add i32 %2, 1
  br label %omp.loop_nest.region23

omp.loop_nest.region23:                           ; preds = %omp_loop.body15
  store i32 %3, ptr %loadgep_omp.private.alloc9, align 4
  %4 = load i32, ptr %loadgep_omp.private.alloc9, align 4
  %5 = sext i32 %4 to i64
  %6 = load i32, ptr %loadgep_omp.private.alloc, align 4
  %7 = sext i32 %6 to i64
  %8 = sub nsw i64 %5, 1
  %9 = mul nsw i64 %8, 1
  %10 = mul nsw i64 %9, 1
  %11 = add nsw i64 %10, 0
  %12 = sub nsw i64 %7, 1
  %13 = mul nsw i64 %12, 1
  %14 = mul nsw i64 %13, 70
  %15 = add nsw i64 %14, %11
  %16 = getelementptr i32, ptr %loadgep_, i64 %15
  %17 = load i32, ptr %16, align 4
  %18 = sub nsw i64 %7, 1
  %19 = mul nsw i64 %18, 1
  %20 = mul nsw i64 %19, 1
  %21 = add nsw i64 %20, 0
  %22 = getelementptr i32, ptr %loadgep_2, i64 %21
  %23 = load i32, ptr %22, align 4
  %24 = mul i32 %4, %23
  %25 = add i32 %17, %24
  store i32 %25, ptr %16, align 4
  br label %omp.region.cont22

omp.region.cont22:                                ; preds = %omp.loop_nest.region23
  br label %omp.prelatch.exitStub

omp.prelatch.exitStub:                            ; preds = %omp.region.cont22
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

; Function Attrs: alwaysinline
declare void @__kmpc_distribute_static_loop_4u(ptr, ptr, ptr, i32, i32, i8) #5

attributes #0 = { "target-features"="+sm_90" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "nvvm.maxclusterrank"="4" "nvvm.maxntid"="128" "omp_target_num_teams"="4" "omp_target_thread_limit"="128" "target-cpu"="sm_90" "target-features"="+sm_90" }
attributes #3 = { nounwind "nvvm.maxclusterrank"="4" "nvvm.maxntid"="128" "omp_target_num_teams"="4" "omp_target_thread_limit"="128" "target-cpu"="sm_90" "target-features"="+sm_90" }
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
