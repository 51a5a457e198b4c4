; ModuleID = 'FIRModule'
source_filename = "FIRModule"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.DynamicEnvironmentTy = type { i16 }
%struct.KernelEnvironmentTy = type { %struct.ConfigurationEnvironmentTy, ptr, ptr }
%struct.ConfigurationEnvironmentTy = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }

$__mlir_math_ipowi_i32 = comdat any

$_QQclX286129 = comdat any

$_QQclX9a645d4492a6275e90f1daad2f8ce0c0 = comdat any

$_QQclX6F6B = comdat any

@__omp_rtl_debug_kind = weak_odr hidden constant i32 0
@__omp_rtl_assume_teams_oversubscription = weak_odr hidden constant i32 0
@__omp_rtl_assume_threads_oversubscription = weak_odr hidden constant i32 0
@__omp_rtl_assume_no_thread_state = weak_odr hidden constant i32 0
@__omp_rtl_assume_no_nested_parallelism = weak_odr hidden constant i32 0
@_QFEa = internal global [4 x [50 x i32]] zeroinitializer
@_QQclX286129 = linkonce constant [3 x i8] c"(a)", comdat
@_QQclX9a645d4492a6275e90f1daad2f8ce0c0 = linkonce constant [65 x i8] c"/work/shared/cases/device/parallel_in_declare_target_routine.f90\00", comdat
@_QQclX6F6B = linkonce constant [2 x i8] c"ok", comdat
@0 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@1 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @0 }, align 8
@2 = private unnamed_addr constant [76 x i8] c";/work/shared/cases/device/parallel_in_declare_target_routine.f90;a;25;14;;\00", align 1
@3 = private unnamed_addr constant [80 x i8] c";/work/shared/cases/device/parallel_in_declare_target_routine.f90;calls;25;24;;\00", align 1
@4 = private unnamed_addr constant [81 x i8] c";/work/shared/cases/device/parallel_in_declare_target_routine.f90;unknown;26;3;;\00", align 1
@__omp_offloading_fe00_51001f__QQmain_l27_exec_mode = weak protected constant i8 1
@llvm.compiler.used = appending global [1 x ptr] [ptr @__omp_offloading_fe00_51001f__QQmain_l27_exec_mode], section "llvm.metadata"
@__omp_offloading_fe00_51001f__QQmain_l27_dynamic_environment = weak_odr protected global %struct.DynamicEnvironmentTy zeroinitializer
@__omp_offloading_fe00_51001f__QQmain_l27_kernel_environment = weak_odr protected constant %struct.KernelEnvironmentTy { %struct.ConfigurationEnvironmentTy { i8 1, i8 1, i8 1, i32 1, i32 128, i32 2, i32 2, i32 0, i32 0 }, ptr @1, ptr @__omp_offloading_fe00_51001f__QQmain_l27_dynamic_environment }

declare void @free(ptr)

declare ptr @malloc(i64)

define i32 @_QMcolumn_opsPcube(i32 %0) #0 {
  %2 = alloca i32, i64 1, align 4
  %3 = alloca i32, i64 1, align 4
  store i32 %0, ptr %2, align 4
  %4 = load i32, ptr %2, align 4
  %5 = mul i32 %4, %4
  %6 = mul i32 %5, %4
  store i32 %6, ptr %3, align 4
  %7 = load i32, ptr %3, align 4
  ret i32 %7
}

define void @_QMcolumn_opsPfill(ptr noalias %0, ptr noalias %1, ptr noalias %2) #0 {
  %4 = alloca [1 x ptr], align 8
  %structArg = alloca { ptr, ptr }, align 8
  %5 = alloca i32, i64 1, align 4
  %6 = alloca i32, i64 1, align 4
  %7 = load i32, ptr %1, align 4
  %8 = add i32 %7, 1
  store i32 %8, ptr %1, align 4
  %9 = load i32, ptr %2, align 4
  %10 = call i32 @_QMcolumn_opsPcube(i32 %9)
  store i32 %10, ptr %6, align 4
  br label %entry

entry:                                            ; preds = %3
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @1)
  br label %omp_parallel

omp_parallel:                                     ; preds = %entry
  %gep_ = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %6, ptr %gep_, align 8
  %gep_6 = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %0, ptr %gep_6, align 8
  %11 = getelementptr inbounds [1 x ptr], ptr %4, i64 0, i64 0
  store ptr %structArg, ptr %11, align 8
  call void @__kmpc_parallel_60(ptr @1, i32 %omp_global_thread_num, i32 1, i32 -1, i32 -1, ptr @_QMcolumn_opsPfill..omp_par1, ptr null, ptr %4, i64 1, i32 0)
  br label %omp.par.exit

