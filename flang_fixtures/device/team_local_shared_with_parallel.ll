; ModuleID = 'FIRModule'
source_filename = "FIRModule"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.ident_t = type { i32, i32, i32, i32, ptr }

$_QQclX286129 = comdat any

$_QQclX8870008613cef0cecc5a4ef893b07839 = comdat any

$_QQclX6F6B = comdat any

@_QFEstage = internal global [40 x i32] zeroinitializer
@_QQroX6xi4X0 = internal constant [6 x i32] [i32 40820, i32 80820, i32 120820, i32 160820, i32 200820, i32 240820]
@_QQclX286129 = linkonce constant [3 x i8] c"(a)", comdat
@_QQclX8870008613cef0cecc5a4ef893b07839 = linkonce constant [71 x i8] c"/tmp/wt/maps/flang_fixtures/device/team_local_shared_with_parallel.f90\00", comdat
@_QQclX6F6B = linkonce constant [2 x i8] c"ok", comdat
@0 = private unnamed_addr constant [83 x i8] c";/tmp/wt/maps/flang_fixtures/device/team_local_shared_with_parallel.f90;res;4;14;;\00", align 1
@1 = private unnamed_addr constant [86 x i8] c";/tmp/wt/maps/flang_fixtures/device/team_local_shared_with_parallel.f90;unknown;2;1;;\00", align 1
@2 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@3 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @2 }, align 8
@4 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 22, ptr @2 }, align 8

declare void @free(ptr)

declare ptr @malloc(i64)

define void @_QQmain() {
  %1 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %2 = alloca [6 x i32], i64 1, align 4
  %3 = alloca i32, i64 1, align 4
  %4 = alloca i32, i64 1, align 4
  %5 = alloca i32, i64 1, align 4
  br label %entry

entry:                                            ; preds = %0
  call void @__omp_offloading_fe00_20e840__QQmain_l5(ptr %2, ptr @_QFEstage, ptr %3, ptr %5, ptr %4)
  %6 = call ptr @malloc(i64 24)
  br label %7

7:                                                ; preds = %11, %entry
  %8 = phi i64 [ %31, %11 ], [ 1, %entry ]
  %9 = phi i64 [ %32, %11 ], [ 6, %entry ]
  %10 = icmp sgt i64 %9, 0
  br i1 %10, label %11, label %33

11:                                               ; preds = %7
  %12 = sub nsw i64 %8, 1
  %13 = mul nsw i64 %12, 1
  %14 = mul nsw i64 %13, 1
  %15 = add nsw i64 %14, 0
  %16 = getelementptr i32, ptr %2, i64 %15
  %17 = sub nsw i64 %8, 1
  %18 = mul nsw i64 %17, 1
  %19 = mul nsw i64 %18, 1
  %20 = add nsw i64 %19, 0
  %21 = getelementptr i32, ptr @_QQroX6xi4X0, i64 %20
  %22 = load i32, ptr %16, align 4
  %23 = load i32, ptr %21, align 4
  %24 = icmp ne i32 %22, %23
  %25 = zext i1 %24 to i32
  %26 = sub nsw i64 %8, 1
  %27 = mul nsw i64 %26, 1
  %28 = mul nsw i64 %27, 1
  %29 = add nsw i64 %28, 0
  %30 = getelementptr i32, ptr %6, i64 %29
  store i32 %25, ptr %30, align 4
  %31 = add nsw i64 %8, 1
  %32 = sub i64 %9, 1
  br label %7

33:                                               ; preds = %7
  %34 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 14, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 6, i64 4]] }, ptr %6, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %34, ptr %1, align 8
  %35 = call i1 @_FortranAAny(ptr %1, ptr @_QQclX8870008613cef0cecc5a4ef893b07839, i32 17, i32 1)
  call void @free(ptr %6)
  br i1 %35, label %36, label %37

36:                                               ; preds = %33
  call void @_FortranAStopStatement(i32 1, i1 true, i1 false)
  unreachable

37:                                               ; preds = %33
  %38 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr @_QQclX286129, i64 3, ptr null, i32 6, ptr @_QQclX8870008613cef0cecc5a4ef893b07839, i32 18)
  %39 = call i1 @_FortranAioOutputAscii(ptr %38, ptr @_QQclX6F6B, i64 2)
  %40 = call i32 @_FortranAioEndIoStatement(ptr %38)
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

