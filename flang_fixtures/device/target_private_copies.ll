; ModuleID = 'FIRModule'
source_filename = "FIRModule"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%_QM__fortran_type_infoTvalue = type { i8, [7 x i8], i64 }
%_QM__fortran_type_infoTcomponent = type { { ptr, i64, i32, i8, i8, i8, i8 }, i8, i8, i8, i8, [4 x i8], i64, %_QM__fortran_type_infoTvalue, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]], ptr, [1 x i64] }, %_QM__fortran_builtinsT__builtin_c_ptr }
%_QM__fortran_builtinsT__builtin_c_ptr = type { i64 }
%_QM__fortran_type_infoTderivedtype = type { { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, { ptr, i64, i32, i8, i8, i8, i8 }, i64, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, i32, i8, i8, i8, i8, i8, [3 x i8] }
%_QFTpoint = type { i32, [3 x i32] }
%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.DynamicEnvironmentTy = type { i16 }
%struct.KernelEnvironmentTy = type { %struct.ConfigurationEnvironmentTy, ptr, ptr }
%struct.ConfigurationEnvironmentTy = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }

$_QFEXbXpointXy = comdat any

$_QFEXnXx = comdat any

$_QFEXnXy = comdat any

$_QFEXnXpoint = comdat any

$_QFEXcXpoint = comdat any

$_QFEXdtXpoint = comdat any

$_QQclX53dcf60db9328ea323d09698c42a4a08 = comdat any

$_QQclX616263 = comdat any

$_QQclX286129 = comdat any

$_QQclX6F6B = comdat any

$_QM__fortran_builtinsEXdtX__builtin_c_funptr = comdat any

$_QM__fortran_builtinsEXnX__builtin_c_funptr = comdat any

$_QM__fortran_builtinsEXcX__builtin_c_funptr = comdat any

$_QM__fortran_builtinsEXnX__address = comdat any

$_QM__fortran_builtinsEXdtX__builtin_c_ptr = comdat any

$_QM__fortran_builtinsEXnX__builtin_c_ptr = comdat any

$_QM__fortran_builtinsEXcX__builtin_c_ptr = comdat any

