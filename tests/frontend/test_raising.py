"""What would end the interpreter in C is an exception in the caller."""

import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import numpy as np
import pytest

import lowering
from lowering.frontend import (
    Array,
    FrontendError,
    Module,
    Pointer,
    Privatizer,
    Reduction,
    Span,
    f64,
    i8,
    i64,
    u8,
)

SIZE = 8


def add_cases(m, around):
    """Each function divides by every element of `d` in another place, and leaves 100 // d in `out`."""
    signature = {"d": Array[i64], "out": Array[i64]}
    quotient = m.define("quotient", {"y": i64}, i64, lambda b, y: 100 // y)

    def orphaned_loop(b, d, out):
        with b.for_(SIZE) as i:
            out[i] = b.call(quotient, d[i])
        b.barrier()

    orphaned = m.define("orphaned", signature, None, orphaned_loop)

    def case(body):
        def define(b, d, out):
            with around(b):
                body(b, d, out)

        m.define(body.__name__, signature, None, define)

    @case
    def in_a_shared_loop(b, d, out):
        total = b.variable(i64)
        with b.parallel_for(SIZE, schedule="dynamic", reduction={total: "+"}, num_threads=4) as i:
            out[i] = 100 // d[i]
            total.value += out[i]

    @case
    def in_a_loop_that_needs_the_result(b, d, out):
        with b.parallel_for(SIZE, num_threads=4) as i:
            reached = b.variable(i64)
            with b.while_(lambda: reached.value == 0):
                reached.value = b.call(quotient, d[i])
            out[i] = reached.value

    @case
    def between_barriers(b, d, out):
        with b.parallel(num_threads=4), b.loop(Span(0, SIZE, 4)) as first:
            i = first + i64(b.thread_num())
            value = 100 // d[i]
            b.barrier()
            with b.critical():
                out[i] = value + 0 % d[i]
            with b.single():
                pass

    @case
    def until_a_shared_loop_is_done(b, d, out):
        with b.parallel(num_threads=4), b.while_(lambda: out[SIZE - 3] == 0):
            b.barrier()
            b.call(orphaned, d, out)

    @case
    def while_another_thread_spins(b, d, out):
        done = b.variable(i64)
        with b.parallel(num_threads=2):
            with b.masked(), b.loop(SIZE) as i:
                out[i] = 100 // d[i]
                b.atomic_write(done, i + 1)
            with b.while_(lambda: b.atomic_read(done) < SIZE):
                pass

    @case
    def in_tasks(b, d, out):
        with b.parallel(num_threads=4), b.single(), b.loop(SIZE) as i:
            with b.task(writes=out.at(i)):
                out[i] = 100 // d[i]
            b.taskwait()
            with b.while_(lambda: out[i] == 0):
                pass

    @case
    def in_a_taskloop_and_an_atomic(b, d, out):
        with b.parallel(num_threads=4), b.single(), b.taskloop(SIZE) as i:
            out[i] = d[i]
            with b.atomic(out.at(i)) as cell:
                cell.value = 100 // cell.value

    def divided(b, private, original):
        private.value = 100 // original.value

    @case
    def in_a_privatizer(b, d, out):
        with b.loop(SIZE) as i:
            y = b.variable(i64, d[i])
            with b.parallel(num_threads=2, firstprivate={y: Privatizer(copy=divided)}), b.masked(1):
                out[i] = y.value

    @case
    def in_a_combiner(b, d, out):
        def combine(b, into, other):
            into.value += 100 // other.value

        recipe = Reduction(init=lambda b, private, original: None, combine=combine)
        with b.loop(SIZE) as i:
            total = b.variable(i64)
            with b.parallel(num_threads=1, reduction={total: recipe}):
                total.value = d[i]
            out[i] = total.value


@pytest.mark.parametrize(
    ("is_kernel", "options"),
    [(False, {}), (True, {}), (True, {"device": "vgpu"}), (True, {"device": "vgpu", "check": True})],
    ids=["host", "target on the host", "vgpu", "checked"],
)
def test_division_by_zero_leaves_every_construct(is_kernel, options):
    m = Module()
    add_cases(m, lambda b: b.target() if is_kernel else ExitStack())
    library = lowering.jit(m, **options)
    good, bad = np.arange(1, SIZE + 1), np.arange(SIZE) - (SIZE - 3)
    for name in set(library) - {"quotient", "orphaned"}:
        for _ in range(1 if options else 20):
            with pytest.raises(ZeroDivisionError, match=r"test_raising.py:\d+:\d+: .*\n.*100 // "):
                library[name](bad, np.zeros(SIZE, np.int64))
            library[name](good, out := np.zeros(SIZE, np.int64))
            assert out.tolist() == (100 // good).tolist(), name


@pytest.mark.parametrize("device", ["host", "vgpu"])
def test_nothing_runs_after_the_failure(device):
    m = Module()

    @m.function
    def steps(b, out: Array[i64], y: i64, step: i64):
        out[0] = 1
        with b.target_data(tofrom=out), b.target_for(Span(1, 2, step)) as i:
            out[i] = 7 % y
        out[2] = 1

    library = lowering.jit(m, device=device)
    for arguments, error in (((0, 1), ZeroDivisionError), ((4, 0), ValueError)):
        with pytest.raises(error):
            library.steps(out := np.zeros(3, np.int64), *arguments)
        assert out.tolist() == [1, 0, 0]
    library.steps(out, 4, 1)
    assert out.tolist() == [1, 3, 1]


def test_a_failure_on_a_target_regions_own_thread_reaches_the_caller():
    m = Module()

    @m.function
    def nested(b, out: Array[i64], y: i64):
        with b.parallel(num_threads=1), b.target_for(2) as i:
            out[i] = 7 // y

    function = lowering.jit(m).nested
    for _ in range(3):
        with pytest.raises(ZeroDivisionError):
            function(np.zeros(2, np.int64), 0)
        function(out := np.zeros(2, np.int64), 2)
        assert out.tolist() == [3, 3]


def test_a_failure_is_that_of_its_own_call():
    m = Module()

    @m.function
    def total(b, y: i64) -> i64:
        sum = b.variable(i64)
        with b.parallel_for(20_000, reduction={sum: "+"}, num_threads=2) as i:
            sum.value += 2 // b.select(i == 15_000, y, 1)
        return sum.value

    function = lowering.jit(m).total

    def call(y):
        try:
            return function(y)
        except ZeroDivisionError:
            return None

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(call, [0, 1] * 100)) == [None, 40_000] * 100


@pytest.mark.parametrize(("type", "dtype"), [(i8, np.int8), (u8, np.uint8)])
def test_division_and_shifts_agree_with_numpy_for_all_operands(type, dtype):
    m = Module()

    @m.function
    def apply(b, x: Array[type], y: Array[type], out: Array[type]):
        with b.loop(x.size) as i:
            divisor = y[i] | type(y[i] == 0)
            for index, value in enumerate((x[i] // divisor, x[i] % divisor, x[i] << y[i], x[i] >> y[i])):
                out[4 * i + index] = value

    x, y = (each.ravel().astype(dtype) for each in np.mgrid[:256, :256])
    lowering.jit(m).apply(x, y, out := np.zeros(4 * x.size, dtype))
    with np.errstate(over="ignore"):
        divisor = y | (y == 0)
        assert (out == np.stack([x // divisor, x % divisor, x << y, x >> y], 1).ravel()).all()


def test_divisions_of_other_producers_raise():
    library = lowering.jit("""
      func.func @f(%x: i64, %y: i64) -> (i64, i64) {
        %q = arith.divsi %x, %y : i64
        return %q, %x : i64, i64
      }
      func.func @lanes(%x: i32, %y: i32) -> i32 {
        %v = vector.from_elements %x, %y : vector<2xi32>
        %q = arith.remui %v, %v : vector<2xi32>
        %r = vector.reduction <add>, %q : vector<2xi32> into i32
        return %r : i32
      }""")
    assert (library.f(7, -1), library.lanes(1, 2)) == ((-7, 7), 0)
    with pytest.raises(OverflowError, match="<input>:3:"):
        library.f(-(2**63), -1)
    with pytest.raises(ZeroDivisionError, match="<input>:8:"):
        library.lanes(1, 0)


@pytest.mark.parametrize("device", ["host", "vgpu"])
def test_local_arrays_may_be_larger_than_the_stack(device):
    m = Module()

    def last_of_many(b, i, length=2_000_000):
        a = b.array(f64, length)
        a[i] = 1
        return a[length - 1]

    m.define("plain", {"i": i64}, f64, last_of_many)
    m.define("absurd", {"i": i64}, f64, lambda b, i: last_of_many(b, i, 2**50))

    @m.function
    def in_threads(b, i: i64, out: Array[f64]):
        with b.target(), b.parallel_for(out.size, num_threads=2) as j:
            out[j] = last_of_many(b, i)

    library = lowering.jit(m, device=device, check=device == "vgpu", optimization_level=1)
    library.in_threads(1_999_999, out := np.zeros(2))
    assert (library.plain(1_999_999), library.plain(0), out.tolist()) == (1, 0, [1, 1])
    with pytest.raises(MemoryError):
        library.absurd(0)


@pytest.mark.parametrize("is_one_launch", [True, False])
def test_ctrl_c_ends_a_call_on_the_virtual_gpu(is_one_launch):
    m = Module()

    @m.function
    def spin(b, x: Array[f64], goal: f64):
        with ExitStack() as scopes:
            blocks = b.target(), b.while_(lambda: x[0] != goal)
            for block in blocks if is_one_launch else reversed(blocks):
                scopes.enter_context(block)
            x[0] += 1

    library, handler = lowering.jit(m, device="vgpu"), signal.getsignal(signal.SIGINT)
    threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        library.spin(x := np.zeros(1), -1)
    assert signal.getsignal(signal.SIGINT) is handler
    x[0] = 0
    library.spin(x, 3)
    assert x[0] == 3


def test_a_kernel_goes_on_after_a_handler_that_does_not_raise():
    m, ticks = Module(), []

    @m.function
    def count(b, x: Array[i64], n: i64):
        with b.target(), b.parallel(num_threads=32), b.loop(n):
            x[b.thread_num()] += 1
            b.barrier()

    library = lowering.jit(m, device="vgpu")
    previous = signal.signal(signal.SIGALRM, lambda *_: ticks.append(None))
    signal.setitimer(signal.ITIMER_REAL, 0.0003, 0.0003)
    try:
        library.count(x := np.zeros(32, np.int64), 300_000)
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, previous)
    assert len(ticks) > 10
    assert (x == 300_000).all()


def test_extreme_arguments_are_harmless():
    m = Module()

    @m.function
    def extremes(b, out: Array[i64], step: i64, teams: i64) -> Pointer[f64]:
        with b.loop(Span(-(2**63), 2**63 - 1, step)):
            out[0] += 1
        with b.target_for(1, num_teams=teams, thread_limit=teams):
            out[1] += 1
        with b.parallel(num_threads=2):
            arrays = [b.array(i64, 8000) for _ in range(150)]
            for each in arrays:
                each[-teams] = 1
            with b.masked(1):
                out[2] = sum(each[1] for each in arrays)
        return b.malloc(f64, step // 2 + 1)

    @m.function
    def crowd(b, threads: i64):
        with b.parallel(num_threads=threads):
            b.barrier()

    library = lowering.jit(m)
    with pytest.raises(ValueError, match="8192 threads at most, not 1000000000"):
        library.crowd(10**9)
    assert library.extremes(out := np.zeros(3, np.int64), 2**62, -1) == 0
    assert out.tolist() == [4, 1, 150]

    def deadlock(b):
        with b.critical("a"), b.critical("b"), b.critical("a"):
            pass

    with pytest.raises(FrontendError, match="waits for ever"):
        m.define("deadlock", {}, None, deadlock)
