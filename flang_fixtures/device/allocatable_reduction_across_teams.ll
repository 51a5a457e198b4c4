; ModuleID = 'FIRModule'
source_filename = "FIRModule"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.ident_t = type { i32, i32, i32, i32, ptr }

$_QQclX493721f5a80697817b874b66d073dc12 = comdat any

$_QQclX286129 = comdat any

$_QQclX6F6B = comdat any

@_QQclX493721f5a80697817b874b66d073dc12 = linkonce constant [74 x i8] c"/tmp/wt/maps/flang_fixtures/device/allocatable_reduction_across_teams.f90\00", comdat
@_QQclX286129 = linkonce constant [3 x i8] c"(a)", comdat
@_QQclX6F6B = linkonce constant [2 x i8] c"ok", comdat
@0 = private unnamed_addr constant [88 x i8] c";/tmp/wt/maps/flang_fixtures/device/allocatable_reduction_across_teams.f90;total;4;27;;\00", align 1
@1 = private unnamed_addr constant [89 x i8] c";/tmp/wt/maps/flang_fixtures/device/allocatable_reduction_across_teams.f90;unknown;7;3;;\00", align 1
@2 = private unnamed_addr constant [90 x i8] c";/tmp/wt/maps/flang_fixtures/device/allocatable_reduction_across_teams.f90;unknown;4;27;;\00", align 1
@3 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@4 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @3 }, align 8
@5 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 22, ptr @3 }, align 8
@.gomp_critical_user_.reduction.var = common global [8 x i32] zeroinitializer, align 8

declare void @free(ptr)

declare ptr @malloc(i64)

define void @_QQmain() {
  %1 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %4 = alloca i32, i64 1, align 4
  %5 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %6 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %7 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, i64 1, align 8
  %8 = alloca i32, i64 1, align 4
  store { ptr, i64, i32, i8, i8, i8, i8 } { ptr null, i64 4, i32 20240719, i8 0, i8 9, i8 2, i8 0 }, ptr %6, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %7, ptr %6, i32 24, i1 false)
  %9 = call ptr @malloc(i64 4)
  %10 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 2, i8 0 }, ptr %9, 0
  store { ptr, i64, i32, i8, i8, i8, i8 } %10, ptr %5, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %7, ptr %5, i32 24, i1 false)
  store i32 9, ptr %4, align 4
  %11 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 0, i8 0 }, ptr %4, 0
  store { ptr, i64, i32, i8, i8, i8, i8 } %11, ptr %3, align 8
  call void @_FortranAAssign(ptr %7, ptr %3, ptr @_QQclX493721f5a80697817b874b66d073dc12, i32 7)
  %12 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %7, i32 0, i32 0
  br label %entry

entry:                                            ; preds = %0
  call void @__omp_offloading_fe00_20e824__QQmain_l8(ptr %7, ptr %7, ptr %8)
  call void @llvm.memcpy.p0.p0.i32(ptr %2, ptr %7, i32 24, i1 false)
  %13 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %2, i32 0, i32 0
  %14 = load ptr, ptr %13, align 8
  %15 = ptrtoint ptr %14 to i64
  %16 = icmp eq i64 %15, 0
  br i1 %16, label %17, label %18

17:                                               ; preds = %entry
  call void @_FortranAStopStatement(i32 1, i1 true, i1 false)
  unreachable

18:                                               ; preds = %entry
  call void @llvm.memcpy.p0.p0.i32(ptr %1, ptr %7, i32 24, i1 false)
  %19 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %1, i32 0, i32 0
  %20 = load ptr, ptr %19, align 8
  %21 = load i32, ptr %20, align 4
  %22 = icmp ne i32 %21, 500509
  br i1 %22, label %23, label %24

23:                                               ; preds = %18
  call void @_FortranAStopStatement(i32 2, i1 true, i1 false)
  unreachable

24:                                               ; preds = %18
  %25 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr @_QQclX286129, i64 3, ptr null, i32 6, ptr @_QQclX493721f5a80697817b874b66d073dc12, i32 14)
  %26 = call i1 @_FortranAioOutputAscii(ptr %25, ptr @_QQclX6F6B, i64 2)
  %27 = call i32 @_FortranAioEndIoStatement(ptr %25)
  ret void
}

