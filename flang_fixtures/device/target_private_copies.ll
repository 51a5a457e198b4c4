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
%struct.kmp_dep_info = type { i64, i64, i8 }
%struct.kmp_task_ompbuilder_t = type { ptr, ptr, i32, ptr, ptr }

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
@7 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@8 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @7 }, align 8
@9 = private unnamed_addr constant [74 x i8] c";/tmp/wt/maps/flang_fixtures/device/target_private_copies.f90;out;50;16;;\00", align 1
@10 = private unnamed_addr constant [78 x i8] c";/tmp/wt/maps/flang_fixtures/device/target_private_copies.f90;unknown;52;11;;\00", align 1
@11 = private unnamed_addr constant [77 x i8] c";/tmp/wt/maps/flang_fixtures/device/target_private_copies.f90;scalar;59;16;;\00", align 1
@12 = private unnamed_addr constant [76 x i8] c";/tmp/wt/maps/flang_fixtures/device/target_private_copies.f90;fixed;59;24;;\00", align 1
@13 = private unnamed_addr constant [75 x i8] c";/tmp/wt/maps/flang_fixtures/device/target_private_copies.f90;heap;59;34;;\00", align 1
@14 = private unnamed_addr constant [72 x i8] c";/tmp/wt/maps/flang_fixtures/device/target_private_copies.f90;z;60;19;;\00", align 1
@15 = private unnamed_addr constant [72 x i8] c";/tmp/wt/maps/flang_fixtures/device/target_private_copies.f90;p;61;20;;\00", align 1
@16 = private unnamed_addr constant [77 x i8] c";/tmp/wt/maps/flang_fixtures/device/target_private_copies.f90;scalar;66;16;;\00", align 1
@17 = private unnamed_addr constant [76 x i8] c";/tmp/wt/maps/flang_fixtures/device/target_private_copies.f90;fixed;66;24;;\00", align 1
@18 = private unnamed_addr constant [75 x i8] c";/tmp/wt/maps/flang_fixtures/device/target_private_copies.f90;heap;66;34;;\00", align 1
@19 = private unnamed_addr constant [72 x i8] c";/tmp/wt/maps/flang_fixtures/device/target_private_copies.f90;z;67;19;;\00", align 1
@20 = private unnamed_addr constant [72 x i8] c";/tmp/wt/maps/flang_fixtures/device/target_private_copies.f90;p;68;20;;\00", align 1
@21 = private unnamed_addr constant [74 x i8] c";/tmp/wt/maps/flang_fixtures/device/target_private_copies.f90;out;73;24;;\00", align 1
@22 = private unnamed_addr constant [77 x i8] c";/tmp/wt/maps/flang_fixtures/device/target_private_copies.f90;unknown;72;3;;\00", align 1
@23 = private unnamed_addr constant [78 x i8] c";/tmp/wt/maps/flang_fixtures/device/target_private_copies.f90;unknown;75;11;;\00", align 1

declare void @free(ptr)

declare ptr @malloc(i64)

define void @_QQmain() {
  %structArg = alloca { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, align 8
  %1 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %4 = alloca i32, i64 1, align 4
  %5 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %6 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %7 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %8 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %9 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %10 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %11 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %12 = alloca i32, i64 1, align 4
  %13 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %14 = alloca i32, i64 1, align 4
  %15 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %16 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %17 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %18 = alloca i32, i64 1, align 4
  %19 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %20 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %21 = alloca i32, i64 1, align 4
  %22 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %23 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %24 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %25 = alloca { ptr, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr, ptr, ptr }, i64 1, align 8
  %26 = alloca { double, double }, i64 1, align 8
  %27 = alloca [6 x i32], i64 1, align 4
  %28 = alloca i32, i64 1, align 4
  %29 = alloca i32, i64 1, align 4
  %30 = alloca %_QFTpoint, i64 1, align 8
  %31 = alloca i32, i64 1, align 4
  %32 = alloca [3 x i32], i64 1, align 4
  %33 = alloca i64, i64 1, align 8
  %34 = alloca i32, i64 1, align 4
  %35 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8
  %36 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8
  %37 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8
  %38 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8
  %39 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8
  %40 = getelementptr { ptr, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr, ptr, ptr }, ptr %25, i32 0, i32 0
  store ptr %31, ptr %40, align 8
  %41 = getelementptr { ptr, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr, ptr, ptr }, ptr %25, i32 0, i32 1
  %42 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 3, i64 4]] }, ptr %32, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %42, ptr %24, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %41, ptr %24, i32 48, i1 false)
  %43 = getelementptr { ptr, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr, ptr, ptr }, ptr %25, i32 0, i32 2
  store ptr %26, ptr %43, align 8
  %44 = getelementptr { ptr, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr, ptr, ptr }, ptr %25, i32 0, i32 3
  store ptr %29, ptr %44, align 8
  %45 = getelementptr { ptr, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr, ptr, ptr }, ptr %25, i32 0, i32 4
  store ptr %28, ptr %45, align 8
  %46 = call ptr @malloc(i64 20)
  %47 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 2, i64 5, i64 4]] }, ptr %46, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %47, ptr %23, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr @_QFEscratch, ptr %23, i32 48, i1 false)
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr @_QFEshared, i64 4, i32 20240719, i8 1, i8 9, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 2, i64 4]] }, ptr %22, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr @_QFEview, ptr %22, i32 48, i1 false)
  store i32 2, ptr %34, align 4
  store i32 1, ptr %29, align 4
  %.dep.arr.addr = alloca [1 x %struct.kmp_dep_info], align 8
  br label %48

48:                                               ; preds = %225, %0
  %49 = load i32, ptr %34, align 4
  %50 = icmp sgt i32 %49, 0
  br i1 %50, label %51, label %230

51:                                               ; preds = %48
  store i32 0, ptr %28, align 4
  store i32 0, ptr %21, align 4
  %52 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 0, i8 0 }, ptr %21, 0
  store { ptr, i64, i32, i8, i8, i8, i8 } %52, ptr %20, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %36, ptr %24, i32 48, i1 false)
  call void @_FortranAAssign(ptr %36, ptr %20, ptr @_QQclX53dcf60db9328ea323d09698c42a4a08, i32 19)
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr @_QQroX2xi4X0, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 2, i64 4]] }, ptr %19, align 8
  call void @_FortranAAssign(ptr @_QFEheap, ptr %19, ptr @_QQclX53dcf60db9328ea323d09698c42a4a08, i32 19)
  store { double, double } zeroinitializer, ptr %26, align 8
  %53 = getelementptr %_QFTpoint, ptr %30, i32 0, i32 0
  %54 = load i32, ptr @_QQroX_QFTpointX1, align 4
  store i32 %54, ptr %53, align 4
  %55 = getelementptr %_QFTpoint, ptr %30, i32 0, i32 1
  br label %56

56:                                               ; preds = %60, %51
  %57 = phi i64 [ %64, %60 ], [ 0, %51 ]
  %58 = phi i64 [ %65, %60 ], [ 3, %51 ]
  %59 = icmp sgt i64 %58, 0
  br i1 %59, label %60, label %66

60:                                               ; preds = %56
  %61 = getelementptr [3 x i32], ptr %55, i32 0, i64 %57
  %62 = getelementptr [3 x i32], ptr getelementptr inbounds nuw (i8, ptr @_QQroX_QFTpointX1, i64 4), i32 0, i64 %57
  %63 = load i32, ptr %62, align 4
  store i32 %63, ptr %61, align 4
  %64 = add nsw i64 %57, 1
  %65 = sub i64 %58, 1
  br label %56

66:                                               ; preds = %56
  store i32 0, ptr %18, align 4
  %67 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 0, i8 0 }, ptr %18, 0
  store { ptr, i64, i32, i8, i8, i8, i8 } %67, ptr %17, align 8
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr @_QFEshared, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 2, i64 4]] }, ptr %16, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %37, ptr %16, i32 48, i1 false)
  call void @_FortranAAssign(ptr %37, ptr %17, ptr @_QQclX53dcf60db9328ea323d09698c42a4a08, i32 19)
  call void @llvm.memcpy.p0.p0.i32(ptr %15, ptr @_QFEheap, i32 48, i1 false)
  %68 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %15, i32 0, i32 0
  %69 = load ptr, ptr %68, align 8
  call void @_QFPput_on_device(ptr %28, ptr %32, ptr %69, ptr %26, ptr %30, ptr %25)
  store i32 1, ptr %28, align 4
  store i32 2, ptr %14, align 4
  %70 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 0, i8 0 }, ptr %14, 0
  store { ptr, i64, i32, i8, i8, i8, i8 } %70, ptr %13, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %38, ptr %24, i32 48, i1 false)
  call void @_FortranAAssign(ptr %38, ptr %13, ptr @_QQclX53dcf60db9328ea323d09698c42a4a08, i32 21)
  store i32 3, ptr %12, align 4
  %71 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 0, i8 0 }, ptr %12, 0
  store { ptr, i64, i32, i8, i8, i8, i8 } %71, ptr %11, align 8
  call void @_FortranAAssign(ptr @_QFEheap, ptr %11, ptr @_QQclX53dcf60db9328ea323d09698c42a4a08, i32 21)
  store { double, double } { double 0.000000e+00, double 4.000000e+00 }, ptr %26, align 8
  %72 = load i32, ptr @_QQroX_QFTpointX2, align 4
  store i32 %72, ptr %53, align 4
  br label %73

73:                                               ; preds = %77, %66
  %74 = phi i64 [ %81, %77 ], [ 0, %66 ]
  %75 = phi i64 [ %82, %77 ], [ 3, %66 ]
  %76 = icmp sgt i64 %75, 0
  br i1 %76, label %77, label %83

77:                                               ; preds = %73
  %78 = getelementptr [3 x i32], ptr %55, i32 0, i64 %74
  %79 = getelementptr [3 x i32], ptr getelementptr inbounds nuw (i8, ptr @_QQroX_QFTpointX2, i64 4), i32 0, i64 %74
  %80 = load i32, ptr %79, align 4
  store i32 %80, ptr %78, align 4
  %81 = add nsw i64 %74, 1
  %82 = sub i64 %75, 1
  br label %73

83:                                               ; preds = %73
  %84 = load i32, ptr %29, align 4
  %85 = icmp eq i32 %84, 1
  call void @llvm.memcpy.p0.p0.i32(ptr %35, ptr %24, i32 48, i1 false)
  %86 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %35, i32 0, i32 0
  call void @llvm.memcpy.p0.p0.i32(ptr %10, ptr @_QFEheap, i32 48, i1 false)
  %87 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %10, i32 0, i32 7, i64 0, i32 0
  %88 = load i64, ptr %87, align 8
  %89 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %10, i32 0, i32 7, i64 0, i32 1
  %90 = load i64, ptr %89, align 8
  %91 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %10, i32 0, i32 7, i64 0, i32 2
  %92 = load i64, ptr %91, align 8
  %93 = sub i64 %90, 1
  call void @llvm.memcpy.p0.p0.i32(ptr %9, ptr @_QFEview, i32 48, i1 false)
  %94 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %9, i32 0, i32 7, i64 0, i32 0
  %95 = load i64, ptr %94, align 8
  %96 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %9, i32 0, i32 7, i64 0, i32 1
  %97 = load i64, ptr %96, align 8
  %98 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %9, i32 0, i32 7, i64 0, i32 2
  %99 = load i64, ptr %98, align 8
  %100 = sub i64 %97, 1
  call void @llvm.memcpy.p0.p0.i32(ptr %8, ptr @_QFEscratch, i32 48, i1 false)
  %101 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %8, i32 0, i32 7, i64 0, i32 0
  %102 = load i64, ptr %101, align 8
  %103 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %8, i32 0, i32 7, i64 0, i32 1
  %104 = load i64, ptr %103, align 8
  %105 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %8, i32 0, i32 7, i64 0, i32 2
  %106 = load i64, ptr %105, align 8
  %107 = sub i64 %104, 1
  %108 = sub i64 %93, 0
  %109 = add i64 %108, 1
  %110 = mul i64 1, %109
  %111 = mul i64 %110, 4
  %112 = sub i64 %100, 0
  %113 = add i64 %112, 1
  %114 = mul i64 1, %113
  %115 = mul i64 %114, 4
  %116 = sub i64 %107, 0
  %117 = add i64 %116, 1
  %118 = mul i64 1, %117
  %119 = mul i64 %118, 4
  call void @__omp_offloading_fe00_20e4f1__QQmain_l22(ptr %27, ptr %29, ptr %28, ptr %35, ptr @_QFEheap, ptr %26, ptr %30, ptr @_QFEview, ptr @_QFEscratch)
  call void @llvm.memcpy.p0.p0.i32(ptr %7, ptr @_QFEheap, i32 48, i1 false)
  %120 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %7, i32 0, i32 0
  %121 = load ptr, ptr %120, align 8
  call void @_QFPtake_off_device(ptr %28, ptr %32, ptr %121, ptr %26, ptr %30, ptr %25)
  %122 = call ptr @malloc(i64 24)
  br label %123

