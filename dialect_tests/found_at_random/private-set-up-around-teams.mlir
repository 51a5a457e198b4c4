// Every team runs the code around `teams`, so a private copy that is set up there stays each team's own.
// RUN: omp-run --check %s | FileCheck %s
// CHECK: 21
omp.private {type = private} @own : i32
llvm.mlir.global private constant @format("%d\0A\00")
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.func @main() {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %one = llvm.mlir.constant(1 : i32) : i32
  %step = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %total = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.store %zero, %total : i32, !llvm.ptr
  %map = omp.map.info var_ptr(%total : !llvm.ptr, i32) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr
  omp.target map_entries(%map -> %sum : !llvm.ptr) private(@own %step -> %copy : !llvm.ptr) {
    %three = llvm.mlir.constant(3 : i32) : i32
    %seven = llvm.mlir.constant(7 : i32) : i32
    llvm.store %seven, %copy : i32, !llvm.ptr
    omp.teams num_teams(to %three : i32) {
      %amount = llvm.load %copy : !llvm.ptr -> i32
      %old = llvm.atomicrmw add %sum, %amount monotonic : !llvm.ptr, i32
      omp.terminator
    }
    omp.terminator
  }
  %format = llvm.mlir.addressof @format : !llvm.ptr
  %result = llvm.load %total : !llvm.ptr -> i32
  llvm.call @printf(%format, %result) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
  llvm.return
}