@__omp_rtl_debug_kind = weak_odr hidden constant i32 0
@__omp_rtl_assume_teams_oversubscription = weak_odr hidden constant i32 0
@__omp_rtl_assume_threads_oversubscription = weak_odr hidden constant i32 0
@__omp_rtl_assume_no_thread_state = weak_odr hidden constant i32 0
@__omp_rtl_assume_no_nested_parallelism = weak_odr hidden constant i32 0
@_QFEXbXpointXy = linkonce_odr constant [1 x [2 x %_QM__fortran_type_infoTvalue]] [[2 x %_QM__fortran_type_infoTvalue] [%_QM__fortran_type_infoTvalue { i8 2, [7 x i8] undef, i64 1 }, %_QM__fortran_type_infoTvalue { i8 2, [7 x i8] undef, i64 3 }]], comdat
@_QFEXnXx = linkonce_odr constant [1 x i8] c"x", comdat
@_QFEXnXy = linkonce_odr constant [1 x i8] c"y", comdat
@_QFEXnXpoint = linkonce_odr constant [5 x i8] c"point", comdat
@_QFEheap = internal global { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }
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
@_QFEscratch = internal global { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }
@_QFEshared = internal global [2 x i32] zeroinitializer
@_QFEview = internal global { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 4, i32 20240719, i8 1, i8 9, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }
@_QFEXcXpoint = linkonce_odr constant [2 x %_QM__fortran_type_infoTcomponent] [%_QM__fortran_type_infoTcomponent { { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QFEXnXx, i64 1, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i8 1, i8 0, i8 4, i8 0, [4 x i8] undef, i64 0, %_QM__fortran_type_infoTvalue { i8 1, [7 x i8] undef, i64 0 }, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 2, i8 42, i8 1, i8 1, [2 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16], [3 x i64] [i64 1, i64 0, i64 0]], ptr null, [1 x i64] zeroinitializer }, %_QM__fortran_builtinsT__builtin_c_ptr zeroinitializer }, %_QM__fortran_type_infoTcomponent { { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QFEXnXy, i64 1, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i8 1, i8 0, i8 4, i8 1, [4 x i8] undef, i64 4, %_QM__fortran_type_infoTvalue { i8 1, [7 x i8] undef, i64 0 }, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]], ptr, [1 x i64] } { ptr @_QFEXbXpointXy, i64 16, i32 20240719, i8 2, i8 42, i8 1, i8 1, [2 x [3 x i64]] [[3 x i64] [i64 0, i64 2, i64 16], [3 x i64] [i64 0, i64 1, i64 32]], ptr null, [1 x i64] zeroinitializer }, %_QM__fortran_builtinsT__builtin_c_ptr zeroinitializer }], comdat
@_QFEXdtXpoint = linkonce_odr constant %_QM__fortran_type_infoTderivedtype { { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 32, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 32]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QFEXnXpoint, i64 5, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i64 16, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 8, i32 20240719, i8 1, i8 10, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 8]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 1, i32 20240719, i8 1, i8 7, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 1]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr @_QFEXcXpoint, i64 256, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 0, i64 2, i64 256]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 40, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 40]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, i32 0, i8 0, i8 1, i8 1, i8 1, i8 1, [3 x i8] undef }, comdat
@_QQclX53dcf60db9328ea323d09698c42a4a08 = linkonce constant [61 x i8] c"/tmp/wt/maps/flang_fixtures/device/target_private_copies.f90\00", comdat
@_QQroX2xi4X0 = internal constant [2 x i32] zeroinitializer
@_QQroX_QFTpointX1 = internal constant %_QFTpoint zeroinitializer
@_QQroX_QFTpointX2 = internal constant %_QFTpoint { i32 5, [3 x i32] [i32 6, i32 6, i32 6] }
@_QQroX6xi4X3 = internal constant [6 x i32] [i32 1, i32 2, i32 3, i32 4, i32 6, i32 2]
@_QQclX616263 = linkonce constant [3 x i8] c"abc", comdat
@_QQroX6xi4X4 = internal constant [6 x i32] [i32 0, i32 1, i32 2, i32 3, i32 103, i32 0]
@_QQclX286129 = linkonce constant [3 x i8] c"(a)", comdat
@_QQclX6F6B = linkonce constant [2 x i8] c"ok", comdat
@_QM__fortran_builtinsEXdtX__builtin_c_funptr = linkonce_odr constant %_QM__fortran_type_infoTderivedtype { { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 32, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 32]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QM__fortran_builtinsEXnX__builtin_c_funptr, i64 18, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i64 8, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 8, i32 20240719, i8 1, i8 10, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 8]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 1, i32 20240719, i8 1, i8 7, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 1]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr @_QM__fortran_builtinsEXcX__builtin_c_funptr, i64 256, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 0, i64 1, i64 256]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 40, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 40]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, i32 0, i8 0, i8 1, i8 1, i8 1, i8 1, [3 x i8] undef }, comdat
@_QM__fortran_builtinsEXnX__builtin_c_funptr = linkonce_odr constant [18 x i8] c"__builtin_c_funptr", comdat
@_QM__fortran_builtinsEXcX__builtin_c_funptr = linkonce_odr constant [1 x %_QM__fortran_type_infoTcomponent] [%_QM__fortran_type_infoTcomponent { { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QM__fortran_builtinsEXnX__address, i64 9, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i8 1, i8 0, i8 8, i8 0, [4 x i8] undef, i64 0, %_QM__fortran_type_infoTvalue { i8 1, [7 x i8] undef, i64 0 }, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 2, i8 42, i8 1, i8 1, [2 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16], [3 x i64] [i64 1, i64 0, i64 0]], ptr null, [1 x i64] zeroinitializer }, %_QM__fortran_builtinsT__builtin_c_ptr zeroinitializer }], comdat
@_QM__fortran_builtinsEXnX__address = linkonce_odr constant [9 x i8] c"__address", comdat
@_QM__fortran_builtinsEXdtX__builtin_c_ptr = linkonce_odr constant %_QM__fortran_type_infoTderivedtype { { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 32, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 32]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QM__fortran_builtinsEXnX__builtin_c_ptr, i64 15, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i64 8, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 8, i32 20240719, i8 1, i8 10, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 8]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 1, i32 20240719, i8 1, i8 7, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 1]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr @_QM__fortran_builtinsEXcX__builtin_c_ptr, i64 256, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 0, i64 1, i64 256]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 40, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 40]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, i32 0, i8 0, i8 1, i8 1, i8 1, i8 1, [3 x i8] undef }, comdat
@_QM__fortran_builtinsEXnX__builtin_c_ptr = linkonce_odr constant [15 x i8] c"__builtin_c_ptr", comdat
@_QM__fortran_builtinsEXcX__builtin_c_ptr = linkonce_odr constant [1 x %_QM__fortran_type_infoTcomponent] [%_QM__fortran_type_infoTcomponent { { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QM__fortran_builtinsEXnX__address, i64 9, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i8 1, i8 0, i8 8, i8 0, [4 x i8] undef, i64 0, %_QM__fortran_type_infoTvalue { i8 1, [7 x i8] undef, i64 0 }, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 2, i8 42, i8 1, i8 1, [2 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16], [3 x i64] [i64 1, i64 0, i64 0]], ptr null, [1 x i64] zeroinitializer }, %_QM__fortran_builtinsT__builtin_c_ptr zeroinitializer }], comdat
@0 = private unnamed_addr constant [74 x i8] c";/tmp/wt/maps/flang_fixtures/device/target_private_copies.f90;seen;9;32;;\00", align 1
@1 = private unnamed_addr constant [78 x i8] c";/tmp/wt/maps/flang_fixtures/device/target_private_copies.f90;unknown;21;50;;\00", align 1
@2 = private unnamed_addr constant [78 x i8] c";/tmp/wt/maps/flang_fixtures/device/target_private_copies.f90;unknown;22;11;;\00", align 1
@3 = private unnamed_addr constant [77 x i8] c";/tmp/wt/maps/flang_fixtures/device/target_private_copies.f90;unknown;9;22;;\00", align 1
@4 = private unnamed_addr constant [78 x i8] c";/tmp/wt/maps/flang_fixtures/device/target_private_copies.f90;unknown;10;27;;\00", align 1
@5 = private unnamed_addr constant [78 x i8] c";/tmp/wt/maps/flang_fixtures/device/target_private_copies.f90;unknown;15;23;;\00", align 1
@6 = private unnamed_addr constant [78 x i8] c";/tmp/wt/maps/flang_fixtures/device/target_private_copies.f90;unknown;10;36;;\00", align 1
@__omp_offloading_fe00_20e4f1__QQmain_l22_exec_mode = weak protected constant i8 1
@llvm.compiler.used = appending global [1 x ptr] [ptr @__omp_offloading_fe00_20e4f1__QQmain_l22_exec_mode], section "llvm.metadata"
@7 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@8 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @7 }, align 8
@__omp_offloading_fe00_20e4f1__QQmain_l22_dynamic_environment = weak_odr protected global %struct.DynamicEnvironmentTy zeroinitializer
@__omp_offloading_fe00_20e4f1__QQmain_l22_kernel_environment = weak_odr protected constant %struct.KernelEnvironmentTy { %struct.ConfigurationEnvironmentTy { i8 1, i8 1, i8 1, i32 1, i32 256, i32 -1, i32 -1, i32 0, i32 0 }, ptr @8, ptr @__omp_offloading_fe00_20e4f1__QQmain_l22_dynamic_environment }
@9 = private unnamed_addr constant [76 x i8] c";/tmp/wt/maps/flang_fixtures/device/target_private_copies.f90;scalar;9;14;;\00", align 1
@__omp_offloading_fe00_20e4f1__QFPmap_outer_scalar_l51_exec_mode = weak protected constant i8 1
@llvm.compiler.used.1 = appending global [1 x ptr] [ptr @__omp_offloading_fe00_20e4f1__QFPmap_outer_scalar_l51_exec_mode], section "llvm.metadata"
@__omp_offloading_fe00_20e4f1__QFPmap_outer_scalar_l51_dynamic_environment = weak_odr protected global %struct.DynamicEnvironmentTy zeroinitializer
@__omp_offloading_fe00_20e4f1__QFPmap_outer_scalar_l51_kernel_environment = weak_odr protected constant %struct.KernelEnvironmentTy { %struct.ConfigurationEnvironmentTy { i8 1, i8 1, i8 1, i32 1, i32 256, i32 -1, i32 -1, i32 0, i32 0 }, ptr @8, ptr @__omp_offloading_fe00_20e4f1__QFPmap_outer_scalar_l51_dynamic_environment }
@10 = private unnamed_addr constant [74 x i8] c";/tmp/wt/maps/flang_fixtures/device/target_private_copies.f90;out;72;24;;\00", align 1
@11 = private unnamed_addr constant [77 x i8] c";/tmp/wt/maps/flang_fixtures/device/target_private_copies.f90;unknown;71;3;;\00", align 1
@12 = private unnamed_addr constant [78 x i8] c";/tmp/wt/maps/flang_fixtures/device/target_private_copies.f90;unknown;74;11;;\00", align 1
@__omp_offloading_fe00_20e4f1__QFPlaunch_later_l74_exec_mode = weak protected constant i8 1
@llvm.compiler.used.2 = appending global [1 x ptr] [ptr @__omp_offloading_fe00_20e4f1__QFPlaunch_later_l74_exec_mode], section "llvm.metadata"
@__omp_offloading_fe00_20e4f1__QFPlaunch_later_l74_dynamic_environment = weak_odr protected global %struct.DynamicEnvironmentTy zeroinitializer
@__omp_offloading_fe00_20e4f1__QFPlaunch_later_l74_kernel_environment = weak_odr protected constant %struct.KernelEnvironmentTy { %struct.ConfigurationEnvironmentTy { i8 1, i8 1, i8 1, i32 1, i32 256, i32 -1, i32 -1, i32 0, i32 0 }, ptr @8, ptr @__omp_offloading_fe00_20e4f1__QFPlaunch_later_l74_dynamic_environment }

