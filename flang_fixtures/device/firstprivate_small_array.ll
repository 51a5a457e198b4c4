; ModuleID = 'FIRModule'
source_filename = "FIRModule"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.DynamicEnvironmentTy = type { i16 }
%struct.KernelEnvironmentTy = type { %struct.ConfigurationEnvironmentTy, ptr, ptr }
%struct.ConfigurationEnvironmentTy = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }

$_QQclX286129 = comdat any

$_QQclX936d20f973ca0b6f9fe3d597296a20da = comdat any

$_QQclX6F6B = comdat any

@__omp_rtl_debug_kind = weak_odr hidden constant i32 0
@__omp_rtl_assume_teams_oversubscription = weak_odr hidden constant i32 0
@__omp_rtl_assume_threads_oversubscription = weak_odr hidden constant i32 0
@__omp_rtl_assume_no_thread_state = weak_odr hidden constant i32 0
@__omp_rtl_assume_no_nested_parallelism = weak_odr hidden constant i32 0
@_QFEres = internal global [300 x i32] zeroinitializer
@_QQroX3xi4X0 = internal constant [3 x i32] [i32 2, i32 3, i32 5]
@_QQroX300xi4X1 = internal constant [300 x i32] [i32 17, i32 64, i32 141, i32 248, i32 385, i32 552, i32 749, i32 976, i32 1233, i32 1520, i32 1837, i32 2184, i32 2561, i32 2968, i32 3405, i32 3872, i32 4369, i32 4896, i32 5453, i32 6040, i32 6657, i32 7304, i32 7981, i32 8688, i32 9425, i32 10192, i32 10989, i32 11816, i32 12673, i32 13560, i32 14477, i32 15424, i32 16401, i32 17408, i32 18445, i32 19512, i32 20609, i32 21736, i32 22893, i32 24080, i32 25297, i32 26544, i32 27821, i32 29128, i32 30465, i32 31832, i32 33229, i32 34656, i32 36113, i32 37600, i32 39117, i32 40664, i32 42241, i32 43848, i32 45485, i32 47152, i32 48849, i32 50576, i32 52333, i32 54120, i32 55937, i32 57784, i32 59661, i32 61568, i32 63505, i32 65472, i32 67469, i32 69496, i32 71553, i32 73640, i32 75757, i32 77904, i32 80081, i32 82288, i32 84525, i32 86792, i32 89089, i32 91416, i32 93773, i32 96160, i32 98577, i32 101024, i32 103501, i32 106008, i32 108545, i32 111112, i32 113709, i32 116336, i32 118993, i32 121680, i32 124397, i32 127144, i32 129921, i32 132728, i32 135565, i32 138432, i32 141329, i32 144256, i32 147213, i32 150200, i32 153217, i32 156264, i32 159341, i32 162448, i32 165585, i32 168752, i32 171949, i32 175176, i32 178433, i32 181720, i32 185037, i32 188384, i32 191761, i32 195168, i32 198605, i32 202072, i32 205569, i32 209096, i32 212653, i32 216240, i32 219857, i32 223504, i32 227181, i32 230888, i32 234625, i32 238392, i32 242189, i32 246016, i32 249873, i32 253760, i32 257677, i32 261624, i32 265601, i32 269608, i32 273645, i32 277712, i32 281809, i32 285936, i32 290093, i32 294280, i32 298497, i32 302744, i32 307021, i32 311328, i32 315665, i32 320032, i32 324429, i32 328856, i32 333313, i32 337800, i32 342317, i32 346864, i32 351441, i32 356048, i32 360685, i32 365352, i32 370049, i32 374776, i32 379533, i32 384320, i32 389137, i32 393984, i32 398861, i32 403768, i32 408705, i32 413672, i32 418669, i32 423696, i32 428753, i32 433840, i32 438957, i32 444104, i32 449281, i32 454488, i32 459725, i32 464992, i32 470289, i32 475616, i32 480973, i32 486360, i32 491777, i32 497224, i32 502701, i32 508208, i32 513745, i32 519312, i32 524909, i32 530536, i32 536193, i32 541880, i32 547597, i32 553344, i32 559121, i32 564928, i32 570765, i32 576632, i32 582529, i32 588456, i32 594413, i32 600400, i32 606417, i32 612464, i32 618541, i32 624648, i32 630785, i32 636952, i32 643149, i32 649376, i32 655633, i32 661920, i32 668237, i32 674584, i32 680961, i32 687368, i32 693805, i32 700272, i32 706769, i32 713296, i32 719853, i32 726440, i32 733057, i32 739704, i32 746381, i32 753088, i32 759825, i32 766592, i32 773389, i32 780216, i32 787073, i32 793960, i32 800877, i32 807824, i32 814801, i32 821808, i32 828845, i32 835912, i32 843009, i32 850136, i32 857293, i32 864480, i32 871697, i32 878944, i32 886221, i32 893528, i32 900865, i32 908232, i32 915629, i32 923056, i32 930513, i32 938000, i32 945517, i32 953064, i32 960641, i32 968248, i32 975885, i32 983552, i32 991249, i32 998976, i32 1006733, i32 1014520, i32 1022337, i32 1030184, i32 1038061, i32 1045968, i32 1053905, i32 1061872, i32 1069869, i32 1077896, i32 1085953, i32 1094040, i32 1102157, i32 1110304, i32 1118481, i32 1126688, i32 1134925, i32 1143192, i32 1151489, i32 1159816, i32 1168173, i32 1176560, i32 1184977, i32 1193424, i32 1201901, i32 1210408, i32 1218945, i32 1227512, i32 1236109, i32 1244736, i32 1253393, i32 1262080, i32 1270797, i32 1279544, i32 1288321, i32 1297128, i32 1305965, i32 1314832, i32 1323729, i32 1332656, i32 1341613, i32 1350600]
@_QQclX286129 = linkonce constant [3 x i8] c"(a)", comdat
@_QQclX936d20f973ca0b6f9fe3d597296a20da = linkonce constant [64 x i8] c"/tmp/wt/maps/flang_fixtures/device/firstprivate_small_array.f90\00", comdat
@_QQclX6F6B = linkonce constant [2 x i8] c"ok", comdat
@0 = private unnamed_addr constant [77 x i8] c";/tmp/wt/maps/flang_fixtures/device/firstprivate_small_array.f90;coef;4;14;;\00", align 1
@1 = private unnamed_addr constant [76 x i8] c";/tmp/wt/maps/flang_fixtures/device/firstprivate_small_array.f90;res;4;31;;\00", align 1
@2 = private unnamed_addr constant [79 x i8] c";/tmp/wt/maps/flang_fixtures/device/firstprivate_small_array.f90;unknown;5;3;;\00", align 1
@3 = private unnamed_addr constant [79 x i8] c";/tmp/wt/maps/flang_fixtures/device/firstprivate_small_array.f90;unknown;6;9;;\00", align 1
@__omp_offloading_fe00_20e82e__QQmain_l6_exec_mode = weak protected constant i8 2
@llvm.compiler.used = appending global [1 x ptr] [ptr @__omp_offloading_fe00_20e82e__QQmain_l6_exec_mode], section "llvm.metadata"
@4 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@5 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @4 }, align 8
@__omp_offloading_fe00_20e82e__QQmain_l6_dynamic_environment = weak_odr protected global %struct.DynamicEnvironmentTy zeroinitializer
@__omp_offloading_fe00_20e82e__QQmain_l6_kernel_environment = weak_odr protected constant %struct.KernelEnvironmentTy { %struct.ConfigurationEnvironmentTy { i8 0, i8 1, i8 2, i32 1, i32 256, i32 0, i32 0, i32 0, i32 0 }, ptr @5, ptr @__omp_offloading_fe00_20e82e__QQmain_l6_dynamic_environment }

