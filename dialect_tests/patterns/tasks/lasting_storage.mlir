// Allocas of an init region belong to each task, whatever their size, and every copy is released once.
// RUN: env OMP_NUM_THREADS=3 omp-run %s | FileCheck %s
// CHECK: total 2460 inits 40 copies 40 deallocs 40

llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.mlir.global private constant @format("total %d inits %d copies %d deallocs %d\0A\00")
llvm.mlir.global private @counts(dense<0> : tensor<4xi32>) : !llvm.array<4 x i32>

llvm.func @count(%which: i32, %amount: i32) {
  %counts = llvm.mlir.addressof @counts : !llvm.ptr
  %counter = llvm.getelementptr %counts[%which] : (!llvm.ptr, i32) -> !llvm.ptr, i32
  %old = llvm.atomicrmw add %counter, %amount monotonic : !llvm.ptr, i32
  llvm.return
}

// The copy of a number n is two pointers: to n, and to an array of n elements that ends in 2 * n.
omp.private {type = firstprivate} @indirect : !llvm.array<2 x ptr> init {
^bb0(%original: !llvm.ptr, %storage: !llvm.ptr):
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %n = llvm.load %original : !llvm.ptr -> i32
  %fixed = llvm.alloca %c1 x i32 {alignment = 32} : (i32) -> !llvm.ptr
  %array = llvm.alloca %n x i32 : (i32) -> !llvm.ptr
  %past = llvm.getelementptr %array[%n] : (!llvm.ptr, i32) -> !llvm.ptr, i32
  %last = llvm.getelementptr %past[-1] : (!llvm.ptr) -> !llvm.ptr, i32
  %second = llvm.getelementptr %storage[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
  llvm.store %fixed, %storage : !llvm.ptr, !llvm.ptr
  llvm.store %last, %second : !llvm.ptr, !llvm.ptr
  llvm.call @count(%c1, %c1) : (i32, i32) -> ()
  omp.yield(%storage : !llvm.ptr)
} copy {
^bb0(%original: !llvm.ptr, %copy: !llvm.ptr):
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %c2 = llvm.mlir.constant(2 : i32) : i32
  %n = llvm.load %original : !llvm.ptr -> i32
  %twice = llvm.add %n, %n : i32
  %both = llvm.load %copy : !llvm.ptr -> !llvm.array<2 x ptr>
  %fixed = llvm.extractvalue %both[0] : !llvm.array<2 x ptr>
  %last = llvm.extractvalue %both[1] : !llvm.array<2 x ptr>
  llvm.store %n, %fixed : i32, !llvm.ptr
  llvm.store %twice, %last : i32, !llvm.ptr
  llvm.call @count(%c2, %c1) : (i32, i32) -> ()
  omp.yield(%copy : !llvm.ptr)
} dealloc {
^bb0(%copy: !llvm.ptr):
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %c3 = llvm.mlir.constant(3 : i32) : i32
  %both = llvm.load %copy : !llvm.ptr -> !llvm.array<2 x ptr>
  %fixed = llvm.extractvalue %both[0] : !llvm.array<2 x ptr>
  %last = llvm.extractvalue %both[1] : !llvm.array<2 x ptr>
  %n = llvm.load %fixed : !llvm.ptr -> i32
  %twice = llvm.load %last : !llvm.ptr -> i32
  %sum = llvm.add %n, %twice : i32
  llvm.call @count(%c0, %sum) : (i32, i32) -> ()
  llvm.call @count(%c3, %c1) : (i32, i32) -> ()
  omp.yield
}

llvm.func @spawn(%n: i32) {
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %c30 = llvm.mlir.constant(30 : i32) : i32
  %x = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  llvm.store %n, %x : i32, !llvm.ptr
  %deferred = llvm.icmp "sgt" %n, %c1 : i32
  %as_loop = llvm.icmp "sgt" %n, %c30 : i32
  llvm.cond_br %as_loop, ^loop, ^task
^task:
  omp.task if(%deferred) private(@indirect %x -> %copy : !llvm.ptr) {
    omp.terminator
  }
  llvm.return
^loop:
  omp.taskloop nogroup num_tasks(%c1 : i32) private(@indirect %x -> %copy : !llvm.ptr) {
    omp.loop_nest (%i) : i32 = (%c1) to (%c30) step (%c1) {
      omp.yield
    }
  }
  llvm.return
}

llvm.func @main() -> i32 {
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %c40 = llvm.mlir.constant(40 : i32) : i32
  omp.parallel {
    omp.wsloop {
      omp.loop_nest (%n) : i32 = (%c1) to (%c40) inclusive step (%c1) {
        llvm.call @spawn(%n) : (i32) -> ()
        omp.yield
      }
    }
    omp.terminator
  }
  %address = llvm.mlir.addressof @counts : !llvm.ptr
  %counts = llvm.load %address : !llvm.ptr -> !llvm.array<4 x i32>
  %total = llvm.extractvalue %counts[0] : !llvm.array<4 x i32>
  %inits = llvm.extractvalue %counts[1] : !llvm.array<4 x i32>
  %copies = llvm.extractvalue %counts[2] : !llvm.array<4 x i32>
  %deallocs = llvm.extractvalue %counts[3] : !llvm.array<4 x i32>
  %format = llvm.mlir.addressof @format : !llvm.ptr
  %written = llvm.call @printf(%format, %total, %inits, %copies, %deallocs) vararg(!llvm.func<i32 (ptr, ...)>)
    : (!llvm.ptr, i32, i32, i32, i32) -> i32
  llvm.return %c0 : i32
}
