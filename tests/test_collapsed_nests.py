"""A collapsed nest whose iterations are dealt out singly, as on a GPU, steps its indices by carries."""

import itertools
import random

import numpy as np
import pytest

import lowering

_CAPACITY = 400


def _module(width):
    """`visit` logs each iteration's three variables in its thread's row of `log`, after a count."""
    type, cast = f"i{width}", ("trunc", "sext") if width < 64 else ("sext", "trunc")
    names = [f"{part}{depth}" for part in ("low", "high", "step") for depth in range(3)]
    lows, highs, steps = (", ".join(f"%{name}" for name in names[at : at + 3]) for at in (0, 3, 6))
    bounds = "\n".join(f"%{name} = llvm.{cast[0]} %given_{name} : i64 to {type}" for name in names)
    logged = "\n".join(
        f"""%wide{depth} = llvm.{cast[1]} %v{depth} : {type} to i64
        %at{depth} = llvm.getelementptr %row[%count, {depth}]
          : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<3 x i64>
        llvm.store %wide{depth}, %at{depth} : i64, !llvm.ptr"""
        for depth in range(3)
    )
    return f"""
    llvm.func @omp_get_thread_num() -> i32
    llvm.func @visit(%log: !llvm.ptr, %threads: i32, {", ".join(f"%given_{name}: i64" for name in names)}) {{
      %one = llvm.mlir.constant(1 : i64) : i64
      {bounds}
      omp.parallel num_threads(%threads : i32) {{
        %me = llvm.call @omp_get_thread_num() : () -> i32
        %row = llvm.getelementptr %log[%me]
          : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.array<{3 * _CAPACITY} x i64>
        omp.wsloop schedule(static = %one : i64) {{
          omp.loop_nest (%v0, %v1, %v2) : {type} = ({lows}) to ({highs}) step ({steps}) collapse(3) {{
            %before = llvm.load %row : !llvm.ptr -> i64
            %count = llvm.add %before, %one : i64
            llvm.store %count, %row : i64, !llvm.ptr
            {logged}
            omp.yield
          }}
        }}
        omp.terminator
      }}
      llvm.return
    }}"""


@pytest.mark.parametrize("width", [8, 32, 128])
def test_each_thread_gets_its_iterations_in_order(width):
    visit, choose, largest = (
        lowering.jit(_module(width)).visit,
        random.Random(width),
        2 ** (min(width, 63) - 1) - 1,
    )

    def loop():
        low, high = (choose.choice((-largest - 1, largest, choose.randint(-9, 9))) for _ in range(2))
        step = min(abs(high - low) // choose.randint(1, 5) + 1, largest)
        return range(low, high, step if (low < high) == (choose.random() < 0.95) else -step)

    for _ in range(150):
        loops, threads = [loop() for _ in range(3)], choose.choice((1, 2, 3, 7, 13))
        log = np.zeros((threads, _CAPACITY, 3), np.int64)
        visit(log, threads, *(getattr(each, part) for part in ("start", "stop", "step") for each in loops))
        iterations = list(map(list, itertools.product(*loops)))
        seen = [row[1 : row[0, 0] + 1].tolist() for row in log]
        assert seen == [iterations[thread::threads] for thread in range(threads)], loops