declare void @free(ptr)

declare ptr @malloc(i64)

declare zeroext i1 @_FortranAAny(ptr, ptr, i32, i32)

declare void @_FortranAAssign(ptr, ptr, ptr, i32)

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #0

define weak_odr protected void @__omp_offloading_fe00_20e82e__QQmain_l6(ptr %0, ptr %1, ptr %2, ptr %3, ptr %4, ptr %5) #1 {
entry:
  %omp.private.alloc = alloca i32, align 4
  %structArg = alloca { ptr, ptr, ptr }, align 8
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
  %tid.addr26 = alloca i32, align 4
  %11 = call i32 @__kmpc_target_init(ptr @__omp_offloading_fe00_20e82e__QQmain_l6_kernel_environment, ptr %0)
  %exec_user_code = icmp eq i32 %11, -1
  br i1 %exec_user_code, label %user_code.entry, label %worker.exit

user_code.entry:                                  ; preds = %entry
  %12 = load ptr, ptr %6, align 8, !align !4
  %13 = load ptr, ptr %7, align 8, !align !4
  %14 = load ptr, ptr %8, align 8, !align !4
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %user_code.entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.private.init

omp.private.init:                                 ; preds = %outlined.body
  br label %omp.private.copy

omp.private.copy:                                 ; preds = %omp.private.init
  %15 = load i32, ptr %10, align 4
  store i32 %15, ptr %omp.private.alloc, align 4
  br label %omp.target

