"""What the builder makes, run on the host and on the checking virtual GPU."""

import functools
import operator

import numpy as np
import pytest
from mlir import ir
from mlir.dialects import arith, llvm

import lowering
from lowering.frontend import (
    Array,
    Array2D,
    Module,
    Pointer,
    Privatizer,
    Reduction,
    Span,
    Struct,
    Variable,
    boolean,
    f32,
    f64,
    i8,
    i32,
    i64,
    numpy_dtype,
    scalar_type,
    u8,
)

DEVICES = [{"device": "host"}, {"device": "vgpu", "check": True}, {"device": "vgpu"}]
on_each_device = pytest.mark.parametrize("where", DEVICES, ids=["host", "checked", "vgpu"])


class Range(Struct):
    count: i8
    low: f64
    high: f64


def start_range(b, private, original):
    private.count, private.low, private.high = 0, np.inf, -np.inf


def widen(b, into, other):
    into.count += other.count
    into.low, into.high = b.min(into.low, other.low), b.max(into.high, other.high)


HULL = Reduction(init=start_range, combine=widen)


@pytest.mark.parametrize("dtype", [np.int8, np.uint16, np.int64, np.float32])
def test_operators_agree_with_numpy(dtype):
    type = scalar_type(dtype)
    names = ["add", "sub", "mul", "neg", "abs", "lt", "le", "gt", "ge", "eq", "ne"]
    names += ["truediv"] if dtype is np.float32 else ["floordiv", "mod", "and_", "or_", "xor", "invert"]
    unary = {"neg", "abs", "invert"}

    def results(left, right):
        for name in names:
            function = getattr(operator, name)
            yield from [function(left)] if name in unary else [function(left, right), function(7, right)]

    m = Module()

    @m.function
    def apply(b, x: Array[type], y: Array[type], out: Array2D[f64]):
        with b.loop(x.size) as i:
            for row, result in enumerate(results(x[i], y[i])):
                out[row, i] = f64(result)

    x, y = np.array([[7, -7, 7, -7, 100, 0, 3], [2, 2, -2, -2, 100, 5, 3]]).astype(dtype)
    expected = np.array(list(results(x, y)), float)
    out = np.zeros_like(expected)
    lowering.jit(m).apply(x, y, out)
    np.testing.assert_array_equal(out, expected)


def test_control_flow_and_calls():
    m = Module()
    cube_root = m.declare("cbrt", {"x": f64}, f64)

    @m.function
    def bump(b, counter: Variable[i64]):
        counter.value += 1

    @m.function
    def collatz(b, start: i64) -> i64:
        n, steps = b.variable(i64, start), b.variable(i64)
        with b.while_(lambda: n.value != 1):
            with b.if_(n.value % 2 == 0):
                n.value //= 2
            with b.else_():
                n.value = 3 * n.value + 1
            b.call(bump, steps)
        return steps.value

    @m.function
    def digits(b, start: i32, stop: i32, step: i32) -> i64:
        total = b.variable(i64)
        with b.loop(Span(start, stop, step)) as i:
            total.value = total.value * 10 + i
        return total.value

    @m.function
    def mixed(b, x: f64, flag: boolean) -> f64:
        doubled = b.wrap(arith.addf(x, x))
        slot = b.variable(f64, llvm.fmul(doubled, arith.constant(ir.F64Type.get(), 4.0)))
        return b.select(flag, b.call(cube_root, llvm.load(x.type, b.address(slot))), b.math("sqrt", x))

    library = lowering.jit(m)
    assert library.collatz(27) == 111
    assert [library.digits(*bounds) for bounds in [(1, 8, 3), (9, 2, -2), (3, 3, 1), (1, 5, -1)]] == [
        147,
        9753,
        0,
        0,
    ]
    assert (library.mixed(8.0, True), library.mixed(9.0, False)) == (pytest.approx(4.0), 3.0)


