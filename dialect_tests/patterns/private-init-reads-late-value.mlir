// The init region reads a value that is defined just before the construct, inside a loop, after an entry
// block that ends in a conditional branch. Its own alloca still goes to the entry block.
// RUN: omp-translate %s | FileCheck %s

llvm.func @next() -> !llvm.ptr
llvm.func @keep(!llvm.ptr)

omp.private {type = private} @sized : i64 init {
^bb0(%original: !llvm.ptr, %copy: !llvm.ptr):
  %size = llvm.load %original : !llvm.ptr -> i64
  %zero = llvm.mlir.constant(0 : i64) : i64
  %is_empty = llvm.icmp "eq" %size, %zero : i64
  llvm.cond_br %is_empty, ^empty, ^full
^full:
  %four = llvm.mlir.constant(4 : i64) : i64
  %scratch = llvm.alloca %four x i16 : (i64) -> !llvm.ptr
  omp.yield(%scratch : !llvm.ptr)
^empty:
  omp.yield(%copy : !llvm.ptr)
}

// CHECK-LABEL: define void @f(
// CHECK-NEXT:  omp.alloc:
// CHECK-NEXT:    %[[COPY:.+]] = alloca i64
// CHECK-NEXT:    %[[SCRATCH:.+]] = alloca i16, i64 4
// CHECK-NOT:     alloca
// CHECK:         %[[LATE:.+]] = call ptr @next()
// CHECK:       omp.private.init:
// CHECK-NEXT:    load i64, ptr %[[LATE]]
// CHECK-NOT:     alloca
// CHECK:         %[[CHOSEN:.+]] = phi ptr
// CHECK:         call void @keep(ptr %[[CHOSEN]])
llvm.func @f(%again: i1, %n: i32) {
  %one = llvm.mlir.constant(1 : i32) : i32
  llvm.cond_br %again, ^loop, ^done
^loop:
  %late = llvm.call @next() : () -> !llvm.ptr
  omp.wsloop private(@sized %late -> %copy : !llvm.ptr) {
    omp.loop_nest (%i) : i32 = (%one) to (%n) step (%one) {
      llvm.call @keep(%copy) : (!llvm.ptr) -> ()
      omp.yield
    }
  }
  llvm.cond_br %again, ^loop, ^done
^done:
  llvm.return
}