123:                                              ; preds = %127, %83
  %124 = phi i64 [ %147, %127 ], [ 1, %83 ]
  %125 = phi i64 [ %148, %127 ], [ 6, %83 ]
  %126 = icmp sgt i64 %125, 0
  br i1 %126, label %127, label %149

127:                                              ; preds = %123
  %128 = sub nsw i64 %124, 1
  %129 = mul nsw i64 %128, 1
  %130 = mul nsw i64 %129, 1
  %131 = add nsw i64 %130, 0
  %132 = getelementptr i32, ptr %27, i64 %131
  %133 = sub nsw i64 %124, 1
  %134 = mul nsw i64 %133, 1
  %135 = mul nsw i64 %134, 1
  %136 = add nsw i64 %135, 0
  %137 = getelementptr i32, ptr @_QQroX6xi4X3, i64 %136
  %138 = load i32, ptr %132, align 4
  %139 = load i32, ptr %137, align 4
  %140 = icmp ne i32 %138, %139
  %141 = zext i1 %140 to i32
  %142 = sub nsw i64 %124, 1
  %143 = mul nsw i64 %142, 1
  %144 = mul nsw i64 %143, 1
  %145 = add nsw i64 %144, 0
  %146 = getelementptr i32, ptr %122, i64 %145
  store i32 %141, ptr %146, align 4
  %147 = add nsw i64 %124, 1
  %148 = sub i64 %125, 1
  br label %123

149:                                              ; preds = %123
  %150 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 14, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 6, i64 4]] }, ptr %122, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %150, ptr %6, align 8
  %151 = call i1 @_FortranAAny(ptr %6, ptr @_QQclX53dcf60db9328ea323d09698c42a4a08, i32 28, i32 1)
  call void @free(ptr %122)
  %152 = load i32, ptr getelementptr inbounds nuw (i8, ptr @_QFEshared, i64 4), align 4
  %153 = icmp ne i32 %152, 7
  %154 = or i1 %151, %153
  br i1 %154, label %155, label %156

155:                                              ; preds = %149
  call void @_FortranAStopStatement(i32 1, i1 true, i1 false)
  unreachable

156:                                              ; preds = %149
  %157 = load i32, ptr %28, align 4
  %158 = icmp ne i32 %157, 1
  %159 = getelementptr i32, ptr %32, i64 0
  %160 = load i32, ptr %159, align 4
  %161 = icmp ne i32 %160, 2
  %162 = or i1 %158, %161
  call void @llvm.memcpy.p0.p0.i32(ptr %5, ptr @_QFEheap, i32 48, i1 false)
  %163 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %5, i32 0, i32 0
  %164 = load ptr, ptr %163, align 8
  %165 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %5, i32 0, i32 7, i64 0, i32 0
  %166 = load i64, ptr %165, align 8
  %167 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %5, i32 0, i32 7, i64 0, i32 1
  %168 = load i64, ptr %167, align 8
  %169 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %5, i32 0, i32 7, i64 0, i32 2
  %170 = load i64, ptr %169, align 8
  %171 = sub nsw i64 1, %166
  %172 = mul nsw i64 %171, 1
  %173 = mul nsw i64 %172, 1
  %174 = add nsw i64 %173, 0
  %175 = mul nsw i64 1, %168
  %176 = getelementptr i32, ptr %164, i64 %174
  %177 = load i32, ptr %176, align 4
  %178 = icmp ne i32 %177, 3
  %179 = or i1 %162, %178
  %180 = load { double, double }, ptr %26, align 8
  %181 = extractvalue { double, double } %180, 0
  %182 = fcmp contract une double %181, 0.000000e+00
  %183 = extractvalue { double, double } %180, 1
  %184 = fcmp contract une double %183, 4.000000e+00
  %185 = or i1 %182, %184
  %186 = or i1 %179, %185
  %187 = load i32, ptr %53, align 4
  %188 = icmp ne i32 %187, 5
  %189 = or i1 %186, %188
  br i1 %189, label %190, label %191

190:                                              ; preds = %156
  call void @_FortranAStopStatement(i32 2, i1 true, i1 false)
  unreachable

191:                                              ; preds = %156
  store i32 0, ptr %4, align 4
  %192 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 0, i8 0 }, ptr %4, 0
  store { ptr, i64, i32, i8, i8, i8, i8 } %192, ptr %3, align 8
  %193 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 6, i64 4]] }, ptr %27, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %193, ptr %2, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %39, ptr %2, i32 48, i1 false)
  call void @_FortranAAssign(ptr %39, ptr %3, ptr @_QQclX53dcf60db9328ea323d09698c42a4a08, i32 31)
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @8)
  call void @__kmpc_push_num_threads(ptr @8, i32 %omp_global_thread_num, i32 2)
  br label %omp_parallel

omp_parallel:                                     ; preds = %191
  %gep_ = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %31, ptr %gep_, align 8
  %gep_6 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %33, ptr %gep_6, align 8
  %gep_.dep.arr.addr = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 2
  store ptr %.dep.arr.addr, ptr %gep_.dep.arr.addr, align 8
  %gep_7 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 3
  store ptr %27, ptr %gep_7, align 8
  %gep_8 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 4
  store ptr %25, ptr %gep_8, align 8
  %gep_9 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 5
  store ptr %28, ptr %gep_9, align 8
  %gep_10 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 6
  store ptr %24, ptr %gep_10, align 8
  %gep_11 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 7
  store ptr %26, ptr %gep_11, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr @8, i32 1, ptr @_QQmain..omp_par.1, ptr %structArg)
  br label %omp.par.exit

omp.par.exit:                                     ; preds = %omp_parallel
  %194 = call ptr @malloc(i64 24)
  br label %195

195:                                              ; preds = %199, %omp.par.exit
  %196 = phi i64 [ %219, %199 ], [ 1, %omp.par.exit ]
  %197 = phi i64 [ %220, %199 ], [ 6, %omp.par.exit ]
  %198 = icmp sgt i64 %197, 0
  br i1 %198, label %199, label %221

199:                                              ; preds = %195
  %200 = sub nsw i64 %196, 1
  %201 = mul nsw i64 %200, 1
  %202 = mul nsw i64 %201, 1
  %203 = add nsw i64 %202, 0
  %204 = getelementptr i32, ptr %27, i64 %203
  %205 = sub nsw i64 %196, 1
  %206 = mul nsw i64 %205, 1
  %207 = mul nsw i64 %206, 1
  %208 = add nsw i64 %207, 0
  %209 = getelementptr i32, ptr @_QQroX6xi4X4, i64 %208
  %210 = load i32, ptr %204, align 4
  %211 = load i32, ptr %209, align 4
  %212 = icmp ne i32 %210, %211
  %213 = zext i1 %212 to i32
  %214 = sub nsw i64 %196, 1
  %215 = mul nsw i64 %214, 1
  %216 = mul nsw i64 %215, 1
  %217 = add nsw i64 %216, 0
  %218 = getelementptr i32, ptr %194, i64 %217
  store i32 %213, ptr %218, align 4
  %219 = add nsw i64 %196, 1
  %220 = sub i64 %197, 1
  br label %195

221:                                              ; preds = %195
  %222 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 14, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 6, i64 4]] }, ptr %194, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %222, ptr %1, align 8
  %223 = call i1 @_FortranAAny(ptr %1, ptr @_QQclX53dcf60db9328ea323d09698c42a4a08, i32 43, i32 1)
  call void @free(ptr %194)
  br i1 %223, label %224, label %225

224:                                              ; preds = %221
  call void @_FortranAStopStatement(i32 3, i1 true, i1 false)
  unreachable

225:                                              ; preds = %221
  %226 = load i32, ptr %34, align 4
  %227 = sub i32 %226, 1
  store i32 %227, ptr %34, align 4
  %228 = load i32, ptr %29, align 4
  %229 = add nsw i32 %228, 1
  store i32 %229, ptr %29, align 4
  br label %48

230:                                              ; preds = %48
  call void @_QFPname_absent_argument(ptr %28, ptr null, ptr %25)
  %231 = load i32, ptr %28, align 4
  %232 = icmp ne i32 %231, 8
  br i1 %232, label %233, label %234

233:                                              ; preds = %230
  call void @_FortranAStopStatement(i32 4, i1 true, i1 false)
  unreachable

234:                                              ; preds = %230
  %235 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr @_QQclX286129, i64 3, ptr null, i32 6, ptr @_QQclX53dcf60db9328ea323d09698c42a4a08, i32 47)
  %236 = call i1 @_FortranAioOutputAscii(ptr %235, ptr @_QQclX6F6B, i64 2)
  %237 = call i32 @_FortranAioEndIoStatement(ptr %235)
  ret void
}

; Function Attrs: nounwind
define internal void @_QQmain..omp_par.1(ptr noalias %tid.addr, ptr noalias %zero.addr, ptr %0) #0 {
omp.par.entry:
  %gep_ = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !3
  %gep_1 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !4
  %gep_.dep.arr.addr = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 2
  %loadgep_.dep.arr.addr = load ptr, ptr %gep_.dep.arr.addr, align 8, !align !4
  %gep_3 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 3
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !3
  %gep_5 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 4
  %loadgep_6 = load ptr, ptr %gep_5, align 8, !align !4
  %gep_7 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 5
  %loadgep_8 = load ptr, ptr %gep_7, align 8, !align !3
  %gep_9 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 6
  %loadgep_10 = load ptr, ptr %gep_9, align 8, !align !4
  %gep_11 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 7
  %loadgep_12 = load ptr, ptr %gep_11, align 8, !align !4
  %structArg = alloca { ptr }, align 8
  %tid.addr.local = alloca i32, align 4
  %1 = load i32, ptr %tid.addr, align 4
  store i32 %1, ptr %tid.addr.local, align 4
  %tid = load i32, ptr %tid.addr.local, align 4
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %3 = alloca i32, i64 1, align 4
  %4 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %5 = alloca i32, i64 1, align 4
  %6 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %7 = alloca [3 x i8], i64 1, align 1
  %8 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %omp.par.entry
  br label %omp.par.region

omp.par.region:                                   ; preds = %omp.region.after_alloca
  br label %omp.par.region1

omp.par.region1:                                  ; preds = %omp.par.region
  %omp_global_thread_num2 = call i32 @__kmpc_global_thread_num(ptr @8)
  %9 = call i32 @__kmpc_masked(ptr @8, i32 %omp_global_thread_num2, i32 0)
  %10 = icmp ne i32 %9, 0
  br i1 %10, label %omp_region.body, label %omp_region.end

omp_region.end:                                   ; preds = %omp.par.region1, %omp_region.finalize
  br label %omp.region.cont

omp.region.cont:                                  ; preds = %omp_region.end
  br label %omp.par.pre_finalize

omp.par.pre_finalize:                             ; preds = %omp.region.cont
  br label %.fini

.fini:                                            ; preds = %omp.par.pre_finalize
  br label %omp.par.exit.exitStub

omp_region.body:                                  ; preds = %omp.par.region1
  br label %omp.masked.region

omp.masked.region:                                ; preds = %omp_region.body
  br label %omp.private.init

omp.private.init:                                 ; preds = %omp.masked.region
  br label %omp.private.copy

omp.private.copy:                                 ; preds = %omp.private.init
  br label %omp.task.start

omp.task.start:                                   ; preds = %omp.private.copy
  br label %codeRepl

codeRepl:                                         ; preds = %omp.task.start
  %gep_13 = getelementptr { ptr }, ptr %structArg, i32 0, i32 0
  store ptr %loadgep_, ptr %gep_13, align 8
  %omp_global_thread_num5 = call i32 @__kmpc_global_thread_num(ptr @8)
  %11 = call ptr @__kmpc_omp_task_alloc(ptr @8, i32 %omp_global_thread_num5, i32 1, i64 40, i64 8, ptr @_QQmain..omp_par)
  %12 = call ptr @__kmpc_task_allow_completion_event(ptr @8, i32 %omp_global_thread_num5, ptr %11)
  %13 = ptrtoint ptr %12 to i64
  store i64 %13, ptr %loadgep_2, align 8
  %14 = load ptr, ptr %11, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %14, ptr align 1 %structArg, i64 8, i1 false)
  %15 = getelementptr inbounds [1 x %struct.kmp_dep_info], ptr %loadgep_.dep.arr.addr, i64 0, i64 0
  %16 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %15, i32 0, i32 0
  %17 = ptrtoint ptr %loadgep_ to i64
  store i64 %17, ptr %16, align 8
  %18 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %15, i32 0, i32 1
  store i64 8, ptr %18, align 8
  %19 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %15, i32 0, i32 2
  store i8 3, ptr %19, align 1
  %20 = call i32 @__kmpc_omp_task_with_deps(ptr @8, i32 %omp_global_thread_num5, ptr %11, i32 1, ptr %loadgep_.dep.arr.addr, i32 0, ptr null)
  br label %task.exit

