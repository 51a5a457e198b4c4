; ModuleID = 'FIRModule'
source_filename = "FIRModule"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.DynamicEnvironmentTy = type { i16 }
%struct.KernelEnvironmentTy = type { %struct.ConfigurationEnvironmentTy, ptr, ptr }
%struct.ConfigurationEnvironmentTy = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }

$_QQclX286129 = comdat any

$_QQclXefb4275da6aa95138223f4f212270e58 = comdat any

$_QQclX6F6B = comdat any

@__omp_rtl_debug_kind = weak_odr hidden constant i32 0
@__omp_rtl_assume_teams_oversubscription = weak_odr hidden constant i32 0
@__omp_rtl_assume_threads_oversubscription = weak_odr hidden constant i32 0
@__omp_rtl_assume_no_thread_state = weak_odr hidden constant i32 0
@__omp_rtl_assume_no_nested_parallelism = weak_odr hidden constant i32 0
@_QFEafter = internal global [12 x i32] zeroinitializer
@_QFEdepth = internal global [12 x i32] zeroinitializer
@_QFEhits = internal global [12 x [5 x i32]] zeroinitializer
@_QMomp_lib_kindsECkmp_affinity_mask_kind = external constant i32
@_QMomp_lib_kindsECkmp_cancel_kind = external constant i32
@_QMomp_libECkmp_cancel_loop = external constant i32
@_QMomp_libECkmp_cancel_parallel = external constant i32
@_QMomp_libECkmp_cancel_sections = external constant i32
@_QMomp_libECkmp_cancel_taskgroup = external constant i32
@_QMomp_lib_kindsECkmp_double_kind = external constant i32
@_QMomp_libECkmp_lock_hint_adaptive = external constant i32
@_QMomp_libECkmp_lock_hint_hle = external constant i32
@_QMomp_libECkmp_lock_hint_rtm = external constant i32
@_QMomp_lib_kindsECkmp_pointer_kind = external constant i32
@_QMomp_lib_kindsECkmp_size_t_kind = external constant i32
@_QMomp_libECkmp_version_build = external constant i32
@_QMomp_libECkmp_version_major = external constant i32
@_QMomp_libECkmp_version_minor = external constant i32
@_QMomp_libECllvm_omp_target_device_mem_alloc = external constant i64
@_QMomp_libECllvm_omp_target_device_mem_space = external constant i64
@_QMomp_libECllvm_omp_target_host_mem_alloc = external constant i64
@_QMomp_libECllvm_omp_target_host_mem_space = external constant i64
@_QMomp_libECllvm_omp_target_shared_mem_alloc = external constant i64
@_QMomp_libECllvm_omp_target_shared_mem_space = external constant i64
@_QMomp_lib_kindsEComp_allocator_handle_kind = external constant i32
@_QMomp_lib_kindsEComp_alloctrait_key_kind = external constant i32
@_QMomp_lib_kindsEComp_alloctrait_val_kind = external constant i32
@_QMomp_libEComp_atk_access = external constant i32
@_QMomp_libEComp_atk_alignment = external constant i32
@_QMomp_libEComp_atk_atomic_scope = external constant i32
@_QMomp_libEComp_atk_device_access = external constant i32
@_QMomp_libEComp_atk_fallback = external constant i32
@_QMomp_libEComp_atk_fb_data = external constant i32
@_QMomp_libEComp_atk_part_size = external constant i32
@_QMomp_libEComp_atk_partition = external constant i32
@_QMomp_libEComp_atk_pin_device = external constant i32
@_QMomp_libEComp_atk_pinned = external constant i32
@_QMomp_libEComp_atk_pool_size = external constant i32
@_QMomp_libEComp_atk_preferred_device = external constant i32
@_QMomp_libEComp_atk_sync_hint = external constant i32
@_QMomp_libEComp_atk_target_access = external constant i32
@_QMomp_libEComp_atv_abort_fb = external constant i64
@_QMomp_libEComp_atv_all = external constant i64
@_QMomp_libEComp_atv_allocator_fb = external constant i64
@_QMomp_libEComp_atv_blocked = external constant i64
@_QMomp_libEComp_atv_cgroup = external constant i64
@_QMomp_libEComp_atv_contended = external constant i64
@_QMomp_libEComp_atv_default = external constant i64
@_QMomp_libEComp_atv_default_mem_fb = external constant i64
@_QMomp_libEComp_atv_device = external constant i64
@_QMomp_libEComp_atv_environment = external constant i64
@_QMomp_libEComp_atv_false = external constant i64
@_QMomp_libEComp_atv_interleaved = external constant i64
@_QMomp_libEComp_atv_memspace = external constant i64
@_QMomp_libEComp_atv_multiple = external constant i64
@_QMomp_libEComp_atv_nearest = external constant i64
@_QMomp_libEComp_atv_null_fb = external constant i64
@_QMomp_libEComp_atv_private = external constant i64
@_QMomp_libEComp_atv_pteam = external constant i64
@_QMomp_libEComp_atv_sequential = external constant i64
@_QMomp_libEComp_atv_serialized = external constant i64
@_QMomp_libEComp_atv_single = external constant i64
@_QMomp_libEComp_atv_thread = external constant i64
@_QMomp_libEComp_atv_true = external constant i64
@_QMomp_libEComp_atv_uncontended = external constant i64
@_QMomp_libEComp_cgroup_mem_alloc = external constant i64
@_QMomp_libEComp_const_mem_alloc = external constant i64
@_QMomp_libEComp_const_mem_space = external constant i64
@_QMomp_libEComp_control_tool_end = external constant i32
@_QMomp_libEComp_control_tool_flush = external constant i32
@_QMomp_libEComp_control_tool_ignored = external constant i32
@_QMomp_lib_kindsEComp_control_tool_kind = external constant i32
@_QMomp_libEComp_control_tool_nocallback = external constant i32
@_QMomp_libEComp_control_tool_notool = external constant i32
@_QMomp_libEComp_control_tool_pause = external constant i32
@_QMomp_lib_kindsEComp_control_tool_result_kind = external constant i32
@_QMomp_libEComp_control_tool_start = external constant i32
@_QMomp_libEComp_control_tool_success = external constant i32
@_QMomp_libEComp_default_mem_alloc = external constant i64
@_QMomp_libEComp_default_mem_space = external constant i64
@_QMomp_lib_kindsEComp_depend_kind = external constant i32
@_QMomp_lib_kindsEComp_event_handle_kind = external constant i32
@_QMomp_libEComp_high_bw_mem_alloc = external constant i64
@_QMomp_libEComp_high_bw_mem_space = external constant i64
@_QMomp_libEComp_ifr_cuda = external constant i32
@_QMomp_libEComp_ifr_cuda_driver = external constant i32
@_QMomp_libEComp_ifr_hip = external constant i32
@_QMomp_libEComp_ifr_last = external constant i32
@_QMomp_libEComp_ifr_level_zero = external constant i32
@_QMomp_libEComp_ifr_opencl = external constant i32
@_QMomp_libEComp_ifr_sycl = external constant i32
@_QMomp_lib_kindsEComp_integer_kind = external constant i32
@_QMomp_lib_kindsEComp_interop_fr_kind = external constant i32
@_QMomp_lib_kindsEComp_interop_kind = external constant i32
@_QMomp_libEComp_interop_none = external constant i64
@_QMomp_libEComp_large_cap_mem_alloc = external constant i64
@_QMomp_libEComp_large_cap_mem_space = external constant i64
@_QMomp_libEComp_lock_hint_contended = external constant i32
@_QMomp_lib_kindsEComp_lock_hint_kind = external constant i32
@_QMomp_libEComp_lock_hint_none = external constant i32
@_QMomp_libEComp_lock_hint_nonspeculative = external constant i32
@_QMomp_libEComp_lock_hint_speculative = external constant i32
@_QMomp_libEComp_lock_hint_uncontended = external constant i32
@_QMomp_lib_kindsEComp_lock_kind = external constant i32
@_QMomp_lib_kindsEComp_logical_kind = external constant i32
@_QMomp_libEComp_low_lat_mem_alloc = external constant i64
@_QMomp_libEComp_low_lat_mem_space = external constant i64
@_QMomp_lib_kindsEComp_memspace_handle_kind = external constant i32
@_QMomp_lib_kindsEComp_nest_lock_kind = external constant i32
@_QMomp_libEComp_null_allocator = external constant i64
@_QMomp_libEComp_null_mem_space = external constant i64
@_QMomp_libEComp_pause_hard = external constant i32
@_QMomp_lib_kindsEComp_pause_resource_kind = external constant i32
@_QMomp_libEComp_pause_resume = external constant i32
@_QMomp_libEComp_pause_soft = external constant i32
@_QMomp_libEComp_pause_stop_tool = external constant i32
@_QMomp_libEComp_proc_bind_close = external constant i32
@_QMomp_libEComp_proc_bind_false = external constant i32
@_QMomp_lib_kindsEComp_proc_bind_kind = external constant i32
@_QMomp_libEComp_proc_bind_master = external constant i32
@_QMomp_libEComp_proc_bind_spread = external constant i32
@_QMomp_libEComp_proc_bind_true = external constant i32
@_QMomp_libEComp_pteam_mem_alloc = external constant i64
@_QMomp_lib_kindsEComp_real_kind = external constant i32
@_QMomp_libEComp_sched_auto = external constant i32
@_QMomp_libEComp_sched_dynamic = external constant i32
@_QMomp_libEComp_sched_guided = external constant i32
@_QMomp_lib_kindsEComp_sched_kind = external constant i32
@_QMomp_libEComp_sched_monotonic = external constant i32
@_QMomp_libEComp_sched_static = external constant i32
@_QMomp_libEComp_sync_hint_contended = external constant i32
@_QMomp_lib_kindsEComp_sync_hint_kind = external constant i32
@_QMomp_libEComp_sync_hint_none = external constant i32
@_QMomp_libEComp_sync_hint_nonspeculative = external constant i32
@_QMomp_libEComp_sync_hint_speculative = external constant i32
@_QMomp_libEComp_sync_hint_uncontended = external constant i32
@_QMomp_libEComp_thread_mem_alloc = external constant i64
@_QMomp_libECopenmp_version = external constant i32
@_QQclX286129 = linkonce constant [3 x i8] c"(a)", comdat
@_QQclXefb4275da6aa95138223f4f212270e58 = linkonce constant [56 x i8] c"/work/shared/cases/device/nested_parallel_in_kernel.f90\00", comdat
@_QQclX6F6B = linkonce constant [2 x i8] c"ok", comdat
@0 = private unnamed_addr constant [69 x i8] c";/work/shared/cases/device/nested_parallel_in_kernel.f90;hits;5;14;;\00", align 1
@1 = private unnamed_addr constant [70 x i8] c";/work/shared/cases/device/nested_parallel_in_kernel.f90;depth;5;27;;\00", align 1
@2 = private unnamed_addr constant [70 x i8] c";/work/shared/cases/device/nested_parallel_in_kernel.f90;after;5;38;;\00", align 1
@3 = private unnamed_addr constant [71 x i8] c";/work/shared/cases/device/nested_parallel_in_kernel.f90;unknown;6;3;;\00", align 1
@__omp_offloading_fe00_51001e__QQmain_l7_exec_mode = weak protected constant i8 2
@llvm.compiler.used = appending global [1 x ptr] [ptr @__omp_offloading_fe00_51001e__QQmain_l7_exec_mode], section "llvm.metadata"
@4 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@5 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @4 }, align 8
@__omp_offloading_fe00_51001e__QQmain_l7_dynamic_environment = weak_odr protected global %struct.DynamicEnvironmentTy zeroinitializer
@__omp_offloading_fe00_51001e__QQmain_l7_kernel_environment = weak_odr protected constant %struct.KernelEnvironmentTy { %struct.ConfigurationEnvironmentTy { i8 0, i8 1, i8 2, i32 1, i32 4, i32 -1, i32 -1, i32 0, i32 0 }, ptr @5, ptr @__omp_offloading_fe00_51001e__QQmain_l7_dynamic_environment }