declare void @_FortranAStopStatement(i32, i1 zeroext, i1 zeroext)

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

declare void @_FortranAAssign(ptr, ptr, ptr, i32)

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #0

define internal void @__omp_offloading_fe00_20e824__QQmain_l8(ptr %0, ptr %1, ptr %2) {
entry:
  %structArg = alloca { ptr }, align 8
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @4)
  call void @__kmpc_push_num_teams_51(ptr @4, i32 %omp_global_thread_num, i32 3, i32 3, i32 0)
  br label %codeRepl

codeRepl:                                         ; preds = %omp.target
  %gep_ = getelementptr { ptr }, ptr %structArg, i32 0, i32 0
  store ptr %0, ptr %gep_, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_teams(ptr @4, i32 1, ptr @__omp_offloading_fe00_20e824__QQmain_l8..omp_par.2, ptr %structArg)
  br label %teams.exit

teams.exit:                                       ; preds = %codeRepl
  br label %omp.region.cont

omp.region.cont:                                  ; preds = %teams.exit
  ret void
}

define internal void @__omp_offloading_fe00_20e824__QQmain_l8..omp_par.2(ptr %global.tid.ptr, ptr %bound.tid.ptr, ptr %data) {
teams.alloca:
  %gep_ = getelementptr { ptr }, ptr %data, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !3
  %structArg = alloca { ptr }, align 8
  br label %teams.body

teams.body:                                       ; preds = %teams.alloca
  br label %omp.teams.region

omp.teams.region:                                 ; preds = %teams.body
  %omp_global_thread_num2 = call i32 @__kmpc_global_thread_num(ptr @4)
  br label %omp_parallel

omp_parallel:                                     ; preds = %omp.teams.region
  %gep_1 = getelementptr { ptr }, ptr %structArg, i32 0, i32 0
  store ptr %loadgep_, ptr %gep_1, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr @4, i32 1, ptr @__omp_offloading_fe00_20e824__QQmain_l8..omp_par, ptr %structArg)
  br label %omp.par.exit

omp.par.exit:                                     ; preds = %omp_parallel
  br label %omp.region.cont1

omp.region.cont1:                                 ; preds = %omp.par.exit
  br label %teams.exit.exitStub

teams.exit.exitStub:                              ; preds = %omp.region.cont1
  ret void
}

; Function Attrs: nounwind
define internal void @__omp_offloading_fe00_20e824__QQmain_l8..omp_par(ptr noalias %tid.addr, ptr noalias %zero.addr, ptr %0) #1 {
omp.par.entry:
  %gep_ = getelementptr { ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !3
  %tid.addr.local = alloca i32, align 4
  %1 = load i32, ptr %tid.addr, align 4
  store i32 %1, ptr %tid.addr.local, align 4
  %tid = load i32, ptr %tid.addr.local, align 4
  %omp.private.alloc = alloca i32, align 4
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, i64 1, align 8
  %3 = alloca ptr, align 8
  %red.array29 = alloca [1 x ptr], align 8
  %4 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %5 = alloca i32, i64 1, align 4
  %6 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %7 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %8 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %9 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %p.lastiter = alloca i32, align 4
  %p.lowerbound = alloca i32, align 4
  %p.upperbound = alloca i32, align 4
  %p.stride = alloca i32, align 4
  %10 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, i64 1, align 8
  %11 = alloca ptr, align 8
  %red.array = alloca [1 x ptr], align 8
  %12 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %13 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %14 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %p.distupperbound = alloca i32, align 4
  br label %omp.region.after_alloca3

omp.region.after_alloca3:                         ; preds = %omp.par.entry
  br label %omp.par.region

omp.par.region:                                   ; preds = %omp.region.after_alloca3
  br label %omp.private.init

omp.private.init:                                 ; preds = %omp.par.region
  br label %omp.par.region5

omp.par.region5:                                  ; preds = %omp.private.init
  br label %omp.reduction.init

omp.reduction.init:                               ; preds = %omp.par.region5
  store ptr %2, ptr %3, align 8
  br label %omp.reduction.neutral

omp.reduction.neutral:                            ; preds = %omp.reduction.init
  call void @llvm.memcpy.p0.p0.i32(ptr %9, ptr %loadgep_, i32 24, i1 false)
  %15 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %9, i32 0, i32 0
  %16 = load ptr, ptr %15, align 8
  %17 = ptrtoint ptr %16 to i64
  %18 = icmp eq i64 %17, 0
  br i1 %18, label %omp.reduction.neutral7, label %omp.reduction.neutral8

omp.reduction.neutral8:                           ; preds = %omp.reduction.neutral
  %19 = call ptr @malloc(i64 4)
  store i32 0, ptr %19, align 4
  %20 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 2, i8 0 }, ptr %19, 0
  store { ptr, i64, i32, i8, i8, i8, i8 } %20, ptr %7, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %2, ptr %7, i32 24, i1 false)
  br label %omp.reduction.neutral9

