; ModuleID = 'FIRModule'
source_filename = "FIRModule"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.DynamicEnvironmentTy = type { i16 }
%struct.KernelEnvironmentTy = type { %struct.ConfigurationEnvironmentTy, ptr, ptr }
%struct.ConfigurationEnvironmentTy = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }

$_QQclX286129 = comdat any

$_QQclXfa0dceda1da9a7f0c8e0fed88beecfa0 = comdat any

$_QQclX6F6B = comdat any

@__omp_rtl_debug_kind = weak_odr hidden constant i32 0
@__omp_rtl_assume_teams_oversubscription = weak_odr hidden constant i32 0
@__omp_rtl_assume_threads_oversubscription = weak_odr hidden constant i32 0
@__omp_rtl_assume_no_thread_state = weak_odr hidden constant i32 0
@__omp_rtl_assume_no_nested_parallelism = weak_odr hidden constant i32 0
@_QFEhits = internal global [13 x [11 x i32]] zeroinitializer
@_QQclX286129 = linkonce constant [3 x i8] c"(a)", comdat
@_QQclXfa0dceda1da9a7f0c8e0fed88beecfa0 = linkonce constant [58 x i8] c"/work/shared/cases/device/combined_loop_with_false_if.f90\00", comdat
@_QQclX6F6B = linkonce constant [2 x i8] c"ok", comdat
@0 = private unnamed_addr constant [71 x i8] c";/work/shared/cases/device/combined_loop_with_false_if.f90;hits;4;14;;\00", align 1
@1 = private unnamed_addr constant [73 x i8] c";/work/shared/cases/device/combined_loop_with_false_if.f90;unknown;8;5;;\00", align 1
@__omp_offloading_fe00_510019__QQmain_l9_exec_mode = weak protected constant i8 2
@llvm.compiler.used = appending global [1 x ptr] [ptr @__omp_offloading_fe00_510019__QQmain_l9_exec_mode], section "llvm.metadata"
@2 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@3 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @2 }, align 8
@__omp_offloading_fe00_510019__QQmain_l9_dynamic_environment = weak_odr protected global %struct.DynamicEnvironmentTy zeroinitializer
@__omp_offloading_fe00_510019__QQmain_l9_kernel_environment = weak_odr protected constant %struct.KernelEnvironmentTy { %struct.ConfigurationEnvironmentTy { i8 0, i8 1, i8 2, i32 1, i32 128, i32 3, i32 3, i32 0, i32 0 }, ptr @3, ptr @__omp_offloading_fe00_510019__QQmain_l9_dynamic_environment }

declare void @free(ptr)

declare ptr @malloc(i64)

declare zeroext i1 @_FortranAAny(ptr, ptr, i32, i32) #0

declare void @_FortranAAssign(ptr, ptr, ptr, i32) #0

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #1

define weak_odr protected ptx_kernel void @__omp_offloading_fe00_510019__QQmain_l9(ptr %0, ptr %1, ptr %2, ptr %3, ptr %4) #2 {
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
  %tid.addr21 = alloca i32, align 4
  %9 = call i32 @__kmpc_target_init(ptr @__omp_offloading_fe00_510019__QQmain_l9_kernel_environment, ptr %0)
  %exec_user_code = icmp eq i32 %9, -1
  br i1 %exec_user_code, label %user_code.entry, label %worker.exit

user_code.entry:                                  ; preds = %entry
  %10 = load ptr, ptr %5, align 8, !align !4
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %user_code.entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
  br label %codeRepl

codeRepl:                                         ; preds = %omp.target
  %gep_ = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %6, ptr %gep_, align 8
  %gep_22 = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %10, ptr %gep_22, align 8
  call void @__omp_offloading_fe00_510019__QQmain_l9..omp_par3(ptr %gid.addr, ptr %tid.addr21, ptr %structArg)
  br label %teams.exit

teams.exit:                                       ; preds = %codeRepl
  br label %omp.region.cont

omp.region.cont:                                  ; preds = %teams.exit
  call void @__kmpc_target_deinit()
  ret void

worker.exit:                                      ; preds = %entry
  ret void
}

