; ModuleID = 'FIRModule'
source_filename = "FIRModule"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.__tgt_offload_entry = type { i64, i16, i16, i32, ptr, ptr, i64, i64, ptr }

$_QQclXb4219d587d042df93e1fe454b405c88e = comdat any

$_QQclX286129 = comdat any

$_QQclX6F6B = comdat any

@block_ = common global [16 x i8] zeroinitializer, align 4
@_QMmap_declare_target_dataElinked = global [4 x i32] zeroinitializer
@_QMmap_declare_target_dataElinked_table = global { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }
@_QMmap_declare_target_dataEresident = global i32 5
@_QMmap_declare_target_dataEtable = global { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }
@_QQclXb4219d587d042df93e1fe454b405c88e = linkonce constant [58 x i8] c"/tmp/wt/maps/flang_fixtures/device/map_declare_target.f90\00", comdat
@_QQroX4xi4X0 = internal constant [4 x i32] [i32 10, i32 20, i32 30, i32 40]
@_QQroX2xi4X1 = internal constant [2 x i32] [i32 1000, i32 2000]
@_QQroX3xi4X2 = internal constant [3 x i32] [i32 9, i32 3, i32 2]
@_QQclX286129 = linkonce constant [3 x i8] c"(a)", comdat
@_QQclX6F6B = linkonce constant [2 x i8] c"ok", comdat
@_QMmap_declare_target_dataElinked_decl_tgt_ref_ptr = weak global ptr @_QMmap_declare_target_dataElinked, align 8
@_QMmap_declare_target_dataElinked_table_decl_tgt_ref_ptr = weak global ptr @_QMmap_declare_target_dataElinked_table, align 8
@0 = private unnamed_addr constant [73 x i8] c";/tmp/wt/maps/flang_fixtures/device/map_declare_target.f90;block;20;28;;\00", align 1
@1 = private unnamed_addr constant [73 x i8] c";/tmp/wt/maps/flang_fixtures/device/map_declare_target.f90;first;20;28;;\00", align 1
@2 = private unnamed_addr constant [75 x i8] c";/tmp/wt/maps/flang_fixtures/device/map_declare_target.f90;unknown;38;14;;\00", align 1
@3 = private unnamed_addr constant [75 x i8] c";/tmp/wt/maps/flang_fixtures/device/map_declare_target.f90;unknown;41;30;;\00", align 1
@4 = private unnamed_addr constant [75 x i8] c";/tmp/wt/maps/flang_fixtures/device/map_declare_target.f90;resident;4;14;;\00", align 1
@5 = private unnamed_addr constant [72 x i8] c";/tmp/wt/maps/flang_fixtures/device/map_declare_target.f90;table;5;27;;\00", align 1
@6 = private unnamed_addr constant [74 x i8] c";/tmp/wt/maps/flang_fixtures/device/map_declare_target.f90;unknown;5;27;;\00", align 1
@7 = private unnamed_addr constant [78 x i8] c";/tmp/wt/maps/flang_fixtures/device/map_declare_target.f90;linked(2:3);4;28;;\00", align 1
@8 = private unnamed_addr constant [79 x i8] c";/tmp/wt/maps/flang_fixtures/device/map_declare_target.f90;linked_table;5;37;;\00", align 1
@9 = private unnamed_addr constant [73 x i8] c";/tmp/wt/maps/flang_fixtures/device/map_declare_target.f90;found;20;14;;\00", align 1
@10 = private unnamed_addr constant [75 x i8] c";/tmp/wt/maps/flang_fixtures/device/map_declare_target.f90;unknown;25;61;;\00", align 1
@11 = private unnamed_addr constant [74 x i8] c";/tmp/wt/maps/flang_fixtures/device/map_declare_target.f90;unknown;5;37;;\00", align 1
@.offloading.entry_name = internal unnamed_addr constant [51 x i8] c"_QMmap_declare_target_dataElinked_decl_tgt_ref_ptr\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry._QMmap_declare_target_dataElinked_decl_tgt_ref_ptr = weak constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 1, ptr @_QMmap_declare_target_dataElinked_decl_tgt_ref_ptr, ptr @.offloading.entry_name, i64 8, i64 0, ptr null }, section "llvm_offload_entries", align 8
@.offloading.entry_name.1 = internal unnamed_addr constant [57 x i8] c"_QMmap_declare_target_dataElinked_table_decl_tgt_ref_ptr\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry._QMmap_declare_target_dataElinked_table_decl_tgt_ref_ptr = weak constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 1, ptr @_QMmap_declare_target_dataElinked_table_decl_tgt_ref_ptr, ptr @.offloading.entry_name.1, i64 8, i64 0, ptr null }, section "llvm_offload_entries", align 8
@.offloading.entry_name.2 = internal unnamed_addr constant [36 x i8] c"_QMmap_declare_target_dataEresident\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry._QMmap_declare_target_dataEresident = weak constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 0, ptr @_QMmap_declare_target_dataEresident, ptr @.offloading.entry_name.2, i64 4, i64 0, ptr null }, section "llvm_offload_entries", align 8
@.offloading.entry_name.3 = internal unnamed_addr constant [33 x i8] c"_QMmap_declare_target_dataEtable\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry._QMmap_declare_target_dataEtable = weak constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 0, ptr @_QMmap_declare_target_dataEtable, ptr @.offloading.entry_name.3, i64 48, i64 0, ptr null }, section "llvm_offload_entries", align 8