omp.reduction.neutral9:                           ; preds = %omp.reduction.neutral7, %omp.reduction.neutral8
  br label %omp.region.cont6

omp.region.cont6:                                 ; preds = %omp.reduction.neutral9
  %21 = phi ptr [ %2, %omp.reduction.neutral9 ]
  br label %distribute.alloca

distribute.alloca:                                ; preds = %omp.region.cont6
  br label %omp.region.after_alloca12

omp.region.after_alloca12:                        ; preds = %distribute.alloca
  br label %omp.region.after_alloca10

omp.region.after_alloca10:                        ; preds = %omp.region.after_alloca12
  br label %distribute.body

distribute.body:                                  ; preds = %omp.region.after_alloca10
  br label %omp.distribute.region

omp.distribute.region:                            ; preds = %distribute.body
  br label %omp.reduction.init13

omp.reduction.init13:                             ; preds = %omp.distribute.region
  store ptr %10, ptr %11, align 8
  br label %omp.reduction.neutral15

omp.reduction.neutral15:                          ; preds = %omp.reduction.init13
  call void @llvm.memcpy.p0.p0.i32(ptr %14, ptr %2, i32 24, i1 false)
  %22 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %14, i32 0, i32 0
  %23 = load ptr, ptr %22, align 8
  %24 = ptrtoint ptr %23 to i64
  %25 = icmp eq i64 %24, 0
  br i1 %25, label %omp.reduction.neutral16, label %omp.reduction.neutral17

omp.reduction.neutral17:                          ; preds = %omp.reduction.neutral15
  %26 = call ptr @malloc(i64 4)
  store i32 0, ptr %26, align 4
  %27 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 2, i8 0 }, ptr %26, 0
  store { ptr, i64, i32, i8, i8, i8, i8 } %27, ptr %12, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %10, ptr %12, i32 24, i1 false)
  br label %omp.reduction.neutral18

omp.reduction.neutral18:                          ; preds = %omp.reduction.neutral16, %omp.reduction.neutral17
  br label %omp.region.cont14

omp.region.cont14:                                ; preds = %omp.reduction.neutral18
  %28 = phi ptr [ %10, %omp.reduction.neutral18 ]
  br label %omp.wsloop.region

omp.wsloop.region:                                ; preds = %omp.region.cont14
  br label %omp_loop.preheader

omp_loop.preheader:                               ; preds = %omp.wsloop.region
  store i32 0, ptr %p.lowerbound, align 4
  store i32 999, ptr %p.upperbound, align 4
  store i32 1, ptr %p.stride, align 4
  %omp_global_thread_num21 = call i32 @__kmpc_global_thread_num(ptr @4)
  call void @__kmpc_dist_for_static_init_4u(ptr @4, i32 %omp_global_thread_num21, i32 34, ptr %p.lastiter, ptr %p.lowerbound, ptr %p.upperbound, ptr %p.distupperbound, ptr %p.stride, i32 1, i32 0)
  %29 = load i32, ptr %p.lowerbound, align 4
  %30 = load i32, ptr %p.upperbound, align 4
  %31 = sub i32 %30, %29
  %32 = add i32 %31, 1
  br label %omp_loop.header

