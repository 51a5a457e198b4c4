// A captured scalar travels by value, unless one team may write it while another waits.
// RUN: omp-translate --offload %s | FileCheck %s

// The flags of a copy for the launch (0x81) if the address is not null, and those of a value (0x320).
// CHECK: select i1 {{.*}}, i64 129, i64 256
// CHECK-NOT: i64 129
// CHECK: store i64 800

llvm.func @add(%amount: !llvm.ptr, %total: !llvm.ptr) {
  %n = llvm.load %amount : !llvm.ptr -> i32
  %old = llvm.atomicrmw add %total, %n monotonic : !llvm.ptr, i32
  llvm.return
}

llvm.func @read_and_written(%x: !llvm.ptr, %y: !llvm.ptr) {
  %read = omp.map.info var_ptr(%x : !llvm.ptr, i32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr
  %written = omp.map.info var_ptr(%y : !llvm.ptr, i32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr
  omp.target map_entries(%read -> %a, %written -> %b : !llvm.ptr, !llvm.ptr) {
    omp.teams {
      llvm.call @add(%a, %b) : (!llvm.ptr, !llvm.ptr) -> ()
      omp.terminator
    }
    omp.terminator
  }
  llvm.return
}