task.exit:                                        ; preds = %codeRepl
  %21 = getelementptr i32, ptr %loadgep_4, i64 1
  %22 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 4, i64 4]] }, ptr %21, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %22, ptr %6, align 8
  call void @llvm.memmove.p0.p0.i64(ptr %7, ptr @_QQclX616263, i64 3, i1 false)
  %23 = insertvalue { ptr, i64 } undef, ptr %7, 0
  %24 = insertvalue { ptr, i64 } %23, i64 3, 1
  %25 = extractvalue { ptr, i64 } %24, 0
  %26 = extractvalue { ptr, i64 } %24, 1
  call void @_QFPlaunch_later(ptr %6, ptr %25, ptr %loadgep_6, i64 %26)
  store i32 -1, ptr %loadgep_8, align 4
  store i32 -1, ptr %5, align 4
  %27 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 0, i8 0 }, ptr %5, 0
  store { ptr, i64, i32, i8, i8, i8, i8 } %27, ptr %4, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %8, ptr %loadgep_10, i32 48, i1 false)
  call void @_FortranAAssign(ptr %8, ptr %4, ptr @_QQclX53dcf60db9328ea323d09698c42a4a08, i32 38)
  store i32 -1, ptr %3, align 4
  %28 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 0, i8 0 }, ptr %3, 0
  store { ptr, i64, i32, i8, i8, i8, i8 } %28, ptr %2, align 8
  call void @_FortranAAssign(ptr @_QFEheap, ptr %2, ptr @_QQclX53dcf60db9328ea323d09698c42a4a08, i32 38)
  store { double, double } { double -1.000000e+00, double 0.000000e+00 }, ptr %loadgep_12, align 8
  call void @_QFPuse_the_stack(ptr %loadgep_6)
  %29 = load i64, ptr %loadgep_2, align 8
  call void @omp_fulfill_event(i64 %29)
  br label %omp.region.cont3

omp.region.cont3:                                 ; preds = %task.exit
  br label %omp_region.finalize

omp_region.finalize:                              ; preds = %omp.region.cont3
  call void @__kmpc_end_masked(ptr @8, i32 %omp_global_thread_num2)
  br label %omp_region.end

omp.par.exit.exitStub:                            ; preds = %.fini
  ret void
}

define internal void @_QQmain..omp_par(i32 %global.tid.val, ptr %0) {
task.alloca:
  %1 = load ptr, ptr %0, align 8
  %gep_ = getelementptr { ptr }, ptr %1, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !3
  br label %task.body

task.body:                                        ; preds = %task.alloca
  br label %omp.task.region

omp.task.region:                                  ; preds = %task.body
  store i32 1, ptr %loadgep_, align 4
  br label %omp.region.cont4

omp.region.cont4:                                 ; preds = %omp.task.region
  br label %task.exit.exitStub

task.exit.exitStub:                               ; preds = %omp.region.cont4
  ret void
}

define internal void @_QFPname_absent_argument(ptr noalias %0, ptr noalias %1, ptr nest noalias %2) {
  br label %entry

entry:                                            ; preds = %3
  call void @__omp_offloading_fe00_20e4f1__QFPname_absent_argument_l52(ptr %0, ptr %1)
  ret void
}

define internal void @_QFPput_on_device(ptr noalias %0, ptr noalias %1, ptr noalias %2, ptr noalias %3, ptr noalias %4, ptr nest noalias %5) {
  br label %entry

entry:                                            ; preds = %6
  ret void
}

define internal void @_QFPtake_off_device(ptr noalias %0, ptr noalias %1, ptr noalias %2, ptr noalias %3, ptr noalias %4, ptr nest noalias %5) {
  br label %entry

entry:                                            ; preds = %6
  ret void
}

define internal void @_QFPlaunch_later(ptr noalias %0, ptr noalias %1, ptr nest noalias %2, i64 %3) {
  %5 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %6 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %7 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %8 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %9 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %10 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %11 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %12 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %13 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8
  %14 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %structArg11 = alloca { { ptr, i64 }, ptr, ptr, ptr, ptr, ptr }, align 8
  %structArg = alloca { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, align 8
  %15 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %16 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %17 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %18 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %19 = call ptr @malloc(i64 48)
  %20 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8
  %21 = call ptr @malloc(i64 16)
  %22 = alloca { ptr, i64 }, i64 1, align 8
  %23 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8
  %24 = insertvalue { ptr, i64 } undef, ptr %1, 0
  %25 = insertvalue { ptr, i64 } %24, i64 %3, 1
  %26 = call ptr @malloc(i64 48)
  %27 = getelementptr { ptr, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr, ptr, ptr }, ptr %2, i32 0, i32 0
  %28 = load ptr, ptr %27, align 8
  %29 = getelementptr { ptr, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr, ptr, ptr }, ptr %2, i32 0, i32 1
  call void @llvm.memcpy.p0.p0.i32(ptr %18, ptr %29, i32 48, i1 false)
  %30 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %18, i32 0, i32 0
  %31 = load ptr, ptr %30, align 8
  %32 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %18, i32 0, i32 7, i64 0, i32 0
  %33 = load i64, ptr %32, align 8
  %34 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %18, i32 0, i32 7, i64 0, i32 1
  %35 = load i64, ptr %34, align 8
  %36 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %18, i32 0, i32 7, i64 0, i32 2
  %37 = load i64, ptr %36, align 8
  %38 = getelementptr { ptr, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr, ptr, ptr }, ptr %2, i32 0, i32 2
  %39 = call ptr @malloc(i64 16)
  %40 = load ptr, ptr %38, align 8
  %41 = getelementptr { ptr, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr, ptr, ptr }, ptr %2, i32 0, i32 3
  %42 = load ptr, ptr %41, align 8
  %43 = getelementptr { ptr, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr, ptr, ptr }, ptr %2, i32 0, i32 4
  %44 = load ptr, ptr %43, align 8
  %45 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %0, i32 0, i32 6
  %46 = load i8, ptr %45, align 1
  %47 = and i8 %46, -2
  %48 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 undef, [1 x [3 x i64]] undef }, i8 %47, 6
  %49 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %0, i32 0, i32 7, i32 0, i32 0
  %50 = load i64, ptr %49, align 8
  %51 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %0, i32 0, i32 7, i32 0, i32 1
  %52 = load i64, ptr %51, align 8
  %53 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %0, i32 0, i32 7, i32 0, i32 2
  %54 = load i64, ptr %53, align 8
  %55 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %0, i32 0, i32 0
  %56 = load ptr, ptr %55, align 8
  %57 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %48, i64 1, 7, 0, 0
  %58 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %57, i64 %52, 7, 0, 1
  %59 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %58, i64 %54, 7, 0, 2
  %60 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %59, ptr %56, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %60, ptr %17, align 8
  %61 = extractvalue { ptr, i64 } %25, 0
  %62 = extractvalue { ptr, i64 } %25, 1
  %63 = insertvalue { ptr, i64 } undef, ptr %61, 0
  %64 = insertvalue { ptr, i64 } %63, i64 %62, 1
  %65 = load i32, ptr %42, align 4
  %66 = icmp eq i32 %65, 1
  %67 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %17, i32 0, i32 7, i64 0, i32 0
  %68 = load i64, ptr %67, align 8
  %69 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %17, i32 0, i32 7, i64 0, i32 1
  %70 = load i64, ptr %69, align 8
  %71 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %17, i32 0, i32 7, i64 0, i32 2
  %72 = load i64, ptr %71, align 8
  %73 = sub i64 %70, 1
  %74 = ptrtoint ptr %17 to i64
  %75 = icmp ne i64 %74, 0
  %.dep.arr.addr = alloca [2 x %struct.kmp_dep_info], align 8
  %.dep.arr.addr19 = alloca [1 x %struct.kmp_dep_info], align 8
  br i1 %75, label %76, label %77

76:                                               ; preds = %4
  call void @llvm.memcpy.p0.p0.i32(ptr %23, ptr %17, i32 48, i1 false)
  br label %77

77:                                               ; preds = %76, %4
  %78 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %23, i32 0, i32 0
  %79 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef]] }, i64 %35, 7, 0, 1
  %80 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %79, i64 4, 7, 0, 2
  %81 = mul i64 4, %35
  %82 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %80, ptr %31, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %82, ptr %16, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %20, ptr %16, i32 48, i1 false)
  %83 = call ptr @malloc(i64 12)
  %84 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 3, i64 4]] }, ptr %83, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %84, ptr %14, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %19, ptr %14, i32 48, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr %12, ptr %20, i32 48, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr %11, ptr %19, i32 48, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr %13, ptr %11, i32 48, i1 false)
  call void @_FortranAAssign(ptr %13, ptr %12, ptr @_QQclX53dcf60db9328ea323d09698c42a4a08, i32 9)
  call void @llvm.memcpy.p0.p0.i32(ptr %15, ptr @_QFEheap, i32 48, i1 false)
  %85 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %15, i32 0, i32 7, i64 0, i32 0
  %86 = load i64, ptr %85, align 8
  %87 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %15, i32 0, i32 7, i64 0, i32 1
  %88 = load i64, ptr %87, align 8
  %89 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %15, i32 0, i32 7, i64 0, i32 2
  %90 = load i64, ptr %89, align 8
  %91 = sub i64 %88, 1
  call void @llvm.memcpy.p0.p0.i32(ptr %10, ptr @_QFEheap, i32 48, i1 false)
  %92 = load ptr, ptr %10, align 8
  %93 = ptrtoint ptr %92 to i64
  %94 = icmp eq i64 %93, 0
  br i1 %94, label %95, label %97

95:                                               ; preds = %77
  %96 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }, ptr %92, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %96, ptr %9, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %26, ptr %9, i32 48, i1 false)
  br label %_QFEheap_firstprivate_box_heap_Uxi32_init.exit

97:                                               ; preds = %77
  %98 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %10, i32 0, i32 7, i64 0, i32 0
  %99 = load i64, ptr %98, align 8
  %100 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %10, i32 0, i32 7, i64 0, i32 1
  %101 = load i64, ptr %100, align 8
  %102 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %10, i32 0, i32 7, i64 0, i32 2
  %103 = load i64, ptr %102, align 8
  %104 = mul i64 4, %101
  %105 = icmp sgt i64 %104, 0
  %106 = select i1 %105, i64 %104, i64 1
  %107 = call ptr @malloc(i64 %106)
  %108 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef]] }, i64 %101, 7, 0, 1
  %109 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %108, i64 4, 7, 0, 2
  %110 = mul i64 4, %101
  %111 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %109, ptr %107, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %111, ptr %8, align 8
  %112 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %8, i32 0, i32 6
  %113 = load i8, ptr %112, align 1
  %114 = and i8 %113, -2
  %115 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 undef, [1 x [3 x i64]] undef }, i8 %114, 6
  %116 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %8, i32 0, i32 7, i32 0, i32 0
  %117 = load i64, ptr %116, align 8
  %118 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %8, i32 0, i32 7, i32 0, i32 1
  %119 = load i64, ptr %118, align 8
  %120 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %8, i32 0, i32 7, i32 0, i32 2
  %121 = load i64, ptr %120, align 8
  %122 = load ptr, ptr %8, align 8
  %123 = mul i64 %101, %121
  %124 = icmp eq i64 %101, 0
  %125 = select i1 %124, i64 1, i64 %99
  %126 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %115, i64 %125, 7, 0, 0
  %127 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %126, i64 %101, 7, 0, 1
  %128 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %127, i64 %121, 7, 0, 2
  %129 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %128, ptr %122, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %129, ptr %7, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %26, ptr %7, i32 48, i1 false)
  br label %_QFEheap_firstprivate_box_heap_Uxi32_init.exit

_QFEheap_firstprivate_box_heap_Uxi32_init.exit:   ; preds = %95, %97
  call void @llvm.memcpy.p0.p0.i32(ptr %6, ptr %26, i32 48, i1 false)
  %130 = load ptr, ptr %6, align 8
  %131 = ptrtoint ptr %130 to i64
  %132 = icmp ne i64 %131, 0
  br i1 %132, label %133, label %_QFEheap_firstprivate_box_heap_Uxi32_copy.exit

