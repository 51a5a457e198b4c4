// What cannot be lowered is an error at its place.
// RUN: omp-translate --split-input-file --verify-diagnostics %s

llvm.func @zero_step(%n: i32) {
  %zero = llvm.mlir.constant(0 : i32) : i32
  omp.wsloop {
    // expected-error @below {{a loop's step cannot be zero}}
    omp.loop_nest (%i) : i32 = (%zero) to (%n) step (%zero) {
      omp.yield
    }
  }
  llvm.return
}

// -----

llvm.func @real_chunk(%n: i32, %chunk: f32) {
  // expected-error @below {{needs an integer for 'schedule_chunk', not f32}}
  omp.wsloop schedule(dynamic = %chunk : f32) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  llvm.return
}

// -----

llvm.func @not_a_global(%x: !llvm.ptr) {
  // expected-error @below {{must be the address of a global}}
  %own = omp.threadprivate %x : !llvm.ptr -> !llvm.ptr
  llvm.return
}

// -----

// expected-error @below {{the attribute 'omp.unheard_of' cannot be lowered}}
llvm.func @unknown_attribute() attributes {omp.unheard_of}

// -----

llvm.func @early_return() {
  omp.critical {
    // expected-error @below {{an OpenMP region cannot return from its function}}
    llvm.return
  }
  llvm.return
}