declare ptr @malloc(i64)

declare void @free(ptr)

define i32 @_QMmap_declare_target_dataPlook_up(i32 %0) {
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %4 = alloca i32, i64 1, align 4
  %5 = alloca i32, i64 1, align 4
  store i32 %0, ptr %5, align 4
  %6 = load i32, ptr @_QMmap_declare_target_dataEresident, align 4
  %7 = load i32, ptr %5, align 4
  %8 = sext i32 %7 to i64
  %9 = sub nsw i64 %8, 1
  %10 = mul nsw i64 %9, 1
  %11 = mul nsw i64 %10, 1
  %12 = add nsw i64 %11, 0
  %13 = getelementptr i32, ptr @_QMmap_declare_target_dataElinked, i64 %12
  %14 = load i32, ptr %13, align 4
  %15 = add i32 %6, %14
  call void @llvm.memcpy.p0.p0.i32(ptr %3, ptr @_QMmap_declare_target_dataEtable, i32 48, i1 false)
  %16 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %3, i32 0, i32 7, i64 0, i32 0
  %17 = load i64, ptr %16, align 8
  %18 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %3, i32 0, i32 7, i64 0, i32 1
  %19 = load i64, ptr %18, align 8
  %20 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %3, i32 0, i32 7, i64 0, i32 2
  %21 = load i64, ptr %20, align 8
  %22 = add nsw i64 %19, %17
  %23 = sub nsw i64 %22, 1
  %24 = trunc i64 %23 to i32
  %25 = sext i32 %24 to i64
  %26 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %3, i32 0, i32 0
  %27 = load ptr, ptr %26, align 8
  %28 = sub nsw i64 %25, %17
  %29 = mul nsw i64 %28, 1
  %30 = mul nsw i64 %29, 1
  %31 = add nsw i64 %30, 0
  %32 = mul nsw i64 1, %19
  %33 = getelementptr i32, ptr %27, i64 %31
  %34 = load i32, ptr %33, align 4
  %35 = add i32 %15, %34
  call void @llvm.memcpy.p0.p0.i32(ptr %2, ptr @_QMmap_declare_target_dataElinked_table, i32 48, i1 false)
  %36 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 0
  %37 = load ptr, ptr %36, align 8
  %38 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 0, i32 0
  %39 = load i64, ptr %38, align 8
  %40 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 0, i32 1
  %41 = load i64, ptr %40, align 8
  %42 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 0, i32 2
  %43 = load i64, ptr %42, align 8
  %44 = sub nsw i64 %8, %39
  %45 = mul nsw i64 %44, 1
  %46 = mul nsw i64 %45, 1
  %47 = add nsw i64 %46, 0
  %48 = mul nsw i64 1, %41
  %49 = getelementptr i32, ptr %37, i64 %47
  %50 = load i32, ptr %49, align 4
  %51 = add i32 %35, %50
  store i32 %51, ptr %4, align 4
  %52 = load i32, ptr %5, align 4
  %53 = sext i32 %52 to i64
  %54 = sub nsw i64 %53, 1
  %55 = mul nsw i64 %54, 1
  %56 = mul nsw i64 %55, 1
  %57 = add nsw i64 %56, 0
  %58 = getelementptr i32, ptr @_QMmap_declare_target_dataElinked, i64 %57
  store i32 -1, ptr %58, align 4
  %59 = load i32, ptr %4, align 4
  ret i32 %59
}