133:                                              ; preds = %_QFEheap_firstprivate_box_heap_Uxi32_init.exit
  call void @llvm.memcpy.p0.p0.i32(ptr %5, ptr @_QFEheap, i32 48, i1 false)
  call void @_FortranAAssign(ptr %26, ptr %5, ptr @_QQclX53dcf60db9328ea323d09698c42a4a08, i32 10)
  br label %_QFEheap_firstprivate_box_heap_Uxi32_copy.exit

_QFEheap_firstprivate_box_heap_Uxi32_copy.exit:   ; preds = %_QFEheap_firstprivate_box_heap_Uxi32_init.exit, %133
  %134 = load { double, double }, ptr %40, align 8
  store { double, double } %134, ptr %39, align 8
  store { ptr, i64 } %64, ptr %22, align 8
  %135 = load { ptr, i64 }, ptr %22, align 8
  %136 = extractvalue { ptr, i64 } %135, 0
  %137 = extractvalue { ptr, i64 } %135, 1
  %138 = sub i64 %137, 1
  %139 = load { ptr, i64 }, ptr %22, align 8
  %140 = load { ptr, i64 }, ptr %21, align 8
  %141 = extractvalue { ptr, i64 } %139, 0
  %142 = extractvalue { ptr, i64 } %139, 1
  %143 = icmp sgt i64 %142, 0
  %144 = select i1 %143, i64 %142, i64 1
  %145 = call ptr @malloc(i64 %144)
  %146 = insertvalue { ptr, i64 } undef, ptr %145, 0
  %147 = insertvalue { ptr, i64 } %146, i64 %142, 1
  %148 = extractvalue { ptr, i64 } %139, 0
  %149 = extractvalue { ptr, i64 } %139, 1
  %150 = icmp slt i64 %142, %149
  %151 = select i1 %150, i64 %142, i64 %149
  call void @llvm.memmove.p0.p0.i64(ptr %145, ptr %148, i64 %151, i1 false)
  %152 = sub i64 %142, 1
  %153 = sub i64 %152, %151
  %154 = add i64 %153, 1
  br label %155

155:                                              ; preds = %159, %_QFEheap_firstprivate_box_heap_Uxi32_copy.exit
  %156 = phi i64 [ %161, %159 ], [ %151, %_QFEheap_firstprivate_box_heap_Uxi32_copy.exit ]
  %157 = phi i64 [ %162, %159 ], [ %154, %_QFEheap_firstprivate_box_heap_Uxi32_copy.exit ]
  %158 = icmp sgt i64 %157, 0
  br i1 %158, label %159, label %_QFFlaunch_laterEtext_firstprivate_boxchar_c8xU_copy.exit

159:                                              ; preds = %155
  %160 = getelementptr [1 x i8], ptr %145, i64 %156
  store [1 x i8] c" ", ptr %160, align 1
  %161 = add nsw i64 %156, 1
  %162 = sub i64 %157, 1
  br label %155

_QFFlaunch_laterEtext_firstprivate_boxchar_c8xU_copy.exit: ; preds = %155
  store { ptr, i64 } %147, ptr %21, align 8
  %163 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %19, i32 0, i32 0
  %164 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %26, i32 0, i32 0
  %165 = getelementptr { ptr, i64 }, ptr %21, i32 0, i32 0
  %166 = load { ptr, i64 }, ptr %21, align 8
  %167 = sub i64 %73, 0
  %168 = add i64 %167, 1
  %169 = mul i64 1, %168
  %170 = mul i64 %169, 4
  %171 = sub i64 %91, 0
  %172 = add i64 %171, 1
  %173 = mul i64 1, %172
  %174 = mul i64 %173, 4
  %175 = sub i64 %138, 0
  %176 = add i64 %175, 1
  %177 = mul i64 1, %176
  %178 = mul i64 %177, 1
  br label %codeRepl

codeRepl:                                         ; preds = %_QFFlaunch_laterEtext_firstprivate_boxchar_c8xU_copy.exit
  %gep_ = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %23, ptr %gep_, align 8
  %gep_3 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %28, ptr %gep_3, align 8
  %gep_4 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 2
  store ptr %42, ptr %gep_4, align 8
  %gep_5 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 3
  store ptr %19, ptr %gep_5, align 8
  %gep_6 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 4
  store ptr %26, ptr %gep_6, align 8
  %gep_7 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 5
  store ptr %39, ptr %gep_7, align 8
  %gep_8 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 6
  store ptr %21, ptr %gep_8, align 8
  %gep_9 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 7
  store ptr %44, ptr %gep_9, align 8
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @8)
  %179 = call ptr @__kmpc_omp_task_alloc(ptr @8, i32 %omp_global_thread_num, i32 0, i64 40, i64 64, ptr @.omp_target_task_proxy_func)
  %180 = getelementptr inbounds nuw %struct.kmp_task_ompbuilder_t, ptr %179, i32 0, i32 0
  %181 = load ptr, ptr %180, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %181, ptr align 1 %structArg, i64 64, i1 false)
  %182 = getelementptr inbounds [2 x %struct.kmp_dep_info], ptr %.dep.arr.addr, i64 0, i64 0
  %183 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %182, i32 0, i32 0
  %184 = ptrtoint ptr %28 to i64
  store i64 %184, ptr %183, align 8
  %185 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %182, i32 0, i32 1
  store i64 8, ptr %185, align 8
  %186 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %182, i32 0, i32 2
  store i8 1, ptr %186, align 1
  %187 = getelementptr inbounds [2 x %struct.kmp_dep_info], ptr %.dep.arr.addr, i64 0, i64 1
  %188 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %187, i32 0, i32 0
  %189 = ptrtoint ptr %19 to i64
  store i64 %189, ptr %188, align 8
  %190 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %187, i32 0, i32 1
  store i64 8, ptr %190, align 8
  %191 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %187, i32 0, i32 2
  store i8 3, ptr %191, align 1
  call void @__kmpc_omp_wait_deps(ptr @8, i32 %omp_global_thread_num, i32 2, ptr %.dep.arr.addr, i32 0, ptr null)
  call void @__kmpc_omp_task_begin_if0(ptr @8, i32 %omp_global_thread_num, ptr %179)
  call void @.omp_target_task_proxy_func(i32 %omp_global_thread_num, ptr %179)
  call void @__kmpc_omp_task_complete_if0(ptr @8, i32 %omp_global_thread_num, ptr %179)
  br label %target.task.cont

target.task.cont:                                 ; preds = %codeRepl
  br label %omp.private.init

omp.private.init:                                 ; preds = %target.task.cont
  br label %omp.private.copy

omp.private.copy:                                 ; preds = %omp.private.init
  br label %omp.task.start

omp.task.start:                                   ; preds = %omp.private.copy
  br label %codeRepl10

codeRepl10:                                       ; preds = %omp.task.start
  %gep_12 = getelementptr { { ptr, i64 }, ptr, ptr, ptr, ptr, ptr }, ptr %structArg11, i32 0, i32 0
  store { ptr, i64 } %147, ptr %gep_12, align 8
  %gep_13 = getelementptr { { ptr, i64 }, ptr, ptr, ptr, ptr, ptr }, ptr %structArg11, i32 0, i32 1
  store ptr %21, ptr %gep_13, align 8
  %gep_14 = getelementptr { { ptr, i64 }, ptr, ptr, ptr, ptr, ptr }, ptr %structArg11, i32 0, i32 2
  store ptr %26, ptr %gep_14, align 8
  %gep_15 = getelementptr { { ptr, i64 }, ptr, ptr, ptr, ptr, ptr }, ptr %structArg11, i32 0, i32 3
  store ptr %26, ptr %gep_15, align 8
  %gep_16 = getelementptr { { ptr, i64 }, ptr, ptr, ptr, ptr, ptr }, ptr %structArg11, i32 0, i32 4
  store ptr %19, ptr %gep_16, align 8
  %gep_17 = getelementptr { { ptr, i64 }, ptr, ptr, ptr, ptr, ptr }, ptr %structArg11, i32 0, i32 5
  store ptr %19, ptr %gep_17, align 8
  %omp_global_thread_num18 = call i32 @__kmpc_global_thread_num(ptr @8)
  %192 = call ptr @__kmpc_omp_task_alloc(ptr @8, i32 %omp_global_thread_num18, i32 1, i64 40, i64 56, ptr @_QFPlaunch_later..omp_par.2)
  %193 = load ptr, ptr %192, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %193, ptr align 1 %structArg11, i64 56, i1 false)
  %194 = getelementptr inbounds [1 x %struct.kmp_dep_info], ptr %.dep.arr.addr19, i64 0, i64 0
  %195 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %194, i32 0, i32 0
  %196 = ptrtoint ptr %19 to i64
  store i64 %196, ptr %195, align 8
  %197 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %194, i32 0, i32 1
  store i64 8, ptr %197, align 8
  %198 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %194, i32 0, i32 2
  store i8 1, ptr %198, align 1
  %199 = call i32 @__kmpc_omp_task_with_deps(ptr @8, i32 %omp_global_thread_num18, ptr %192, i32 1, ptr %.dep.arr.addr19, i32 0, ptr null)
  br label %task.exit

task.exit:                                        ; preds = %codeRepl10
  ret void
}

define internal void @_QFPlaunch_later..omp_par.2(i32 %global.tid.val2, ptr %0) {
task.alloca:
  %1 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %3 = load ptr, ptr %0, align 8
  %gep_ = getelementptr { { ptr, i64 }, ptr, ptr, ptr, ptr, ptr }, ptr %3, i32 0, i32 0
  %loadgep_ = load { ptr, i64 }, ptr %gep_, align 8
  %gep_1 = getelementptr { { ptr, i64 }, ptr, ptr, ptr, ptr, ptr }, ptr %3, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !5
  %gep_3 = getelementptr { { ptr, i64 }, ptr, ptr, ptr, ptr, ptr }, ptr %3, i32 0, i32 2
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !5
  %gep_5 = getelementptr { { ptr, i64 }, ptr, ptr, ptr, ptr, ptr }, ptr %3, i32 0, i32 3
  %loadgep_6 = load ptr, ptr %gep_5, align 8, !align !5
  %gep_7 = getelementptr { { ptr, i64 }, ptr, ptr, ptr, ptr, ptr }, ptr %3, i32 0, i32 4
  %loadgep_8 = load ptr, ptr %gep_7, align 8, !align !5
  %gep_9 = getelementptr { { ptr, i64 }, ptr, ptr, ptr, ptr, ptr }, ptr %3, i32 0, i32 5
  %loadgep_10 = load ptr, ptr %gep_9, align 8, !align !5
  br label %task.body

task.body:                                        ; preds = %task.alloca
  br label %omp.task.region

omp.task.region:                                  ; preds = %task.body
  %4 = extractvalue { ptr, i64 } %loadgep_, 0
  %5 = extractvalue { ptr, i64 } %loadgep_, 1
  call void @free(ptr %4)
  call void @free(ptr %loadgep_2)
  call void @llvm.memcpy.p0.p0.i32(ptr %1, ptr %loadgep_4, i32 48, i1 false)
  %6 = load ptr, ptr %1, align 8
  %7 = ptrtoint ptr %6 to i64
  %8 = icmp ne i64 %7, 0
  br i1 %8, label %9, label %_QFEheap_firstprivate_box_heap_Uxi32_dealloc.exit

9:                                                ; preds = %omp.task.region
  call void @free(ptr %6)
  br label %_QFEheap_firstprivate_box_heap_Uxi32_dealloc.exit

_QFEheap_firstprivate_box_heap_Uxi32_dealloc.exit: ; preds = %omp.task.region, %9
  call void @free(ptr %loadgep_6)
  call void @llvm.memcpy.p0.p0.i32(ptr %2, ptr %loadgep_8, i32 48, i1 false)
  %10 = load ptr, ptr %2, align 8
  %11 = ptrtoint ptr %10 to i64
  %12 = icmp ne i64 %11, 0
  br i1 %12, label %13, label %_QFEfixed_firstprivate_box_3xi32_dealloc.exit

13:                                               ; preds = %_QFEheap_firstprivate_box_heap_Uxi32_dealloc.exit
  call void @free(ptr %10)
  br label %_QFEfixed_firstprivate_box_3xi32_dealloc.exit

_QFEfixed_firstprivate_box_3xi32_dealloc.exit:    ; preds = %_QFEheap_firstprivate_box_heap_Uxi32_dealloc.exit, %13
  call void @free(ptr %loadgep_10)
  br label %omp.region.cont

omp.region.cont:                                  ; preds = %_QFEfixed_firstprivate_box_3xi32_dealloc.exit
  br label %task.exit.exitStub

task.exit.exitStub:                               ; preds = %omp.region.cont
  ret void
}