declare zeroext i1 @_FortranAAny(ptr, ptr, i32, i32)

define internal void @__omp_offloading_fe00_20e840__QQmain_l5(ptr %0, ptr %1, ptr %2, ptr %3, ptr %4) {
entry:
  %structArg = alloca { ptr, ptr }, align 8
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @3)
  call void @__kmpc_push_num_teams_51(ptr @3, i32 %omp_global_thread_num, i32 3, i32 3, i32 0)
  br label %codeRepl

codeRepl:                                         ; preds = %omp.target
  %gep_ = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %1, ptr %gep_, align 8
  %gep_42 = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %0, ptr %gep_42, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_teams(ptr @3, i32 1, ptr @__omp_offloading_fe00_20e840__QQmain_l5..omp_par.1, ptr %structArg)
  br label %teams.exit

teams.exit:                                       ; preds = %codeRepl
  br label %omp.region.cont

omp.region.cont:                                  ; preds = %teams.exit
  ret void
}

define internal void @__omp_offloading_fe00_20e840__QQmain_l5..omp_par.1(ptr %global.tid.ptr, ptr %bound.tid.ptr, ptr %data) {
teams.alloca:
  %gep_ = getelementptr { ptr, ptr }, ptr %data, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !3
  %gep_1 = getelementptr { ptr, ptr }, ptr %data, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !3
  br label %teams.body

teams.body:                                       ; preds = %teams.alloca
  br label %omp.teams.region

omp.teams.region:                                 ; preds = %teams.body
  %0 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %1 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8
  %3 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } poison, ptr %loadgep_, 0
  %4 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %3, i64 4, 1
  %5 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %4, i32 20240719, 2
  %6 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %5, i8 1, 3
  %7 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %6, i8 9, 4
  %8 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %7, i8 0, 5
  %9 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %8, i8 0, 6
  %10 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %9, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 40, i64 4]], 7
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %10, ptr %1, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %2, ptr %1, i32 48, i1 false)
  br label %distribute.alloca

distribute.alloca:                                ; preds = %omp.teams.region
  %structArg = alloca { ptr, ptr }, align 8
  %p.lastiter33 = alloca i32, align 4
  %p.lowerbound34 = alloca i32, align 4
  %p.upperbound35 = alloca i32, align 4
  %p.stride36 = alloca i32, align 4
  %omp.private.alloc = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %omp.private.alloc3 = alloca i32, align 4
  %omp.private.alloc4 = alloca i32, align 4
  %omp.private.alloc5 = alloca i32, align 4
  br label %omp.region.after_alloca2

omp.region.after_alloca2:                         ; preds = %distribute.alloca
  br label %distribute.body

distribute.body:                                  ; preds = %omp.region.after_alloca2
  br label %omp.private.init

omp.private.init:                                 ; preds = %distribute.body
  %11 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %12 = call ptr @malloc(i64 160)
  %13 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 40, i64 4]] }, ptr %12, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %13, ptr %11, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %omp.private.alloc, ptr %11, i32 48, i1 false)
  br label %omp.distribute.region

omp.distribute.region:                            ; preds = %omp.private.init
  br label %omp_loop.preheader

omp_loop.preheader:                               ; preds = %omp.distribute.region
  store i32 0, ptr %p.lowerbound34, align 4
  store i32 5, ptr %p.upperbound35, align 4
  store i32 1, ptr %p.stride36, align 4
  %omp_global_thread_num37 = call i32 @__kmpc_global_thread_num(ptr @3)
  call void @__kmpc_for_static_init_4u(ptr @3, i32 %omp_global_thread_num37, i32 92, ptr %p.lastiter33, ptr %p.lowerbound34, ptr %p.upperbound35, ptr %p.stride36, i32 1, i32 0)
  %14 = load i32, ptr %p.lowerbound34, align 4
  %15 = load i32, ptr %p.upperbound35, align 4
  %16 = sub i32 %15, %14
  %17 = add i32 %16, 1
  br label %omp_loop.header

omp_loop.header:                                  ; preds = %omp_loop.inc, %omp_loop.preheader
  %omp_loop.iv = phi i32 [ 0, %omp_loop.preheader ], [ %omp_loop.next, %omp_loop.inc ]
  br label %omp_loop.cond

