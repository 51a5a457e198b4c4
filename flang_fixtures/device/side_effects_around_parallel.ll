; ModuleID = 'FIRModule'
source_filename = "FIRModule"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.DynamicEnvironmentTy = type { i16 }
%struct.KernelEnvironmentTy = type { %struct.ConfigurationEnvironmentTy, ptr, ptr }
%struct.ConfigurationEnvironmentTy = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }

$_QQclX286129 = comdat any

$_QQclX113ed90c17d66a82fe20324a02d50608 = comdat any

$_QQclX6F6B = comdat any

@__omp_rtl_debug_kind = weak_odr hidden constant i32 0
@__omp_rtl_assume_teams_oversubscription = weak_odr hidden constant i32 0
@__omp_rtl_assume_threads_oversubscription = weak_odr hidden constant i32 0
@__omp_rtl_assume_no_thread_state = weak_odr hidden constant i32 0
@__omp_rtl_assume_no_nested_parallelism = weak_odr hidden constant i32 0
@_QFEa = internal global [100 x i32] zeroinitializer
@_QQroX100xi4X0 = internal constant [100 x i32] [i32 104, i32 105, i32 106, i32 107, i32 108, i32 109, i32 110, i32 111, i32 112, i32 113, i32 114, i32 115, i32 116, i32 117, i32 118, i32 119, i32 120, i32 121, i32 122, i32 123, i32 124, i32 125, i32 126, i32 127, i32 128, i32 129, i32 130, i32 131, i32 132, i32 133, i32 134, i32 135, i32 136, i32 137, i32 138, i32 139, i32 140, i32 141, i32 142, i32 143, i32 144, i32 145, i32 146, i32 147, i32 148, i32 149, i32 150, i32 151, i32 152, i32 153, i32 154, i32 155, i32 156, i32 157, i32 158, i32 159, i32 160, i32 161, i32 162, i32 163, i32 164, i32 165, i32 166, i32 167, i32 168, i32 169, i32 170, i32 171, i32 172, i32 173, i32 174, i32 175, i32 176, i32 177, i32 178, i32 179, i32 180, i32 181, i32 182, i32 183, i32 184, i32 185, i32 186, i32 187, i32 188, i32 189, i32 190, i32 191, i32 192, i32 193, i32 194, i32 195, i32 196, i32 197, i32 198, i32 199, i32 200, i32 201, i32 202, i32 203]
@_QQclX286129 = linkonce constant [3 x i8] c"(a)", comdat
@_QQclX113ed90c17d66a82fe20324a02d50608 = linkonce constant [59 x i8] c"/work/shared/cases/device/side_effects_around_parallel.f90\00", comdat
@_QQclX6F6B = linkonce constant [2 x i8] c"ok", comdat
@0 = private unnamed_addr constant [74 x i8] c";/work/shared/cases/device/side_effects_around_parallel.f90;visits;4;14;;\00", align 1
@1 = private unnamed_addr constant [69 x i8] c";/work/shared/cases/device/side_effects_around_parallel.f90;a;4;22;;\00", align 1
@2 = private unnamed_addr constant [74 x i8] c";/work/shared/cases/device/side_effects_around_parallel.f90;unknown;6;3;;\00", align 1
@__omp_offloading_fe00_510024__QQmain_l7_exec_mode = weak protected constant i8 1
@llvm.compiler.used = appending global [1 x ptr] [ptr @__omp_offloading_fe00_510024__QQmain_l7_exec_mode], section "llvm.metadata"
@3 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@4 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @3 }, align 8
@__omp_offloading_fe00_510024__QQmain_l7_dynamic_environment = weak_odr protected global %struct.DynamicEnvironmentTy zeroinitializer
@__omp_offloading_fe00_510024__QQmain_l7_kernel_environment = weak_odr protected constant %struct.KernelEnvironmentTy { %struct.ConfigurationEnvironmentTy { i8 1, i8 1, i8 1, i32 1, i32 128, i32 -1, i32 -1, i32 0, i32 0 }, ptr @4, ptr @__omp_offloading_fe00_510024__QQmain_l7_dynamic_environment }

declare void @free(ptr)

declare ptr @malloc(i64)

