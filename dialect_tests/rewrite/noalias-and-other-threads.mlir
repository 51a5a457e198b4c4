// RUN: omp-translate %s | FileCheck %s
// An argument keeps `noalias` unless another thread may change it during the call.

llvm.func @elsewhere()
llvm.func @sin(f64) -> f64
llvm.func @pure() attributes {fir.proc_attrs = #fir.proc_attrs<elemental, pure>}
llvm.func @waits() {
  omp.barrier
  llvm.return
}

// CHECK: define void @alone(ptr noalias captures(none) %0,
llvm.func @alone(%x: !llvm.ptr {llvm.noalias, llvm.nocapture}, %v: f64) {
  %s = llvm.call @sin(%v) : (f64) -> f64
  llvm.call @pure() : () -> ()
  llvm.return
}

// CHECK: define void @own_team(ptr noalias captures(none) %0)
llvm.func @own_team(%x: !llvm.ptr {llvm.noalias, llvm.nocapture}) {
  omp.parallel {
    llvm.call @waits() : () -> ()
    omp.terminator
  }
  llvm.return
}

// CHECK: define void @counts(ptr %0, ptr noalias %1)
llvm.func @counts(%counter: !llvm.ptr {llvm.noalias}, %x: !llvm.ptr {llvm.noalias}) {
  %v = llvm.load %x : !llvm.ptr -> i32
  omp.atomic.write %counter = %v : !llvm.ptr, i32
  llvm.return
}

// CHECK: define void @callers_team(ptr captures(none) %0)
llvm.func @callers_team(%x: !llvm.ptr {llvm.noalias, llvm.nocapture}) {
  llvm.call @waits() : () -> ()
  llvm.return
}

// CHECK: define void @other_file(ptr %0)
// CHECK-NEXT: call void @elsewhere(){{$}}
#domain = #llvm.alias_scope_domain<id = distinct[0]<>>
#scope = #llvm.alias_scope<id = distinct[1]<>, domain = #domain>
llvm.func @other_file(%x: !llvm.ptr {llvm.noalias, llvm.nocapture}) {
  llvm.call @elsewhere() {noalias_scopes = [#scope]} : () -> ()
  llvm.return
}