omp_loop.cond:                                    ; preds = %omp_loop.header
  %omp_loop.cmp = icmp ult i32 %omp_loop.iv, %17
  br i1 %omp_loop.cmp, label %omp_loop.body, label %omp_loop.exit

omp_loop.exit:                                    ; preds = %omp_loop.cond
  call void @__kmpc_for_static_fini(ptr @3, i32 %omp_global_thread_num37)
  br label %omp_loop.after

omp_loop.after:                                   ; preds = %omp_loop.exit
  br label %omp.region.cont6

omp.region.cont6:                                 ; preds = %omp_loop.after
  br label %omp.private.dealloc

omp.private.dealloc:                              ; preds = %omp.region.cont6
  %18 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %18, ptr %omp.private.alloc, i32 48, i1 false)
  %19 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %18, i32 0, i32 0
  %20 = load ptr, ptr %19, align 8
  %21 = ptrtoint ptr %20 to i64
  %22 = icmp ne i64 %21, 0
  br i1 %22, label %omp.private.dealloc39, label %omp.private.dealloc40

omp.private.dealloc40:                            ; preds = %omp.private.dealloc39, %omp.private.dealloc
  br label %omp.region.cont38

omp.region.cont38:                                ; preds = %omp.private.dealloc40
  br label %distribute.exit

distribute.exit:                                  ; preds = %omp.region.cont38
  br label %omp.region.cont1

omp.region.cont1:                                 ; preds = %distribute.exit
  br label %teams.exit.exitStub

omp.private.dealloc39:                            ; preds = %omp.private.dealloc
  call void @free(ptr %20)
  br label %omp.private.dealloc40

omp_loop.body:                                    ; preds = %omp_loop.cond
  %23 = add i32 %omp_loop.iv, %14
  %24 = mul i32 %23, 1
  %25 = add i32 %24, 1
  br label %omp.loop_nest.region

omp.loop_nest.region:                             ; preds = %omp_loop.body
  store i32 %25, ptr %omp.private.alloc5, align 4
  %26 = load i32, ptr %omp.private.alloc5, align 4
  %27 = mul i32 %26, 1000
  store i32 %27, ptr %omp.private.alloc3, align 4
  %omp_global_thread_num11 = call i32 @__kmpc_global_thread_num(ptr @3)
  br label %omp_parallel

omp_parallel:                                     ; preds = %omp.loop_nest.region
  %gep_omp.private.alloc3 = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %omp.private.alloc3, ptr %gep_omp.private.alloc3, align 8
  %gep_omp.private.alloc = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %omp.private.alloc, ptr %gep_omp.private.alloc, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr @3, i32 1, ptr @__omp_offloading_fe00_20e840__QQmain_l5..omp_par, ptr %structArg)
  br label %omp.par.exit

omp.par.exit:                                     ; preds = %omp_parallel
  %28 = load i32, ptr %omp.private.alloc5, align 4
  %29 = sext i32 %28 to i64
  %30 = sub nsw i64 %29, 1
  %31 = mul nsw i64 %30, 1
  %32 = mul nsw i64 %31, 1
  %33 = add nsw i64 %32, 0
  %34 = getelementptr i32, ptr %loadgep_2, i64 %33
  store i32 0, ptr %34, align 4
  br label %omp.loop_nest.region8

omp.loop_nest.region8:                            ; preds = %omp.loop_nest.region9, %omp.par.exit
  %35 = phi i32 [ %66, %omp.loop_nest.region9 ], [ 1, %omp.par.exit ]
  %36 = phi i64 [ %67, %omp.loop_nest.region9 ], [ 40, %omp.par.exit ]
  %37 = icmp sgt i64 %36, 0
  br i1 %37, label %omp.loop_nest.region9, label %omp.loop_nest.region10

omp.loop_nest.region10:                           ; preds = %omp.loop_nest.region8
  store i32 %35, ptr %omp.private.alloc4, align 4
  br label %omp.region.cont7

omp.region.cont7:                                 ; preds = %omp.loop_nest.region10
  br label %omp_loop.inc

omp_loop.inc:                                     ; preds = %omp.region.cont7
  %omp_loop.next = add nuw i32 %omp_loop.iv, 1
  br label %omp_loop.header

