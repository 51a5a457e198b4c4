// Tasks join the reduction of a parallel region, a loop or sections, by the copy's name or the original's.
// RUN: env OMP_NUM_THREADS=1 omp-run %s | FileCheck %s
// RUN: env OMP_NUM_THREADS=4 omp-run %s | FileCheck %s
// CHECK: parallel 21, loop 10100, sections 202, taskloop simd 5050

llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @free(!llvm.ptr)
llvm.mlir.global private constant @format("parallel %d, loop %d, sections %d, taskloop simd %d\0A\00")

omp.declare_reduction @add : i32 init {
^bb0(%original: i32):
  %zero = llvm.mlir.constant(0 : i32) : i32
  omp.yield(%zero : i32)
} combiner {
^bb0(%left: i32, %right: i32):
  %sum = llvm.add %left, %right : i32
  omp.yield(%sum : i32)
}

omp.declare_reduction @add_on_heap : !llvm.ptr init {
^bb0(%original: !llvm.ptr):
  %zero = llvm.mlir.constant(0 : i32) : i32
  %size = llvm.mlir.constant(4 : i64) : i64
  %copy = llvm.call @malloc(%size) : (i64) -> !llvm.ptr
  llvm.store %zero, %copy : i32, !llvm.ptr
  omp.yield(%copy : !llvm.ptr)
} combiner {
^bb0(%left: !llvm.ptr, %right: !llvm.ptr):
  %amount = llvm.load %right : !llvm.ptr -> i32
  llvm.call @bump(%left, %amount) : (!llvm.ptr, i32) -> ()
  omp.yield(%left : !llvm.ptr)
} cleanup {
^bb0(%copy: !llvm.ptr):
  llvm.call @free(%copy) : (!llvm.ptr) -> ()
  omp.yield
}

llvm.func @bump(%x: !llvm.ptr, %amount: i32) {
  %old = llvm.load %x : !llvm.ptr -> i32
  %new = llvm.add %old, %amount : i32
  llvm.store %new, %x : i32, !llvm.ptr
  llvm.return
}

llvm.func @bump_in_task(%x: !llvm.ptr, %amount: i32) {
  omp.task in_reduction(@add %x -> %copy : !llvm.ptr) {
    llvm.call @bump(%copy, %amount) : (!llvm.ptr, i32) -> ()
    omp.terminator
  }
  llvm.return
}

llvm.func @main() -> i32 {
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %c3 = llvm.mlir.constant(3 : i32) : i32
  %c100 = llvm.mlir.constant(100 : i32) : i32
  %a = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  %b = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  %c = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  %d = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  llvm.store %c0, %a : i32, !llvm.ptr
  llvm.store %c0, %b : i32, !llvm.ptr
  llvm.store %c1, %c : i32, !llvm.ptr
  llvm.store %c0, %d : i32, !llvm.ptr
  omp.parallel num_threads(%c3 : i32) reduction(mod: task, @add %a -> %own : !llvm.ptr) {
    llvm.call @bump(%own, %c1) : (!llvm.ptr, i32) -> ()
    llvm.call @bump_in_task(%own, %c3) : (!llvm.ptr, i32) -> ()
    llvm.call @bump_in_task(%a, %c3) : (!llvm.ptr, i32) -> ()
    omp.terminator
  }
  omp.parallel {
    omp.wsloop reduction(mod: task, byref @add_on_heap %b -> %own : !llvm.ptr) {
      omp.loop_nest (%i) : i32 = (%c1) to (%c100) inclusive step (%c1) {
        omp.task in_reduction(byref @add_on_heap %own -> %copy : !llvm.ptr) {
          llvm.call @bump(%copy, %i) : (!llvm.ptr, i32) -> ()
          llvm.call @bump_in_task(%copy, %i) : (!llvm.ptr, i32) -> ()
          omp.terminator
        }
        omp.yield
      }
    }
    omp.sections reduction(mod: task, @add %c -> %own : !llvm.ptr) {
      omp.section {
      ^bb0(%first: !llvm.ptr):
        llvm.call @bump_in_task(%first, %c100) : (!llvm.ptr, i32) -> ()
        llvm.call @bump(%first, %c1) : (!llvm.ptr, i32) -> ()
        omp.terminator
      }
      omp.section {
      ^bb0(%second: !llvm.ptr):
        llvm.call @bump_in_task(%second, %c100) : (!llvm.ptr, i32) -> ()
        omp.terminator
      }
      omp.terminator
    }
    omp.single {
      omp.taskloop reduction(@add %d -> %of_task : !llvm.ptr) {
        omp.simd reduction(@add %of_task -> %of_lane : !llvm.ptr) {
          omp.loop_nest (%i) : i32 = (%c1) to (%c100) inclusive step (%c1) {
            llvm.call @bump(%of_lane, %i) : (!llvm.ptr, i32) -> ()
            omp.yield
          }
        } {omp.composite}
      } {omp.composite}
      omp.terminator
    }
    omp.terminator
  }
  %of_parallel = llvm.load %a : !llvm.ptr -> i32
  %of_loop = llvm.load %b : !llvm.ptr -> i32
  %of_sections = llvm.load %c : !llvm.ptr -> i32
  %of_taskloop = llvm.load %d : !llvm.ptr -> i32
  %format = llvm.mlir.addressof @format : !llvm.ptr
  %written = llvm.call @printf(%format, %of_parallel, %of_loop, %of_sections, %of_taskloop)
    vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32, i32, i32, i32) -> i32
  llvm.return %c0 : i32
}