omp_loop.header:                                  ; preds = %omp_loop.inc, %omp_loop.preheader
  %omp_loop.iv = phi i32 [ 0, %omp_loop.preheader ], [ %omp_loop.next, %omp_loop.inc ]
  br label %omp_loop.cond

omp_loop.cond:                                    ; preds = %omp_loop.header
  %omp_loop.cmp = icmp ult i32 %omp_loop.iv, %32
  br i1 %omp_loop.cmp, label %omp_loop.body, label %omp_loop.exit

omp_loop.exit:                                    ; preds = %omp_loop.cond
  call void @__kmpc_for_static_fini(ptr @4, i32 %omp_global_thread_num21)
  %omp_global_thread_num22 = call i32 @__kmpc_global_thread_num(ptr @4)
  call void @__kmpc_barrier(ptr @5, i32 %omp_global_thread_num22)
  br label %omp_loop.after

omp_loop.after:                                   ; preds = %omp_loop.exit
  br label %omp.region.cont19

omp.region.cont19:                                ; preds = %omp_loop.after
  %red.array.elem.0 = getelementptr inbounds [1 x ptr], ptr %red.array, i64 0, i64 0
  store ptr %11, ptr %red.array.elem.0, align 8
  %omp_global_thread_num23 = call i32 @__kmpc_global_thread_num(ptr @4)
  %reduce = call i32 @__kmpc_reduce(ptr @4, i32 %omp_global_thread_num23, i32 1, i64 8, ptr %red.array, ptr @.omp.reduction.func, ptr @.gomp_critical_user_.reduction.var)
  switch i32 %reduce, label %reduce.finalize [
    i32 1, label %reduce.switch.nonatomic
    i32 2, label %reduce.switch.atomic
  ]

reduce.switch.atomic:                             ; preds = %omp.region.cont19
  unreachable

reduce.switch.nonatomic:                          ; preds = %omp.region.cont19
  %red.private.value.0 = load ptr, ptr %11, align 8
  %33 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %34 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %34, ptr %2, i32 24, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr %33, ptr %red.private.value.0, i32 24, i1 false)
  %35 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %34, i32 0, i32 0
  %36 = load ptr, ptr %35, align 8
  %37 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %33, i32 0, i32 0
  %38 = load ptr, ptr %37, align 8
  %39 = load i32, ptr %36, align 4
  %40 = load i32, ptr %38, align 4
  %41 = add i32 %39, %40
  store i32 %41, ptr %36, align 4
  call void @__kmpc_end_reduce(ptr @4, i32 %omp_global_thread_num23, ptr @.gomp_critical_user_.reduction.var)
  br label %reduce.finalize

reduce.finalize:                                  ; preds = %reduce.switch.nonatomic, %omp.region.cont19
  %omp_global_thread_num24 = call i32 @__kmpc_global_thread_num(ptr @4)
  call void @__kmpc_barrier(ptr @5, i32 %omp_global_thread_num24)
  %42 = load ptr, ptr %11, align 8
  br label %omp.reduction.cleanup

omp.reduction.cleanup:                            ; preds = %reduce.finalize
  %43 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %43, ptr %42, i32 24, i1 false)
  %44 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %43, i32 0, i32 0
  %45 = load ptr, ptr %44, align 8
  %46 = ptrtoint ptr %45 to i64
  %47 = icmp ne i64 %46, 0
  br i1 %47, label %omp.reduction.cleanup26, label %omp.reduction.cleanup27

omp.reduction.cleanup27:                          ; preds = %omp.reduction.cleanup26, %omp.reduction.cleanup
  br label %omp.region.cont25

omp.region.cont25:                                ; preds = %omp.reduction.cleanup27
  br label %omp.region.cont11

omp.region.cont11:                                ; preds = %omp.region.cont25
  br label %distribute.exit

distribute.exit:                                  ; preds = %omp.region.cont11
  %red.array.elem.030 = getelementptr inbounds [1 x ptr], ptr %red.array29, i64 0, i64 0
  store ptr %3, ptr %red.array.elem.030, align 8
  %omp_global_thread_num31 = call i32 @__kmpc_global_thread_num(ptr @4)
  %reduce32 = call i32 @__kmpc_reduce(ptr @4, i32 %omp_global_thread_num31, i32 1, i64 8, ptr %red.array29, ptr @.omp.reduction.func.1, ptr @.gomp_critical_user_.reduction.var)
  switch i32 %reduce32, label %reduce.finalize28 [
    i32 1, label %reduce.switch.nonatomic33
    i32 2, label %reduce.switch.atomic34
  ]