declare void @free(ptr)

declare ptr @malloc(i64)

declare zeroext i1 @_FortranAAny(ptr, ptr, i32, i32)

declare void @_FortranAAssign(ptr, ptr, ptr, i32)

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #0

define weak_odr protected void @__omp_offloading_fe00_20e4f1__QQmain_l22(ptr %0, ptr %1, ptr %2, ptr %3, ptr %4, ptr %5, ptr %6, ptr %7, ptr %8, ptr %9) #1 {
entry:
  %omp.private.alloc = alloca i32, align 4
  %omp.private.alloc1 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %omp.private.alloc2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %omp.private.alloc3 = alloca { double, double }, align 8
  %omp.private.alloc4 = alloca %_QFTpoint, align 8
  %omp.private.alloc5 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %omp.private.alloc6 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %10 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %11 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %12 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %13 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %14 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %15 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %16 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %17 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %18 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %19 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %20 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %21 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %22 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8
  %23 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %24 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %25 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %26 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %27 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %28 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %29 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %30 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %31 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %32 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %33 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %34 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %35 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %36 = alloca ptr, align 8
  store ptr %1, ptr %36, align 8
  %37 = alloca ptr, align 8
  store ptr %2, ptr %37, align 8
  %38 = alloca ptr, align 8
  store ptr %3, ptr %38, align 8
  %39 = alloca ptr, align 8
  store ptr %4, ptr %39, align 8
  %40 = alloca ptr, align 8
  store ptr %5, ptr %40, align 8
  %41 = alloca ptr, align 8
  store ptr %6, ptr %41, align 8
  %42 = alloca ptr, align 8
  store ptr %7, ptr %42, align 8
  %43 = alloca ptr, align 8
  store ptr %8, ptr %43, align 8
  %44 = alloca ptr, align 8
  store ptr %9, ptr %44, align 8
  %45 = call i32 @__kmpc_target_init(ptr @__omp_offloading_fe00_20e4f1__QQmain_l22_kernel_environment, ptr %0)
  %exec_user_code = icmp eq i32 %45, -1
  br i1 %exec_user_code, label %user_code.entry, label %worker.exit

user_code.entry:                                  ; preds = %entry
  %46 = load ptr, ptr %36, align 8, !align !4
  %47 = load ptr, ptr %39, align 8, !align !5
  %48 = load ptr, ptr %40, align 8, !align !5
  %49 = load ptr, ptr %41, align 8, !align !5
  %50 = load ptr, ptr %42, align 8, !align !5
  %51 = load ptr, ptr %43, align 8, !align !5
  %52 = load ptr, ptr %44, align 8, !align !5
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %user_code.entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.private.init

omp.private.init:                                 ; preds = %outlined.body
  %53 = call ptr @malloc(i64 12)
  %54 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 3, i64 4]] }, ptr %53, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %54, ptr %10, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %omp.private.alloc1, ptr %10, i32 48, i1 false)
  br label %omp.private.init7

omp.private.init10:                               ; preds = %omp.private.init8, %omp.private.init9
  br label %omp.region.cont

omp.private.init9:                                ; preds = %omp.private.init7
  %55 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %14, i32 0, i32 7, i64 0, i32 0
  %56 = load i64, ptr %55, align 8
  %57 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %14, i32 0, i32 7, i64 0, i32 1
  %58 = load i64, ptr %57, align 8
  %59 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %14, i32 0, i32 7, i64 0, i32 2
  %60 = load i64, ptr %59, align 8
  %61 = mul i64 4, %58
  %62 = icmp sgt i64 %61, 0
  %63 = select i1 %62, i64 %61, i64 1
  %64 = call ptr @malloc(i64 %63)
  %65 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef]] }, i64 %58, 7, 0, 1
  %66 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %65, i64 4, 7, 0, 2
  %67 = mul i64 4, %58
  %68 = mul i64 1, %58
  %69 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %66, ptr %64, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %69, ptr %12, align 8
  %70 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %12, i32 0, i32 6
  %71 = load i8, ptr %70, align 1
  %72 = and i8 %71, -2
  %73 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 undef, [1 x [3 x i64]] undef }, i8 %72, 6
  %74 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %12, i32 0, i32 7, i32 0, i32 0
  %75 = load i64, ptr %74, align 8
  %76 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %12, i32 0, i32 7, i32 0, i32 1
  %77 = load i64, ptr %76, align 8
  %78 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %12, i32 0, i32 7, i32 0, i32 2
  %79 = load i64, ptr %78, align 8
  %80 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %12, i32 0, i32 0
  %81 = load ptr, ptr %80, align 8
  %82 = mul i64 %58, %79
  %83 = icmp eq i64 %58, 0
  %84 = select i1 %83, i64 1, i64 %56
  %85 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %73, i64 %84, 7, 0, 0
  %86 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %85, i64 %58, 7, 0, 1
  %87 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %86, i64 %79, 7, 0, 2
  %88 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %87, ptr %81, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %88, ptr %11, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %omp.private.alloc2, ptr %11, i32 48, i1 false)
  br label %omp.private.init10

omp.private.init8:                                ; preds = %omp.private.init7
  %89 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }, ptr %91, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %89, ptr %13, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %omp.private.alloc2, ptr %13, i32 48, i1 false)
  br label %omp.private.init10

omp.private.init7:                                ; preds = %omp.private.init
  call void @llvm.memcpy.p0.p0.i32(ptr %14, ptr %48, i32 48, i1 false)
  %90 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %14, i32 0, i32 0
  %91 = load ptr, ptr %90, align 8
  %92 = ptrtoint ptr %91 to i64
  %93 = icmp eq i64 %92, 0
  br i1 %93, label %omp.private.init8, label %omp.private.init9

omp.region.cont:                                  ; preds = %omp.private.init10
  %94 = phi ptr [ %omp.private.alloc2, %omp.private.init10 ]
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 4, i32 20240719, i8 1, i8 9, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }, ptr %15, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %omp.private.alloc5, ptr %15, i32 48, i1 false)
  br label %omp.private.init12

omp.private.init15:                               ; preds = %omp.private.init13, %omp.private.init14
  br label %omp.region.cont11