define internal void @_QFPlaunch_later..omp_par(i32 %global.tid.val, ptr %0) {
target.task.alloca:
  %gep_ = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !4
  %gep_1 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !5
  %gep_3 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 2
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !5
  %gep_5 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 3
  %loadgep_6 = load ptr, ptr %gep_5, align 8, !align !5
  %gep_7 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 4
  %loadgep_8 = load ptr, ptr %gep_7, align 8, !align !5
  %gep_9 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 5
  %loadgep_10 = load ptr, ptr %gep_9, align 8, !align !5
  %gep_11 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 6
  %loadgep_12 = load ptr, ptr %gep_11, align 8, !align !5
  %gep_13 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 7
  %loadgep_14 = load ptr, ptr %gep_13, align 8, !align !5
  br label %target.task.body

target.task.body:                                 ; preds = %target.task.alloca
  call void @__omp_offloading_fe00_20e4f1__QFPlaunch_later_l75(ptr %loadgep_, ptr %loadgep_2, ptr %loadgep_4, ptr %loadgep_6, ptr %loadgep_8, ptr %loadgep_10, ptr %loadgep_12, ptr %loadgep_14)
  br label %target.task.cont.exitStub

target.task.cont.exitStub:                        ; preds = %target.task.body
  ret void
}

define internal void @_QFPuse_the_stack(ptr nest noalias %0) {
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %4 = alloca i32, i64 1, align 4
  %5 = alloca [2000 x i32], i64 1, align 4
  %6 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8
  store i32 -1, ptr %4, align 4
  %7 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 0, i8 0 }, ptr %4, 0
  store { ptr, i64, i32, i8, i8, i8, i8 } %7, ptr %3, align 8
  %8 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 2000, i64 4]] }, ptr %5, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %8, ptr %2, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %6, ptr %2, i32 48, i1 true)
  call void @_FortranAAssign(ptr %6, ptr %3, ptr @_QQclX53dcf60db9328ea323d09698c42a4a08, i32 82)
  ret void
}

declare void @_FortranAStopStatement(i32, i1 zeroext, i1 zeroext)

declare void @omp_fulfill_event(i64)

declare ptr @_FortranAioBeginExternalFormattedOutput(ptr, i64, ptr, i32, ptr, i32)

declare zeroext i1 @_FortranAioOutputAscii(ptr, ptr, i64)

declare i32 @_FortranAioEndIoStatement(ptr)

declare void @_FortranAProgramStart(i32, ptr, ptr, ptr)

declare void @_FortranAProgramEndStatement()

define i32 @main(i32 %0, ptr %1, ptr %2) {
  call void @_FortranAProgramStart(i32 %0, ptr %1, ptr %2, ptr null)
  call void @_QQmain()
  call void @_FortranAProgramEndStatement()
  ret i32 0
}

declare zeroext i1 @_FortranAAny(ptr, ptr, i32, i32)

declare void @_FortranAAssign(ptr, ptr, ptr, i32)

; Function Attrs: alwaysinline
define ptr @_QFEfixed_firstprivate_box_3xi32_init(ptr %0, ptr %1) #1 {
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %4 = call ptr @malloc(i64 12)
  %5 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 3, i64 4]] }, ptr %4, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %5, ptr %3, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %1, ptr %3, i32 48, i1 false)
  ret ptr %1
}

; Function Attrs: alwaysinline
define ptr @_QFEfixed_firstprivate_box_3xi32_copy(ptr %0, ptr %1) #1 {
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %4 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %5 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %4, ptr %0, i32 48, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr %3, ptr %1, i32 48, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr %5, ptr %3, i32 48, i1 false)
  call void @_FortranAAssign(ptr %5, ptr %4, ptr @_QQclX53dcf60db9328ea323d09698c42a4a08, i32 9)
  ret ptr %1
}

; Function Attrs: alwaysinline
define void @_QFEfixed_firstprivate_box_3xi32_dealloc(ptr %0) #1 {
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %2, ptr %0, i32 48, i1 false)
  %3 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 0
  %4 = load ptr, ptr %3, align 8
  %5 = ptrtoint ptr %4 to i64
  %6 = icmp ne i64 %5, 0
  br i1 %6, label %7, label %8

7:                                                ; preds = %1
  call void @free(ptr %4)
  br label %8

8:                                                ; preds = %7, %1
  ret void
}

; Function Attrs: alwaysinline
define ptr @_QFEheap_firstprivate_box_heap_Uxi32_init(ptr %0, ptr %1) #1 {
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %4 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %5 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %6 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %6, ptr %0, i32 48, i1 false)
  %7 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %6, i32 0, i32 0
  %8 = load ptr, ptr %7, align 8
  %9 = ptrtoint ptr %8 to i64
  %10 = icmp eq i64 %9, 0
  br i1 %10, label %11, label %13

11:                                               ; preds = %2
  %12 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }, ptr %8, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %12, ptr %5, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %1, ptr %5, i32 48, i1 false)
  br label %48

13:                                               ; preds = %2
  %14 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %6, i32 0, i32 7, i64 0, i32 0
  %15 = load i64, ptr %14, align 8
  %16 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %6, i32 0, i32 7, i64 0, i32 1
  %17 = load i64, ptr %16, align 8
  %18 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %6, i32 0, i32 7, i64 0, i32 2
  %19 = load i64, ptr %18, align 8
  %20 = mul i64 4, %17
  %21 = icmp sgt i64 %20, 0
  %22 = select i1 %21, i64 %20, i64 1
  %23 = call ptr @malloc(i64 %22)
  %24 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef]] }, i64 %17, 7, 0, 1
  %25 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %24, i64 4, 7, 0, 2
  %26 = mul i64 4, %17
  %27 = mul i64 1, %17
  %28 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %25, ptr %23, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %28, ptr %4, align 8
  %29 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %4, i32 0, i32 6
  %30 = load i8, ptr %29, align 1
  %31 = and i8 %30, -2
  %32 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 undef, [1 x [3 x i64]] undef }, i8 %31, 6
  %33 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %4, i32 0, i32 7, i32 0, i32 0
  %34 = load i64, ptr %33, align 8
  %35 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %4, i32 0, i32 7, i32 0, i32 1
  %36 = load i64, ptr %35, align 8
  %37 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %4, i32 0, i32 7, i32 0, i32 2
  %38 = load i64, ptr %37, align 8
  %39 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %4, i32 0, i32 0
  %40 = load ptr, ptr %39, align 8
  %41 = mul i64 %17, %38
  %42 = icmp eq i64 %17, 0
  %43 = select i1 %42, i64 1, i64 %15
  %44 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %32, i64 %43, 7, 0, 0
  %45 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %44, i64 %17, 7, 0, 1
  %46 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %45, i64 %38, 7, 0, 2
  %47 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %46, ptr %40, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %47, ptr %3, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %1, ptr %3, i32 48, i1 false)
  br label %48

48:                                               ; preds = %11, %13
  ret ptr %1
}

; Function Attrs: alwaysinline
define ptr @_QFEheap_firstprivate_box_heap_Uxi32_copy(ptr %0, ptr %1) #1 {
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %4 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %4, ptr %1, i32 48, i1 false)
  %5 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %4, i32 0, i32 0
  %6 = load ptr, ptr %5, align 8
  %7 = ptrtoint ptr %6 to i64
  %8 = icmp ne i64 %7, 0
  br i1 %8, label %9, label %10

9:                                                ; preds = %2
  call void @llvm.memcpy.p0.p0.i32(ptr %3, ptr %0, i32 48, i1 false)
  call void @_FortranAAssign(ptr %1, ptr %3, ptr @_QQclX53dcf60db9328ea323d09698c42a4a08, i32 10)
  br label %10

10:                                               ; preds = %9, %2
  ret ptr %1
}

; Function Attrs: alwaysinline
define void @_QFEheap_firstprivate_box_heap_Uxi32_dealloc(ptr %0) #1 {
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %2, ptr %0, i32 48, i1 false)
  %3 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 0
  %4 = load ptr, ptr %3, align 8
  %5 = ptrtoint ptr %4 to i64
  %6 = icmp ne i64 %5, 0
  br i1 %6, label %7, label %8

7:                                                ; preds = %1
  call void @free(ptr %4)
  br label %8

8:                                                ; preds = %7, %1
  ret void
}

; Function Attrs: alwaysinline
define ptr @_QFEz_firstprivate_z64_copy(ptr %0, ptr %1) #1 {
  %3 = load { double, double }, ptr %0, align 8
  store { double, double } %3, ptr %1, align 8
  ret ptr %1
}

; Function Attrs: alwaysinline
define { ptr, i64 } @_QFFlaunch_laterEtext_firstprivate_boxchar_c8xU_init({ ptr, i64 } %0, { ptr, i64 } %1) #1 {
  %3 = extractvalue { ptr, i64 } %0, 0
  %4 = extractvalue { ptr, i64 } %0, 1
  %5 = mul i64 1, %4
  %6 = icmp sgt i64 %5, 0
  %7 = select i1 %6, i64 %5, i64 1
  %8 = call ptr @malloc(i64 %7)
  %9 = insertvalue { ptr, i64 } undef, ptr %8, 0
  %10 = insertvalue { ptr, i64 } %9, i64 %4, 1
  ret { ptr, i64 } %10
}

; Function Attrs: alwaysinline
define { ptr, i64 } @_QFFlaunch_laterEtext_firstprivate_boxchar_c8xU_copy({ ptr, i64 } %0, { ptr, i64 } %1) #1 {
  %3 = extractvalue { ptr, i64 } %0, 0
  %4 = extractvalue { ptr, i64 } %0, 1
  %5 = extractvalue { ptr, i64 } %1, 0
  %6 = extractvalue { ptr, i64 } %1, 1
  %7 = icmp slt i64 %6, %4
  %8 = select i1 %7, i64 %6, i64 %4
  call void @llvm.memmove.p0.p0.i64(ptr %5, ptr %3, i64 %8, i1 false)
  %9 = sub i64 %6, 1
  %10 = sub i64 %9, %8
  %11 = add i64 %10, 1
  br label %12

12:                                               ; preds = %16, %2
  %13 = phi i64 [ %18, %16 ], [ %8, %2 ]
  %14 = phi i64 [ %19, %16 ], [ %11, %2 ]
  %15 = icmp sgt i64 %14, 0
  br i1 %15, label %16, label %20

16:                                               ; preds = %12
  %17 = getelementptr [1 x i8], ptr %5, i64 %13
  store [1 x i8] c" ", ptr %17, align 1
  %18 = add nsw i64 %13, 1
  %19 = sub i64 %14, 1
  br label %12

20:                                               ; preds = %12
  ret { ptr, i64 } %1
}

; Function Attrs: alwaysinline
define void @_QFFlaunch_laterEtext_firstprivate_boxchar_c8xU_dealloc({ ptr, i64 } %0) #1 {
  %2 = extractvalue { ptr, i64 } %0, 0
  %3 = extractvalue { ptr, i64 } %0, 1
  call void @free(ptr %2)
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #2

define internal void @__omp_offloading_fe00_20e4f1__QQmain_l22(ptr %0, ptr %1, ptr %2, ptr %3, ptr %4, ptr %5, ptr %6, ptr %7, ptr %8) {
entry:
  %omp.private.alloc = alloca i32, align 4
  %omp.private.alloc1 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %omp.private.alloc2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %omp.private.alloc3 = alloca { double, double }, align 8
  %omp.private.alloc4 = alloca %_QFTpoint, align 8
  %omp.private.alloc5 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %omp.private.alloc6 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.private.init

omp.private.init:                                 ; preds = %outlined.body
  %9 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %10 = call ptr @malloc(i64 12)
  %11 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 3, i64 4]] }, ptr %10, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %11, ptr %9, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %omp.private.alloc1, ptr %9, i32 48, i1 false)
  br label %omp.private.init7

omp.private.init10:                               ; preds = %omp.private.init8, %omp.private.init9
  br label %omp.region.cont