omp.loop_nest.region9:                            ; preds = %omp.loop_nest.region8
  store i32 %35, ptr %omp.private.alloc4, align 4
  %38 = load i32, ptr %omp.private.alloc5, align 4
  %39 = sext i32 %38 to i64
  %40 = sub nsw i64 %39, 1
  %41 = mul nsw i64 %40, 1
  %42 = mul nsw i64 %41, 1
  %43 = add nsw i64 %42, 0
  %44 = getelementptr i32, ptr %loadgep_2, i64 %43
  %45 = load i32, ptr %44, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr %0, ptr %omp.private.alloc, i32 48, i1 false)
  %46 = load i32, ptr %omp.private.alloc4, align 4
  %47 = sext i32 %46 to i64
  %48 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %0, i32 0, i32 7, i64 0, i32 0
  %49 = load i64, ptr %48, align 8
  %50 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %0, i32 0, i32 7, i64 0, i32 1
  %51 = load i64, ptr %50, align 8
  %52 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %0, i32 0, i32 7, i64 0, i32 2
  %53 = load i64, ptr %52, align 8
  %54 = sub nsw i64 %47, %49
  %55 = mul nsw i64 %54, 1
  %56 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %0, i32 0, i32 7, i32 0, i32 2
  %57 = load i64, ptr %56, align 8
  %58 = mul nsw i64 %55, %57
  %59 = add nsw i64 %58, 0
  %60 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %0, i32 0, i32 0
  %61 = load ptr, ptr %60, align 8
  %62 = getelementptr i8, ptr %61, i64 %59
  %63 = load i32, ptr %62, align 4
  %64 = add i32 %45, %63
  store i32 %64, ptr %44, align 4
  %65 = load i32, ptr %omp.private.alloc4, align 4
  %66 = add nsw i32 %65, 1
  %67 = sub i64 %36, 1
  br label %omp.loop_nest.region8

teams.exit.exitStub:                              ; preds = %omp.region.cont1
  ret void
}