omp.target:                                       ; preds = %omp.private.copy
  br label %codeRepl

codeRepl:                                         ; preds = %omp.target
  %gep_ = getelementptr { ptr, ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %12, ptr %gep_, align 8
  %gep_34 = getelementptr { ptr, ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %14, ptr %gep_34, align 8
  %gep_35 = getelementptr { ptr, ptr, ptr }, ptr %structArg, i32 0, i32 2
  store ptr %13, ptr %gep_35, align 8
  call void @__omp_offloading_fe00_20e82e__QQmain_l6..omp_par.3(ptr %gid.addr, ptr %tid.addr26, ptr %structArg)
  br label %teams.exit

teams.exit:                                       ; preds = %codeRepl
  br label %omp.region.cont

omp.region.cont:                                  ; preds = %teams.exit
  call void @__kmpc_target_deinit()
  ret void

worker.exit:                                      ; preds = %entry
  ret void
}

define internal void @__omp_offloading_fe00_20e82e__QQmain_l6..omp_par.3(ptr %gid.addr, ptr %tid.addr26, ptr %0) #1 {
teams.alloca:
  %gep_ = getelementptr { ptr, ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !4
  %gep_1 = getelementptr { ptr, ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !4
  %gep_3 = getelementptr { ptr, ptr, ptr }, ptr %0, i32 0, i32 2
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !4
  %1 = alloca [1 x ptr], align 8
  %structArg = alloca { ptr, ptr }, align 8
  %gid.use = load i32, ptr %gid.addr, align 4
  %tid.use = load i32, ptr %tid.addr26, align 4
  br label %teams.body

teams.body:                                       ; preds = %teams.alloca
  br label %omp.teams.region

omp.teams.region:                                 ; preds = %teams.body
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %4 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8
  %5 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8
  %6 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 3, i64 4]] }, ptr %loadgep_, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %6, ptr %3, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %4, ptr %3, i32 48, i1 false)
  %7 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 3, i64 4]] }, ptr %loadgep_2, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %7, ptr %2, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %5, ptr %2, i32 48, i1 false)
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @5)
  br label %omp_parallel

omp_parallel:                                     ; preds = %omp.teams.region
  %gep_5 = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %4, ptr %gep_5, align 8
  %gep_33 = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %loadgep_4, ptr %gep_33, align 8
  %8 = getelementptr inbounds [1 x ptr], ptr %1, i64 0, i64 0
  store ptr %structArg, ptr %8, align 8
  call void @__kmpc_parallel_60(ptr @5, i32 %omp_global_thread_num, i32 1, i32 -1, i32 -1, ptr @__omp_offloading_fe00_20e82e__QQmain_l6..omp_par.2, ptr null, ptr %1, i64 1, i32 0)
  br label %omp.par.exit

omp.par.exit:                                     ; preds = %omp_parallel
  br label %omp.region.cont1

omp.region.cont1:                                 ; preds = %omp.par.exit
  br label %teams.exit.exitStub

teams.exit.exitStub:                              ; preds = %omp.region.cont1
  ret void
}