omp.private.init9:                                ; preds = %omp.private.init7
  %12 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %50, i32 0, i32 7, i64 0, i32 0
  %13 = load i64, ptr %12, align 8
  %14 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %50, i32 0, i32 7, i64 0, i32 1
  %15 = load i64, ptr %14, align 8
  %16 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %50, i32 0, i32 7, i64 0, i32 2
  %17 = load i64, ptr %16, align 8
  %18 = mul i64 4, %15
  %19 = icmp sgt i64 %18, 0
  %20 = select i1 %19, i64 %18, i64 1
  %21 = call ptr @malloc(i64 %20)
  %22 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef]] }, i64 %15, 7, 0, 1
  %23 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %22, i64 4, 7, 0, 2
  %24 = mul i64 4, %15
  %25 = mul i64 1, %15
  %26 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %23, ptr %21, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %26, ptr %48, align 8
  %27 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %48, i32 0, i32 6
  %28 = load i8, ptr %27, align 1
  %29 = and i8 %28, -2
  %30 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 undef, [1 x [3 x i64]] undef }, i8 %29, 6
  %31 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %48, i32 0, i32 7, i32 0, i32 0
  %32 = load i64, ptr %31, align 8
  %33 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %48, i32 0, i32 7, i32 0, i32 1
  %34 = load i64, ptr %33, align 8
  %35 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %48, i32 0, i32 7, i32 0, i32 2
  %36 = load i64, ptr %35, align 8
  %37 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %48, i32 0, i32 0
  %38 = load ptr, ptr %37, align 8
  %39 = mul i64 %15, %36
  %40 = icmp eq i64 %15, 0
  %41 = select i1 %40, i64 1, i64 %13
  %42 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %30, i64 %41, 7, 0, 0
  %43 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %42, i64 %15, 7, 0, 1
  %44 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %43, i64 %36, 7, 0, 2
  %45 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %44, ptr %38, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %45, ptr %47, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %omp.private.alloc2, ptr %47, i32 48, i1 false)
  br label %omp.private.init10

omp.private.init8:                                ; preds = %omp.private.init7
  %46 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }, ptr %52, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %46, ptr %49, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %omp.private.alloc2, ptr %49, i32 48, i1 false)
  br label %omp.private.init10

omp.private.init7:                                ; preds = %omp.private.init
  %47 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %48 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %49 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %50 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %50, ptr %4, i32 48, i1 false)
  %51 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %50, i32 0, i32 0
  %52 = load ptr, ptr %51, align 8
  %53 = ptrtoint ptr %52 to i64
  %54 = icmp eq i64 %53, 0
  br i1 %54, label %omp.private.init8, label %omp.private.init9

omp.region.cont:                                  ; preds = %omp.private.init10
  %55 = phi ptr [ %omp.private.alloc2, %omp.private.init10 ]
  %56 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 4, i32 20240719, i8 1, i8 9, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }, ptr %56, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %omp.private.alloc5, ptr %56, i32 48, i1 false)
  br label %omp.private.init12

omp.private.init15:                               ; preds = %omp.private.init13, %omp.private.init14
  br label %omp.region.cont11

omp.private.init14:                               ; preds = %omp.private.init12
  %57 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %95, i32 0, i32 7, i64 0, i32 0
  %58 = load i64, ptr %57, align 8
  %59 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %95, i32 0, i32 7, i64 0, i32 1
  %60 = load i64, ptr %59, align 8
  %61 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %95, i32 0, i32 7, i64 0, i32 2
  %62 = load i64, ptr %61, align 8
  %63 = mul i64 4, %60
  %64 = icmp sgt i64 %63, 0
  %65 = select i1 %64, i64 %63, i64 1
  %66 = call ptr @malloc(i64 %65)
  %67 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef]] }, i64 %60, 7, 0, 1
  %68 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %67, i64 4, 7, 0, 2
  %69 = mul i64 4, %60
  %70 = mul i64 1, %60
  %71 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %68, ptr %66, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %71, ptr %93, align 8
  %72 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %93, i32 0, i32 6
  %73 = load i8, ptr %72, align 1
  %74 = and i8 %73, -2
  %75 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 undef, [1 x [3 x i64]] undef }, i8 %74, 6
  %76 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %93, i32 0, i32 7, i32 0, i32 0
  %77 = load i64, ptr %76, align 8
  %78 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %93, i32 0, i32 7, i32 0, i32 1
  %79 = load i64, ptr %78, align 8
  %80 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %93, i32 0, i32 7, i32 0, i32 2
  %81 = load i64, ptr %80, align 8
  %82 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %93, i32 0, i32 0
  %83 = load ptr, ptr %82, align 8
  %84 = mul i64 %60, %81
  %85 = icmp eq i64 %60, 0
  %86 = select i1 %85, i64 1, i64 %58
  %87 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %75, i64 %86, 7, 0, 0
  %88 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %87, i64 %60, 7, 0, 1
  %89 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %88, i64 %81, 7, 0, 2
  %90 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %89, ptr %83, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %90, ptr %92, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %omp.private.alloc6, ptr %92, i32 48, i1 false)
  br label %omp.private.init15

omp.private.init13:                               ; preds = %omp.private.init12
  %91 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }, ptr %97, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %91, ptr %94, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %omp.private.alloc6, ptr %94, i32 48, i1 false)
  br label %omp.private.init15

omp.private.init12:                               ; preds = %omp.region.cont
  %92 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %93 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %94 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %95 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %95, ptr %8, i32 48, i1 false)
  %96 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %95, i32 0, i32 0
  %97 = load ptr, ptr %96, align 8
  %98 = ptrtoint ptr %97 to i64
  %99 = icmp eq i64 %98, 0
  br i1 %99, label %omp.private.init13, label %omp.private.init14

omp.region.cont11:                                ; preds = %omp.private.init15
  %100 = phi ptr [ %omp.private.alloc6, %omp.private.init15 ]
  br label %omp.private.copy

omp.private.copy:                                 ; preds = %omp.region.cont11
  %101 = load i32, ptr %2, align 4
  store i32 %101, ptr %omp.private.alloc, align 4
  %102 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %103 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %104 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %103, ptr %3, i32 48, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr %102, ptr %omp.private.alloc1, i32 48, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr %104, ptr %102, i32 48, i1 false)
  call void @_FortranAAssign(ptr %104, ptr %103, ptr @_QQclX53dcf60db9328ea323d09698c42a4a08, i32 9)
  br label %omp.private.copy17

omp.private.copy19:                               ; preds = %omp.private.copy18, %omp.private.copy17
  br label %omp.region.cont16

omp.private.copy18:                               ; preds = %omp.private.copy17
  call void @llvm.memcpy.p0.p0.i32(ptr %105, ptr %4, i32 48, i1 false)
  call void @_FortranAAssign(ptr %55, ptr %105, ptr @_QQclX53dcf60db9328ea323d09698c42a4a08, i32 10)
  br label %omp.private.copy19

omp.private.copy17:                               ; preds = %omp.private.copy
  %105 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %106 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %106, ptr %55, i32 48, i1 false)
  %107 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %106, i32 0, i32 0
  %108 = load ptr, ptr %107, align 8
  %109 = ptrtoint ptr %108 to i64
  %110 = icmp ne i64 %109, 0
  br i1 %110, label %omp.private.copy18, label %omp.private.copy19

omp.region.cont16:                                ; preds = %omp.private.copy19
  %111 = phi ptr [ %55, %omp.private.copy19 ]
  %112 = load { double, double }, ptr %5, align 8
  store { double, double } %112, ptr %omp.private.alloc3, align 8
  br label %omp.private.copy21

omp.private.copy24:                               ; preds = %omp.private.copy22
  br label %omp.region.cont20

omp.private.copy23:                               ; preds = %omp.private.copy22
  %113 = getelementptr [3 x i32], ptr %125, i32 0, i64 %118
  %114 = getelementptr [3 x i32], ptr %124, i32 0, i64 %118
  %115 = load i32, ptr %114, align 4
  store i32 %115, ptr %113, align 4
  %116 = add nsw i64 %118, 1
  %117 = sub i64 %119, 1
  br label %omp.private.copy22

omp.private.copy22:                               ; preds = %omp.private.copy23, %omp.private.copy21
  %118 = phi i64 [ %116, %omp.private.copy23 ], [ 0, %omp.private.copy21 ]
  %119 = phi i64 [ %117, %omp.private.copy23 ], [ 3, %omp.private.copy21 ]
  %120 = icmp sgt i64 %119, 0
  br i1 %120, label %omp.private.copy23, label %omp.private.copy24

omp.private.copy21:                               ; preds = %omp.region.cont16
  %121 = getelementptr %_QFTpoint, ptr %6, i32 0, i32 0
  %122 = getelementptr %_QFTpoint, ptr %omp.private.alloc4, i32 0, i32 0
  %123 = load i32, ptr %121, align 4
  store i32 %123, ptr %122, align 4
  %124 = getelementptr %_QFTpoint, ptr %6, i32 0, i32 1
  %125 = getelementptr %_QFTpoint, ptr %omp.private.alloc4, i32 0, i32 1
  br label %omp.private.copy22

omp.region.cont20:                                ; preds = %omp.private.copy24
  %126 = phi ptr [ %omp.private.alloc4, %omp.private.copy24 ]
  %127 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %127, ptr %7, i32 48, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr %omp.private.alloc5, ptr %127, i32 48, i1 false)
  br label %omp.target