def test_host_constructs():
    m = Module()

    @m.function
    def team(b, seen: Array[i32], counts: Array[i64]):
        own, carried, total = b.variable(i32), b.variable(i32, 100), b.variable(i64)
        table = b.array(i64, 2)
        table[1] = 5
        with b.parallel(num_threads=4, proc_bind="close", private=own, firstprivate=[carried, table]):
            own.value = b.thread_num()
            carried.value += own.value
            table[1] += 1
            b.barrier()
            seen[own.value] = carried.value + 1000 * b.num_threads() + i32(table[1]) * 10000
            with b.single():
                counts[0] += 1
            with b.masked(2):
                counts[1] = i64(own.value)
            with b.critical("tally"):
                counts[2] += 1
            with b.for_(range(10, 0, -3), schedule="dynamic", chunk=2, nowait=True) as i:
                with b.atomic(counts.at(3)) as cell:
                    cell.value += i * i
            with b.sections(reduction={total: "+"}):
                for amount in (20, 300):
                    with b.section():
                        total.value += amount
        counts[4], counts[5] = total.value, i64(carried.value) + table[1]

    @m.function
    def tickets(b, taken: Array[i64]) -> i64:
        following = b.variable(i64)
        b.atomic_write(following, 0, order="seq_cst")
        with b.parallel_for(taken.size, num_threads=4) as i:
            with b.atomic(following, capture=(mine := b.variable(i64))) as cell:
                cell.value += 1
            taken[i] = mine.value
        return b.atomic_read(following)

    @m.function
    def total(b, grid: Array2D[i32], columns: Array[i32]) -> i32:
        shared, lanes = b.variable(i32), b.variable(i32)
        with b.parallel_for(grid.shape, num_threads=3, simd=True, reduction={shared: "+"}) as (i, j):
            shared.value += grid[i, j]
        with b.parallel_for(grid.shape, num_threads=3, reduction={columns: "max"}) as (i, j):
            columns[j] = b.max(columns[j], grid[i, j])
        with b.simd(grid.size, simdlen=4, reduction={lanes: "+"}) as k:
            lanes.value += grid.flat[k]
        return shared.value + lanes.value

    library = lowering.jit(m)
    seen, counts, taken = np.zeros(4, np.int32), np.zeros(6, np.int64), np.zeros(500, np.int64)
    library.team(seen, counts)
    assert seen.tolist() == [64100, 64101, 64102, 64103]
    assert counts.tolist() == [1, 2, 4, 100 + 49 + 16 + 1, 320, 105]
    assert library.tickets(taken) == 500
    assert sorted(taken) == list(range(500))
    grid, columns = np.random.default_rng(1).integers(-99, 99, (13, 7), np.int32), np.full(7, -500, np.int32)
    assert library.total(grid, columns) == 2 * grid.sum()
    np.testing.assert_array_equal(columns, grid.max(axis=0))


def test_tasks():
    m = Module()

    @m.function
    def fibonacci(b, n: i64) -> i64:
        parts = b.variable(i64, n), b.variable(i64)
        with b.if_(n > 1):
            for back, part in enumerate(parts, start=1):
                with b.task(final=n < 8):
                    part.value = b.call(b.function, n - back)
            b.taskwait()
        return parts[0].value + parts[1].value

    @m.function
    def run(b, out: Array[i64]):
        chain, grouped, looped = b.variable(i64), b.variable(i64), b.variable(i64)
        with b.parallel(num_threads=3), b.single():
            out[0] = b.call(fibonacci, 15)
            with b.loop(range(1, 6)) as digit, b.task(writes=chain):
                chain.value = chain.value * 10 + digit
            with b.task(reads=chain):
                out[1] = chain.value
            with (
                b.taskgroup(task_reduction={grouped: "+"}),
                b.loop(10) as i,
                b.task(in_reduction={grouped: "+"}),
            ):
                grouped.value += i
            with b.taskloop(100, grainsize=7, reduction={looped: "+"}) as i:
                looped.value += i
            out[4] = 7
            with b.task(firstprivate=(last := out[4:])):
                last[0] += 1
                out[5] = last[0]
        out[2], out[3] = grouped.value, looped.value

    lowering.jit(m).run(out := np.zeros(6, np.int64))
    assert out.tolist() == [610, 12345, 45, 4950, 7, 8]


def test_recipes_run_once_for_each_copy():
    class Owner(Struct):
        data: Pointer[i64]
        live: Pointer[i64]

    def count(b, owner, change):
        with b.atomic(owner.live.at(0 if change > 0 else 1)) as cell:
            cell.value += 1

    def init(b, private, original):
        private.data, private.live = b.malloc(i64), original.live
        private.data[0] = 0
        count(b, private, +1)

    def add(b, into, other):
        into.data[0] += other.data[0]

    def cleanup(b, private):
        b.free(private.data)
        count(b, private, -1)

    def cleanup_with_storage(b, private):
        cleanup(b, private)
        b.free(b.address(private))

    copied = Privatizer(init=init, copy=add, cleanup=cleanup)
    summed = Reduction(
        alloc=lambda b: b.malloc(Owner)[0], init=init, combine=add, cleanup=cleanup_with_storage
    )
    m = Module()

    @m.function
    def run(b, live: Pointer[i64]) -> i64:
        seed, total = b.variable(Owner), b.variable(Owner)
        for owner, start in ((seed, 10), (total, 1000)):
            owner.data, owner.live = b.variable(i64, start), live
        with b.parallel(num_threads=4, firstprivate={seed: copied}, reduction={total: summed}):
            seed.data[0] += i64(b.thread_num())
            total.data[0] += seed.data[0]
        return total.data[0] * 100 + seed.data[0]

    assert lowering.jit(m).run(live := np.zeros(2, np.int64)) == 1046 * 100 + 10
    assert live.tolist() == [8, 8]