omp.par.exit:                                     ; preds = %omp_parallel
  ret void
}

; Function Attrs: nounwind
define internal void @_QMcolumn_opsPfill..omp_par1(ptr noalias noundef %tid.addr, ptr noalias noundef %zero.addr, ptr %0) #1 {
omp.par.entry:
  %gep_ = getelementptr { ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !4
  %gep_1 = getelementptr { ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !5
  %structArg = alloca { ptr, ptr, ptr }, align 8
  %tid.addr.local = alloca i32, align 4
  %1 = load i32, ptr %tid.addr, align 4
  store i32 %1, ptr %tid.addr.local, align 4
  %tid = load i32, ptr %tid.addr.local, align 4
  %omp.private.alloc = alloca i32, align 4
  br label %omp.region.after_alloca2

omp.region.after_alloca2:                         ; preds = %omp.par.entry
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %omp.region.after_alloca2
  br label %omp.par.region

omp.par.region:                                   ; preds = %omp.region.after_alloca
  br label %omp.par.region1

omp.par.region1:                                  ; preds = %omp.par.region
  br label %omp.private.init

omp.private.init:                                 ; preds = %omp.par.region1
  br label %omp.wsloop.region

omp.wsloop.region:                                ; preds = %omp.private.init
  br label %omp_loop.preheader

omp_loop.preheader:                               ; preds = %omp.wsloop.region
  %gep_omp.private.alloc = getelementptr { ptr, ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %omp.private.alloc, ptr %gep_omp.private.alloc, align 8
  %gep_3 = getelementptr { ptr, ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %loadgep_, ptr %gep_3, align 8
  %gep_5 = getelementptr { ptr, ptr, ptr }, ptr %structArg, i32 0, i32 2
  store ptr %loadgep_2, ptr %gep_5, align 8
  %2 = call i32 @omp_get_num_threads()
  call void @__kmpc_for_static_loop_4u(ptr @1, ptr @_QMcolumn_opsPfill..omp_par, ptr %structArg, i32 50, i32 %2, i32 0, i8 0)
  br label %omp_loop.exit

omp_loop.exit:                                    ; preds = %omp_loop.preheader
  br label %omp_loop.after

omp_loop.after:                                   ; preds = %omp_loop.exit
  br label %omp.region.cont3

omp.region.cont3:                                 ; preds = %omp_loop.after
  br label %omp.region.cont

omp.region.cont:                                  ; preds = %omp.region.cont3
  br label %omp.par.pre_finalize

omp.par.pre_finalize:                             ; preds = %omp.region.cont
  br label %.fini

.fini:                                            ; preds = %omp.par.pre_finalize
  br label %omp.par.exit.exitStub

omp.par.exit.exitStub:                            ; preds = %.fini
  ret void
}

define internal void @_QMcolumn_opsPfill..omp_par(i32 %0, ptr %1) #0 {
omp_loop.body:
  %gep_omp.private.alloc = getelementptr { ptr, ptr, ptr }, ptr %1, i32 0, i32 0
  %loadgep_omp.private.alloc = load ptr, ptr %gep_omp.private.alloc, align 8, !align !4
  %gep_ = getelementptr { ptr, ptr, ptr }, ptr %1, i32 0, i32 1
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !4
  %gep_1 = getelementptr { ptr, ptr, ptr }, ptr %1, i32 0, i32 2
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !5
  %2 = mul i32 %0, 1
  %3 = add i32 %2, 1
  br label %omp.loop_nest.region

omp.loop_nest.region:                             ; preds = %omp_loop.body
  store i32 %3, ptr %loadgep_omp.private.alloc, align 4
  %4 = load i32, ptr %loadgep_, align 4
  %5 = load i32, ptr %loadgep_omp.private.alloc, align 4
  %6 = call i32 @_QMcolumn_opsPcube(i32 %5)
  %7 = add i32 %4, %6
  %8 = load i32, ptr %loadgep_omp.private.alloc, align 4
  %9 = sext i32 %8 to i64
  %10 = sub nsw i64 %9, 1
  %11 = mul nsw i64 %10, 1
  %12 = mul nsw i64 %11, 1
  %13 = add nsw i64 %12, 0
  %14 = getelementptr i32, ptr %loadgep_2, i64 %13
  store i32 %7, ptr %14, align 4
  br label %omp.region.cont4

omp.region.cont4:                                 ; preds = %omp.loop_nest.region
  br label %omp.prelatch.exitStub

omp.prelatch.exitStub:                            ; preds = %omp.region.cont4
  ret void
}

declare zeroext i1 @_FortranAAny(ptr, ptr, i32, i32) #2

declare void @_FortranAAssign(ptr, ptr, ptr, i32) #2

define linkonce_odr i32 @__mlir_math_ipowi_i32(i32 %0, i32 %1) comdat {
  %3 = icmp eq i32 %1, 0
  br i1 %3, label %4, label %5

4:                                                ; preds = %2
  ret i32 1

5:                                                ; preds = %2
  %6 = icmp sle i32 %1, 0
  br i1 %6, label %7, label %21

7:                                                ; preds = %5
  %8 = icmp eq i32 %0, 0
  br i1 %8, label %9, label %10

9:                                                ; preds = %7
  ret i32 poison

10:                                               ; preds = %7
  %11 = icmp eq i32 %0, 1
  br i1 %11, label %12, label %13

12:                                               ; preds = %10
  ret i32 1

13:                                               ; preds = %10
  %14 = icmp eq i32 %0, -1
  br i1 %14, label %15, label %20

15:                                               ; preds = %13
  %16 = and i32 %1, 1
  %17 = icmp ne i32 %16, 0
  br i1 %17, label %18, label %19

18:                                               ; preds = %15
  ret i32 -1

19:                                               ; preds = %15
  ret i32 1

20:                                               ; preds = %13
  ret i32 0

21:                                               ; preds = %34, %5
  %22 = phi i32 [ %30, %34 ], [ 1, %5 ]
  %23 = phi i32 [ %35, %34 ], [ %0, %5 ]
  %24 = phi i32 [ %31, %34 ], [ %1, %5 ]
  %25 = and i32 %24, 1
  %26 = icmp ne i32 %25, 0
  br i1 %26, label %27, label %29

27:                                               ; preds = %21
  %28 = mul i32 %22, %23
  br label %29

29:                                               ; preds = %27, %21
  %30 = phi i32 [ %28, %27 ], [ %22, %21 ]
  %31 = lshr i32 %24, 1
  %32 = icmp eq i32 %31, 0
  br i1 %32, label %33, label %34

33:                                               ; preds = %29
  ret i32 %30

34:                                               ; preds = %29
  %35 = mul i32 %23, %23
  br label %21
}

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) #3

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #4

define weak_odr protected ptx_kernel void @__omp_offloading_fe00_51001f__QQmain_l27(ptr %0, ptr %1, ptr %2, ptr %3) #5 {
entry:
  %structArg = alloca { ptr, ptr }, align 8
  %4 = alloca ptr, align 8
  store ptr %1, ptr %4, align 8
  %5 = alloca ptr, align 8
  store ptr %2, ptr %5, align 8
  %6 = alloca ptr, align 8
  store ptr %3, ptr %6, align 8
  %gid.addr = alloca i32, align 4
  %tid.addr = alloca i32, align 4
  %7 = call i32 @__kmpc_target_init(ptr @__omp_offloading_fe00_51001f__QQmain_l27_kernel_environment, ptr %0)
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
  %gep_ = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %8, ptr %gep_, align 8
  %gep_7 = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %9, ptr %gep_7, align 8
  call void @__omp_offloading_fe00_51001f__QQmain_l27..omp_par3(ptr %gid.addr, ptr %tid.addr, ptr %structArg)
  br label %teams.exit

teams.exit:                                       ; preds = %codeRepl
  br label %omp.region.cont

omp.region.cont:                                  ; preds = %teams.exit
  call void @__kmpc_target_deinit()
  ret void

worker.exit:                                      ; preds = %entry
  ret void
}