; Function Attrs: nounwind
define internal void @__omp_offloading_fe00_20e840__QQmain_l5..omp_par(ptr noalias %tid.addr, ptr noalias %zero.addr, ptr %0) #0 {
omp.par.entry:
  %gep_omp.private.alloc3 = getelementptr { ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_omp.private.alloc3 = load ptr, ptr %gep_omp.private.alloc3, align 8, !align !4
  %gep_omp.private.alloc = getelementptr { ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_omp.private.alloc = load ptr, ptr %gep_omp.private.alloc, align 8, !align !5
  %p.lastiter = alloca i32, align 4
  %p.lowerbound = alloca i32, align 4
  %p.upperbound = alloca i32, align 4
  %p.stride = alloca i32, align 4
  %tid.addr.local = alloca i32, align 4
  %1 = load i32, ptr %tid.addr, align 4
  store i32 %1, ptr %tid.addr.local, align 4
  %tid = load i32, ptr %tid.addr.local, align 4
  %omp.private.alloc16 = alloca i32, align 4
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  br label %omp.region.after_alloca15

omp.region.after_alloca15:                        ; preds = %omp.par.entry
  br label %omp.region.after_alloca12

omp.region.after_alloca12:                        ; preds = %omp.region.after_alloca15
  br label %omp.par.region

omp.par.region:                                   ; preds = %omp.region.after_alloca12
  br label %omp.par.region14

omp.par.region14:                                 ; preds = %omp.par.region
  br label %omp.private.init17

omp.private.init17:                               ; preds = %omp.par.region14
  br label %omp.wsloop.region

omp.wsloop.region:                                ; preds = %omp.private.init17
  br label %omp_loop.preheader19

omp_loop.preheader19:                             ; preds = %omp.wsloop.region
  store i32 0, ptr %p.lowerbound, align 4
  store i32 39, ptr %p.upperbound, align 4
  store i32 1, ptr %p.stride, align 4
  %omp_global_thread_num31 = call i32 @__kmpc_global_thread_num(ptr @3)
  call void @__kmpc_for_static_init_4u(ptr @3, i32 %omp_global_thread_num31, i32 34, ptr %p.lastiter, ptr %p.lowerbound, ptr %p.upperbound, ptr %p.stride, i32 1, i32 0)
  %3 = load i32, ptr %p.lowerbound, align 4
  %4 = load i32, ptr %p.upperbound, align 4
  %5 = sub i32 %4, %3
  %6 = add i32 %5, 1
  br label %omp_loop.header20

omp_loop.header20:                                ; preds = %omp_loop.inc23, %omp_loop.preheader19
  %omp_loop.iv26 = phi i32 [ 0, %omp_loop.preheader19 ], [ %omp_loop.next28, %omp_loop.inc23 ]
  br label %omp_loop.cond21

omp_loop.cond21:                                  ; preds = %omp_loop.header20
  %omp_loop.cmp27 = icmp ult i32 %omp_loop.iv26, %6
  br i1 %omp_loop.cmp27, label %omp_loop.body22, label %omp_loop.exit24

omp_loop.exit24:                                  ; preds = %omp_loop.cond21
  call void @__kmpc_for_static_fini(ptr @3, i32 %omp_global_thread_num31)
  %omp_global_thread_num32 = call i32 @__kmpc_global_thread_num(ptr @3)
  call void @__kmpc_barrier(ptr @4, i32 %omp_global_thread_num32)
  br label %omp_loop.after25

omp_loop.after25:                                 ; preds = %omp_loop.exit24
  br label %omp.region.cont18

omp.region.cont18:                                ; preds = %omp_loop.after25
  br label %omp.region.cont13

omp.region.cont13:                                ; preds = %omp.region.cont18
  br label %omp.par.pre_finalize

omp.par.pre_finalize:                             ; preds = %omp.region.cont13
  br label %.fini

.fini:                                            ; preds = %omp.par.pre_finalize
  br label %omp.par.exit.exitStub

omp_loop.body22:                                  ; preds = %omp_loop.cond21
  %7 = add i32 %omp_loop.iv26, %3
  %8 = mul i32 %7, 1
  %9 = add i32 %8, 1
  br label %omp.loop_nest.region30

omp.loop_nest.region30:                           ; preds = %omp_loop.body22
  store i32 %9, ptr %omp.private.alloc16, align 4
  %10 = load i32, ptr %loadgep_omp.private.alloc3, align 4
  %11 = load i32, ptr %omp.private.alloc16, align 4
  %12 = add i32 %10, %11
  call void @llvm.memcpy.p0.p0.i32(ptr %2, ptr %loadgep_omp.private.alloc, i32 48, i1 false)
  %13 = sext i32 %11 to i64
  %14 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 0, i32 0
  %15 = load i64, ptr %14, align 8
  %16 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 0, i32 1
  %17 = load i64, ptr %16, align 8
  %18 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 0, i32 2
  %19 = load i64, ptr %18, align 8
  %20 = sub nsw i64 %13, %15
  %21 = mul nsw i64 %20, 1
  %22 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 7, i32 0, i32 2
  %23 = load i64, ptr %22, align 8
  %24 = mul nsw i64 %21, %23
  %25 = add nsw i64 %24, 0
  %26 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 0
  %27 = load ptr, ptr %26, align 8
  %28 = getelementptr i8, ptr %27, i64 %25
  store i32 %12, ptr %28, align 4
  br label %omp.region.cont29

omp.region.cont29:                                ; preds = %omp.loop_nest.region30
  br label %omp_loop.inc23

omp_loop.inc23:                                   ; preds = %omp.region.cont29
  %omp_loop.next28 = add nuw i32 %omp_loop.iv26, 1
  br label %omp_loop.header20

omp.par.exit.exitStub:                            ; preds = %.fini
  ret void
}

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) #0

declare void @__kmpc_push_num_teams_51(ptr, i32, i32, i32, i32)

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #1

; Function Attrs: nounwind
declare void @__kmpc_for_static_init_4u(ptr, i32, i32, ptr, ptr, ptr, ptr, i32, i32) #0

; Function Attrs: nounwind
declare void @__kmpc_for_static_fini(ptr, i32) #0

; Function Attrs: convergent nounwind
declare void @__kmpc_barrier(ptr, i32) #2

; Function Attrs: nounwind
declare !callback !6 void @__kmpc_fork_call(ptr, i32, ptr, ...) #0

; Function Attrs: nounwind
declare !callback !6 void @__kmpc_fork_teams(ptr, i32, ptr, ...) #0

attributes #0 = { nounwind }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { convergent nounwind }

!llvm.module.flags = !{!0, !1}
!llvm.ident = !{!2}

!0 = !{i32 7, !"openmp", i32 52}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !{!"Debian flang version 22.1.8"}
!3 = !{i64 1}
!4 = !{i64 4}
!5 = !{i64 8}
!6 = !{!7}
!7 = !{i64 2, i64 -1, i64 -1, i1 true}