; Function Attrs: nounwind
define internal void @__omp_offloading_fe00_20e82e__QQmain_l6..omp_par.2(ptr noalias noundef %tid.addr, ptr noalias noundef %zero.addr, ptr %0) #2 {
omp.par.entry:
  %gep_ = getelementptr { ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !5
  %gep_1 = getelementptr { ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !4
  %structArg = alloca { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, align 8
  %tid.addr.local = alloca i32, align 4
  %1 = load i32, ptr %tid.addr, align 4
  store i32 %1, ptr %tid.addr.local, align 4
  %tid = load i32, ptr %tid.addr.local, align 4
  %omp.private.alloc3 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %omp.private.alloc4 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %omp.private.alloc5 = alloca i32, align 4
  %omp.private.alloc6 = alloca i32, align 4
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %4 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %5 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %6 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8
  %7 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %8 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %9 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %10 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %11 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  br label %omp.region.after_alloca2

omp.region.after_alloca2:                         ; preds = %omp.par.entry
  br label %omp.par.region

omp.par.region:                                   ; preds = %omp.region.after_alloca2
  br label %omp.private.init7

omp.private.init7:                                ; preds = %omp.par.region
  %12 = call ptr @malloc(i64 12)
  %13 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 3, i64 4]] }, ptr %12, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %13, ptr %2, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %omp.private.alloc3, ptr %2, i32 48, i1 false)
  %14 = call ptr @malloc(i64 12)
  %15 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 3, i64 4]] }, ptr %14, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %15, ptr %3, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %omp.private.alloc4, ptr %3, i32 48, i1 false)
  br label %omp.private.copy8

omp.private.copy8:                                ; preds = %omp.private.init7
  call void @llvm.memcpy.p0.p0.i32(ptr %5, ptr %loadgep_, i32 48, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr %4, ptr %omp.private.alloc3, i32 48, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr %6, ptr %4, i32 48, i1 false)
  call void @_FortranAAssign(ptr %6, ptr %5, ptr @_QQclX936d20f973ca0b6f9fe3d597296a20da, i32 4)
  br label %omp.par.region10

omp.par.region10:                                 ; preds = %omp.private.copy8
  br label %codeRepl

codeRepl:                                         ; preds = %omp.par.region10
  %gep_omp.private.alloc6 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %omp.private.alloc6, ptr %gep_omp.private.alloc6, align 8
  %gep_omp.private.alloc5 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %omp.private.alloc5, ptr %gep_omp.private.alloc5, align 8
  %gep_3 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 2
  store ptr %7, ptr %gep_3, align 8
  %gep_omp.private.alloc4 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 3
  store ptr %omp.private.alloc4, ptr %gep_omp.private.alloc4, align 8
  %gep_30 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 4
  store ptr %loadgep_2, ptr %gep_30, align 8
  %gep_31 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 5
  store ptr %9, ptr %gep_31, align 8
  %gep_omp.private.alloc3 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 6
  store ptr %omp.private.alloc3, ptr %gep_omp.private.alloc3, align 8
  %gep_32 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 7
  store ptr %8, ptr %gep_32, align 8
  call void @__omp_offloading_fe00_20e82e__QQmain_l6..omp_par.1(ptr %structArg)
  br label %distribute.exit

distribute.exit:                                  ; preds = %codeRepl
  br label %omp.region.cont9

omp.region.cont9:                                 ; preds = %distribute.exit
  br label %omp.par.pre_finalize

omp.par.pre_finalize:                             ; preds = %omp.region.cont9
  br label %.fini

.fini:                                            ; preds = %omp.par.pre_finalize
  br label %omp.private.dealloc

omp.private.dealloc:                              ; preds = %.fini
  call void @llvm.memcpy.p0.p0.i32(ptr %10, ptr %omp.private.alloc3, i32 48, i1 false)
  %16 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %10, i32 0, i32 0
  %17 = load ptr, ptr %16, align 8
  %18 = ptrtoint ptr %17 to i64
  %19 = icmp ne i64 %18, 0
  br i1 %19, label %omp.private.dealloc20, label %omp.private.dealloc21

omp.private.dealloc21:                            ; preds = %omp.private.dealloc20, %omp.private.dealloc
  br label %omp.region.cont19

omp.region.cont19:                                ; preds = %omp.private.dealloc21
  br label %omp.private.dealloc23

omp.private.dealloc23:                            ; preds = %omp.region.cont19
  call void @llvm.memcpy.p0.p0.i32(ptr %11, ptr %omp.private.alloc4, i32 48, i1 false)
  %20 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %11, i32 0, i32 0
  %21 = load ptr, ptr %20, align 8
  %22 = ptrtoint ptr %21 to i64
  %23 = icmp ne i64 %22, 0
  br i1 %23, label %omp.private.dealloc24, label %omp.private.dealloc25