define internal void @__omp_offloading_fe00_51001f__QQmain_l27..omp_par3(ptr %gid.addr, ptr %tid.addr, ptr %0) #5 {
teams.alloca:
  %gep_ = getelementptr { ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !4
  %gep_1 = getelementptr { ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !4
  %structArg = alloca { ptr, ptr }, align 8
  %gid.use = load i32, ptr %gid.addr, align 4
  %tid.use = load i32, ptr %tid.addr, align 4
  br label %teams.body

teams.body:                                       ; preds = %teams.alloca
  br label %omp.teams.region

omp.teams.region:                                 ; preds = %teams.body
  br label %codeRepl

codeRepl:                                         ; preds = %omp.teams.region
  %gep_3 = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %loadgep_, ptr %gep_3, align 8
  %gep_6 = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %loadgep_2, ptr %gep_6, align 8
  call void @__omp_offloading_fe00_51001f__QQmain_l27..omp_par2(ptr %structArg)
  br label %distribute.exit

distribute.exit:                                  ; preds = %codeRepl
  br label %omp.region.cont1

omp.region.cont1:                                 ; preds = %distribute.exit
  br label %teams.exit.exitStub

teams.exit.exitStub:                              ; preds = %omp.region.cont1
  ret void
}

define internal void @__omp_offloading_fe00_51001f__QQmain_l27..omp_par2(ptr %0) #5 {
distribute.alloca:
  %gep_ = getelementptr { ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !4
  %gep_1 = getelementptr { ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !4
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
  %gep_omp.private.alloc = getelementptr { ptr, ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %omp.private.alloc, ptr %gep_omp.private.alloc, align 8
  %gep_3 = getelementptr { ptr, ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %loadgep_, ptr %gep_3, align 8
  %gep_5 = getelementptr { ptr, ptr, ptr }, ptr %structArg, i32 0, i32 2
  store ptr %loadgep_2, ptr %gep_5, align 8
  call void @__kmpc_distribute_static_loop_4u(ptr @1, ptr @__omp_offloading_fe00_51001f__QQmain_l27..omp_par, ptr %structArg, i32 4, i32 0, i8 0)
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

define internal void @__omp_offloading_fe00_51001f__QQmain_l27..omp_par(i32 %0, ptr %1) #5 {
omp_loop.body:
  %gep_omp.private.alloc = getelementptr { ptr, ptr, ptr }, ptr %1, i32 0, i32 0
  %loadgep_omp.private.alloc = load ptr, ptr %gep_omp.private.alloc, align 8, !align !4
  %gep_ = getelementptr { ptr, ptr, ptr }, ptr %1, i32 0, i32 1
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !4
  %gep_1 = getelementptr { ptr, ptr, ptr }, ptr %1, i32 0, i32 2
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !4
  %2 = mul i32 %0, 1
  %3 = add i32 %2, 1
  br label %omp.loop_nest.region

omp.loop_nest.region:                             ; preds = %omp_loop.body
  store i32 %3, ptr %loadgep_omp.private.alloc, align 4
  %4 = load i32, ptr %loadgep_omp.private.alloc, align 4
  %5 = sext i32 %4 to i64
  %6 = sub nsw i64 %5, 1
  %7 = mul nsw i64 %6, 1
  %8 = mul nsw i64 %7, 50
  %9 = add nsw i64 %8, 0
  %10 = getelementptr i32, ptr %loadgep_, i64 %9
  %11 = sub nsw i64 %5, 1
  %12 = mul nsw i64 %11, 1
  %13 = mul nsw i64 %12, 1
  %14 = add nsw i64 %13, 0
  %15 = getelementptr i32, ptr %loadgep_2, i64 %14
  call void @_QMcolumn_opsPfill(ptr %10, ptr %15, ptr %loadgep_omp.private.alloc)
  br label %omp.region.cont4

omp.region.cont4:                                 ; preds = %omp.loop_nest.region
  br label %omp.prelatch.exitStub

omp.prelatch.exitStub:                            ; preds = %omp.region.cont4
  ret void
}

declare i32 @__kmpc_target_init(ptr, ptr)

declare void @__kmpc_target_deinit()

; Function Attrs: alwaysinline
declare void @__kmpc_for_static_loop_4u(ptr, ptr, ptr, i32, i32, i32, i8) #6

; Function Attrs: nounwind
declare i32 @omp_get_num_threads() #3

; Function Attrs: alwaysinline
declare void @__kmpc_parallel_60(ptr, i32, i32, i32, i32, ptr, ptr, ptr, i64, i32) #6

; Function Attrs: alwaysinline
declare void @__kmpc_distribute_static_loop_4u(ptr, ptr, ptr, i32, i32, i8) #6

attributes #0 = { "target-cpu"="sm_90" "target-features"="+sm_90" }
attributes #1 = { nounwind "target-cpu"="sm_90" "target-features"="+sm_90" }
attributes #2 = { "target-features"="+sm_90" }
attributes #3 = { nounwind }
attributes #4 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { "nvvm.maxclusterrank"="2" "nvvm.maxntid"="128" "omp_target_num_teams"="2" "omp_target_thread_limit"="128" "target-cpu"="sm_90" "target-features"="+sm_90" }
attributes #6 = { alwaysinline }

!llvm.module.flags = !{!0, !1, !2}
!llvm.ident = !{!3}

!0 = !{i32 7, !"openmp-device", i32 31}
!1 = !{i32 7, !"openmp", i32 31}
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{!"Debian flang version 22.1.8"}
!4 = !{i64 4}
!5 = !{i64 1}