omp.private.init14:                               ; preds = %omp.private.init12
  %95 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %19, i32 0, i32 7, i64 0, i32 0
  %96 = load i64, ptr %95, align 8
  %97 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %19, i32 0, i32 7, i64 0, i32 1
  %98 = load i64, ptr %97, align 8
  %99 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %19, i32 0, i32 7, i64 0, i32 2
  %100 = load i64, ptr %99, align 8
  %101 = mul i64 4, %98
  %102 = icmp sgt i64 %101, 0
  %103 = select i1 %102, i64 %101, i64 1
  %104 = call ptr @malloc(i64 %103)
  %105 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef]] }, i64 %98, 7, 0, 1
  %106 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %105, i64 4, 7, 0, 2
  %107 = mul i64 4, %98
  %108 = mul i64 1, %98
  %109 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %106, ptr %104, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %109, ptr %17, align 8
  %110 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %17, i32 0, i32 6
  %111 = load i8, ptr %110, align 1
  %112 = and i8 %111, -2
  %113 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 undef, [1 x [3 x i64]] undef }, i8 %112, 6
  %114 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %17, i32 0, i32 7, i32 0, i32 0
  %115 = load i64, ptr %114, align 8
  %116 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %17, i32 0, i32 7, i32 0, i32 1
  %117 = load i64, ptr %116, align 8
  %118 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %17, i32 0, i32 7, i32 0, i32 2
  %119 = load i64, ptr %118, align 8
  %120 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %17, i32 0, i32 0
  %121 = load ptr, ptr %120, align 8
  %122 = mul i64 %98, %119
  %123 = icmp eq i64 %98, 0
  %124 = select i1 %123, i64 1, i64 %96
  %125 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %113, i64 %124, 7, 0, 0
  %126 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %125, i64 %98, 7, 0, 1
  %127 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %126, i64 %119, 7, 0, 2
  %128 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %127, ptr %121, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %128, ptr %16, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %omp.private.alloc6, ptr %16, i32 48, i1 false)
  br label %omp.private.init15

omp.private.init13:                               ; preds = %omp.private.init12
  %129 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }, ptr %131, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %129, ptr %18, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %omp.private.alloc6, ptr %18, i32 48, i1 false)
  br label %omp.private.init15

omp.private.init12:                               ; preds = %omp.region.cont
  call void @llvm.memcpy.p0.p0.i32(ptr %19, ptr %52, i32 48, i1 false)
  %130 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %19, i32 0, i32 0
  %131 = load ptr, ptr %130, align 8
  %132 = ptrtoint ptr %131 to i64
  %133 = icmp eq i64 %132, 0
  br i1 %133, label %omp.private.init13, label %omp.private.init14

omp.region.cont11:                                ; preds = %omp.private.init15
  %134 = phi ptr [ %omp.private.alloc6, %omp.private.init15 ]
  br label %omp.private.copy

omp.private.copy:                                 ; preds = %omp.region.cont11
  %135 = load i32, ptr %38, align 4
  store i32 %135, ptr %omp.private.alloc, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr %21, ptr %47, i32 48, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr %20, ptr %omp.private.alloc1, i32 48, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr %22, ptr %20, i32 48, i1 false)
  call void @_FortranAAssign(ptr %22, ptr %21, ptr @_QQclX53dcf60db9328ea323d09698c42a4a08, i32 9)
  br label %omp.private.copy17

omp.private.copy19:                               ; preds = %omp.private.copy18, %omp.private.copy17
  br label %omp.region.cont16

omp.private.copy18:                               ; preds = %omp.private.copy17
  call void @llvm.memcpy.p0.p0.i32(ptr %23, ptr %48, i32 48, i1 false)
  call void @_FortranAAssign(ptr %94, ptr %23, ptr @_QQclX53dcf60db9328ea323d09698c42a4a08, i32 10)
  br label %omp.private.copy19

omp.private.copy17:                               ; preds = %omp.private.copy
  call void @llvm.memcpy.p0.p0.i32(ptr %24, ptr %94, i32 48, i1 false)
  %136 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %24, i32 0, i32 0
  %137 = load ptr, ptr %136, align 8
  %138 = ptrtoint ptr %137 to i64
  %139 = icmp ne i64 %138, 0
  br i1 %139, label %omp.private.copy18, label %omp.private.copy19

omp.region.cont16:                                ; preds = %omp.private.copy19
  %140 = phi ptr [ %94, %omp.private.copy19 ]
  %141 = load { double, double }, ptr %49, align 8
  store { double, double } %141, ptr %omp.private.alloc3, align 8
  br label %omp.private.copy21

omp.private.copy24:                               ; preds = %omp.private.copy22
  br label %omp.region.cont20

omp.private.copy23:                               ; preds = %omp.private.copy22
  %142 = getelementptr [3 x i32], ptr %154, i32 0, i64 %147
  %143 = getelementptr [3 x i32], ptr %153, i32 0, i64 %147
  %144 = load i32, ptr %143, align 4
  store i32 %144, ptr %142, align 4
  %145 = add nsw i64 %147, 1
  %146 = sub i64 %148, 1
  br label %omp.private.copy22

omp.private.copy22:                               ; preds = %omp.private.copy23, %omp.private.copy21
  %147 = phi i64 [ %145, %omp.private.copy23 ], [ 0, %omp.private.copy21 ]
  %148 = phi i64 [ %146, %omp.private.copy23 ], [ 3, %omp.private.copy21 ]
  %149 = icmp sgt i64 %148, 0
  br i1 %149, label %omp.private.copy23, label %omp.private.copy24

omp.private.copy21:                               ; preds = %omp.region.cont16
  %150 = getelementptr %_QFTpoint, ptr %50, i32 0, i32 0
  %151 = getelementptr %_QFTpoint, ptr %omp.private.alloc4, i32 0, i32 0
  %152 = load i32, ptr %150, align 4
  store i32 %152, ptr %151, align 4
  %153 = getelementptr %_QFTpoint, ptr %50, i32 0, i32 1
  %154 = getelementptr %_QFTpoint, ptr %omp.private.alloc4, i32 0, i32 1
  br label %omp.private.copy22

omp.region.cont20:                                ; preds = %omp.private.copy24
  %155 = phi ptr [ %omp.private.alloc4, %omp.private.copy24 ]
  call void @llvm.memcpy.p0.p0.i32(ptr %25, ptr %51, i32 48, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr %omp.private.alloc5, ptr %25, i32 48, i1 false)
  br label %omp.target

