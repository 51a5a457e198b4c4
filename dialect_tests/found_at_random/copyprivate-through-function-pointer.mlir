// The other threads read a copyprivate variable, so it must leave its stack even if the call is indirect.
// RUN: cat %S/../patterns/Inputs/support.mlir %s > %t.mlir
// RUN: omp-run --check %t.mlir | FileCheck %s --match-full-lines

llvm.func @assign(%to: !llvm.ptr, %from: !llvm.ptr) {
  %value = llvm.load %from : !llvm.ptr -> i64
  llvm.store %value, %to : i64, !llvm.ptr
  llvm.return
}

llvm.func @agree(%own: !llvm.ptr) {
  omp.single copyprivate(%own -> @assign : !llvm.ptr) {
    %seven = llvm.mlir.constant(7 : i64) : i64
    llvm.store %seven, %own : i64, !llvm.ptr
    omp.terminator
  }
  llvm.return
}

llvm.func @main() {
  %one = llvm.mlir.constant(1 : i64) : i64
  %total = llvm.call @zeros(%one) : (i64) -> !llvm.ptr
  %map = omp.map.info var_ptr(%total : !llvm.ptr, i64) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr
  omp.target map_entries(%map -> %mapped : !llvm.ptr) {
    %three = llvm.mlir.constant(3 : i32) : i32
    omp.parallel num_threads(%three : i32) {
      %count = llvm.mlir.constant(1 : i64) : i64
      %own = llvm.alloca %count x i64 : (i64) -> !llvm.ptr
      %function = llvm.mlir.addressof @agree : !llvm.ptr
      llvm.call %function(%own) : !llvm.ptr, (!llvm.ptr) -> ()
      %value = llvm.load %own : !llvm.ptr -> i64
      %old = llvm.atomicrmw add %mapped, %value monotonic : !llvm.ptr, i64
      omp.terminator
    }
    omp.terminator
  }
  // CHECK: 21
  llvm.call @show(%total) : (!llvm.ptr) -> ()
  llvm.return
}