@on_each_device
def test_reductions_on_a_device(where):
    m = Module()
    kinds = {"+": np.add, "*": np.multiply, "min": np.minimum, "max": np.maximum}
    bitwise = {"&": np.bitwise_and, "|": np.bitwise_or, "^": np.bitwise_xor}

    def reduce_all(b, x, out, names):
        steps = {"+": operator.add, "*": operator.mul, "min": b.min, "max": b.max}
        steps |= {"&": operator.and_, "|": operator.or_, "^": operator.xor}
        totals = {b.variable(x.element, out[row]): name for row, name in enumerate(names)}
        with b.target_for(x.size, num_teams=3, thread_limit=8, reduction=totals) as i:
            for total, name in totals.items():
                total.value = steps[name](total.value, x[i])
        for row, total in enumerate(totals):
            out[row] = total.value

    cases = [
        (f32, kinds, [2, -1, 0.5, 1]),
        (u8, kinds | bitwise, [3, 131, 7, 11]),
        (i32, kinds | bitwise, [-3, 5, 1]),
    ]
    for type, names, _ in cases:
        parameters = {"x": Array[type], "out": Array[type]}
        m.define(type.__name__, parameters, None, functools.partial(reduce_all, names=names))

    @m.function
    def summarize(b, x: Array[f64], hull: Range, signs: Array[i64]):
        with b.target_for(x.size, num_teams=2, thread_limit=8, reduction={hull: HULL, signs: "+"}) as i:
            one = b.variable(Range)
            one.count, one.low, one.high = 1, x[i], x[i]
            widen(b, hull, one)
            signs[i64(x[i] > 0)] += 1

    library = lowering.jit(m, **where)
    for type, names, values in cases:
        x = np.array(values * 13, numpy_dtype(type))
        library[type.__name__](x[1:], out := np.full(len(names), x[0]))
        assert out.tolist() == [function.reduce(x, dtype=x.dtype) for function in names.values()]
    x, hull, signs = np.linspace(-2, 7, 90), np.array((1, 0, 0), numpy_dtype(Range)), np.zeros(2, np.int64)
    library.summarize(x, hull, signs)
    assert (hull.item(), signs.tolist()) == ((91, -2, 7), [20, 70])


@on_each_device
def test_target_regions(where):
    m = Module()

    @m.function
    def square(b, x: f64) -> f64:
        return x * x

    @m.function
    def scale(b, factor: f64, x: Array[f64], out: Array[f64]):
        with b.target_for(x.size) as i:
            out[i] = factor * b.call(square, x[i]) + b.math("sqrt", x[i])

    @m.function
    def row_sums(b, grid: Array2D[f64], sums: Array[f64], teams: i32):
        with b.target(to=grid, from_=sums), b.teams(num_teams=teams), b.distribute(grid.shape[0]) as i:
            total = b.variable(f64, f64(b.num_teams() - teams))
            with b.parallel_for(grid.shape[1], num_threads=4, reduction={total: "+"}) as j:
                total.value += grid[i, j]
            sums[i] = total.value

    @m.function
    def staged(b, x: Array[f64]) -> f64:
        middle, bias = x[1:3], b.variable(f64, 10)
        with b.target_data(to=middle):
            for _ in range(2):
                with b.target(firstprivate=bias):
                    bias.value += 1
                    middle[1] += bias.value
            b.target_update(from_=middle)
        return bias.value

    library = lowering.jit(m, **where)
    x = np.arange(300.0)
    library.scale(3, x, out := np.empty(300))
    np.testing.assert_allclose(out, 3 * x**2 + np.sqrt(x))
    if where["device"] == "vgpu":
        assert [(launch.mode, launch.teams > 1) for launch in library.launches] == [("spmd", True)]
    library.scale(3, x, x)
    np.testing.assert_array_equal(x, out)
    library.scale(3, x[:0], out[:0])
    grid = np.arange(35.0).reshape(5, 7)
    library.row_sums(grid, sums := np.empty(5), 2)
    np.testing.assert_array_equal(sums, grid.sum(axis=1))
    x = np.ones(4)
    assert library.staged(x) == 10
    assert x.tolist() == [1, 1, 23, 1]