omp.target:                                       ; preds = %omp.region.cont20
  %156 = load i32, ptr %omp.private.alloc, align 4
  %157 = getelementptr i32, ptr %46, i64 0
  store i32 %156, ptr %157, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr %32, ptr %omp.private.alloc1, i32 48, i1 false)
  %158 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %32, i32 0, i32 7, i64 0, i32 0
  %159 = load i64, ptr %158, align 8
  %160 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %32, i32 0, i32 7, i64 0, i32 1
  %161 = load i64, ptr %160, align 8
  %162 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %32, i32 0, i32 7, i64 0, i32 2
  %163 = load i64, ptr %162, align 8
  %164 = sub nsw i64 3, %159
  %165 = mul nsw i64 %164, 1
  %166 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %32, i32 0, i32 7, i32 0, i32 2
  %167 = load i64, ptr %166, align 8
  %168 = mul nsw i64 %165, %167
  %169 = add nsw i64 %168, 0
  %170 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %32, i32 0, i32 0
  %171 = load ptr, ptr %170, align 8
  %172 = getelementptr i8, ptr %171, i64 %169
  %173 = load i32, ptr %172, align 4
  %174 = getelementptr i32, ptr %46, i64 1
  store i32 %173, ptr %174, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr %31, ptr %94, i32 48, i1 false)
  %175 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %31, i32 0, i32 0
  %176 = load ptr, ptr %175, align 8
  %177 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %31, i32 0, i32 7, i64 0, i32 0
  %178 = load i64, ptr %177, align 8
  %179 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %31, i32 0, i32 7, i64 0, i32 1
  %180 = load i64, ptr %179, align 8
  %181 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %31, i32 0, i32 7, i64 0, i32 2
  %182 = load i64, ptr %181, align 8
  %183 = sub nsw i64 2, %178
  %184 = mul nsw i64 %183, 1
  %185 = mul nsw i64 %184, 1
  %186 = add nsw i64 %185, 0
  %187 = mul nsw i64 1, %180
  %188 = getelementptr i32, ptr %176, i64 %186
  %189 = load i32, ptr %188, align 4
  %190 = getelementptr i32, ptr %46, i64 2
  store i32 %189, ptr %190, align 4
  %191 = load { double, double }, ptr %omp.private.alloc3, align 8
  %192 = extractvalue { double, double } %191, 1
  %193 = call i32 @llvm.fptosi.sat.i32.f64(double %192)
  %194 = getelementptr i32, ptr %46, i64 3
  store i32 %193, ptr %194, align 4
  %195 = getelementptr %_QFTpoint, ptr %omp.private.alloc4, i32 0, i32 1
  %196 = getelementptr i32, ptr %195, i64 2
  %197 = load i32, ptr %196, align 4
  %198 = getelementptr i32, ptr %46, i64 4
  store i32 %197, ptr %198, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr %30, ptr %134, i32 48, i1 false)
  %199 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %30, i32 0, i32 7, i64 0, i32 0
  %200 = load i64, ptr %199, align 8
  %201 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %30, i32 0, i32 7, i64 0, i32 1
  %202 = load i64, ptr %201, align 8
  %203 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %30, i32 0, i32 7, i64 0, i32 2
  %204 = load i64, ptr %203, align 8
  %205 = trunc i64 %200 to i32
  %206 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %30, i32 0, i32 0
  %207 = load ptr, ptr %206, align 8
  %208 = sub nsw i64 6, %200
  %209 = mul nsw i64 %208, 1
  %210 = mul nsw i64 %209, 1
  %211 = add nsw i64 %210, 0
  %212 = mul nsw i64 1, %202
  %213 = getelementptr i32, ptr %207, i64 %211
  store i32 %205, ptr %213, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr %29, ptr %134, i32 48, i1 false)
  %214 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %29, i32 0, i32 0
  %215 = load ptr, ptr %214, align 8
  %216 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %29, i32 0, i32 7, i64 0, i32 0
  %217 = load i64, ptr %216, align 8
  %218 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %29, i32 0, i32 7, i64 0, i32 1
  %219 = load i64, ptr %218, align 8
  %220 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %29, i32 0, i32 7, i64 0, i32 2
  %221 = load i64, ptr %220, align 8
  %222 = sub nsw i64 6, %217
  %223 = mul nsw i64 %222, 1
  %224 = mul nsw i64 %223, 1
  %225 = add nsw i64 %224, 0
  %226 = mul nsw i64 1, %219
  %227 = getelementptr i32, ptr %215, i64 %225
  %228 = load i32, ptr %227, align 4
  %229 = getelementptr i32, ptr %46, i64 5
  store i32 %228, ptr %229, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr %28, ptr %omp.private.alloc5, i32 48, i1 false)
  %230 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %28, i32 0, i32 7, i64 0, i32 0
  %231 = load i64, ptr %230, align 8
  %232 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %28, i32 0, i32 7, i64 0, i32 1
  %233 = load i64, ptr %232, align 8
  %234 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %28, i32 0, i32 7, i64 0, i32 2
  %235 = load i64, ptr %234, align 8
  %236 = sub nsw i64 2, %231
  %237 = mul nsw i64 %236, 1
  %238 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %28, i32 0, i32 7, i32 0, i32 2
  %239 = load i64, ptr %238, align 8
  %240 = mul nsw i64 %237, %239
  %241 = add nsw i64 %240, 0
  %242 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %28, i32 0, i32 0
  %243 = load ptr, ptr %242, align 8
  %244 = getelementptr i8, ptr %243, i64 %241
  store i32 7, ptr %244, align 4
  store i32 0, ptr %omp.private.alloc, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr %27, ptr %omp.private.alloc1, i32 48, i1 false)
  %245 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %27, i32 0, i32 7, i64 0, i32 0
  %246 = load i64, ptr %245, align 8
  %247 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %27, i32 0, i32 7, i64 0, i32 1
  %248 = load i64, ptr %247, align 8
  %249 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %27, i32 0, i32 7, i64 0, i32 2
  %250 = load i64, ptr %249, align 8
  %251 = sub nsw i64 1, %246
  %252 = mul nsw i64 %251, 1
  %253 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %27, i32 0, i32 7, i32 0, i32 2
  %254 = load i64, ptr %253, align 8
  %255 = mul nsw i64 %252, %254
  %256 = add nsw i64 %255, 0
  %257 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %27, i32 0, i32 0
  %258 = load ptr, ptr %257, align 8
  %259 = getelementptr i8, ptr %258, i64 %256
  store i32 0, ptr %259, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr %26, ptr %94, i32 48, i1 false)
  %260 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %26, i32 0, i32 0
  %261 = load ptr, ptr %260, align 8
  %262 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %26, i32 0, i32 7, i64 0, i32 0
  %263 = load i64, ptr %262, align 8
  %264 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %26, i32 0, i32 7, i64 0, i32 1
  %265 = load i64, ptr %264, align 8
  %266 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %26, i32 0, i32 7, i64 0, i32 2
  %267 = load i64, ptr %266, align 8
  %268 = sub nsw i64 1, %263
  %269 = mul nsw i64 %268, 1
  %270 = mul nsw i64 %269, 1
  %271 = add nsw i64 %270, 0
  %272 = mul nsw i64 1, %265
  %273 = getelementptr i32, ptr %261, i64 %271
  store i32 0, ptr %273, align 4
  store { double, double } zeroinitializer, ptr %omp.private.alloc3, align 8
  %274 = getelementptr %_QFTpoint, ptr %omp.private.alloc4, i32 0, i32 0
  store i32 0, ptr %274, align 4
  br label %omp.region.cont25

omp.region.cont25:                                ; preds = %omp.target
  br label %omp.targetop.private.cleanup

omp.targetop.private.cleanup28:                   ; preds = %omp.targetop.private.cleanup27, %omp.targetop.private.cleanup
  br label %omp.region.cont26

omp.targetop.private.cleanup27:                   ; preds = %omp.targetop.private.cleanup
  call void @free(ptr %276)
  br label %omp.targetop.private.cleanup28