reduce.switch.atomic34:                           ; preds = %distribute.exit
  unreachable

reduce.switch.nonatomic33:                        ; preds = %distribute.exit
  %red.private.value.035 = load ptr, ptr %3, align 8
  %48 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %49 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %49, ptr %loadgep_, i32 24, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr %48, ptr %red.private.value.035, i32 24, i1 false)
  %50 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %49, i32 0, i32 0
  %51 = load ptr, ptr %50, align 8
  %52 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %48, i32 0, i32 0
  %53 = load ptr, ptr %52, align 8
  %54 = load i32, ptr %51, align 4
  %55 = load i32, ptr %53, align 4
  %56 = add i32 %54, %55
  store i32 %56, ptr %51, align 4
  call void @__kmpc_end_reduce(ptr @4, i32 %omp_global_thread_num31, ptr @.gomp_critical_user_.reduction.var)
  br label %reduce.finalize28

reduce.finalize28:                                ; preds = %reduce.switch.nonatomic33, %distribute.exit
  %omp_global_thread_num36 = call i32 @__kmpc_global_thread_num(ptr @4)
  call void @__kmpc_barrier(ptr @5, i32 %omp_global_thread_num36)
  %57 = load ptr, ptr %3, align 8
  br label %omp.reduction.cleanup38

omp.reduction.cleanup38:                          ; preds = %reduce.finalize28
  %58 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %58, ptr %57, i32 24, i1 false)
  %59 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %58, i32 0, i32 0
  %60 = load ptr, ptr %59, align 8
  %61 = ptrtoint ptr %60 to i64
  %62 = icmp ne i64 %61, 0
  br i1 %62, label %omp.reduction.cleanup39, label %omp.reduction.cleanup40

omp.reduction.cleanup40:                          ; preds = %omp.reduction.cleanup39, %omp.reduction.cleanup38
  br label %omp.region.cont37

omp.region.cont37:                                ; preds = %omp.reduction.cleanup40
  br label %omp.region.cont4

omp.region.cont4:                                 ; preds = %omp.region.cont37
  br label %omp.par.pre_finalize

omp.par.pre_finalize:                             ; preds = %omp.region.cont4
  br label %.fini

.fini:                                            ; preds = %omp.par.pre_finalize
  br label %omp.par.exit.exitStub

omp.reduction.cleanup39:                          ; preds = %omp.reduction.cleanup38
  call void @free(ptr %60)
  br label %omp.reduction.cleanup40

omp.reduction.cleanup26:                          ; preds = %omp.reduction.cleanup
  call void @free(ptr %45)
  br label %omp.reduction.cleanup27

omp_loop.body:                                    ; preds = %omp_loop.cond
  %63 = add i32 %omp_loop.iv, %29
  %64 = mul i32 %63, 1
  %65 = add i32 %64, 1
  br label %omp.loop_nest.region

omp.loop_nest.region:                             ; preds = %omp_loop.body
  store i32 %65, ptr %omp.private.alloc, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr %6, ptr %10, i32 24, i1 false)
  %66 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %6, i32 0, i32 0
  %67 = load ptr, ptr %66, align 8
  %68 = load i32, ptr %67, align 4
  %69 = load i32, ptr %omp.private.alloc, align 4
  %70 = add i32 %68, %69
  store i32 %70, ptr %5, align 4
  %71 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 0, i8 0 }, ptr %5, 0
  store { ptr, i64, i32, i8, i8, i8, i8 } %71, ptr %4, align 8
  call void @_FortranAAssign(ptr %10, ptr %4, ptr @_QQclX493721f5a80697817b874b66d073dc12, i32 10)
  br label %omp.region.cont20

omp.region.cont20:                                ; preds = %omp.loop_nest.region
  br label %omp_loop.inc

omp_loop.inc:                                     ; preds = %omp.region.cont20
  %omp_loop.next = add nuw i32 %omp_loop.iv, 1
  br label %omp_loop.header

