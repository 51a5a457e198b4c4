// RUN: omp-translate --offload --split-input-file --verify-diagnostics %s

llvm.func @teams_from_device_memory(%x: !llvm.ptr) {
  %m = omp.map.info var_ptr(%x : !llvm.ptr, i32) map_clauses(to) capture(ByRef) -> !llvm.ptr
  omp.target map_entries(%m -> %a : !llvm.ptr) {
    %n = llvm.load %a : !llvm.ptr -> i32
    // expected-error @+1 {{the host must know 'num_teams_upper' to launch the kernel}}
    omp.teams num_teams(to %n : i32) { omp.terminator }
    omp.terminator
  }
  llvm.return
}

// -----

llvm.func @missing_mapper(%x: !llvm.ptr) {
  // expected-error @+1 {{invalid mapper id}}
  %m = omp.map.info var_ptr(%x : !llvm.ptr, i32) map_clauses(to) capture(ByRef) mapper(@none) -> !llvm.ptr
  omp.target_enter_data map_entries(%m : !llvm.ptr)
  llvm.return
}

// -----

llvm.func @map_type(%x: !llvm.ptr) {
  // expected-error @+1 {{the map type 'ref_ptee' cannot be lowered}}
  %m = omp.map.info var_ptr(%x : !llvm.ptr, i32) map_clauses(to, ref_ptee) capture(ByRef) -> !llvm.ptr
  omp.target_enter_data map_entries(%m : !llvm.ptr)
  llvm.return
}
