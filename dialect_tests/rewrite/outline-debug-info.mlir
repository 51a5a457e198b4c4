// An outlined function gets a subprogram of its own, with its lines and the variables that it shares.
// RUN: omp-translate %s | FileCheck %s

#file = #llvm.di_file<"demo.f90" in ".">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #file, isOptimized = false, emissionKind = Full>
#integer = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#f = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "f", file = #file, line = 1, scopeLine = 1, subprogramFlags = Definition, type = #llvm.di_subroutine_type<>>
#total = #llvm.di_local_variable<scope = #f, name = "total", file = #file, line = 2, arg = 1, type = #integer>

// CHECK:     define internal void @f.omp.parallel({{.*}} !dbg ![[OUTLINED:[0-9]+]]
// CHECK:       #dbg_declare(ptr %{{.+}}, ![[VARIABLE:[0-9]+]], !DIExpression(DW_OP_deref)
// CHECK:       store i32 5, {{.*}} !dbg ![[LINE:[0-9]+]]
// CHECK:     distinct !DISubprogram(name: "f", {{.*}} unit: ![[UNIT:[0-9]+]]
// CHECK-DAG: ![[OUTLINED]] = distinct !DISubprogram(name: "f.omp.parallel", {{.*}} line: 3, {{.*}} unit: ![[UNIT]]
// CHECK-DAG: ![[VARIABLE]] = !DILocalVariable(name: "total", scope: ![[OUTLINED]]
// CHECK-DAG: ![[LINE]] = !DILocation(line: 4, column: 5, scope: ![[OUTLINED]])
llvm.func @f(%total: !llvm.ptr) {
  llvm.intr.dbg.declare #total = %total : !llvm.ptr loc("demo.f90":2:3)
  omp.parallel {
    %five = llvm.mlir.constant(5 : i32) : i32
    llvm.store %five, %total : i32, !llvm.ptr loc("demo.f90":4:5)
    omp.terminator
  } loc("demo.f90":3:3)
  llvm.return
} loc(fused<#f>["demo.f90":1:1])