define void @_QQmain() {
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
  %11 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %12 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %13 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %14 = alloca i32, i64 1, align 4
  %15 = alloca i32, i64 1, align 4
  %16 = alloca i32, i64 1, align 4
  %17 = alloca i32, i64 1, align 4
  %18 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8
  %19 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8
  store i32 2, ptr %16, align 4
  store i32 1, ptr %14, align 4
  br label %20

20:                                               ; preds = %77, %0
  %21 = load i32, ptr %16, align 4
  %22 = icmp sgt i32 %21, 0
  br i1 %22, label %23, label %84

23:                                               ; preds = %20
  %24 = load i32, ptr %14, align 4
  %25 = mul i32 %24, 100
  store i32 %25, ptr %17, align 4
  %26 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 0, i8 0 }, ptr %17, 0
  store { ptr, i64, i32, i8, i8, i8, i8 } %26, ptr %13, align 8
  %27 = load i32, ptr %14, align 4
  %28 = add i32 %27, 2
  %29 = sext i32 %28 to i64
  call void @_FortranAAllocatableSetBounds(ptr @_QMmap_declare_target_dataEtable, i32 0, i64 2, i64 %29)
  %30 = call i32 @_FortranAAllocatableAllocateSource(ptr @_QMmap_declare_target_dataEtable, ptr %13, i1 false, ptr null, ptr @_QQclXb4219d587d042df93e1fe454b405c88e, i32 24)
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr @_QQroX4xi4X0, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 4, i64 4]] }, ptr %12, align 8
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr @_QMmap_declare_target_dataElinked, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 4, i64 4]] }, ptr %11, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %18, ptr %11, i32 48, i1 false)
  call void @_FortranAAssign(ptr %18, ptr %12, ptr @_QQclXb4219d587d042df93e1fe454b405c88e, i32 25)
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr @_QQroX2xi4X1, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 2, i64 4]] }, ptr %10, align 8
  call void @_FortranAAssign(ptr @_QMmap_declare_target_dataElinked_table, ptr %10, ptr @_QQclXb4219d587d042df93e1fe454b405c88e, i32 25)
  %31 = load i32, ptr %14, align 4
  store i32 %31, ptr @_QMmap_declare_target_dataEresident, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr %9, ptr @_QMmap_declare_target_dataEtable, i32 48, i1 false)
  %32 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %9, i32 0, i32 7, i64 0, i32 0
  %33 = load i64, ptr %32, align 8
  %34 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %9, i32 0, i32 7, i64 0, i32 1
  %35 = load i64, ptr %34, align 8
  %36 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %9, i32 0, i32 7, i64 0, i32 2
  %37 = load i64, ptr %36, align 8
  %38 = sub i64 %35, 1
  %39 = sub i64 %38, 0
  %40 = add i64 %39, 1
  %41 = mul i64 1, %40
  %42 = mul i64 %41, 4
  call void @llvm.memcpy.p0.p0.i32(ptr %8, ptr @_QMmap_declare_target_dataElinked_table, i32 48, i1 false)
  %43 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %8, i32 0, i32 7, i64 0, i32 0
  %44 = load i64, ptr %43, align 8
  %45 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %8, i32 0, i32 7, i64 0, i32 1
  %46 = load i64, ptr %45, align 8
  %47 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %8, i32 0, i32 7, i64 0, i32 2
  %48 = load i64, ptr %47, align 8
  %49 = sub i64 %46, 1
  %50 = sub i64 %49, 0
  %51 = add i64 %50, 1
  %52 = mul i64 1, %51
  %53 = mul i64 %52, 4
  call void @__omp_offloading_fe00_20e307__QQmain_l28(ptr %15)
  call void @llvm.memcpy.p0.p0.i32(ptr %7, ptr @_QMmap_declare_target_dataEtable, i32 48, i1 false)
  %54 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %7, i32 0, i32 7, i64 0, i32 0
  %55 = load i64, ptr %54, align 8
  %56 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %7, i32 0, i32 7, i64 0, i32 1
  %57 = load i64, ptr %56, align 8
  %58 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %7, i32 0, i32 7, i64 0, i32 2
  %59 = load i64, ptr %58, align 8
  %60 = sub i64 %57, 1
  %61 = sub i64 %60, 0
  %62 = add i64 %61, 1
  %63 = mul i64 1, %62
  %64 = mul i64 %63, 4
  %65 = load i32, ptr %15, align 4
  %66 = load i32, ptr %14, align 4
  %67 = mul i32 %66, 101
  %68 = add i32 %67, 2020
  %69 = icmp ne i32 %65, %68
  %70 = load i32, ptr getelementptr inbounds nuw (i8, ptr @_QMmap_declare_target_dataElinked, i64 4), align 4
  %71 = icmp ne i32 %70, -1
  %72 = or i1 %69, %71
  %73 = load i32, ptr @_QMmap_declare_target_dataEresident, align 4
  %74 = icmp ne i32 %73, 0
  %75 = or i1 %72, %74
  br i1 %75, label %76, label %77

