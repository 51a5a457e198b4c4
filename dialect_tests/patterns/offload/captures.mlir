// What only other front ends write: copies of any size, pointer members, and private variables without maps.
// RUN: cat %S/../Inputs/support.mlir %s > %t.mlir
// RUN: omp-run %t.mlir | FileCheck %s --match-full-lines
// RUN: omp-run --device=vgpu %t.mlir | FileCheck %s --match-full-lines

omp.private {type = firstprivate} @copied : i64 copy {
^bb0(%original: !llvm.ptr, %copy: !llvm.ptr):
  %value = llvm.load %original : !llvm.ptr -> i64
  llvm.store %value, %copy : i64, !llvm.ptr
  omp.yield(%copy : !llvm.ptr)
}

llvm.func @main() {
  %1 = llvm.mlir.constant(1 : i64) : i64
  %2 = llvm.mlir.constant(2 : i64) : i64
  %5 = llvm.mlir.constant(5 : i64) : i64
  %out = llvm.call @zeros(%1) : (i64) -> !llvm.ptr
  %big = llvm.call @zeros(%5) : (i64) -> !llvm.ptr
  %last = llvm.getelementptr %big[4] : (!llvm.ptr) -> !llvm.ptr, i64
  llvm.store %5, %last : i64, !llvm.ptr
  %m_out = omp.map.info var_ptr(%out : !llvm.ptr, i64) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr
  %m_big = omp.map.info var_ptr(%big : !llvm.ptr, !llvm.array<5 x i64>) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr
  omp.target nowait map_entries(%m_out -> %o, %m_big -> %b : !llvm.ptr, !llvm.ptr) private(@copied %last -> %p : !llvm.ptr) {
    %l = llvm.getelementptr %b[4] : (!llvm.ptr) -> !llvm.ptr, i64
    %x = llvm.load %l : !llvm.ptr -> i64
    llvm.call @add_to(%p, %x) : (!llvm.ptr, i64) -> ()
    %y = llvm.load %p : !llvm.ptr -> i64
    llvm.store %y, %l : i64, !llvm.ptr
    llvm.store %y, %o : i64, !llvm.ptr
    omp.terminator
  }
  omp.taskwait
  // CHECK:      10
  // CHECK-NEXT: 5
  llvm.call @show(%out) : (!llvm.ptr) -> ()
  llvm.call @show(%last) : (!llvm.ptr) -> ()

  // struct { i64 n; i64 *data; } s;  map(s.n, s.data[3:2])
  %s = llvm.call @zeros(%2) : (i64) -> !llvm.ptr
  %field = llvm.getelementptr %s[1] : (!llvm.ptr) -> !llvm.ptr, i64
  llvm.store %2, %s : i64, !llvm.ptr
  llvm.store %big, %field : !llvm.ptr, !llvm.ptr
  %3 = llvm.mlir.constant(3 : i64) : i64
  %part = omp.map.bounds lower_bound(%3 : i64) extent(%2 : i64)
  %m_n = omp.map.info var_ptr(%s : !llvm.ptr, i64) map_clauses(to) capture(ByRef) -> !llvm.ptr
  %m_data = omp.map.info var_ptr(%field : !llvm.ptr, i64) map_clauses(tofrom) capture(ByRef) var_ptr_ptr(%field : !llvm.ptr) bounds(%part) -> !llvm.ptr
  %m_s = omp.map.info var_ptr(%s : !llvm.ptr, !llvm.struct<(i64, ptr)>) map_clauses(tofrom) capture(ByRef) members(%m_n, %m_data : [0], [1] : !llvm.ptr, !llvm.ptr) -> !llvm.ptr {partial_map = true}
  omp.target map_entries(%m_n -> %n, %m_data -> %d, %m_s -> %whole : !llvm.ptr, !llvm.ptr, !llvm.ptr) {
    %count = llvm.load %n : !llvm.ptr -> i64
    %data = llvm.load %d : !llvm.ptr -> !llvm.ptr
    %l = llvm.getelementptr %data[4] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.call @add_to(%l, %count) : (!llvm.ptr, i64) -> ()
    omp.terminator
  }
  // CHECK-NEXT: 7
  llvm.call @show(%last) : (!llvm.ptr) -> ()

  // Flang 22 can list a mapped scalar as firstprivate too.
  %m_named = omp.map.info var_ptr(%out : !llvm.ptr, i64) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr {name = "out"}
  %m_copy = omp.map.info var_ptr(%out : !llvm.ptr, i64) map_clauses(to) capture(ByCopy) -> !llvm.ptr
  omp.target map_entries(%m_named -> %o, %m_copy -> %c : !llvm.ptr, !llvm.ptr) private(@copied %out -> %p [map_idx=1] : !llvm.ptr) {
    %x = llvm.load %p : !llvm.ptr -> i64
    llvm.call @add_to(%p, %x) : (!llvm.ptr, i64) -> ()
    omp.terminator
  }
  // CHECK-NEXT: 20
  llvm.call @show(%out) : (!llvm.ptr) -> ()
  llvm.return
}