omp.reduction.neutral16:                          ; preds = %omp.reduction.neutral15
  %72 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 2, i8 0 }, ptr %23, 0
  store { ptr, i64, i32, i8, i8, i8, i8 } %72, ptr %13, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %10, ptr %13, i32 24, i1 false)
  br label %omp.reduction.neutral18

omp.reduction.neutral7:                           ; preds = %omp.reduction.neutral
  %73 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 2, i8 0 }, ptr %16, 0
  store { ptr, i64, i32, i8, i8, i8, i8 } %73, ptr %8, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %2, ptr %8, i32 24, i1 false)
  br label %omp.reduction.neutral9

omp.par.exit.exitStub:                            ; preds = %.fini
  ret void
}

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) #1

declare void @__kmpc_push_num_teams_51(ptr, i32, i32, i32, i32)

; Function Attrs: nounwind
declare void @__kmpc_dist_for_static_init_4u(ptr, i32, i32, ptr, ptr, ptr, ptr, ptr, i32, i32) #1

; Function Attrs: nounwind
declare void @__kmpc_for_static_fini(ptr, i32) #1

; Function Attrs: convergent nounwind
declare void @__kmpc_barrier(ptr, i32) #2

define internal void @.omp.reduction.func(ptr %0, ptr %1) {
  %3 = getelementptr inbounds [1 x ptr], ptr %0, i64 0, i64 0
  %4 = load ptr, ptr %3, align 8
  %5 = load ptr, ptr %4, align 8
  %6 = getelementptr inbounds [1 x ptr], ptr %1, i64 0, i64 0
  %7 = load ptr, ptr %6, align 8
  %8 = load ptr, ptr %7, align 8
  %9 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %10 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %10, ptr %5, i32 24, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr %9, ptr %8, i32 24, i1 false)
  %11 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %10, i32 0, i32 0
  %12 = load ptr, ptr %11, align 8
  %13 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %9, i32 0, i32 0
  %14 = load ptr, ptr %13, align 8
  %15 = load i32, ptr %12, align 4
  %16 = load i32, ptr %14, align 4
  %17 = add i32 %15, %16
  store i32 %17, ptr %12, align 4
  ret void
}

; Function Attrs: convergent nounwind
declare i32 @__kmpc_reduce(ptr, i32, i32, i64, ptr, ptr, ptr) #2

; Function Attrs: convergent nounwind
declare void @__kmpc_end_reduce(ptr, i32, ptr) #2

define internal void @.omp.reduction.func.1(ptr %0, ptr %1) {
  %3 = getelementptr inbounds [1 x ptr], ptr %0, i64 0, i64 0
  %4 = load ptr, ptr %3, align 8
  %5 = load ptr, ptr %4, align 8
  %6 = getelementptr inbounds [1 x ptr], ptr %1, i64 0, i64 0
  %7 = load ptr, ptr %6, align 8
  %8 = load ptr, ptr %7, align 8
  %9 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %10 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %10, ptr %5, i32 24, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr %9, ptr %8, i32 24, i1 false)
  %11 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %10, i32 0, i32 0
  %12 = load ptr, ptr %11, align 8
  %13 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %9, i32 0, i32 0
  %14 = load ptr, ptr %13, align 8
  %15 = load i32, ptr %12, align 4
  %16 = load i32, ptr %14, align 4
  %17 = add i32 %15, %16
  store i32 %17, ptr %12, align 4
  ret void
}

; Function Attrs: nounwind
declare !callback !4 void @__kmpc_fork_call(ptr, i32, ptr, ...) #1

; Function Attrs: nounwind
declare !callback !4 void @__kmpc_fork_teams(ptr, i32, ptr, ...) #1

attributes #0 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #1 = { nounwind }
attributes #2 = { convergent nounwind }

!llvm.module.flags = !{!0, !1}
!llvm.ident = !{!2}

!0 = !{i32 7, !"openmp", i32 52}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !{!"Debian flang version 22.1.8"}
!3 = !{i64 1}
!4 = !{!5}
!5 = !{i64 2, i64 -1, i64 -1, i1 true}