declare zeroext i1 @_FortranAAny(ptr, ptr, i32, i32) #0

declare void @_FortranAAssign(ptr, ptr, ptr, i32) #0

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #1

define weak_odr protected ptx_kernel void @__omp_offloading_fe00_510024__QQmain_l7(ptr %0, ptr %1, ptr %2, ptr %3) #2 {
entry:
  %4 = alloca [1 x ptr], align 8
  %structArg45 = alloca { ptr, ptr }, align 8
  %5 = alloca [1 x ptr], align 8
  %structArg = alloca { ptr, ptr }, align 8
  %6 = alloca ptr, align 8
  store ptr %1, ptr %6, align 8
  %7 = alloca ptr, align 8
  store ptr %2, ptr %7, align 8
  %8 = alloca ptr, align 8
  store ptr %3, ptr %8, align 8
  %9 = call i32 @__kmpc_target_init(ptr @__omp_offloading_fe00_510024__QQmain_l7_kernel_environment, ptr %0)
  %exec_user_code = icmp eq i32 %9, -1
  br i1 %exec_user_code, label %user_code.entry, label %worker.exit

user_code.entry:                                  ; preds = %entry
  %10 = load ptr, ptr %6, align 8, !align !4
  %11 = load ptr, ptr %7, align 8, !align !4
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %user_code.entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
  %12 = load i32, ptr %10, align 4
  %13 = add i32 %12, 1
  store i32 %13, ptr %10, align 4
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @4)
  br label %omp_parallel

omp_parallel:                                     ; preds = %omp.target
  %gep_ = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %10, ptr %gep_, align 8
  %gep_41 = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %11, ptr %gep_41, align 8
  %14 = getelementptr inbounds [1 x ptr], ptr %5, i64 0, i64 0
  store ptr %structArg, ptr %14, align 8
  call void @__kmpc_parallel_60(ptr @4, i32 %omp_global_thread_num, i32 1, i32 -1, i32 -1, ptr @__omp_offloading_fe00_510024__QQmain_l7..omp_par1, ptr null, ptr %5, i64 1, i32 0)
  br label %omp.par.exit

omp.par.exit:                                     ; preds = %omp_parallel
  %15 = load i32, ptr %10, align 4
  %16 = getelementptr inbounds nuw i8, ptr %11, i64 396
  %17 = load i32, ptr %16, align 4
  %18 = add i32 %15, %17
  store i32 %18, ptr %10, align 4
  %omp_global_thread_num7 = call i32 @__kmpc_global_thread_num(ptr @4)
  br label %omp_parallel48

omp_parallel48:                                   ; preds = %omp.par.exit
  %gep_46 = getelementptr { ptr, ptr }, ptr %structArg45, i32 0, i32 0
  store ptr %11, ptr %gep_46, align 8
  %gep_47 = getelementptr { ptr, ptr }, ptr %structArg45, i32 0, i32 1
  store ptr %10, ptr %gep_47, align 8
  %19 = getelementptr inbounds [1 x ptr], ptr %4, i64 0, i64 0
  store ptr %structArg45, ptr %19, align 8
  call void @__kmpc_parallel_60(ptr @4, i32 %omp_global_thread_num7, i32 1, i32 -1, i32 -1, ptr @__omp_offloading_fe00_510024__QQmain_l7..omp_par3, ptr null, ptr %4, i64 1, i32 0)
  br label %omp.par.exit13

omp.par.exit13:                                   ; preds = %omp_parallel48
  %20 = load i32, ptr %10, align 4
  %21 = mul i32 %20, 2
  store i32 %21, ptr %10, align 4
  br label %omp.region.cont

omp.region.cont:                                  ; preds = %omp.par.exit13
  call void @__kmpc_target_deinit()
  ret void

worker.exit:                                      ; preds = %entry
  ret void
}

