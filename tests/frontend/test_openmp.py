"""Clauses and constructs that order iterations, carry values between threads, or keep data on a device."""

import gc
import math
import sys

import numpy as np
import pytest

import lowering
from lowering.frontend import Array, Module, Span, Strided, f64, i32, i64
from tests.support import succeed

N = 40


def add_loops(m, around):
    def case(body):
        def define(b, out):
            with around(b):
                body(b, out)

        m.define(body.__name__, {"out": Array[i64]}, None, define)

    @case
    def last_values(b, out):
        last, both, row = b.variable(i64), b.variable(i64, 100), b.array(i64, 2)
        space, clauses = (3, Span(20, 3, -7)), {"lastprivate": [last, both, row], "firstprivate": both}
        with b.parallel_for(space, num_threads=4, schedule="dynamic", **clauses) as (i, j):
            last.value, row[0], row[1] = 10 * i + j, i, j
            both.value += i64((i == 2) & (j == 6))
        out[0], out[1], out[2], out[3] = last.value, both.value, row[0], row[1]
        with b.simd(9, lastprivate=last) as i:
            last.value = i
        out[4] = last.value
        with b.parallel(num_threads=3):
            with b.sections(lastprivate=last):
                for number in (1, 2, 3):
                    with b.section():
                        last.value = number
            with b.single():
                out[5] = last.value
                with b.taskloop(30, grainsize=4, lastprivate=last) as i:
                    last.value = i
        out[6] = last.value

    @case
    def in_order(b, out):
        filled, position = b.variable(i64), b.variable(i32, 5)
        with b.parallel_for(N, ordered=True, schedule="dynamic", num_threads=4) as i:
            with b.if_(i % 4 == 0), b.ordered():
                out[filled.value] = i
                filled.value += 1
        with b.parallel_for(3, linear={position: 10}, num_threads=2) as i:
            out[10 + i] = i64(position.value)
            position.value += 10
        out[13] = i64(position.value)

    @case
    def pascal(b, out):
        table = b.address(out).array(5, 8)
        b.copy(table, 1)
        with b.parallel_for((Span(1, 5), Span(1, 8)), doacross=True, num_threads=4) as (i, j):
            b.doacross_wait(-1, 0)
            b.doacross_wait(0, -1)
            table[i, j] = table[i - 1, j] + table[i, j - 1]
            b.doacross_post()

    @case
    def scans(b, out):
        total = b.variable(i64)
        with b.parallel_for(N // 2, scan={total: "+"}, num_threads=4) as i:
            total.value += i
            b.scan()
            out[i] = total.value
        with b.simd(N // 2, scan={total: "+"}) as i:
            out[N // 2 + i] = total.value
            b.scan(exclusive=True)
            total.value += 1

    @case
    def broadcast(b, out):
        with b.parallel(num_threads=4):
            number, pair = b.variable(i64), b.array(i64, 2)
            with b.single(copyprivate=[number, pair]):
                number.value, pair[1] = 7, 30
            out[b.thread_num()] = number.value + pair[1]


EXPECTED = {
    "last_values": [26, 101, 2, 6, 8, 3, 29],
    "in_order": [*range(0, N, 4), 5, 15, 25, 35],
    "pascal": [math.comb(i + j, i) for i in range(5) for j in range(8)],
    "scans": [*np.arange(N // 2).cumsum(), *range(190, 210)],
    "broadcast": [37] * 4 + [0],
}


@pytest.mark.parametrize("where", [{"check": True}, {"device": "vgpu", "check": True}], ids=["host", "vgpu"])
def test_clauses_of_loops_and_single(where):
    add_loops(m := Module(), lambda b: b.target())
    library = lowering.jit(m, **where)
    for name, expected in EXPECTED.items():
        library[name](out := np.zeros(N, np.int64))
        assert out[: len(expected)].tolist() == expected, name


def test_threadprivate_variables():
    m = Module()
    seed = m.variable("seed", i64, 5, threadprivate=True)
    draw = m.define("draw", {}, i64, lambda b: b.access(seed).value)

    @m.function
    def spread(b, out: Array[i64, 2]):
        own = b.access(seed)
        own.value += 1
        with b.parallel(num_threads=3, copyin=own):
            own.value += i64(b.thread_num())
        with b.parallel(num_threads=3):
            out[0, b.thread_num()] = b.call(draw)
            with b.single(copyprivate=own):
                own.value = 20
            out[1, b.thread_num()] = own.value

    lowering.jit(m).spread(out := np.zeros((2, 3), np.int64))
    assert out.tolist() == [[6, 7, 8], [20] * 3]


CANCELLING = """
import numpy, lowering
from lowering.frontend import Array, Module, i64

def search(b, out, divisor):
    with b.parallel_for(10**7, num_threads=2) as i:
        with b.atomic(out.at(0)) as trips:
            trips.value += 1
        with b.if_(i % 1000 == 999):
            b.cancel("for")
        b.cancellation_point("for")
    with b.parallel(num_threads=3):
        with b.loop(10**15) as step:
            with b.for_(3) as i:
                out[2 + i] = 6 // divisor
            b.cancel("parallel", if_=(step == 5) & (b.thread_num() == 1))
            b.barrier()
        out[1] = 1

(m := Module()).define("search", {"out": Array[i64], "divisor": i64}, None, search)
library = lowering.jit(m)
for _ in range(30):
    library.search(out := numpy.zeros(5, int), 2)
    assert out[0] <= 2000 and out[1:].tolist() == [0, 3, 3, 3], out
    try:
        library.search(out, 0)
    except ZeroDivisionError:
        print("raised")
"""


def test_cancellation():
    assert (
        succeed(sys.executable, "-c", CANCELLING, env={"OMP_CANCELLATION": "true"}, timeout=60)
        == "raised\n" * 30
    )


@pytest.mark.parametrize("where", [{}, {"device": "vgpu"}], ids=["host", "vgpu"])
def test_target_tasks_follow_their_dependences(where):
    m = Module()

    @m.function
    def pipeline(b, x: Array[f64]) -> f64:
        last = b.variable(f64)
        b.target_enter_data(to=x, nowait=True, writes=x)
        for step in (1, 10):
            with b.target_for(x.size, nowait=True, writes=x) as i:
                x[i] = 2 * x[i] + step
        b.target_exit_data(from_=x, nowait=True, writes=x)
        b.taskwait(reads=x)
        with b.target_for(x.size, lastprivate=last) as i:
            last.value = x[i]
        return last.value

    assert lowering.jit(m, **where).pipeline(x := np.arange(3.0)) == 20
    assert x.tolist() == [12, 16, 20]


def test_data_lasts_between_calls_and_libraries():
    first, second, view = Module(), Module(), {"x": Strided[f64, 1]}
    first.define("enter", view, None, lambda b, x: b.target_enter_data(to=x))
    second.define("fetch", view, None, lambda b, x: b.target_exit_data(from_=x))
    second.define("drop", view, None, lambda b, x: b.target_exit_data(delete=x))

    @second.function
    def add(b, x: Strided[f64, 1], divisor: i64):
        with b.target_for(x.size) as i:
            x[i] += f64(2 // divisor)

    @second.function
    def with_scratch(b, start: f64, divisor: i64) -> f64:
        scratch = b.variable(f64, start)
        b.target_enter_data(to=scratch)
        with b.target():
            scratch.value += f64(2 // divisor)
        b.target_exit_data(from_=scratch)
        return scratch.value

    lowering.jit(first, device="vgpu").enter((x := np.zeros(6))[::2])
    gc.collect()
    library = lowering.jit(second, device="vgpu")
    library.add(x[::2], 1)
    with pytest.raises(ZeroDivisionError):
        library.with_scratch(100, 0)
    assert library.with_scratch(5, 1) == 7
    library.add(x[::2], 2)
    assert not x.any()
    x[1] = 9
    library.fetch(x[::2])
    assert x.tolist() == [3, 9, 3, 0, 3, 0]

    enter = lowering.jit(first, device="vgpu").enter
    enter(x), enter(x), library.add(x, 1), library.drop(x), library.add(x, 2)
    assert x.tolist() == [4, 10, 4, 1, 4, 1]
    enter(x)
    address = x.ctypes.data
    del x
    library.add(other := np.zeros(6), 2)
    assert (other.ctypes.data, other.tolist()) == (address, [1] * 6)