76:                                               ; preds = %23
  call void @_FortranAStopStatement(i32 1, i1 true, i1 false)
  unreachable

77:                                               ; preds = %23
  call void @llvm.memcpy.p0.p0.i32(ptr %6, ptr @_QMmap_declare_target_dataEtable, i32 48, i1 false)
  %78 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %6, i32 0, i32 0
  %79 = load ptr, ptr %78, align 8
  call void @free(ptr %79)
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }, ptr %5, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr @_QMmap_declare_target_dataEtable, ptr %5, i32 48, i1 false)
  %80 = load i32, ptr %16, align 4
  %81 = sub i32 %80, 1
  store i32 %81, ptr %16, align 4
  %82 = load i32, ptr %14, align 4
  %83 = add nsw i32 %82, 1
  store i32 %83, ptr %14, align 4
  br label %20

84:                                               ; preds = %20
  store i32 1, ptr @block_, align 4
  store i32 2, ptr %4, align 4
  %85 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 0, i8 0 }, ptr %4, 0
  store { ptr, i64, i32, i8, i8, i8, i8 } %85, ptr %3, align 8
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr getelementptr inbounds nuw (i8, ptr @block_, i64 4), i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 3, i64 4]] }, ptr %2, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %19, ptr %2, i32 48, i1 false)
  call void @_FortranAAssign(ptr %19, ptr %3, ptr @_QQclXb4219d587d042df93e1fe454b405c88e, i32 38)
  call void @__omp_offloading_fe00_20e307__QQmain_l40(ptr @block_, ptr getelementptr inbounds nuw (i8, ptr @block_, i64 4))
  call void @__omp_offloading_fe00_20e307__QQmain_l43(ptr @block_, ptr getelementptr inbounds nuw (i8, ptr @block_, i64 4))
  %86 = load i32, ptr @block_, align 4
  %87 = icmp ne i32 %86, 3
  %88 = call ptr @malloc(i64 12)
  br label %89

89:                                               ; preds = %93, %84
  %90 = phi i64 [ %113, %93 ], [ 1, %84 ]
  %91 = phi i64 [ %114, %93 ], [ 3, %84 ]
  %92 = icmp sgt i64 %91, 0
  br i1 %92, label %93, label %115