; Function Attrs: nounwind
define internal void @__omp_offloading_fe00_510024__QQmain_l7..omp_par3(ptr noalias noundef %tid.addr8, ptr noalias noundef %zero.addr9, ptr %0) #3 {
omp.par.entry10:
  %gep_ = getelementptr { ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !4
  %gep_1 = getelementptr { ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !4
  %structArg42 = alloca { ptr, ptr, ptr }, align 8
  %tid.addr.local14 = alloca i32, align 4
  %1 = load i32, ptr %tid.addr8, align 4
  store i32 %1, ptr %tid.addr.local14, align 4
  %tid15 = load i32, ptr %tid.addr.local14, align 4
  %omp.private.alloc22 = alloca i32, align 4
  br label %omp.region.after_alloca21

omp.region.after_alloca21:                        ; preds = %omp.par.entry10
  br label %omp.region.after_alloca18

omp.region.after_alloca18:                        ; preds = %omp.region.after_alloca21
  br label %omp.par.region11

omp.par.region11:                                 ; preds = %omp.region.after_alloca18
  br label %omp.par.region20

omp.par.region20:                                 ; preds = %omp.par.region11
  br label %omp.private.init23

omp.private.init23:                               ; preds = %omp.par.region20
  br label %omp.wsloop.region25

omp.wsloop.region25:                              ; preds = %omp.private.init23
  br label %omp_loop.preheader26

omp_loop.preheader26:                             ; preds = %omp.wsloop.region25
  %gep_omp.private.alloc22 = getelementptr { ptr, ptr, ptr }, ptr %structArg42, i32 0, i32 0
  store ptr %omp.private.alloc22, ptr %gep_omp.private.alloc22, align 8
  %gep_43 = getelementptr { ptr, ptr, ptr }, ptr %structArg42, i32 0, i32 1
  store ptr %loadgep_, ptr %gep_43, align 8
  %gep_44 = getelementptr { ptr, ptr, ptr }, ptr %structArg42, i32 0, i32 2
  store ptr %loadgep_2, ptr %gep_44, align 8
  %2 = call i32 @omp_get_num_threads()
  call void @__kmpc_for_static_loop_4u(ptr @4, ptr @__omp_offloading_fe00_510024__QQmain_l7..omp_par2, ptr %structArg42, i32 100, i32 %2, i32 0, i8 0)
  br label %omp_loop.exit31

omp_loop.exit31:                                  ; preds = %omp_loop.preheader26
  br label %omp_loop.after32

omp_loop.after32:                                 ; preds = %omp_loop.exit31
  br label %omp.region.cont24

omp.region.cont24:                                ; preds = %omp_loop.after32
  br label %omp.region.cont19

omp.region.cont19:                                ; preds = %omp.region.cont24
  br label %omp.par.pre_finalize12

omp.par.pre_finalize12:                           ; preds = %omp.region.cont19
  br label %.fini39

.fini39:                                          ; preds = %omp.par.pre_finalize12
  br label %omp.par.exit13.exitStub

omp.par.exit13.exitStub:                          ; preds = %.fini39
  ret void
}

define internal void @__omp_offloading_fe00_510024__QQmain_l7..omp_par2(i32 %0, ptr %1) #2 {
omp_loop.body29:
  %gep_omp.private.alloc22 = getelementptr { ptr, ptr, ptr }, ptr %1, i32 0, i32 0
  %loadgep_omp.private.alloc22 = load ptr, ptr %gep_omp.private.alloc22, align 8, !align !4
  %gep_ = getelementptr { ptr, ptr, ptr }, ptr %1, i32 0, i32 1
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !4
  %gep_1 = getelementptr { ptr, ptr, ptr }, ptr %1, i32 0, i32 2
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !4
  %2 = mul i32 %0, 1
  %3 = add i32 %2, 1
  br label %omp.loop_nest.region37

omp.loop_nest.region37:                           ; preds = %omp_loop.body29
  store i32 %3, ptr %loadgep_omp.private.alloc22, align 4
  %4 = load i32, ptr %loadgep_omp.private.alloc22, align 4
  %5 = sext i32 %4 to i64
  %6 = sub nsw i64 %5, 1
  %7 = mul nsw i64 %6, 1
  %8 = mul nsw i64 %7, 1
  %9 = add nsw i64 %8, 0
  %10 = getelementptr i32, ptr %loadgep_, i64 %9
  %11 = load i32, ptr %10, align 4
  %12 = load i32, ptr %loadgep_2, align 4
  %13 = add i32 %11, %12
  store i32 %13, ptr %10, align 4
  br label %omp.region.cont36

omp.region.cont36:                                ; preds = %omp.loop_nest.region37
  br label %omp.prelatch38.exitStub

omp.prelatch38.exitStub:                          ; preds = %omp.region.cont36
  ret void
}