define internal void @__omp_offloading_fe00_510019__QQmain_l9..omp_par3(ptr %gid.addr, ptr %tid.addr21, ptr %0) #2 {
teams.alloca:
  %gep_ = getelementptr { ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !5
  %gep_1 = getelementptr { ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !4
  %1 = alloca [1 x ptr], align 8
  %structArg = alloca { ptr }, align 8
  %gid.use = load i32, ptr %gid.addr, align 4
  %tid.use = load i32, ptr %tid.addr21, align 4
  br label %teams.body

teams.body:                                       ; preds = %teams.alloca
  br label %omp.teams.region

omp.teams.region:                                 ; preds = %teams.body
  %2 = load i32, ptr %loadgep_, align 4
  %3 = icmp ne i32 %2, 0
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @3)
  br label %omp_parallel

omp_parallel:                                     ; preds = %omp.teams.region
  %gep_3 = getelementptr { ptr }, ptr %structArg, i32 0, i32 0
  store ptr %loadgep_2, ptr %gep_3, align 8
  %4 = getelementptr inbounds [1 x ptr], ptr %1, i64 0, i64 0
  store ptr %structArg, ptr %4, align 8
  %5 = sext i1 %3 to i32
  call void @__kmpc_parallel_60(ptr @3, i32 %omp_global_thread_num, i32 %5, i32 -1, i32 -1, ptr @__omp_offloading_fe00_510019__QQmain_l9..omp_par2, ptr null, ptr %1, i64 1, i32 0)
  br label %omp.par.exit

omp.par.exit:                                     ; preds = %omp_parallel
  br label %omp.region.cont1

omp.region.cont1:                                 ; preds = %omp.par.exit
  br label %teams.exit.exitStub

teams.exit.exitStub:                              ; preds = %omp.region.cont1
  ret void
}

