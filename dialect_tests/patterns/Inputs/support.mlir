// Put before a test with `cat`: @show prints the i64 at an address, and @add is a reduction.
llvm.mlir.global private constant @format("%ld\0A\00")
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.func @show(%address: !llvm.ptr) {
  %value = llvm.load %address : !llvm.ptr -> i64
  %format = llvm.mlir.addressof @format : !llvm.ptr
  llvm.call @printf(%format, %value) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64) -> i32
  llvm.return
}
omp.declare_reduction @add : i64 init {
^bb0(%original: i64):
  %zero = llvm.mlir.constant(0 : i64) : i64
  omp.yield(%zero : i64)
} combiner {
^bb0(%left: i64, %right: i64):
  %sum = llvm.add %left, %right : i64
  omp.yield(%sum : i64)
}
llvm.func @add_to(%address: !llvm.ptr, %amount: i64) {
  %old = llvm.load %address : !llvm.ptr -> i64
  %new = llvm.add %old, %amount : i64
  llvm.store %new, %address : i64, !llvm.ptr
  llvm.return
}
llvm.func @calloc(i64, i64) -> !llvm.ptr
llvm.func @zeros(%count: i64) -> !llvm.ptr {
  %size = llvm.mlir.constant(8 : i64) : i64
  %memory = llvm.call @calloc(%count, %size) : (i64, i64) -> !llvm.ptr
  llvm.return %memory : !llvm.ptr
}