omp.targetop.private.cleanup:                     ; preds = %omp.region.cont25
  call void @llvm.memcpy.p0.p0.i32(ptr %33, ptr %omp.private.alloc1, i32 48, i1 false)
  %275 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %33, i32 0, i32 0
  %276 = load ptr, ptr %275, align 8
  %277 = ptrtoint ptr %276 to i64
  %278 = icmp ne i64 %277, 0
  br i1 %278, label %omp.targetop.private.cleanup27, label %omp.targetop.private.cleanup28

omp.region.cont26:                                ; preds = %omp.targetop.private.cleanup28
  br label %omp.targetop.private.cleanup30

omp.targetop.private.cleanup32:                   ; preds = %omp.targetop.private.cleanup31, %omp.targetop.private.cleanup30
  br label %omp.region.cont29

omp.targetop.private.cleanup31:                   ; preds = %omp.targetop.private.cleanup30
  call void @free(ptr %280)
  br label %omp.targetop.private.cleanup32

omp.targetop.private.cleanup30:                   ; preds = %omp.region.cont26
  call void @llvm.memcpy.p0.p0.i32(ptr %34, ptr %94, i32 48, i1 false)
  %279 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %34, i32 0, i32 0
  %280 = load ptr, ptr %279, align 8
  %281 = ptrtoint ptr %280 to i64
  %282 = icmp ne i64 %281, 0
  br i1 %282, label %omp.targetop.private.cleanup31, label %omp.targetop.private.cleanup32

omp.region.cont29:                                ; preds = %omp.targetop.private.cleanup32
  br label %omp.targetop.private.cleanup34

omp.targetop.private.cleanup36:                   ; preds = %omp.targetop.private.cleanup35, %omp.targetop.private.cleanup34
  br label %omp.region.cont33

omp.targetop.private.cleanup35:                   ; preds = %omp.targetop.private.cleanup34
  call void @free(ptr %284)
  br label %omp.targetop.private.cleanup36

omp.targetop.private.cleanup34:                   ; preds = %omp.region.cont29
  call void @llvm.memcpy.p0.p0.i32(ptr %35, ptr %134, i32 48, i1 false)
  %283 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %35, i32 0, i32 0
  %284 = load ptr, ptr %283, align 8
  %285 = ptrtoint ptr %284 to i64
  %286 = icmp ne i64 %285, 0
  br i1 %286, label %omp.targetop.private.cleanup35, label %omp.targetop.private.cleanup36

omp.region.cont33:                                ; preds = %omp.targetop.private.cleanup36
  call void @__kmpc_target_deinit()
  ret void

worker.exit:                                      ; preds = %entry
  ret void
}

declare i32 @__kmpc_target_init(ptr, ptr)

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.fptosi.sat.i32.f64(double) #2

declare void @__kmpc_target_deinit()

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memmove.p0.p0.i64(ptr writeonly captures(none), ptr readonly captures(none), i64, i1 immarg) #0

define weak_odr protected void @__omp_offloading_fe00_20e4f1__QFPmap_outer_scalar_l51(ptr %0, ptr %1) #1 {
entry:
  %2 = alloca ptr, align 8
  store ptr %1, ptr %2, align 8
  %3 = call i32 @__kmpc_target_init(ptr @__omp_offloading_fe00_20e4f1__QFPmap_outer_scalar_l51_kernel_environment, ptr %0)
  %exec_user_code = icmp eq i32 %3, -1
  br i1 %exec_user_code, label %user_code.entry, label %worker.exit

user_code.entry:                                  ; preds = %entry
  %4 = load ptr, ptr %2, align 8, !align !4
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %user_code.entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
  store i32 8, ptr %4, align 4
  br label %omp.region.cont

omp.region.cont:                                  ; preds = %omp.target
  call void @__kmpc_target_deinit()
  ret void

worker.exit:                                      ; preds = %entry
  ret void
}

define weak_odr protected void @__omp_offloading_fe00_20e4f1__QFPlaunch_later_l74(ptr %0, ptr %1, ptr %2, ptr %3, ptr %4, ptr %5, ptr %6, ptr %7, ptr %8) #1 {
entry:
  %omp.private.alloc = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %omp.private.alloc1 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %omp.private.alloc2 = alloca { double, double }, align 8
  %omp.private.alloc3 = alloca { ptr, i64 }, align 8
  %omp.private.alloc4 = alloca i32, align 4
  %9 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %10 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %11 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %12 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %13 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %14 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %15 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %16 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8
  %17 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %18 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %19 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %20 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %21 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %22 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %23 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %24 = alloca ptr, align 8
  store ptr %1, ptr %24, align 8
  %25 = alloca ptr, align 8
  store ptr %2, ptr %25, align 8
  %26 = alloca ptr, align 8
  store ptr %3, ptr %26, align 8
  %27 = alloca ptr, align 8
  store ptr %4, ptr %27, align 8
  %28 = alloca ptr, align 8
  store ptr %5, ptr %28, align 8
  %29 = alloca ptr, align 8
  store ptr %6, ptr %29, align 8
  %30 = alloca ptr, align 8
  store ptr %7, ptr %30, align 8
  %31 = alloca ptr, align 8
  store ptr %8, ptr %31, align 8
  %32 = call i32 @__kmpc_target_init(ptr @__omp_offloading_fe00_20e4f1__QFPlaunch_later_l74_kernel_environment, ptr %0)
  %exec_user_code = icmp eq i32 %32, -1
  br i1 %exec_user_code, label %user_code.entry, label %worker.exit

user_code.entry:                                  ; preds = %entry
  %33 = load ptr, ptr %24, align 8, !align !5
  %34 = load ptr, ptr %27, align 8, !align !5
  %35 = load ptr, ptr %28, align 8, !align !5
  %36 = load ptr, ptr %29, align 8, !align !5
  %37 = load ptr, ptr %30, align 8, !align !5
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %user_code.entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.private.init

omp.private.init:                                 ; preds = %outlined.body
  %38 = call ptr @malloc(i64 12)
  %39 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 3, i64 4]] }, ptr %38, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %39, ptr %9, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %omp.private.alloc, ptr %9, i32 48, i1 false)
  br label %omp.private.init5

omp.private.init8:                                ; preds = %omp.private.init6, %omp.private.init7
  br label %omp.region.cont

