// A taskwait with dependences waits for those tasks alone; with nowait it only orders later ones.
// The event is fulfilled after both, so waiting for too much would hang.
// RUN: omp-run %s | FileCheck %s
// CHECK: waited for 1, ordered after 2

llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.func @omp_fulfill_event(i64)
llvm.mlir.global private constant @format("waited for %d, ordered after %d\0A\00")

llvm.func @main() -> i32 {
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %c2 = llvm.mlir.constant(2 : i32) : i32
  %x = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  %y = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  %z = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  %event = llvm.alloca %c1 x i64 : (i32) -> !llvm.ptr
  llvm.store %c0, %x : i32, !llvm.ptr
  llvm.store %c0, %y : i32, !llvm.ptr
  omp.parallel num_threads(%c2 : i32) {
    omp.single {
      omp.task depend(taskdependout -> %y : !llvm.ptr) detach(%event : !llvm.ptr) {
        omp.terminator
      }
      omp.task depend(taskdependout -> %x : !llvm.ptr) {
        llvm.store %c1, %x : i32, !llvm.ptr
        omp.terminator
      }
      "omp.taskwait"(%x) <{depend_kinds = [#omp<clause_task_depend(taskdependin)>]}> : (!llvm.ptr) -> ()
      %waited = llvm.load %x : !llvm.ptr -> i32
      "omp.taskwait"(%y, %z) <{
        depend_kinds = [#omp<clause_task_depend(taskdependin)>, #omp<clause_task_depend(taskdependout)>], nowait
      }> : (!llvm.ptr, !llvm.ptr) -> ()
      omp.task depend(taskdependin -> %z : !llvm.ptr) {
        %ordered = llvm.load %y : !llvm.ptr -> i32
        %format = llvm.mlir.addressof @format : !llvm.ptr
        %written = llvm.call @printf(%format, %waited, %ordered) vararg(!llvm.func<i32 (ptr, ...)>)
          : (!llvm.ptr, i32, i32) -> i32
        omp.terminator
      }
      llvm.store %c2, %y : i32, !llvm.ptr
      %handle = llvm.load %event : !llvm.ptr -> i64
      llvm.call @omp_fulfill_event(%handle) : (i64) -> ()
      omp.terminator
    }
    omp.terminator
  }
  llvm.return %c0 : i32
}