omp.private.dealloc25:                            ; preds = %omp.private.dealloc24, %omp.private.dealloc23
  br label %omp.region.cont22

omp.region.cont22:                                ; preds = %omp.private.dealloc25
  br label %omp.par.exit.exitStub

omp.private.dealloc24:                            ; preds = %omp.private.dealloc23
  call void @free(ptr %21)
  br label %omp.private.dealloc25

omp.private.dealloc20:                            ; preds = %omp.private.dealloc
  call void @free(ptr %17)
  br label %omp.private.dealloc21

omp.par.exit.exitStub:                            ; preds = %omp.region.cont22
  ret void
}

define internal void @__omp_offloading_fe00_20e82e__QQmain_l6..omp_par.1(ptr %0) #1 {
distribute.alloca:
  %gep_omp.private.alloc6 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_omp.private.alloc6 = load ptr, ptr %gep_omp.private.alloc6, align 8, !align !4
  %gep_omp.private.alloc5 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_omp.private.alloc5 = load ptr, ptr %gep_omp.private.alloc5, align 8, !align !4
  %gep_ = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 2
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !5
  %gep_omp.private.alloc4 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 3
  %loadgep_omp.private.alloc4 = load ptr, ptr %gep_omp.private.alloc4, align 8, !align !5
  %gep_1 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 4
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !4
  %gep_3 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 5
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !5
  %gep_omp.private.alloc3 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 6
  %loadgep_omp.private.alloc3 = load ptr, ptr %gep_omp.private.alloc3, align 8, !align !5
  %gep_5 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 7
  %loadgep_6 = load ptr, ptr %gep_5, align 8, !align !5
  %structArg = alloca { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, align 8
  br label %omp.region.after_alloca13

omp.region.after_alloca13:                        ; preds = %distribute.alloca
  br label %omp.region.after_alloca11

omp.region.after_alloca11:                        ; preds = %omp.region.after_alloca13
  br label %distribute.body

distribute.body:                                  ; preds = %omp.region.after_alloca11
  br label %omp.distribute.region

omp.distribute.region:                            ; preds = %distribute.body
  br label %omp.wsloop.region

omp.wsloop.region:                                ; preds = %omp.distribute.region
  br label %omp_loop.preheader

omp_loop.preheader:                               ; preds = %omp.wsloop.region
  %gep_omp.private.alloc67 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %loadgep_omp.private.alloc6, ptr %gep_omp.private.alloc67, align 8
  %gep_omp.private.alloc58 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %loadgep_omp.private.alloc5, ptr %gep_omp.private.alloc58, align 8
  %gep_9 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 2
  store ptr %loadgep_, ptr %gep_9, align 8
  %gep_omp.private.alloc410 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 3
  store ptr %loadgep_omp.private.alloc4, ptr %gep_omp.private.alloc410, align 8
  %gep_27 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 4
  store ptr %loadgep_2, ptr %gep_27, align 8
  %gep_28 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 5
  store ptr %loadgep_4, ptr %gep_28, align 8
  %gep_omp.private.alloc311 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 6
  store ptr %loadgep_omp.private.alloc3, ptr %gep_omp.private.alloc311, align 8
  %gep_29 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 7
  store ptr %loadgep_6, ptr %gep_29, align 8
  %1 = call i32 @omp_get_num_threads()
  call void @__kmpc_distribute_for_static_loop_4u(ptr @5, ptr @__omp_offloading_fe00_20e82e__QQmain_l6..omp_par, ptr %structArg, i32 300, i32 %1, i32 0, i32 0, i8 0)
  br label %omp_loop.exit

omp_loop.exit:                                    ; preds = %omp_loop.preheader
  br label %omp_loop.after

omp_loop.after:                                   ; preds = %omp_loop.exit
  br label %omp.region.cont14

omp.region.cont14:                                ; preds = %omp_loop.after
  br label %omp.region.cont12

omp.region.cont12:                                ; preds = %omp.region.cont14
  br label %distribute.exit.exitStub

distribute.exit.exitStub:                         ; preds = %omp.region.cont12
  ret void
}