omp.private.init7:                                ; preds = %omp.private.init5
  %40 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %13, i32 0, i32 7, i64 0, i32 0
  %41 = load i64, ptr %40, align 8
  %42 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %13, i32 0, i32 7, i64 0, i32 1
  %43 = load i64, ptr %42, align 8
  %44 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %13, i32 0, i32 7, i64 0, i32 2
  %45 = load i64, ptr %44, align 8
  %46 = mul i64 4, %43
  %47 = icmp sgt i64 %46, 0
  %48 = select i1 %47, i64 %46, i64 1
  %49 = call ptr @malloc(i64 %48)
  %50 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef]] }, i64 %43, 7, 0, 1
  %51 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %50, i64 4, 7, 0, 2
  %52 = mul i64 4, %43
  %53 = mul i64 1, %43
  %54 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %51, ptr %49, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %54, ptr %11, align 8
  %55 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %11, i32 0, i32 6
  %56 = load i8, ptr %55, align 1
  %57 = and i8 %56, -2
  %58 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 undef, [1 x [3 x i64]] undef }, i8 %57, 6
  %59 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %11, i32 0, i32 7, i32 0, i32 0
  %60 = load i64, ptr %59, align 8
  %61 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %11, i32 0, i32 7, i32 0, i32 1
  %62 = load i64, ptr %61, align 8
  %63 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %11, i32 0, i32 7, i32 0, i32 2
  %64 = load i64, ptr %63, align 8
  %65 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %11, i32 0, i32 0
  %66 = load ptr, ptr %65, align 8
  %67 = mul i64 %43, %64
  %68 = icmp eq i64 %43, 0
  %69 = select i1 %68, i64 1, i64 %41
  %70 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %58, i64 %69, 7, 0, 0
  %71 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %70, i64 %43, 7, 0, 1
  %72 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %71, i64 %64, 7, 0, 2
  %73 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %72, ptr %66, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %73, ptr %10, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %omp.private.alloc1, ptr %10, i32 48, i1 false)
  br label %omp.private.init8

omp.private.init6:                                ; preds = %omp.private.init5
  %74 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }, ptr %76, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %74, ptr %12, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %omp.private.alloc1, ptr %12, i32 48, i1 false)
  br label %omp.private.init8

omp.private.init5:                                ; preds = %omp.private.init
  call void @llvm.memcpy.p0.p0.i32(ptr %13, ptr %35, i32 48, i1 false)
  %75 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %13, i32 0, i32 0
  %76 = load ptr, ptr %75, align 8
  %77 = ptrtoint ptr %76 to i64
  %78 = icmp eq i64 %77, 0
  br i1 %78, label %omp.private.init6, label %omp.private.init7

omp.region.cont:                                  ; preds = %omp.private.init8
  %79 = phi ptr [ %omp.private.alloc1, %omp.private.init8 ]
  %80 = load { ptr, i64 }, ptr %37, align 8
  %81 = extractvalue { ptr, i64 } %80, 0
  %82 = extractvalue { ptr, i64 } %80, 1
  %83 = mul i64 1, %82
  %84 = icmp sgt i64 %83, 0
  %85 = select i1 %84, i64 %83, i64 1
  %86 = call ptr @malloc(i64 %85)
  %87 = insertvalue { ptr, i64 } undef, ptr %86, 0
  %88 = insertvalue { ptr, i64 } %87, i64 %82, 1
  %89 = load { ptr, i64 }, ptr %37, align 8
  br label %omp.private.copy

omp.private.copy:                                 ; preds = %omp.region.cont
  call void @llvm.memcpy.p0.p0.i32(ptr %15, ptr %34, i32 48, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr %14, ptr %omp.private.alloc, i32 48, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr %16, ptr %14, i32 48, i1 false)
  call void @_FortranAAssign(ptr %16, ptr %15, ptr @_QQclX53dcf60db9328ea323d09698c42a4a08, i32 9)
  br label %omp.private.copy10

omp.private.copy12:                               ; preds = %omp.private.copy11, %omp.private.copy10
  br label %omp.region.cont9

omp.private.copy11:                               ; preds = %omp.private.copy10
  call void @llvm.memcpy.p0.p0.i32(ptr %17, ptr %35, i32 48, i1 false)
  call void @_FortranAAssign(ptr %79, ptr %17, ptr @_QQclX53dcf60db9328ea323d09698c42a4a08, i32 10)
  br label %omp.private.copy12

omp.private.copy10:                               ; preds = %omp.private.copy
  call void @llvm.memcpy.p0.p0.i32(ptr %18, ptr %79, i32 48, i1 false)
  %90 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %18, i32 0, i32 0
  %91 = load ptr, ptr %90, align 8
  %92 = ptrtoint ptr %91 to i64
  %93 = icmp ne i64 %92, 0
  br i1 %93, label %omp.private.copy11, label %omp.private.copy12

omp.region.cont9:                                 ; preds = %omp.private.copy12
  %94 = phi ptr [ %79, %omp.private.copy12 ]
  %95 = load { double, double }, ptr %36, align 8
  store { double, double } %95, ptr %omp.private.alloc2, align 8
  br label %omp.private.copy14

omp.private.copy17:                               ; preds = %omp.private.copy15
  br label %omp.region.cont13

omp.private.copy16:                               ; preds = %omp.private.copy15
  %96 = getelementptr [1 x i8], ptr %104, i64 %99
  store [1 x i8] c" ", ptr %96, align 1
  %97 = add nsw i64 %99, 1
  %98 = sub i64 %100, 1
  br label %omp.private.copy15

omp.private.copy15:                               ; preds = %omp.private.copy16, %omp.private.copy14
  %99 = phi i64 [ %97, %omp.private.copy16 ], [ %107, %omp.private.copy14 ]
  %100 = phi i64 [ %98, %omp.private.copy16 ], [ %110, %omp.private.copy14 ]
  %101 = icmp sgt i64 %100, 0
  br i1 %101, label %omp.private.copy16, label %omp.private.copy17

omp.private.copy14:                               ; preds = %omp.region.cont9
  %102 = extractvalue { ptr, i64 } %89, 0
  %103 = extractvalue { ptr, i64 } %89, 1
  %104 = extractvalue { ptr, i64 } %88, 0
  %105 = extractvalue { ptr, i64 } %88, 1
  %106 = icmp slt i64 %105, %103
  %107 = select i1 %106, i64 %105, i64 %103
  call void @llvm.memmove.p0.p0.i64(ptr %104, ptr %102, i64 %107, i1 false)
  %108 = sub i64 %105, 1
  %109 = sub i64 %108, %107
  %110 = add i64 %109, 1
  br label %omp.private.copy15

omp.region.cont13:                                ; preds = %omp.private.copy17
  %111 = phi { ptr, i64 } [ %88, %omp.private.copy17 ]
  %112 = load i32, ptr %31, align 4
  store i32 %112, ptr %omp.private.alloc4, align 4
  br label %omp.target