; Function Attrs: nounwind
define internal void @__omp_offloading_fe00_510019__QQmain_l9..omp_par2(ptr noalias noundef %tid.addr, ptr noalias noundef %zero.addr, ptr %0) #3 {
omp.par.entry:
  %gep_ = getelementptr { ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !4
  %structArg = alloca { ptr, ptr, ptr }, align 8
  %tid.addr.local = alloca i32, align 4
  %1 = load i32, ptr %tid.addr, align 4
  store i32 %1, ptr %tid.addr.local, align 4
  %tid = load i32, ptr %tid.addr.local, align 4
  %omp.private.alloc = alloca i32, align 4
  %omp.private.alloc3 = alloca i32, align 4
  br label %omp.region.after_alloca2

omp.region.after_alloca2:                         ; preds = %omp.par.entry
  br label %omp.par.region

omp.par.region:                                   ; preds = %omp.region.after_alloca2
  br label %omp.private.init

omp.private.init:                                 ; preds = %omp.par.region
  br label %omp.par.region5

omp.par.region5:                                  ; preds = %omp.private.init
  br label %codeRepl

codeRepl:                                         ; preds = %omp.par.region5
  %gep_omp.private.alloc = getelementptr { ptr, ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %omp.private.alloc, ptr %gep_omp.private.alloc, align 8
  %gep_omp.private.alloc3 = getelementptr { ptr, ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %omp.private.alloc3, ptr %gep_omp.private.alloc3, align 8
  %gep_1 = getelementptr { ptr, ptr, ptr }, ptr %structArg, i32 0, i32 2
  store ptr %loadgep_, ptr %gep_1, align 8
  call void @__omp_offloading_fe00_510019__QQmain_l9..omp_par1(ptr %structArg)
  br label %distribute.exit

distribute.exit:                                  ; preds = %codeRepl
  br label %omp.region.cont4

omp.region.cont4:                                 ; preds = %distribute.exit
  br label %omp.par.pre_finalize

omp.par.pre_finalize:                             ; preds = %omp.region.cont4
  br label %.fini

.fini:                                            ; preds = %omp.par.pre_finalize
  br label %omp.par.exit.exitStub

omp.par.exit.exitStub:                            ; preds = %.fini
  ret void
}

define internal void @__omp_offloading_fe00_510019__QQmain_l9..omp_par1(ptr %0) #2 {
distribute.alloca:
  %gep_omp.private.alloc = getelementptr { ptr, ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_omp.private.alloc = load ptr, ptr %gep_omp.private.alloc, align 8, !align !4
  %gep_omp.private.alloc3 = getelementptr { ptr, ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_omp.private.alloc3 = load ptr, ptr %gep_omp.private.alloc3, align 8, !align !4
  %gep_ = getelementptr { ptr, ptr, ptr }, ptr %0, i32 0, i32 2
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !4
  %structArg = alloca { ptr, ptr, ptr }, align 8
  br label %omp.region.after_alloca8

omp.region.after_alloca8:                         ; preds = %distribute.alloca
  br label %omp.region.after_alloca6

omp.region.after_alloca6:                         ; preds = %omp.region.after_alloca8
  br label %distribute.body

distribute.body:                                  ; preds = %omp.region.after_alloca6
  br label %omp.distribute.region

omp.distribute.region:                            ; preds = %distribute.body
  br label %omp.wsloop.region

omp.wsloop.region:                                ; preds = %omp.distribute.region
  br label %omp_loop.preheader

omp_loop.preheader:                               ; preds = %omp.wsloop.region
  br label %omp_collapsed.preheader

omp_collapsed.preheader:                          ; preds = %omp_loop.preheader
  %gep_omp.private.alloc1 = getelementptr { ptr, ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %loadgep_omp.private.alloc, ptr %gep_omp.private.alloc1, align 8
  %gep_omp.private.alloc32 = getelementptr { ptr, ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %loadgep_omp.private.alloc3, ptr %gep_omp.private.alloc32, align 8
  %gep_3 = getelementptr { ptr, ptr, ptr }, ptr %structArg, i32 0, i32 2
  store ptr %loadgep_, ptr %gep_3, align 8
  %1 = call i32 @omp_get_num_threads()
  call void @__kmpc_distribute_for_static_loop_4u(ptr @3, ptr @__omp_offloading_fe00_510019__QQmain_l9..omp_par, ptr %structArg, i32 78, i32 %1, i32 0, i32 0, i8 0)
  br label %omp_collapsed.exit

omp_collapsed.exit:                               ; preds = %omp_collapsed.preheader
  br label %omp_collapsed.after

omp_collapsed.after:                              ; preds = %omp_collapsed.exit
  br label %omp_loop.after

omp_loop.after:                                   ; preds = %omp_collapsed.after
  br label %omp.region.cont9

omp.region.cont9:                                 ; preds = %omp_loop.after
  br label %omp.region.cont7

omp.region.cont7:                                 ; preds = %omp.region.cont9
  br label %distribute.exit.exitStub

distribute.exit.exitStub:                         ; preds = %omp.region.cont7
  ret void
}

define internal void @__omp_offloading_fe00_510019__QQmain_l9..omp_par(i32 %0, ptr %1) #2 {
omp_collapsed.body:
  %gep_omp.private.alloc = getelementptr { ptr, ptr, ptr }, ptr %1, i32 0, i32 0
  %loadgep_omp.private.alloc = load ptr, ptr %gep_omp.private.alloc, align 8, !align !4
  %gep_omp.private.alloc3 = getelementptr { ptr, ptr, ptr }, ptr %1, i32 0, i32 1
  %loadgep_omp.private.alloc3 = load ptr, ptr %gep_omp.private.alloc3, align 8, !align !4
  %gep_ = getelementptr { ptr, ptr, ptr }, ptr %1, i32 0, i32 2
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !4
  %2 = urem i32 %0, 6
  %3 = udiv i32 %0, 6
  br label %omp_loop.body

omp_loop.body:                                    ; preds = %omp_collapsed.body
  %4 = mul i32 %3, -1
  %5 = add i32 %4, 13
  br label %omp_loop.preheader10

omp_loop.preheader10:                             ; preds = %omp_loop.body
  br label %omp_loop.body13

omp_loop.body13:                                  ; preds = %omp_loop.preheader10
  %6 = mul i32 %2, 2
  %7 = add i32 %6, 1
  br label %omp.loop_nest.region

omp.loop_nest.region:                             ; preds = %omp_loop.body13
  store i32 %5, ptr %loadgep_omp.private.alloc, align 4
  store i32 %7, ptr %loadgep_omp.private.alloc3, align 4
  %8 = load i32, ptr %loadgep_omp.private.alloc3, align 4
  %9 = sext i32 %8 to i64
  %10 = load i32, ptr %loadgep_omp.private.alloc, align 4
  %11 = sext i32 %10 to i64
  %12 = sub nsw i64 %9, 1
  %13 = mul nsw i64 %12, 1
  %14 = mul nsw i64 %13, 1
  %15 = add nsw i64 %14, 0
  %16 = sub nsw i64 %11, 1
  %17 = mul nsw i64 %16, 1
  %18 = mul nsw i64 %17, 11
  %19 = add nsw i64 %18, %15
  %20 = getelementptr i32, ptr %loadgep_, i64 %19
  %21 = load i32, ptr %20, align 4
  %22 = add i32 %21, 1
  store i32 %22, ptr %20, align 4
  br label %omp.region.cont20

omp.region.cont20:                                ; preds = %omp.loop_nest.region
  br label %omp_loop.after16

omp_loop.after16:                                 ; preds = %omp.region.cont20
  br label %omp.prelatch.exitStub

omp.prelatch.exitStub:                            ; preds = %omp_loop.after16
  ret void
}

declare i32 @__kmpc_target_init(ptr, ptr)

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) #4

declare void @__kmpc_target_deinit()

; Function Attrs: alwaysinline
declare void @__kmpc_distribute_for_static_loop_4u(ptr, ptr, ptr, i32, i32, i32, i32, i8) #5

; Function Attrs: nounwind
declare i32 @omp_get_num_threads() #4

; Function Attrs: alwaysinline
declare void @__kmpc_parallel_60(ptr, i32, i32, i32, i32, ptr, ptr, ptr, i64, i32) #5

attributes #0 = { "target-features"="+sm_90" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "nvvm.maxclusterrank"="3" "nvvm.maxntid"="128" "omp_target_num_teams"="3" "omp_target_thread_limit"="128" "target-cpu"="sm_90" "target-features"="+sm_90" }
attributes #3 = { nounwind "nvvm.maxclusterrank"="3" "nvvm.maxntid"="128" "omp_target_num_teams"="3" "omp_target_thread_limit"="128" "target-cpu"="sm_90" "target-features"="+sm_90" }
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