define internal void @__omp_offloading_fe00_20e82e__QQmain_l6..omp_par(i32 %0, ptr %1) #1 {
omp_loop.body:
  %gep_omp.private.alloc6 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 0
  %loadgep_omp.private.alloc6 = load ptr, ptr %gep_omp.private.alloc6, align 8, !align !4
  %gep_omp.private.alloc5 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 1
  %loadgep_omp.private.alloc5 = load ptr, ptr %gep_omp.private.alloc5, align 8, !align !4
  %gep_ = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 2
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !5
  %gep_omp.private.alloc4 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 3
  %loadgep_omp.private.alloc4 = load ptr, ptr %gep_omp.private.alloc4, align 8, !align !5
  %gep_1 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 4
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !4
  %gep_3 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 5
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !5
  %gep_omp.private.alloc3 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 6
  %loadgep_omp.private.alloc3 = load ptr, ptr %gep_omp.private.alloc3, align 8, !align !5
  %gep_5 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 7
  %loadgep_6 = load ptr, ptr %gep_5, align 8, !align !5
  %2 = mul i32 %0, 1
  %3 = add i32 %2, 1
  br label %omp.loop_nest.region

omp.loop_nest.region:                             ; preds = %omp_loop.body
  store i32 %3, ptr %loadgep_omp.private.alloc6, align 4
  br label %omp.loop_nest.region16

omp.loop_nest.region16:                           ; preds = %omp.loop_nest.region17, %omp.loop_nest.region
  %4 = phi i32 [ %88, %omp.loop_nest.region17 ], [ 1, %omp.loop_nest.region ]
  %5 = phi i64 [ %89, %omp.loop_nest.region17 ], [ 3, %omp.loop_nest.region ]
  %6 = icmp sgt i64 %5, 0
  br i1 %6, label %omp.loop_nest.region17, label %omp.loop_nest.region18

omp.loop_nest.region18:                           ; preds = %omp.loop_nest.region16
  store i32 %4, ptr %loadgep_omp.private.alloc5, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr %loadgep_, ptr %loadgep_omp.private.alloc4, i32 48, i1 false)
  %7 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_, i32 0, i32 7, i64 0, i32 0
  %8 = load i64, ptr %7, align 8
  %9 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_, i32 0, i32 7, i64 0, i32 1
  %10 = load i64, ptr %9, align 8
  %11 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_, i32 0, i32 7, i64 0, i32 2
  %12 = load i64, ptr %11, align 8
  %13 = sub nsw i64 1, %8
  %14 = mul nsw i64 %13, 1
  %15 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_, i32 0, i32 7, i32 0, i32 2
  %16 = load i64, ptr %15, align 8
  %17 = mul nsw i64 %14, %16
  %18 = add nsw i64 %17, 0
  %19 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_, i32 0, i32 0
  %20 = load ptr, ptr %19, align 8
  %21 = getelementptr i8, ptr %20, i64 %18
  %22 = load i32, ptr %21, align 4
  %23 = sub nsw i64 2, %8
  %24 = mul nsw i64 %23, 1
  %25 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_, i32 0, i32 7, i32 0, i32 2
  %26 = load i64, ptr %25, align 8
  %27 = mul nsw i64 %24, %26
  %28 = add nsw i64 %27, 0
  %29 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_, i32 0, i32 0
  %30 = load ptr, ptr %29, align 8
  %31 = getelementptr i8, ptr %30, i64 %28
  %32 = load i32, ptr %31, align 4
  %33 = sub nsw i64 3, %8
  %34 = mul nsw i64 %33, 1
  %35 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_, i32 0, i32 7, i32 0, i32 2
  %36 = load i64, ptr %35, align 8
  %37 = mul nsw i64 %34, %36
  %38 = add nsw i64 %37, 0
  %39 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_, i32 0, i32 0
  %40 = load ptr, ptr %39, align 8
  %41 = getelementptr i8, ptr %40, i64 %38
  %42 = load i32, ptr %41, align 4
  %43 = mul i32 %32, %42
  %44 = add i32 %22, %43
  %45 = load i32, ptr %loadgep_omp.private.alloc6, align 4
  %46 = sext i32 %45 to i64
  %47 = sub nsw i64 %46, 1
  %48 = mul nsw i64 %47, 1
  %49 = mul nsw i64 %48, 1
  %50 = add nsw i64 %49, 0
  %51 = getelementptr i32, ptr %loadgep_2, i64 %50
  store i32 %44, ptr %51, align 4
  br label %omp.region.cont15