omp.target:                                       ; preds = %omp.region.cont20
  %128 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %129 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %130 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %131 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %132 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %133 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %134 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %135 = load i32, ptr %omp.private.alloc, align 4
  %136 = getelementptr i32, ptr %0, i64 0
  store i32 %135, ptr %136, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr %134, ptr %omp.private.alloc1, i32 48, i1 false)
  %137 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %134, i32 0, i32 7, i64 0, i32 0
  %138 = load i64, ptr %137, align 8
  %139 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %134, i32 0, i32 7, i64 0, i32 1
  %140 = load i64, ptr %139, align 8
  %141 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %134, i32 0, i32 7, i64 0, i32 2
  %142 = load i64, ptr %141, align 8
  %143 = sub nsw i64 3, %138
  %144 = mul nsw i64 %143, 1
  %145 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %134, i32 0, i32 7, i32 0, i32 2
  %146 = load i64, ptr %145, align 8
  %147 = mul nsw i64 %144, %146
  %148 = add nsw i64 %147, 0
  %149 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %134, i32 0, i32 0
  %150 = load ptr, ptr %149, align 8
  %151 = getelementptr i8, ptr %150, i64 %148
  %152 = load i32, ptr %151, align 4
  %153 = getelementptr i32, ptr %0, i64 1
  store i32 %152, ptr %153, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr %133, ptr %55, i32 48, i1 false)
  %154 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %133, i32 0, i32 0
  %155 = load ptr, ptr %154, align 8
  %156 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %133, i32 0, i32 7, i64 0, i32 0
  %157 = load i64, ptr %156, align 8
  %158 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %133, i32 0, i32 7, i64 0, i32 1
  %159 = load i64, ptr %158, align 8
  %160 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %133, i32 0, i32 7, i64 0, i32 2
  %161 = load i64, ptr %160, align 8
  %162 = sub nsw i64 2, %157
  %163 = mul nsw i64 %162, 1
  %164 = mul nsw i64 %163, 1
  %165 = add nsw i64 %164, 0
  %166 = mul nsw i64 1, %159
  %167 = getelementptr i32, ptr %155, i64 %165
  %168 = load i32, ptr %167, align 4
  %169 = getelementptr i32, ptr %0, i64 2
  store i32 %168, ptr %169, align 4
  %170 = load { double, double }, ptr %omp.private.alloc3, align 8
  %171 = extractvalue { double, double } %170, 1
  %172 = call i32 @llvm.fptosi.sat.i32.f64(double %171)
  %173 = getelementptr i32, ptr %0, i64 3
  store i32 %172, ptr %173, align 4
  %174 = getelementptr %_QFTpoint, ptr %omp.private.alloc4, i32 0, i32 1
  %175 = getelementptr i32, ptr %174, i64 2
  %176 = load i32, ptr %175, align 4
  %177 = getelementptr i32, ptr %0, i64 4
  store i32 %176, ptr %177, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr %132, ptr %100, i32 48, i1 false)
  %178 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %132, i32 0, i32 7, i64 0, i32 0
  %179 = load i64, ptr %178, align 8
  %180 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %132, i32 0, i32 7, i64 0, i32 1
  %181 = load i64, ptr %180, align 8
  %182 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %132, i32 0, i32 7, i64 0, i32 2
  %183 = load i64, ptr %182, align 8
  %184 = trunc i64 %179 to i32
  %185 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %132, i32 0, i32 0
  %186 = load ptr, ptr %185, align 8
  %187 = sub nsw i64 6, %179
  %188 = mul nsw i64 %187, 1
  %189 = mul nsw i64 %188, 1
  %190 = add nsw i64 %189, 0
  %191 = mul nsw i64 1, %181
  %192 = getelementptr i32, ptr %186, i64 %190
  store i32 %184, ptr %192, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr %131, ptr %100, i32 48, i1 false)
  %193 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %131, i32 0, i32 0
  %194 = load ptr, ptr %193, align 8
  %195 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %131, i32 0, i32 7, i64 0, i32 0
  %196 = load i64, ptr %195, align 8
  %197 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %131, i32 0, i32 7, i64 0, i32 1
  %198 = load i64, ptr %197, align 8
  %199 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %131, i32 0, i32 7, i64 0, i32 2
  %200 = load i64, ptr %199, align 8
  %201 = sub nsw i64 6, %196
  %202 = mul nsw i64 %201, 1
  %203 = mul nsw i64 %202, 1
  %204 = add nsw i64 %203, 0
  %205 = mul nsw i64 1, %198
  %206 = getelementptr i32, ptr %194, i64 %204
  %207 = load i32, ptr %206, align 4
  %208 = getelementptr i32, ptr %0, i64 5
  store i32 %207, ptr %208, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr %130, ptr %omp.private.alloc5, i32 48, i1 false)
  %209 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %130, i32 0, i32 7, i64 0, i32 0
  %210 = load i64, ptr %209, align 8
  %211 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %130, i32 0, i32 7, i64 0, i32 1
  %212 = load i64, ptr %211, align 8
  %213 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %130, i32 0, i32 7, i64 0, i32 2
  %214 = load i64, ptr %213, align 8
  %215 = sub nsw i64 2, %210
  %216 = mul nsw i64 %215, 1
  %217 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %130, i32 0, i32 7, i32 0, i32 2
  %218 = load i64, ptr %217, align 8
  %219 = mul nsw i64 %216, %218
  %220 = add nsw i64 %219, 0
  %221 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %130, i32 0, i32 0
  %222 = load ptr, ptr %221, align 8
  %223 = getelementptr i8, ptr %222, i64 %220
  store i32 7, ptr %223, align 4
  store i32 0, ptr %omp.private.alloc, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr %129, ptr %omp.private.alloc1, i32 48, i1 false)
  %224 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %129, i32 0, i32 7, i64 0, i32 0
  %225 = load i64, ptr %224, align 8
  %226 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %129, i32 0, i32 7, i64 0, i32 1
  %227 = load i64, ptr %226, align 8
  %228 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %129, i32 0, i32 7, i64 0, i32 2
  %229 = load i64, ptr %228, align 8
  %230 = sub nsw i64 1, %225
  %231 = mul nsw i64 %230, 1
  %232 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %129, i32 0, i32 7, i32 0, i32 2
  %233 = load i64, ptr %232, align 8
  %234 = mul nsw i64 %231, %233
  %235 = add nsw i64 %234, 0
  %236 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %129, i32 0, i32 0
  %237 = load ptr, ptr %236, align 8
  %238 = getelementptr i8, ptr %237, i64 %235
  store i32 0, ptr %238, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr %128, ptr %55, i32 48, i1 false)
  %239 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %128, i32 0, i32 0
  %240 = load ptr, ptr %239, align 8
  %241 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %128, i32 0, i32 7, i64 0, i32 0
  %242 = load i64, ptr %241, align 8
  %243 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %128, i32 0, i32 7, i64 0, i32 1
  %244 = load i64, ptr %243, align 8
  %245 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %128, i32 0, i32 7, i64 0, i32 2
  %246 = load i64, ptr %245, align 8
  %247 = sub nsw i64 1, %242
  %248 = mul nsw i64 %247, 1
  %249 = mul nsw i64 %248, 1
  %250 = add nsw i64 %249, 0
  %251 = mul nsw i64 1, %244
  %252 = getelementptr i32, ptr %240, i64 %250
  store i32 0, ptr %252, align 4
  store { double, double } zeroinitializer, ptr %omp.private.alloc3, align 8
  %253 = getelementptr %_QFTpoint, ptr %omp.private.alloc4, i32 0, i32 0
  store i32 0, ptr %253, align 4
  br label %omp.region.cont25

omp.region.cont25:                                ; preds = %omp.target
  br label %omp.targetop.private.cleanup

omp.targetop.private.cleanup28:                   ; preds = %omp.targetop.private.cleanup27, %omp.targetop.private.cleanup
  br label %omp.region.cont26

omp.targetop.private.cleanup27:                   ; preds = %omp.targetop.private.cleanup
  call void @free(ptr %256)
  br label %omp.targetop.private.cleanup28

omp.targetop.private.cleanup:                     ; preds = %omp.region.cont25
  %254 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %254, ptr %omp.private.alloc1, i32 48, i1 false)
  %255 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %254, i32 0, i32 0
  %256 = load ptr, ptr %255, align 8
  %257 = ptrtoint ptr %256 to i64
  %258 = icmp ne i64 %257, 0
  br i1 %258, label %omp.targetop.private.cleanup27, label %omp.targetop.private.cleanup28

omp.region.cont26:                                ; preds = %omp.targetop.private.cleanup28
  br label %omp.targetop.private.cleanup30

omp.targetop.private.cleanup32:                   ; preds = %omp.targetop.private.cleanup31, %omp.targetop.private.cleanup30
  br label %omp.region.cont29

omp.targetop.private.cleanup31:                   ; preds = %omp.targetop.private.cleanup30
  call void @free(ptr %261)
  br label %omp.targetop.private.cleanup32

omp.targetop.private.cleanup30:                   ; preds = %omp.region.cont26
  %259 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %259, ptr %55, i32 48, i1 false)
  %260 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %259, i32 0, i32 0
  %261 = load ptr, ptr %260, align 8
  %262 = ptrtoint ptr %261 to i64
  %263 = icmp ne i64 %262, 0
  br i1 %263, label %omp.targetop.private.cleanup31, label %omp.targetop.private.cleanup32

omp.region.cont29:                                ; preds = %omp.targetop.private.cleanup32
  br label %omp.targetop.private.cleanup34

omp.targetop.private.cleanup36:                   ; preds = %omp.targetop.private.cleanup35, %omp.targetop.private.cleanup34
  br label %omp.region.cont33

omp.targetop.private.cleanup35:                   ; preds = %omp.targetop.private.cleanup34
  call void @free(ptr %266)
  br label %omp.targetop.private.cleanup36

omp.targetop.private.cleanup34:                   ; preds = %omp.region.cont29
  %264 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %264, ptr %100, i32 48, i1 false)
  %265 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %264, i32 0, i32 0
  %266 = load ptr, ptr %265, align 8
  %267 = ptrtoint ptr %266 to i64
  %268 = icmp ne i64 %267, 0
  br i1 %268, label %omp.targetop.private.cleanup35, label %omp.targetop.private.cleanup36

omp.region.cont33:                                ; preds = %omp.targetop.private.cleanup36
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.fptosi.sat.i32.f64(double) #3

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) #0

; Function Attrs: nounwind
declare void @__kmpc_push_num_threads(ptr, i32, i32) #0

; Function Attrs: nounwind
declare i32 @__kmpc_masked(ptr, i32, i32) #0

; Function Attrs: nounwind
declare void @__kmpc_end_masked(ptr, i32) #0

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memmove.p0.p0.i64(ptr writeonly captures(none), ptr readonly captures(none), i64, i1 immarg) #2

define internal void @__omp_offloading_fe00_20e4f1__QFPname_absent_argument_l52(ptr %0, ptr %1) {
entry:
  %omp.private.alloc = alloca i32, align 4
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.private.init

omp.private.init:                                 ; preds = %outlined.body
  br label %omp.private.copy

omp.private.copy:                                 ; preds = %omp.private.init
  %2 = load i32, ptr %1, align 4
  store i32 %2, ptr %omp.private.alloc, align 4
  br label %omp.target

omp.target2:                                      ; preds = %omp.target1, %omp.target
  br label %omp.region.cont

omp.target1:                                      ; preds = %omp.target
  %3 = load i32, ptr %omp.private.alloc, align 4
  store i32 %3, ptr %0, align 4
  br label %omp.target2

omp.target:                                       ; preds = %omp.private.copy
  store i32 8, ptr %0, align 4
  %4 = load i32, ptr %0, align 4
  %5 = icmp slt i32 %4, 0
  br i1 %5, label %omp.target1, label %omp.target2

omp.region.cont:                                  ; preds = %omp.target2
  ret void
}

define internal void @__omp_offloading_fe00_20e4f1__QFPlaunch_later_l75(ptr %0, ptr %1, ptr %2, ptr %3, ptr %4, ptr %5, ptr %6, ptr %7) {
entry:
  %omp.private.alloc = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %omp.private.alloc1 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %omp.private.alloc2 = alloca { double, double }, align 8
  %omp.private.alloc3 = alloca { ptr, i64 }, align 8
  %omp.private.alloc4 = alloca i32, align 4
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.private.init

omp.private.init:                                 ; preds = %outlined.body
  %8 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %9 = call ptr @malloc(i64 12)
  %10 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 3, i64 4]] }, ptr %9, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %10, ptr %8, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %omp.private.alloc, ptr %8, i32 48, i1 false)
  br label %omp.private.init5

omp.private.init8:                                ; preds = %omp.private.init6, %omp.private.init7
  br label %omp.region.cont

omp.private.init7:                                ; preds = %omp.private.init5
  %11 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %49, i32 0, i32 7, i64 0, i32 0
  %12 = load i64, ptr %11, align 8
  %13 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %49, i32 0, i32 7, i64 0, i32 1
  %14 = load i64, ptr %13, align 8
  %15 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %49, i32 0, i32 7, i64 0, i32 2
  %16 = load i64, ptr %15, align 8
  %17 = mul i64 4, %14
  %18 = icmp sgt i64 %17, 0
  %19 = select i1 %18, i64 %17, i64 1
  %20 = call ptr @malloc(i64 %19)
  %21 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef]] }, i64 %14, 7, 0, 1
  %22 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %21, i64 4, 7, 0, 2
  %23 = mul i64 4, %14
  %24 = mul i64 1, %14
  %25 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %22, ptr %20, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %25, ptr %47, align 8
  %26 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %47, i32 0, i32 6
  %27 = load i8, ptr %26, align 1
  %28 = and i8 %27, -2
  %29 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 undef, [1 x [3 x i64]] undef }, i8 %28, 6
  %30 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %47, i32 0, i32 7, i32 0, i32 0
  %31 = load i64, ptr %30, align 8
  %32 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %47, i32 0, i32 7, i32 0, i32 1
  %33 = load i64, ptr %32, align 8
  %34 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %47, i32 0, i32 7, i32 0, i32 2
  %35 = load i64, ptr %34, align 8
  %36 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %47, i32 0, i32 0
  %37 = load ptr, ptr %36, align 8
  %38 = mul i64 %14, %35
  %39 = icmp eq i64 %14, 0
  %40 = select i1 %39, i64 1, i64 %12
  %41 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %29, i64 %40, 7, 0, 0
  %42 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %41, i64 %14, 7, 0, 1
  %43 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %42, i64 %35, 7, 0, 2
  %44 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %43, ptr %37, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %44, ptr %46, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %omp.private.alloc1, ptr %46, i32 48, i1 false)
  br label %omp.private.init8

omp.private.init6:                                ; preds = %omp.private.init5
  %45 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }, ptr %51, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %45, ptr %48, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %omp.private.alloc1, ptr %48, i32 48, i1 false)
  br label %omp.private.init8

omp.private.init5:                                ; preds = %omp.private.init
  %46 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %47 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %48 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %49 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %49, ptr %4, i32 48, i1 false)
  %50 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %49, i32 0, i32 0
  %51 = load ptr, ptr %50, align 8
  %52 = ptrtoint ptr %51 to i64
  %53 = icmp eq i64 %52, 0
  br i1 %53, label %omp.private.init6, label %omp.private.init7

omp.region.cont:                                  ; preds = %omp.private.init8
  %54 = phi ptr [ %omp.private.alloc1, %omp.private.init8 ]
  %55 = load { ptr, i64 }, ptr %6, align 8
  %56 = extractvalue { ptr, i64 } %55, 0
  %57 = extractvalue { ptr, i64 } %55, 1
  %58 = mul i64 1, %57
  %59 = icmp sgt i64 %58, 0
  %60 = select i1 %59, i64 %58, i64 1
  %61 = call ptr @malloc(i64 %60)
  %62 = insertvalue { ptr, i64 } undef, ptr %61, 0
  %63 = insertvalue { ptr, i64 } %62, i64 %57, 1
  %64 = load { ptr, i64 }, ptr %6, align 8
  br label %omp.private.copy