93:                                               ; preds = %89
  %94 = sub nsw i64 %90, 1
  %95 = mul nsw i64 %94, 1
  %96 = mul nsw i64 %95, 1
  %97 = add nsw i64 %96, 0
  %98 = getelementptr i32, ptr getelementptr inbounds nuw (i8, ptr @block_, i64 4), i64 %97
  %99 = sub nsw i64 %90, 1
  %100 = mul nsw i64 %99, 1
  %101 = mul nsw i64 %100, 1
  %102 = add nsw i64 %101, 0
  %103 = getelementptr i32, ptr @_QQroX3xi4X2, i64 %102
  %104 = load i32, ptr %98, align 4
  %105 = load i32, ptr %103, align 4
  %106 = icmp ne i32 %104, %105
  %107 = zext i1 %106 to i32
  %108 = sub nsw i64 %90, 1
  %109 = mul nsw i64 %108, 1
  %110 = mul nsw i64 %109, 1
  %111 = add nsw i64 %110, 0
  %112 = getelementptr i32, ptr %88, i64 %111
  store i32 %107, ptr %112, align 4
  %113 = add nsw i64 %90, 1
  %114 = sub i64 %91, 1
  br label %89

115:                                              ; preds = %89
  %116 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 14, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 3, i64 4]] }, ptr %88, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %116, ptr %1, align 8
  %117 = call i1 @_FortranAAny(ptr %1, ptr @_QQclXb4219d587d042df93e1fe454b405c88e, i32 47, i32 1)
  call void @free(ptr %88)
  %118 = or i1 %87, %117
  br i1 %118, label %119, label %120

119:                                              ; preds = %115
  call void @_FortranAStopStatement(i32 2, i1 true, i1 false)
  unreachable

120:                                              ; preds = %115
  %121 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr @_QQclX286129, i64 3, ptr null, i32 6, ptr @_QQclXb4219d587d042df93e1fe454b405c88e, i32 48)
  %122 = call i1 @_FortranAioOutputAscii(ptr %121, ptr @_QQclX6F6B, i64 2)
  %123 = call i32 @_FortranAioEndIoStatement(ptr %121)
  ret void
}

declare void @_FortranAAllocatableSetBounds(ptr, i32, i64, i64)

declare i32 @_FortranAAllocatableAllocateSource(ptr, ptr, i1 zeroext, ptr, ptr, i32)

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

declare void @_FortranAAssign(ptr, ptr, ptr, i32)

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #0

define internal void @__omp_offloading_fe00_20e307__QQmain_l40(ptr %0, ptr %1) {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
  %2 = load i32, ptr %0, align 4
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 12
  %4 = load i32, ptr %3, align 4
  %5 = add i32 %2, %4
  store i32 %5, ptr %0, align 4
  store i32 9, ptr %1, align 4
  br label %omp.region.cont

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

define internal void @__omp_offloading_fe00_20e307__QQmain_l43(ptr %0, ptr %1) {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
  %2 = load i32, ptr %0, align 4
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i32 %2, ptr %3, align 4
  br label %omp.region.cont

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

define internal void @__omp_offloading_fe00_20e307__QQmain_l28(ptr %0) {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
  %1 = call i32 @_QMmap_declare_target_dataPlook_up(i32 2)
  store i32 %1, ptr %0, align 4
  store i32 0, ptr @_QMmap_declare_target_dataEresident, align 4
  br label %omp.region.cont

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

attributes #0 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }

!llvm.module.flags = !{!0, !1}
!llvm.ident = !{!2}
!omp_offload.info = !{!3, !4, !5, !6}
!llvm.offloading.symbols = !{!7, !8, !9, !10}

!0 = !{i32 7, !"openmp", i32 52}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !{!"Debian flang version 22.1.8"}
!3 = !{i32 1, !"_QMmap_declare_target_dataEtable", i32 0, i32 3}
!4 = !{i32 1, !"_QMmap_declare_target_dataEresident", i32 0, i32 2}
!5 = !{i32 1, !"_QMmap_declare_target_dataElinked_table_decl_tgt_ref_ptr", i32 1, i32 1}
!6 = !{i32 1, !"_QMmap_declare_target_dataElinked_decl_tgt_ref_ptr", i32 1, i32 0}
!7 = !{ptr @.offloading.entry_name}
!8 = !{ptr @.offloading.entry_name.1}
!9 = !{ptr @.offloading.entry_name.2}
!10 = !{ptr @.offloading.entry_name.3}
