// A task that cancels its group, and those that are discarded after it, still release their copies.
// RUN: env OMP_CANCELLATION=true omp-run %s | FileCheck %s --check-prefix=ON
// RUN: env OMP_CANCELLATION=false omp-run %s | FileCheck %s --check-prefix=OFF
// ON: finished 0, released 12
// OFF: finished 24, released 12

llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.mlir.global private constant @format("finished %d, released %d\0A\00")
llvm.mlir.global private @released(0 : i32) : i32

omp.private {type = private} @counted : i32 init {
^bb0(%original: !llvm.ptr, %storage: !llvm.ptr):
  %c1 = llvm.mlir.constant(1 : i32) : i32
  llvm.store %c1, %storage : i32, !llvm.ptr
  omp.yield(%storage : !llvm.ptr)
} dealloc {
^bb0(%copy: !llvm.ptr):
  %one = llvm.load %copy : !llvm.ptr -> i32
  %released = llvm.mlir.addressof @released : !llvm.ptr
  %old = llvm.atomicrmw add %released, %one monotonic : !llvm.ptr, i32
  omp.yield
}

llvm.func @main() -> i32 {
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %c2 = llvm.mlir.constant(2 : i32) : i32
  %c4 = llvm.mlir.constant(4 : i32) : i32
  %c10 = llvm.mlir.constant(10 : i32) : i32
  %finished = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  llvm.store %c0, %finished : i32, !llvm.ptr
  omp.parallel num_threads(%c2 : i32) {
    omp.taskgroup {
      omp.task depend(taskdependout -> %finished : !llvm.ptr) private(@counted %finished -> %x : !llvm.ptr) {
        omp.cancel cancellation_construct_type(taskgroup)
        %old = llvm.atomicrmw add %finished, %c1 monotonic : !llvm.ptr, i32
        omp.terminator
      }
      omp.task depend(taskdependin -> %finished : !llvm.ptr) private(@counted %finished -> %x : !llvm.ptr) {
        %old = llvm.atomicrmw add %finished, %c1 monotonic : !llvm.ptr, i32
        omp.terminator
      }
      omp.terminator
    }
    omp.taskloop num_tasks(%c4 : i32) private(@counted %finished -> %x : !llvm.ptr) {
      omp.loop_nest (%i) : i32 = (%c0) to (%c10) step (%c1) {
        omp.cancel cancellation_construct_type(taskgroup)
        %old = llvm.atomicrmw add %finished, %c1 monotonic : !llvm.ptr, i32
        omp.yield
      }
    }
    omp.terminator
  }
  %address = llvm.mlir.addressof @released : !llvm.ptr
  %released = llvm.load %address : !llvm.ptr -> i32
  %count = llvm.load %finished : !llvm.ptr -> i32
  %format = llvm.mlir.addressof @format : !llvm.ptr
  %written = llvm.call @printf(%format, %count, %released) vararg(!llvm.func<i32 (ptr, ...)>)
    : (!llvm.ptr, i32, i32) -> i32
  llvm.return %c0 : i32
}
