// Target tasks take part in a task reduction, and use memory from `omp.target_allocmem`.
// RUN: cat %S/../Inputs/support.mlir %s > %t.mlir
// RUN: omp-translate %t.mlir | not grep -e __tgt_ -e omp_target_
// RUN: omp-run %t.mlir | FileCheck %s --match-full-lines
// RUN: omp-run --device=vgpu %t.mlir | FileCheck %s --match-full-lines

llvm.func @main() {
  %1 = llvm.mlir.constant(1 : i64) : i64
  %4 = llvm.mlir.constant(4 : i64) : i64
  %device = llvm.mlir.constant(0 : i32) : i32
  %total = llvm.call @zeros(%1) : (i64) -> !llvm.ptr
  %extent = builtin.unrealized_conversion_cast %4 : i64 to index
  %bits = omp.target_allocmem %device : i32, i64, %extent
  %memory = llvm.inttoptr %bits : i64 to !llvm.ptr
  %m = omp.map.info var_ptr(%memory : !llvm.ptr, i64) map_clauses(to) capture(ByRef) -> !llvm.ptr
  omp.target has_device_addr(%m -> %d : !llvm.ptr) {
    %7 = llvm.mlir.constant(7 : i64) : i64
    %last = llvm.getelementptr %d[3] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %7, %last : i64, !llvm.ptr
    omp.terminator
  }
  omp.parallel num_threads(%4 : i64) {
    omp.single {
      omp.taskgroup task_reduction(@add %total -> %sum : !llvm.ptr) {
        omp.target nowait has_device_addr(%m -> %d : !llvm.ptr) in_reduction(@add %sum -> %part : !llvm.ptr) {
          %last = llvm.getelementptr %d[3] : (!llvm.ptr) -> !llvm.ptr, i64
          %x = llvm.load %last : !llvm.ptr -> i64
          llvm.call @add_to(%part, %x) : (!llvm.ptr, i64) -> ()
          omp.terminator
        }
        omp.task in_reduction(@add %sum -> %part : !llvm.ptr) {
          llvm.call @add_to(%part, %4) : (!llvm.ptr, i64) -> ()
          omp.terminator
        }
        omp.terminator
      }
      omp.terminator
    }
    omp.terminator
  }
  omp.target_freemem %device, %bits : i32, i64
  // CHECK: 11
  llvm.call @show(%total) : (!llvm.ptr) -> ()
  llvm.return
}