declare void @free(ptr)

declare ptr @malloc(i64)

declare i32 @omp_get_level() #0

declare zeroext i1 @_FortranAAny(ptr, ptr, i32, i32) #0

declare void @_FortranAAssign(ptr, ptr, ptr, i32) #0

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #1

define weak_odr protected ptx_kernel void @__omp_offloading_fe00_51001e__QQmain_l7(ptr %0, ptr %1, ptr %2, ptr %3, ptr %4, ptr %5) #2 {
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
  %12 = call i32 @__kmpc_target_init(ptr @__omp_offloading_fe00_51001e__QQmain_l7_kernel_environment, ptr %0)
  %exec_user_code = icmp eq i32 %12, -1
  br i1 %exec_user_code, label %user_code.entry, label %worker.exit

user_code.entry:                                  ; preds = %entry
  %13 = load ptr, ptr %7, align 8, !align !4
  %14 = load ptr, ptr %8, align 8, !align !4
  %15 = load ptr, ptr %9, align 8, !align !4
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %user_code.entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @5)
  br label %omp_parallel

omp_parallel:                                     ; preds = %omp.target
  %gep_ = getelementptr { ptr, ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %13, ptr %gep_, align 8
  %gep_48 = getelementptr { ptr, ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %14, ptr %gep_48, align 8
  %gep_49 = getelementptr { ptr, ptr, ptr }, ptr %structArg, i32 0, i32 2
  store ptr %15, ptr %gep_49, align 8
  %16 = getelementptr inbounds [1 x ptr], ptr %6, i64 0, i64 0
  store ptr %structArg, ptr %16, align 8
  call void @__kmpc_parallel_60(ptr @5, i32 %omp_global_thread_num, i32 1, i32 4, i32 -1, ptr @__omp_offloading_fe00_51001e__QQmain_l7..omp_par3, ptr null, ptr %6, i64 1, i32 0)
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
define internal void @__omp_offloading_fe00_51001e__QQmain_l7..omp_par3(ptr noalias noundef %tid.addr, ptr noalias noundef %zero.addr, ptr %0) #3 {
omp.par.entry:
  %gep_ = getelementptr { ptr, ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !4
  %gep_1 = getelementptr { ptr, ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !4
  %gep_3 = getelementptr { ptr, ptr, ptr }, ptr %0, i32 0, i32 2
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !4
  %structArg44 = alloca { ptr, ptr, ptr, ptr, ptr, ptr }, align 8
  %1 = alloca [1 x ptr], align 8
  %structArg = alloca { ptr, ptr, ptr }, align 8
  %tid.addr.local = alloca i32, align 4
  %2 = load i32, ptr %tid.addr, align 4
  store i32 %2, ptr %tid.addr.local, align 4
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
  %gep_omp.private.alloc = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg44, i32 0, i32 0
  store ptr %omp.private.alloc, ptr %gep_omp.private.alloc, align 8
  %gep_structArg = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg44, i32 0, i32 1
  store ptr %structArg, ptr %gep_structArg, align 8
  %gep_5 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg44, i32 0, i32 2
  store ptr %loadgep_, ptr %gep_5, align 8
  %gep_45 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg44, i32 0, i32 3
  store ptr %loadgep_2, ptr %gep_45, align 8
  %gep_46 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg44, i32 0, i32 4
  store ptr %1, ptr %gep_46, align 8
  %gep_47 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg44, i32 0, i32 5
  store ptr %loadgep_4, ptr %gep_47, align 8
  %3 = call i32 @omp_get_num_threads()
  call void @__kmpc_for_static_loop_4u(ptr @5, ptr @__omp_offloading_fe00_51001e__QQmain_l7..omp_par2, ptr %structArg44, i32 12, i32 %3, i32 0, i8 0)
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
  br label %.fini41

.fini41:                                          ; preds = %omp.par.pre_finalize
  br label %omp.par.exit.exitStub

omp.par.exit.exitStub:                            ; preds = %.fini41
  ret void
}

define internal void @__omp_offloading_fe00_51001e__QQmain_l7..omp_par2(i32 %0, ptr %1) #2 {
omp_loop.body:
  %gep_omp.private.alloc = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 0
  %loadgep_omp.private.alloc = load ptr, ptr %gep_omp.private.alloc, align 8, !align !4
  %gep_structArg = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 1
  %loadgep_structArg = load ptr, ptr %gep_structArg, align 8, !align !5
  %gep_ = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 2
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !4
  %gep_1 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 3
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !4
  %gep_3 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 4
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !5
  %gep_5 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 5
  %loadgep_6 = load ptr, ptr %gep_5, align 8, !align !4
  %2 = mul i32 %0, 1
  %3 = add i32 %2, 1
  br label %omp.loop_nest.region

omp.loop_nest.region:                             ; preds = %omp_loop.body
  store i32 %3, ptr %loadgep_omp.private.alloc, align 4
  %omp_global_thread_num7 = call i32 @__kmpc_global_thread_num(ptr @5)
  br label %omp_parallel

omp_parallel:                                     ; preds = %omp.loop_nest.region
  %gep_omp.private.alloc7 = getelementptr { ptr, ptr, ptr }, ptr %loadgep_structArg, i32 0, i32 0
  store ptr %loadgep_omp.private.alloc, ptr %gep_omp.private.alloc7, align 8
  %gep_8 = getelementptr { ptr, ptr, ptr }, ptr %loadgep_structArg, i32 0, i32 1
  store ptr %loadgep_, ptr %gep_8, align 8
  %gep_43 = getelementptr { ptr, ptr, ptr }, ptr %loadgep_structArg, i32 0, i32 2
  store ptr %loadgep_2, ptr %gep_43, align 8
  %4 = getelementptr inbounds [1 x ptr], ptr %loadgep_4, i64 0, i64 0
  store ptr %loadgep_structArg, ptr %4, align 8
  call void @__kmpc_parallel_60(ptr @5, i32 %omp_global_thread_num7, i32 1, i32 2, i32 -1, ptr @__omp_offloading_fe00_51001e__QQmain_l7..omp_par1, ptr null, ptr %loadgep_4, i64 1, i32 0)
  br label %omp.par.exit13

omp.par.exit13:                                   ; preds = %omp_parallel
  %5 = call i32 @omp_get_level()
  %6 = load i32, ptr %loadgep_omp.private.alloc, align 4
  %7 = sext i32 %6 to i64
  %8 = sub nsw i64 %7, 1
  %9 = mul nsw i64 %8, 1
  %10 = mul nsw i64 %9, 1
  %11 = add nsw i64 %10, 0
  %12 = getelementptr i32, ptr %loadgep_6, i64 %11
  store i32 %5, ptr %12, align 4
  br label %omp.region.cont6

omp.region.cont6:                                 ; preds = %omp.par.exit13
  br label %omp.prelatch40.exitStub

omp.prelatch40.exitStub:                          ; preds = %omp.region.cont6
  ret void
}

; Function Attrs: nounwind
define internal void @__omp_offloading_fe00_51001e__QQmain_l7..omp_par1(ptr noalias noundef %tid.addr8, ptr noalias noundef %zero.addr9, ptr %0) #3 {
omp.par.entry10:
  %gep_omp.private.alloc = getelementptr { ptr, ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_omp.private.alloc = load ptr, ptr %gep_omp.private.alloc, align 8, !align !4
  %gep_ = getelementptr { ptr, ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !4
  %gep_1 = getelementptr { ptr, ptr, ptr }, ptr %0, i32 0, i32 2
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !4
  %structArg = alloca { ptr, ptr, ptr, ptr }, align 8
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
  %gep_omp.private.alloc22 = getelementptr { ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %omp.private.alloc22, ptr %gep_omp.private.alloc22, align 8
  %gep_omp.private.alloc3 = getelementptr { ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %loadgep_omp.private.alloc, ptr %gep_omp.private.alloc3, align 8
  %gep_4 = getelementptr { ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 2
  store ptr %loadgep_, ptr %gep_4, align 8
  %gep_42 = getelementptr { ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 3
  store ptr %loadgep_2, ptr %gep_42, align 8
  %2 = call i32 @omp_get_num_threads()
  call void @__kmpc_for_static_loop_4u(ptr @5, ptr @__omp_offloading_fe00_51001e__QQmain_l7..omp_par, ptr %structArg, i32 5, i32 %2, i32 0, i8 0)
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
  br label %.fini

.fini:                                            ; preds = %omp.par.pre_finalize12
  br label %omp.par.exit13.exitStub

omp.par.exit13.exitStub:                          ; preds = %.fini
  ret void
}

define internal void @__omp_offloading_fe00_51001e__QQmain_l7..omp_par(i32 %0, ptr %1) #2 {
omp_loop.body29:
  %gep_omp.private.alloc22 = getelementptr { ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 0
  %loadgep_omp.private.alloc22 = load ptr, ptr %gep_omp.private.alloc22, align 8, !align !4
  %gep_omp.private.alloc = getelementptr { ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 1
  %loadgep_omp.private.alloc = load ptr, ptr %gep_omp.private.alloc, align 8, !align !4
  %gep_ = getelementptr { ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 2
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !4
  %gep_1 = getelementptr { ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 3
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !4
  %2 = mul i32 %0, 1
  %3 = add i32 %2, 1
  br label %omp.loop_nest.region37

omp.loop_nest.region37:                           ; preds = %omp_loop.body29
  store i32 %3, ptr %loadgep_omp.private.alloc22, align 4
  %4 = load i32, ptr %loadgep_omp.private.alloc22, align 4
  %5 = sext i32 %4 to i64
  %6 = load i32, ptr %loadgep_omp.private.alloc, align 4
  %7 = sext i32 %6 to i64
  %8 = sub nsw i64 %5, 1
  %9 = mul nsw i64 %8, 1
  %10 = mul nsw i64 %9, 1
  %11 = add nsw i64 %10, 0
  %12 = sub nsw i64 %7, 1
  %13 = mul nsw i64 %12, 1
  %14 = mul nsw i64 %13, 5
  %15 = add nsw i64 %14, %11
  %16 = getelementptr i32, ptr %loadgep_, i64 %15
  %17 = load i32, ptr %16, align 4
  %18 = add i32 %17, %4
  %19 = add i32 %18, %6
  store i32 %19, ptr %16, align 4
  %20 = load i32, ptr %loadgep_omp.private.alloc22, align 4
  %21 = icmp eq i32 %20, 1
  br i1 %21, label %omp.loop_nest.region38, label %omp.loop_nest.region39

omp.loop_nest.region39:                           ; preds = %omp.loop_nest.region38, %omp.loop_nest.region37
  br label %omp.region.cont36

omp.region.cont36:                                ; preds = %omp.loop_nest.region39
  br label %omp.prelatch.exitStub

omp.loop_nest.region38:                           ; preds = %omp.loop_nest.region37
  %22 = call i32 @omp_get_level()
  %23 = load i32, ptr %loadgep_omp.private.alloc, align 4
  %24 = sext i32 %23 to i64
  %25 = sub nsw i64 %24, 1
  %26 = mul nsw i64 %25, 1
  %27 = mul nsw i64 %26, 1
  %28 = add nsw i64 %27, 0
  %29 = getelementptr i32, ptr %loadgep_2, i64 %28
  store i32 %22, ptr %29, align 4
  br label %omp.loop_nest.region39

omp.prelatch.exitStub:                            ; preds = %omp.region.cont36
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
!4 = !{i64 4}
!5 = !{i64 8}
