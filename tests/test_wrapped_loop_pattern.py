"""A caller's pattern for a loop wrapper can hand the loop on to ours."""

import numpy as np

import lowering
from lowering.extension import Pattern, builtin_pattern

FILL = """
llvm.func @fill(%p: !llvm.ptr) {
  %zero = llvm.mlir.constant(0 : i64) : i64
  %one = llvm.mlir.constant(1 : i64) : i64
  %count = llvm.mlir.constant(4 : i64) : i64
  omp.wsloop {
    omp.loop_nest (%i) : i64 = (%zero) to (%count) step (%one) {
      %at = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i64
      llvm.store %i, %at : i64, !llvm.ptr
      omp.yield
    }
  }
  llvm.return
}
"""


def test_our_loop_pattern_runs_inside_a_callers():
    class Watch(Pattern):
        op_name = "omp.wsloop"

        def rewrite(self, op, b):
            builtin_pattern(self.op_name).rewrite(op, b)

    values = np.zeros(4, np.int64)
    lowering.jit(FILL, patterns=[Watch()]).fill(values)
    assert list(values) == [0, 1, 2, 3]