omp.target:                                       ; preds = %omp.region.cont13
  %113 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %33, i32 0, i32 6
  %114 = load i8, ptr %113, align 1
  %115 = and i8 %114, -2
  %116 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 undef, [1 x [3 x i64]] undef }, i8 %115, 6
  %117 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %33, i32 0, i32 7, i32 0, i32 0
  %118 = load i64, ptr %117, align 8
  %119 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %33, i32 0, i32 7, i32 0, i32 1
  %120 = load i64, ptr %119, align 8
  %121 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %33, i32 0, i32 7, i32 0, i32 2
  %122 = load i64, ptr %121, align 8
  %123 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %33, i32 0, i32 0
  %124 = load ptr, ptr %123, align 8
  %125 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %116, i64 1, 7, 0, 0
  %126 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %125, i64 %120, 7, 0, 1
  %127 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %126, i64 %122, 7, 0, 2
  %128 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %127, ptr %124, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %128, ptr %21, align 8
  %129 = extractvalue { ptr, i64 } %88, 0
  %130 = extractvalue { ptr, i64 } %88, 1
  %131 = load i32, ptr %omp.private.alloc4, align 4
  %132 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %33, i32 0, i32 7, i32 0, i32 2
  %133 = load i64, ptr %132, align 8
  %134 = mul nsw i64 0, %133
  %135 = add nsw i64 %134, 0
  %136 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %33, i32 0, i32 0
  %137 = load ptr, ptr %136, align 8
  %138 = getelementptr i8, ptr %137, i64 %135
  store i32 %131, ptr %138, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr %20, ptr %omp.private.alloc, i32 48, i1 false)
  %139 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %20, i32 0, i32 7, i64 0, i32 0
  %140 = load i64, ptr %139, align 8
  %141 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %20, i32 0, i32 7, i64 0, i32 1
  %142 = load i64, ptr %141, align 8
  %143 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %20, i32 0, i32 7, i64 0, i32 2
  %144 = load i64, ptr %143, align 8
  %145 = sub nsw i64 3, %140
  %146 = mul nsw i64 %145, 1
  %147 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %20, i32 0, i32 7, i32 0, i32 2
  %148 = load i64, ptr %147, align 8
  %149 = mul nsw i64 %146, %148
  %150 = add nsw i64 %149, 0
  %151 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %20, i32 0, i32 0
  %152 = load ptr, ptr %151, align 8
  %153 = getelementptr i8, ptr %152, i64 %150
  %154 = load i32, ptr %153, align 4
  %155 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %33, i32 0, i32 7, i32 0, i32 2
  %156 = load i64, ptr %155, align 8
  %157 = mul nsw i64 1, %156
  %158 = add nsw i64 %157, 0
  %159 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %33, i32 0, i32 0
  %160 = load ptr, ptr %159, align 8
  %161 = getelementptr i8, ptr %160, i64 %158
  store i32 %154, ptr %161, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr %19, ptr %79, i32 48, i1 false)
  %162 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %19, i32 0, i32 0
  %163 = load ptr, ptr %162, align 8
  %164 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %19, i32 0, i32 7, i64 0, i32 0
  %165 = load i64, ptr %164, align 8
  %166 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %19, i32 0, i32 7, i64 0, i32 1
  %167 = load i64, ptr %166, align 8
  %168 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %19, i32 0, i32 7, i64 0, i32 2
  %169 = load i64, ptr %168, align 8
  %170 = sub nsw i64 2, %165
  %171 = mul nsw i64 %170, 1
  %172 = mul nsw i64 %171, 1
  %173 = add nsw i64 %172, 0
  %174 = mul nsw i64 1, %167
  %175 = getelementptr i32, ptr %163, i64 %173
  %176 = load i32, ptr %175, align 4
  %177 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %33, i32 0, i32 7, i32 0, i32 2
  %178 = load i64, ptr %177, align 8
  %179 = mul nsw i64 2, %178
  %180 = add nsw i64 %179, 0
  %181 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %33, i32 0, i32 0
  %182 = load ptr, ptr %181, align 8
  %183 = getelementptr i8, ptr %182, i64 %180
  store i32 %176, ptr %183, align 4
  %184 = load { double, double }, ptr %omp.private.alloc2, align 8
  %185 = extractvalue { double, double } %184, 1
  %186 = call i32 @llvm.fptosi.sat.i32.f64(double %185)
  %187 = getelementptr [1 x i8], ptr %129, i64 2
  %188 = load [1 x i8], ptr %187, align 1
  %189 = extractvalue [1 x i8] %188, 0
  %190 = zext i8 %189 to i32
  %191 = add i32 %186, %190
  %192 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %21, i32 0, i32 7, i64 0, i32 0
  %193 = load i64, ptr %192, align 8
  %194 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %21, i32 0, i32 7, i64 0, i32 1
  %195 = load i64, ptr %194, align 8
  %196 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %21, i32 0, i32 7, i64 0, i32 2
  %197 = load i64, ptr %196, align 8
  %198 = sub nsw i64 %195, 1
  %199 = mul nsw i64 %198, 1
  %200 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %33, i32 0, i32 7, i32 0, i32 2
  %201 = load i64, ptr %200, align 8
  %202 = mul nsw i64 %199, %201
  %203 = add nsw i64 %202, 0
  %204 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %33, i32 0, i32 0
  %205 = load ptr, ptr %204, align 8
  %206 = getelementptr i8, ptr %205, i64 %203
  store i32 %191, ptr %206, align 4
  br label %omp.region.cont18

omp.region.cont18:                                ; preds = %omp.target
  br label %omp.targetop.private.cleanup

omp.targetop.private.cleanup21:                   ; preds = %omp.targetop.private.cleanup20, %omp.targetop.private.cleanup
  br label %omp.region.cont19

omp.targetop.private.cleanup20:                   ; preds = %omp.targetop.private.cleanup
  call void @free(ptr %208)
  br label %omp.targetop.private.cleanup21

omp.targetop.private.cleanup:                     ; preds = %omp.region.cont18
  call void @llvm.memcpy.p0.p0.i32(ptr %22, ptr %omp.private.alloc, i32 48, i1 false)
  %207 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %22, i32 0, i32 0
  %208 = load ptr, ptr %207, align 8
  %209 = ptrtoint ptr %208 to i64
  %210 = icmp ne i64 %209, 0
  br i1 %210, label %omp.targetop.private.cleanup20, label %omp.targetop.private.cleanup21

omp.region.cont19:                                ; preds = %omp.targetop.private.cleanup21
  br label %omp.targetop.private.cleanup23

omp.targetop.private.cleanup25:                   ; preds = %omp.targetop.private.cleanup24, %omp.targetop.private.cleanup23
  br label %omp.region.cont22

omp.targetop.private.cleanup24:                   ; preds = %omp.targetop.private.cleanup23
  call void @free(ptr %212)
  br label %omp.targetop.private.cleanup25

omp.targetop.private.cleanup23:                   ; preds = %omp.region.cont19
  call void @llvm.memcpy.p0.p0.i32(ptr %23, ptr %79, i32 48, i1 false)
  %211 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %23, i32 0, i32 0
  %212 = load ptr, ptr %211, align 8
  %213 = ptrtoint ptr %212 to i64
  %214 = icmp ne i64 %213, 0
  br i1 %214, label %omp.targetop.private.cleanup24, label %omp.targetop.private.cleanup25

omp.region.cont22:                                ; preds = %omp.targetop.private.cleanup25
  %215 = extractvalue { ptr, i64 } %88, 0
  %216 = extractvalue { ptr, i64 } %88, 1
  call void @free(ptr %215)
  call void @__kmpc_target_deinit()
  ret void

worker.exit:                                      ; preds = %entry
  ret void
}

attributes #0 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #1 = { "nvvm.maxntid"="256" "omp_target_thread_limit"="256" }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1, !2}
!llvm.ident = !{!3}

!0 = !{i32 7, !"openmp-device", i32 52}
!1 = !{i32 7, !"openmp", i32 52}
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{!"Debian flang version 22.1.8"}
!4 = !{i64 4}
!5 = !{i64 8}
