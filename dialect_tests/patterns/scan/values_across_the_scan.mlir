// Values from before the scan are right after it, and inputs are combined in order: this joins digits.
// RUN: env OMP_NUM_THREADS=1 omp-run %s | FileCheck %s
// RUN: env OMP_NUM_THREADS=3 omp-run %s | FileCheck %s
// CHECK:      91 1 9
// CHECK-NEXT: 914 4 91
// CHECK-NEXT: 9143 3 912
// CHECK-NEXT: 91438 8 9123
// CHECK-NEXT: 914385 5 91234
// CHECK-NEXT: 914385 912345 0

llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @free(!llvm.ptr)
llvm.mlir.global private constant @format("%d %d %d\0A\00")
llvm.mlir.global private @live_copies(0 : i32) : i32

llvm.func @print(%a: i32, %b: i32, %c: i32) {
  %format = llvm.mlir.addressof @format : !llvm.ptr
  %written = llvm.call @printf(%format, %a, %b, %c) vararg(!llvm.func<i32 (ptr, ...)>)
    : (!llvm.ptr, i32, i32, i32) -> i32
  llvm.return
}

llvm.func @join(%left: i32, %right: i32) -> i32 {
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %c10 = llvm.mlir.constant(10 : i32) : i32
  llvm.br ^test(%left, %right : i32, i32)
^test(%shifted: i32, %rest: i32):
  %more = llvm.icmp "ne" %rest, %c0 : i32
  %further = llvm.mul %shifted, %c10 : i32
  %less = llvm.udiv %rest, %c10 : i32
  llvm.cond_br %more, ^test(%further, %less : i32, i32), ^done
^done:
  %joined = llvm.add %shifted, %right : i32
  llvm.return %joined : i32
}

omp.declare_reduction @digits : i32 init {
^bb0(%original: i32):
  %none = llvm.mlir.constant(0 : i32) : i32
  omp.yield(%none : i32)
} combiner {
^bb0(%left: i32, %right: i32):
  %joined = llvm.call @join(%left, %right) : (i32, i32) -> i32
  omp.yield(%joined : i32)
}

omp.declare_reduction @digits_on_heap : !llvm.ptr init {
^bb0(%original: !llvm.ptr):
  %none = llvm.mlir.constant(0 : i32) : i32
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %size = llvm.mlir.constant(4 : i64) : i64
  %live = llvm.mlir.addressof @live_copies : !llvm.ptr
  %old = llvm.atomicrmw add %live, %c1 monotonic : !llvm.ptr, i32
  %copy = llvm.call @malloc(%size) : (i64) -> !llvm.ptr
  llvm.store %none, %copy : i32, !llvm.ptr
  omp.yield(%copy : !llvm.ptr)
} combiner {
^bb0(%into: !llvm.ptr, %other: !llvm.ptr):
  %left = llvm.load %into : !llvm.ptr -> i32
  %right = llvm.load %other : !llvm.ptr -> i32
  %joined = llvm.call @join(%left, %right) : (i32, i32) -> i32
  llvm.store %joined, %into : i32, !llvm.ptr
  omp.yield(%into : !llvm.ptr)
} cleanup {
^bb0(%copy: !llvm.ptr):
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %live = llvm.mlir.addressof @live_copies : !llvm.ptr
  %old = llvm.atomicrmw sub %live, %c1 monotonic : !llvm.ptr, i32
  llvm.call @free(%copy) : (!llvm.ptr) -> ()
  omp.yield
}

llvm.func @main() -> i32 {
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %c5 = llvm.mlir.constant(5 : i32) : i32
  %c6 = llvm.mlir.constant(6 : i32) : i32
  %c9 = llvm.mlir.constant(9 : i32) : i32
  %x = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  %y = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  %rows = llvm.alloca %c6 x !llvm.array<3 x i32> : (i32) -> !llvm.ptr
  llvm.store %c9, %x : i32, !llvm.ptr
  llvm.store %c9, %y : i32, !llvm.ptr
  omp.parallel {
    omp.wsloop nowait reduction(mod: inscan, @digits %x -> %run : !llvm.ptr) {
      omp.loop_nest (%i) : i32 = (%c1) to (%c6) step (%c1) {
        %row = llvm.getelementptr %rows[%i] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.array<3 x i32>
        %is_odd = llvm.trunc %i : i32 to i1
        llvm.cond_br %is_odd, ^input(%i : i32), ^even
      ^even:
        %twice = llvm.add %i, %i : i32
        llvm.br ^input(%twice : i32)
      ^input(%digit: i32):
        llvm.store %digit, %run : i32, !llvm.ptr
        omp.scan inclusive(%run : !llvm.ptr)
        %prefix = llvm.load %run : !llvm.ptr -> i32
        %second = llvm.getelementptr %row[1] : (!llvm.ptr) -> !llvm.ptr, i32
        llvm.store %prefix, %row : i32, !llvm.ptr
        llvm.store %digit, %second : i32, !llvm.ptr
        omp.yield
      }
    }
    omp.wsloop reduction(mod: inscan, byref @digits_on_heap %y -> %run : !llvm.ptr) {
      omp.loop_nest (%i) : i32 = (%c0) to (%c5) step (%c1) {
        %digit = llvm.add %i, %c1 : i32
        %field = llvm.getelementptr %run[0] : (!llvm.ptr) -> !llvm.ptr, i32
        %third = llvm.getelementptr %rows[%digit, 2] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.array<3 x i32>
        %prefix = llvm.load %field : !llvm.ptr -> i32
        llvm.store %prefix, %third : i32, !llvm.ptr
        omp.scan exclusive(%run : !llvm.ptr)
        llvm.store %digit, %field : i32, !llvm.ptr
        omp.yield
      }
    }
    omp.terminator
  }
  omp.wsloop {
    omp.loop_nest (%i) : i32 = (%c1) to (%c6) step (%c1) {
      %address = llvm.getelementptr %rows[%i] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.array<3 x i32>
      %row = llvm.load %address : !llvm.ptr -> !llvm.array<3 x i32>
      %a = llvm.extractvalue %row[0] : !llvm.array<3 x i32>
      %b = llvm.extractvalue %row[1] : !llvm.array<3 x i32>
      %c = llvm.extractvalue %row[2] : !llvm.array<3 x i32>
      llvm.call @print(%a, %b, %c) : (i32, i32, i32) -> ()
      omp.yield
    }
  }
  %live = llvm.mlir.addressof @live_copies : !llvm.ptr
  %leaked = llvm.load %live : !llvm.ptr -> i32
  %all_x = llvm.load %x : !llvm.ptr -> i32
  %all_y = llvm.load %y : !llvm.ptr -> i32
  llvm.call @print(%all_x, %all_y, %leaked) : (i32, i32, i32) -> ()
  llvm.return %c0 : i32
}