; Function Attrs: nounwind
define internal void @__omp_offloading_fe00_510024__QQmain_l7..omp_par1(ptr noalias noundef %tid.addr, ptr noalias noundef %zero.addr, ptr %0) #3 {
omp.par.entry:
  %gep_ = getelementptr { ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !4
  %gep_1 = getelementptr { ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !4
  %structArg = alloca { ptr, ptr, ptr }, align 8
  %tid.addr.local = alloca i32, align 4
  %1 = load i32, ptr %tid.addr, align 4
  store i32 %1, ptr %tid.addr.local, align 4
  %tid = load i32, ptr %tid.addr.local, align 4
  %omp.private.alloc = alloca i32, align 4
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
  br label %omp.wsloop.region

omp.wsloop.region:                                ; preds = %omp.private.init
  br label %omp_loop.preheader

omp_loop.preheader:                               ; preds = %omp.wsloop.region
  %gep_omp.private.alloc = getelementptr { ptr, ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %omp.private.alloc, ptr %gep_omp.private.alloc, align 8
  %gep_3 = getelementptr { ptr, ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %loadgep_, ptr %gep_3, align 8
  %gep_40 = getelementptr { ptr, ptr, ptr }, ptr %structArg, i32 0, i32 2
  store ptr %loadgep_2, ptr %gep_40, align 8
  %2 = call i32 @omp_get_num_threads()
  call void @__kmpc_for_static_loop_4u(ptr @4, ptr @__omp_offloading_fe00_510024__QQmain_l7..omp_par, ptr %structArg, i32 100, i32 %2, i32 0, i8 0)
  br label %omp_loop.exit

omp_loop.exit:                                    ; preds = %omp_loop.preheader
  br label %omp_loop.after

omp_loop.after:                                   ; preds = %omp_loop.exit
  br label %omp.region.cont5

omp.region.cont5:                                 ; preds = %omp_loop.after
  br label %omp.region.cont2

omp.region.cont2:                                 ; preds = %omp.region.cont5
  br label %omp.par.pre_finalize

omp.par.pre_finalize:                             ; preds = %omp.region.cont2
  br label %.fini

.fini:                                            ; preds = %omp.par.pre_finalize
  br label %omp.par.exit.exitStub

omp.par.exit.exitStub:                            ; preds = %.fini
  ret void
}

define internal void @__omp_offloading_fe00_510024__QQmain_l7..omp_par(i32 %0, ptr %1) #2 {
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
  %5 = load i32, ptr %loadgep_, align 4
  %6 = add i32 %4, %5
  %7 = sext i32 %4 to i64
  %8 = sub nsw i64 %7, 1
  %9 = mul nsw i64 %8, 1
  %10 = mul nsw i64 %9, 1
  %11 = add nsw i64 %10, 0
  %12 = getelementptr i32, ptr %loadgep_2, i64 %11
  store i32 %6, ptr %12, align 4
  br label %omp.region.cont6

omp.region.cont6:                                 ; preds = %omp.loop_nest.region
  br label %omp.prelatch.exitStub

omp.prelatch.exitStub:                            ; preds = %omp.region.cont6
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
attributes #2 = { "nvvm.maxntid"="128" "omp_target_thread_limit"="128" "target-cpu"="sm_90" "target-features"="+sm_90" }
attributes #3 = { nounwind "nvvm.maxntid"="128" "omp_target_thread_limit"="128" "target-cpu"="sm_90" "target-features"="+sm_90" }
attributes #4 = { nounwind }
attributes #5 = { alwaysinline }

!llvm.module.flags = !{!0, !1, !2}
!llvm.ident = !{!3}

!0 = !{i32 7, !"openmp-device", i32 31}
!1 = !{i32 7, !"openmp", i32 31}
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{!"Debian flang version 22.1.8"}
!4 = !{i64 4}
