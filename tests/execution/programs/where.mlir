// Needs no Fortran runtime. Exits with 42 from the host and 43 from a device.
module {
  llvm.func @omp_is_initial_device() -> i32
  llvm.func @main() -> i32 {
    %one = llvm.mlir.constant(1 : i64) : i64
    %result = llvm.alloca %one x i32 : (i64) -> !llvm.ptr
    %map = omp.map.info var_ptr(%result : !llvm.ptr, i32) map_clauses(from) capture(ByRef) -> !llvm.ptr {name = "result"}
    omp.target map_entries(%map -> %mapped : !llvm.ptr) {
      %on_host = llvm.call @omp_is_initial_device() : () -> i32
      %base = llvm.mlir.constant(43 : i32) : i32
      %value = llvm.sub %base, %on_host : i32
      llvm.store %value, %mapped : i32, !llvm.ptr
      omp.terminator
    }
    %status = llvm.load %result : !llvm.ptr -> i32
    llvm.return %status : i32
  }
}