omp.region.cont15:                                ; preds = %omp.loop_nest.region18
  br label %omp.prelatch.exitStub

omp.loop_nest.region17:                           ; preds = %omp.loop_nest.region16
  store i32 %4, ptr %loadgep_omp.private.alloc5, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr %loadgep_4, ptr %loadgep_omp.private.alloc3, i32 48, i1 false)
  %52 = load i32, ptr %loadgep_omp.private.alloc5, align 4
  %53 = sext i32 %52 to i64
  %54 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_4, i32 0, i32 7, i64 0, i32 0
  %55 = load i64, ptr %54, align 8
  %56 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_4, i32 0, i32 7, i64 0, i32 1
  %57 = load i64, ptr %56, align 8
  %58 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_4, i32 0, i32 7, i64 0, i32 2
  %59 = load i64, ptr %58, align 8
  %60 = sub nsw i64 %53, %55
  %61 = mul nsw i64 %60, 1
  %62 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_4, i32 0, i32 7, i32 0, i32 2
  %63 = load i64, ptr %62, align 8
  %64 = mul nsw i64 %61, %63
  %65 = add nsw i64 %64, 0
  %66 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_4, i32 0, i32 0
  %67 = load ptr, ptr %66, align 8
  %68 = getelementptr i8, ptr %67, i64 %65
  %69 = load i32, ptr %68, align 4
  %70 = load i32, ptr %loadgep_omp.private.alloc6, align 4
  %71 = mul i32 %69, %70
  call void @llvm.memcpy.p0.p0.i32(ptr %loadgep_6, ptr %loadgep_omp.private.alloc4, i32 48, i1 false)
  %72 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_6, i32 0, i32 7, i64 0, i32 0
  %73 = load i64, ptr %72, align 8
  %74 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_6, i32 0, i32 7, i64 0, i32 1
  %75 = load i64, ptr %74, align 8
  %76 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_6, i32 0, i32 7, i64 0, i32 2
  %77 = load i64, ptr %76, align 8
  %78 = sub nsw i64 %53, %73
  %79 = mul nsw i64 %78, 1
  %80 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_6, i32 0, i32 7, i32 0, i32 2
  %81 = load i64, ptr %80, align 8
  %82 = mul nsw i64 %79, %81
  %83 = add nsw i64 %82, 0
  %84 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %loadgep_6, i32 0, i32 0
  %85 = load ptr, ptr %84, align 8
  %86 = getelementptr i8, ptr %85, i64 %83
  store i32 %71, ptr %86, align 4
  %87 = load i32, ptr %loadgep_omp.private.alloc5, align 4
  %88 = add nsw i32 %87, 1
  %89 = sub i64 %5, 1
  br label %omp.loop_nest.region16

omp.prelatch.exitStub:                            ; preds = %omp.region.cont15
  ret void
}

declare i32 @__kmpc_target_init(ptr, ptr)

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) #3

declare void @__kmpc_target_deinit()

; Function Attrs: alwaysinline
declare void @__kmpc_distribute_for_static_loop_4u(ptr, ptr, ptr, i32, i32, i32, i32, i8) #4

; Function Attrs: nounwind
declare i32 @omp_get_num_threads() #3

; Function Attrs: alwaysinline
declare void @__kmpc_parallel_60(ptr, i32, i32, i32, i32, ptr, ptr, ptr, i64, i32) #4

attributes #0 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #1 = { "nvvm.maxntid"="256" "omp_target_thread_limit"="256" }
attributes #2 = { nounwind "nvvm.maxntid"="256" "omp_target_thread_limit"="256" }
attributes #3 = { nounwind }
attributes #4 = { alwaysinline }

!llvm.module.flags = !{!0, !1, !2}
!llvm.ident = !{!3}

!0 = !{i32 7, !"openmp-device", i32 52}
!1 = !{i32 7, !"openmp", i32 52}
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{!"Debian flang version 22.1.8"}
!4 = !{i64 4}
!5 = !{i64 8}