omp.private.copy:                                 ; preds = %omp.region.cont
  %65 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %66 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %67 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %66, ptr %3, i32 48, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr %65, ptr %omp.private.alloc, i32 48, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr %67, ptr %65, i32 48, i1 false)
  call void @_FortranAAssign(ptr %67, ptr %66, ptr @_QQclX53dcf60db9328ea323d09698c42a4a08, i32 9)
  br label %omp.private.copy10

omp.private.copy12:                               ; preds = %omp.private.copy11, %omp.private.copy10
  br label %omp.region.cont9

omp.private.copy11:                               ; preds = %omp.private.copy10
  call void @llvm.memcpy.p0.p0.i32(ptr %68, ptr %4, i32 48, i1 false)
  call void @_FortranAAssign(ptr %54, ptr %68, ptr @_QQclX53dcf60db9328ea323d09698c42a4a08, i32 10)
  br label %omp.private.copy12

omp.private.copy10:                               ; preds = %omp.private.copy
  %68 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %69 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %69, ptr %54, i32 48, i1 false)
  %70 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %69, i32 0, i32 0
  %71 = load ptr, ptr %70, align 8
  %72 = ptrtoint ptr %71 to i64
  %73 = icmp ne i64 %72, 0
  br i1 %73, label %omp.private.copy11, label %omp.private.copy12

omp.region.cont9:                                 ; preds = %omp.private.copy12
  %74 = phi ptr [ %54, %omp.private.copy12 ]
  %75 = load { double, double }, ptr %5, align 8
  store { double, double } %75, ptr %omp.private.alloc2, align 8
  br label %omp.private.copy14

omp.private.copy17:                               ; preds = %omp.private.copy15
  br label %omp.region.cont13

omp.private.copy16:                               ; preds = %omp.private.copy15
  %76 = getelementptr [1 x i8], ptr %84, i64 %79
  store [1 x i8] c" ", ptr %76, align 1
  %77 = add nsw i64 %79, 1
  %78 = sub i64 %80, 1
  br label %omp.private.copy15

omp.private.copy15:                               ; preds = %omp.private.copy16, %omp.private.copy14
  %79 = phi i64 [ %77, %omp.private.copy16 ], [ %87, %omp.private.copy14 ]
  %80 = phi i64 [ %78, %omp.private.copy16 ], [ %90, %omp.private.copy14 ]
  %81 = icmp sgt i64 %80, 0
  br i1 %81, label %omp.private.copy16, label %omp.private.copy17

omp.private.copy14:                               ; preds = %omp.region.cont9
  %82 = extractvalue { ptr, i64 } %64, 0
  %83 = extractvalue { ptr, i64 } %64, 1
  %84 = extractvalue { ptr, i64 } %63, 0
  %85 = extractvalue { ptr, i64 } %63, 1
  %86 = icmp slt i64 %85, %83
  %87 = select i1 %86, i64 %85, i64 %83
  call void @llvm.memmove.p0.p0.i64(ptr %84, ptr %82, i64 %87, i1 false)
  %88 = sub i64 %85, 1
  %89 = sub i64 %88, %87
  %90 = add i64 %89, 1
  br label %omp.private.copy15

omp.region.cont13:                                ; preds = %omp.private.copy17
  %91 = phi { ptr, i64 } [ %63, %omp.private.copy17 ]
  %92 = load i32, ptr %7, align 4
  store i32 %92, ptr %omp.private.alloc4, align 4
  br label %omp.target

omp.target:                                       ; preds = %omp.region.cont13
  %93 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %94 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %95 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %96 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %0, i32 0, i32 6
  %97 = load i8, ptr %96, align 1
  %98 = and i8 %97, -2
  %99 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 undef, [1 x [3 x i64]] undef }, i8 %98, 6
  %100 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %0, i32 0, i32 7, i32 0, i32 0
  %101 = load i64, ptr %100, align 8
  %102 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %0, i32 0, i32 7, i32 0, i32 1
  %103 = load i64, ptr %102, align 8
  %104 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %0, i32 0, i32 7, i32 0, i32 2
  %105 = load i64, ptr %104, align 8
  %106 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %0, i32 0, i32 0
  %107 = load ptr, ptr %106, align 8
  %108 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %99, i64 1, 7, 0, 0
  %109 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %108, i64 %103, 7, 0, 1
  %110 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %109, i64 %105, 7, 0, 2
  %111 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %110, ptr %107, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %111, ptr %95, align 8
  %112 = extractvalue { ptr, i64 } %63, 0
  %113 = extractvalue { ptr, i64 } %63, 1
  %114 = load i32, ptr %omp.private.alloc4, align 4
  %115 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %0, i32 0, i32 7, i32 0, i32 2
  %116 = load i64, ptr %115, align 8
  %117 = mul nsw i64 0, %116
  %118 = add nsw i64 %117, 0
  %119 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %0, i32 0, i32 0
  %120 = load ptr, ptr %119, align 8
  %121 = getelementptr i8, ptr %120, i64 %118
  store i32 %114, ptr %121, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr %94, ptr %omp.private.alloc, i32 48, i1 false)
  %122 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %94, i32 0, i32 7, i64 0, i32 0
  %123 = load i64, ptr %122, align 8
  %124 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %94, i32 0, i32 7, i64 0, i32 1
  %125 = load i64, ptr %124, align 8
  %126 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %94, i32 0, i32 7, i64 0, i32 2
  %127 = load i64, ptr %126, align 8
  %128 = sub nsw i64 3, %123
  %129 = mul nsw i64 %128, 1
  %130 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %94, i32 0, i32 7, i32 0, i32 2
  %131 = load i64, ptr %130, align 8
  %132 = mul nsw i64 %129, %131
  %133 = add nsw i64 %132, 0
  %134 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %94, i32 0, i32 0
  %135 = load ptr, ptr %134, align 8
  %136 = getelementptr i8, ptr %135, i64 %133
  %137 = load i32, ptr %136, align 4
  %138 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %0, i32 0, i32 7, i32 0, i32 2
  %139 = load i64, ptr %138, align 8
  %140 = mul nsw i64 1, %139
  %141 = add nsw i64 %140, 0
  %142 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %0, i32 0, i32 0
  %143 = load ptr, ptr %142, align 8
  %144 = getelementptr i8, ptr %143, i64 %141
  store i32 %137, ptr %144, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr %93, ptr %54, i32 48, i1 false)
  %145 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %93, i32 0, i32 0
  %146 = load ptr, ptr %145, align 8
  %147 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %93, i32 0, i32 7, i64 0, i32 0
  %148 = load i64, ptr %147, align 8
  %149 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %93, i32 0, i32 7, i64 0, i32 1
  %150 = load i64, ptr %149, align 8
  %151 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %93, i32 0, i32 7, i64 0, i32 2
  %152 = load i64, ptr %151, align 8
  %153 = sub nsw i64 2, %148
  %154 = mul nsw i64 %153, 1
  %155 = mul nsw i64 %154, 1
  %156 = add nsw i64 %155, 0
  %157 = mul nsw i64 1, %150
  %158 = getelementptr i32, ptr %146, i64 %156
  %159 = load i32, ptr %158, align 4
  %160 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %0, i32 0, i32 7, i32 0, i32 2
  %161 = load i64, ptr %160, align 8
  %162 = mul nsw i64 2, %161
  %163 = add nsw i64 %162, 0
  %164 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %0, i32 0, i32 0
  %165 = load ptr, ptr %164, align 8
  %166 = getelementptr i8, ptr %165, i64 %163
  store i32 %159, ptr %166, align 4
  %167 = load { double, double }, ptr %omp.private.alloc2, align 8
  %168 = extractvalue { double, double } %167, 1
  %169 = call i32 @llvm.fptosi.sat.i32.f64(double %168)
  %170 = getelementptr [1 x i8], ptr %112, i64 2
  %171 = load [1 x i8], ptr %170, align 1
  %172 = extractvalue [1 x i8] %171, 0
  %173 = zext i8 %172 to i32
  %174 = add i32 %169, %173
  %175 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %95, i32 0, i32 7, i64 0, i32 0
  %176 = load i64, ptr %175, align 8
  %177 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %95, i32 0, i32 7, i64 0, i32 1
  %178 = load i64, ptr %177, align 8
  %179 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %95, i32 0, i32 7, i64 0, i32 2
  %180 = load i64, ptr %179, align 8
  %181 = sub nsw i64 %178, 1
  %182 = mul nsw i64 %181, 1
  %183 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %0, i32 0, i32 7, i32 0, i32 2
  %184 = load i64, ptr %183, align 8
  %185 = mul nsw i64 %182, %184
  %186 = add nsw i64 %185, 0
  %187 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %0, i32 0, i32 0
  %188 = load ptr, ptr %187, align 8
  %189 = getelementptr i8, ptr %188, i64 %186
  store i32 %174, ptr %189, align 4
  br label %omp.region.cont18

omp.region.cont18:                                ; preds = %omp.target
  br label %omp.targetop.private.cleanup

omp.targetop.private.cleanup21:                   ; preds = %omp.targetop.private.cleanup20, %omp.targetop.private.cleanup
  br label %omp.region.cont19

omp.targetop.private.cleanup20:                   ; preds = %omp.targetop.private.cleanup
  call void @free(ptr %192)
  br label %omp.targetop.private.cleanup21

omp.targetop.private.cleanup:                     ; preds = %omp.region.cont18
  %190 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %190, ptr %omp.private.alloc, i32 48, i1 false)
  %191 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %190, i32 0, i32 0
  %192 = load ptr, ptr %191, align 8
  %193 = ptrtoint ptr %192 to i64
  %194 = icmp ne i64 %193, 0
  br i1 %194, label %omp.targetop.private.cleanup20, label %omp.targetop.private.cleanup21

omp.region.cont19:                                ; preds = %omp.targetop.private.cleanup21
  br label %omp.targetop.private.cleanup23

omp.targetop.private.cleanup25:                   ; preds = %omp.targetop.private.cleanup24, %omp.targetop.private.cleanup23
  br label %omp.region.cont22

omp.targetop.private.cleanup24:                   ; preds = %omp.targetop.private.cleanup23
  call void @free(ptr %197)
  br label %omp.targetop.private.cleanup25

omp.targetop.private.cleanup23:                   ; preds = %omp.region.cont19
  %195 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %195, ptr %54, i32 48, i1 false)
  %196 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %195, i32 0, i32 0
  %197 = load ptr, ptr %196, align 8
  %198 = ptrtoint ptr %197 to i64
  %199 = icmp ne i64 %198, 0
  br i1 %199, label %omp.targetop.private.cleanup24, label %omp.targetop.private.cleanup25

omp.region.cont22:                                ; preds = %omp.targetop.private.cleanup25
  %200 = extractvalue { ptr, i64 } %63, 0
  %201 = extractvalue { ptr, i64 } %63, 1
  call void @free(ptr %200)
  ret void
}

; Function Attrs: nounwind
declare noalias ptr @__kmpc_omp_task_alloc(ptr, i32, i32, i64, i64, ptr) #0

; Function Attrs: nounwind
declare ptr @__kmpc_task_allow_completion_event(ptr, i32, ptr) #0

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

; Function Attrs: nounwind
declare i32 @__kmpc_omp_task_with_deps(ptr, i32, ptr, i32, ptr, i32, ptr) #0

; Function Attrs: nounwind
declare !callback !6 void @__kmpc_fork_call(ptr, i32, ptr, ...) #0

define internal void @.omp_target_task_proxy_func(i32 %thread.id, ptr %task) {
entry:
  %structArg = alloca { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, align 8
  %0 = getelementptr inbounds nuw %struct.kmp_task_ompbuilder_t, ptr %task, i32 0, i32 0
  %1 = load ptr, ptr %0, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %structArg, ptr align 1 %1, i64 64, i1 false)
  call void @_QFPlaunch_later..omp_par(i32 %thread.id, ptr %structArg)
  ret void
}

; Function Attrs: convergent nounwind
declare void @__kmpc_omp_wait_deps(ptr, i32, i32, ptr, i32, ptr) #4

; Function Attrs: nounwind
declare void @__kmpc_omp_task_begin_if0(ptr, i32, ptr) #0

; Function Attrs: nounwind
declare void @__kmpc_omp_task_complete_if0(ptr, i32, ptr) #0

attributes #0 = { nounwind }
attributes #1 = { alwaysinline }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { convergent nounwind }

!llvm.module.flags = !{!0, !1}
!llvm.ident = !{!2}

!0 = !{i32 7, !"openmp", i32 52}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !{!"Debian flang version 22.1.8"}
!3 = !{i64 4}
!4 = !{i64 8}
!5 = !{i64 1}
!6 = !{!7}
!7 = !{i64 2, i64 -1, i64 -1, i1 true}
