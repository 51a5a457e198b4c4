"""Numbers, views, records and results, against NumPy on seeded random inputs."""

import array
import gc
import operator
import weakref

import numpy as np
import pytest

import lowering
from lowering.frontend import (
    Array,
    FixedArray,
    Module,
    Pointer,
    Strided,
    Struct,
    boolean,
    c64,
    c128,
    f16,
    f32,
    f64,
    i8,
    i64,
    numpy_dtype,
    scalar_type,
    u64,
)

on_both = pytest.mark.parametrize("where", [{}, {"device": "vgpu", "check": True}], ids=["host", "vgpu"])

ARITHMETIC = [operator.add, operator.sub, operator.mul]
REAL = [*ARITHMETIC, operator.truediv, operator.floordiv, operator.mod, operator.lt, lambda x, y: -abs(x)]
COMPLEX = [*ARITHMETIC, operator.truediv, operator.pow, operator.eq, lambda x, y: x**3 - 2j / y**-2]
COMPLEX += [lambda x, y: abs(x) + y.imag, lambda x, y: -x.conjugate()]
OPERATIONS = {
    **dict.fromkeys(("float16", "float32", "float64"), REAL),
    **dict.fromkeys(("complex64", "complex128"), COMPLEX),
    **dict.fromkeys(("int8", "int64", "uint64"), (operator.pow, lambda x, y: x**5, lambda x, y: 3**y)),
}


def operands(dtype, rng):
    if dtype.kind == "c":
        return (rng.normal(size=(2, 200)) + 1j * rng.normal(size=(2, 200))).astype(dtype)
    if dtype.kind in "iu":
        x, y = rng.integers(np.iinfo(dtype).min, np.iinfo(dtype).max, (2, 200), dtype)
        return x, np.where(x % 3, y % 9, y if dtype.kind == "u" else y & np.iinfo(dtype).max).astype(dtype)
    special = np.array([0, -0.0, 1, -1, 0.1, 3, -7.5, np.inf, -np.inf, np.nan])
    pairs = np.array(np.meshgrid(special, special)).reshape(2, -1)
    return np.hstack([pairs, rng.normal(size=(2, 100)) * 10.0 ** rng.integers(-2, 3, (2, 100))]).astype(dtype)


@on_both
def test_operators_agree_with_numpy(where):
    m, rng = Module(), np.random.default_rng(0)
    for name, operations in OPERATIONS.items():
        type = scalar_type(name)

        def apply(b, x, y, first, out, type=type, operations=operations):
            with b.target_for(x.size) as i:
                for row, operation in enumerate(operations):
                    out[row, i] = type(operation(b.select(i == 0, first, x[i]), y[i]))

        m.define(
            name, {"x": Array[type], "y": Array[type], "first": type, "out": Array[type, 2]}, None, apply
        )
    library = lowering.jit(m, **where)
    for name, operations in OPERATIONS.items():
        x, y = operands(dtype := np.dtype(name), rng)
        library[name](x, y, x[0].item(), out := np.zeros((len(operations), x.size), dtype))
        with np.errstate(all="ignore"):
            expected = np.array([operation(x, y).astype(dtype) for operation in operations])
        if dtype.kind == "c":
            np.testing.assert_allclose(out, expected, *[100 * np.finfo(dtype).eps] * 2, err_msg=name)
        else:
            np.testing.assert_array_equal(out, expected, name)
            assert (np.signbit(out) == np.signbit(expected))[~np.isnan(expected)].all(), name
    with pytest.raises(ValueError, match="negative power"):
        library.int8(np.ones(1, np.int8), -np.ones(1, np.int8), 1, np.zeros((3, 1), np.int8))


def random_view(rng, base):
    def part(extent):
        start, stop = sorted(rng.choice(extent + 1, 2, replace=False).tolist())
        return slice(start, stop, int(rng.integers(1, 3)))

    view = base[tuple(map(part, base.shape))]
    flips = tuple(slice(None, None, int(rng.choice([1, -1]))) for _ in base.shape)
    return view[flips].transpose(rng.permutation(base.ndim))


@on_both
def test_any_view_is_used_in_place(where):
    m, rng = Module(), np.random.default_rng(1)
    for rank in (1, 2, 4):

        def number(b, x):
            total = b.variable(c128)
            with b.target_for(x.shape, reduction={total: "+"}, num_teams=2) as index:
                total.value += x[index]
                x[index] = c128(sum(10**axis * each for axis, each in enumerate(index)))
            return total.value

        m.define(f"rank{rank}", {"x": Strided[c128, rank]}, c128, number)

    @m.function
    def interleaved(b, x: Strided[f64, 2], out: Strided[f64, 2]):
        with b.target_for(x.shape, from_=out) as (i, j):
            out[i][j] = x.T[j, i] + 1

    library = lowering.jit(m, **where)
    for rank in (1, 2, 4) * 8:
        records = np.zeros(
            (5,) * rank, [("gap", float), ("z", complex)]
        )  # Strides of one and a half elements.
        records["gap"], records["z"] = 7, rng.integers(0, 9, records.shape) * 1j
        expected, seed = records.copy(), rng.integers(1000)
        view, twin = (random_view(np.random.default_rng(seed), each["z"]) for each in (records, expected))
        assert library[f"rank{rank}"](view) == twin.sum()
        twin[...] = sum(10**axis * each for axis, each in enumerate(np.indices(twin.shape)))
        assert (records == expected).all()
    grid = np.arange(12.0).reshape(3, 4)
    library.interleaved(grid[:, ::2], grid[::-1, 1::2])
    assert grid.tolist() == [[0, 9, 2, 11], [4, 5, 6, 7], [8, 1, 10, 3]]
    library.interleaved(np.broadcast_to(np.arange(4.0), (3, 4)), grid)
    library.interleaved(grid[:0], grid[:0])
    assert grid.tolist() == [[1, 2, 3, 4]] * 3


class Node(Struct):
    value: i64
    next: Pointer["Node"]
    tree: "Pointer[Tree]"


class Tree(Struct):
    tag: i8
    matrix: FixedArray[f32, 2, 3]
    root: Node
    phase: c64


KEYS = [
    lambda i, j, k: (i % 3, slice(j, None, k)),
    lambda i, j, k: (slice(i, j, k), j % 4),
    lambda i, j, k: (i % 3, slice(None, j)),
    lambda i, j, k: (slice(i, j),),
    lambda i, j, k: (..., slice(-3, i, -1), slice(1, None)),
]


@pytest.fixture(scope="module")
def library():
    m = Module()
    for index, key in enumerate(KEYS):
        rank = np.empty((3, 4, 2))[key(1, 1, 1)].ndim
        parameters = {"x": Array[i64, 3], "i": i64, "j": i64, "k": i64}
        m.define(f"slice{index}", parameters, Array[i64, rank], lambda b, x, *at, key=key: x[key(*at)])

    @m.function
    def corner(b, x: Strided[f64, 2], i: i64, j: i64) -> f64:
        return x[i, j]

    @m.function
    def through_a_call(b, x: Array[f64, 2], i: i64) -> f64:
        total = b.variable(f64)
        with b.parallel_for(2, reduction={total: "+"}, num_threads=2):
            total.value += b.call(corner, x, i, 0) + b.call(corner, x.T[::-1], 0, 0)
        return total.value

    @m.function
    def grow(b, n: i64) -> tuple[Array[i64], Tree, boolean]:
        squares, tree = b.array(i64, n), b.variable(Tree)
        with b.loop(n) as i:
            squares[i] = i * i
        b.copy(tree.matrix[1], 2.5)
        tree.root.value, tree.phase = n, b.math("sqrt", b.complex(f32(-n), 0))
        return squares, tree, n > 2

    @m.function
    def regrow(b, n: i64, into: Tree) -> tuple[i64, u64, f32, boolean]:
        squares, tree, is_long = b.call(grow, n)
        b.copy(into, tree)
        return -squares[n - 1], 2**64 - 1, tree.matrix[1, 2], is_long

    @m.function
    def chain(b, n: i64) -> i64:
        nodes, head, total = b.array(Node, n), b.variable(Pointer[Node]), b.variable(i64)
        with b.loop(n) as i:
            nodes[i].value, nodes[i].next = i, head.value
            head.value = b.select(i % 2 == 0, b.address(nodes[i]), head.value)
        with b.while_(lambda: head.value != None):  # noqa: E711
            total.value += head.value[0].value
            head.value = head.value[0].next
        with b.if_(n == 0):
            total.value = head.value[0].value
        return total.value

    odd = m.declare("odd", {"n": i64}, boolean)

    @m.function
    def even(b, n: i64) -> boolean:
        with b.if_(n == 0):
            b.return_(True)
        return b.call(odd, n - 1)

    with pytest.raises(lowering.LoweringError, match="declared with other types"):
        m.define("odd", {"n": f64}, boolean, lambda b, n: False)
    m.define("odd", {"n": i64}, boolean, lambda b, n: (n != 0) & b.call(even, n - i64(n != 0)))

    @m.function
    def halve(b, x: Array[f16], z: c64, h: f16) -> tuple[f16, c64, boolean]:
        x[0] /= 2
        return b.math("sqrt", h), z * z, b.math("isnan", z)

    calls, primes = m.variable("calls", i64), m.variable("primes", FixedArray[i8, 3], [2, 3, 5])

    @m.function
    def next_prime(b) -> i8:
        b.access(calls).value += 1
        return b.access(primes)[b.access(calls).value - 1]

    return lowering.jit(m, check=True)


def test_slices_are_pythons(library):
    x, rng = np.arange(24).reshape(3, 4, 2), np.random.default_rng(2)
    for index, key in enumerate(KEYS):
        for i, j, k in rng.integers(-6, 7, (150, 3)).tolist():
            np.testing.assert_array_equal(
                library[f"slice{index}"](x, i, j, k or 1), x[key(i, j, k or 1)], strict=True
            )
    with pytest.raises(ValueError, match="step is zero"):
        library.slice0(x, 0, 0, 0)


def test_indices_and_pointers_are_checked(library):
    x = np.arange(6.0).reshape(2, 3)
    assert library.through_a_call(x, 1) == 2 * (3 + 2)
    for i in (2, -1, 2**62):
        with pytest.raises(IndexError, match=rf"test_data.py:\d+:\d+: .* {i} .* axis 0 of 'x', with size 2"):
            library.through_a_call(x, i)
    with pytest.raises(ValueError, match="null"):
        library.chain(0)
    source = """func.func @at(%x: memref<?xf32>, %i: index) -> (f32, f32) {
      %v = vector.load %x[%i] : memref<?xf32>, vector<2xf32>
      %sum = vector.reduction <add>, %v : vector<2xf32> into f32
      %before = affine.load %x[symbol(%i) - 1] : memref<?xf32>
      return %sum, %before : f32, f32
    }"""
    at = lowering.jit(source, check=True).at
    x = np.arange(3, dtype=np.float32)
    assert at(x, 1) == (3, 0)
    for i, line in ((2, 2), (0, 4)):
        with pytest.raises(IndexError, match=f"<input>:{line}:"):
            at(x, i)


def test_tuples_records_and_arrays_are_results(library):
    squares, tree, is_long = library.grow(4)
    assert (squares.tolist(), tree.root.value, tree["phase"], is_long) == ([0, 1, 4, 9], 4, 2j, True)
    assert library.regrow(2, into := np.zeros(1, numpy_dtype(Tree))) == (-1, 2**64 - 1, 2.5, False)
    assert into["matrix"].tolist() == [[[0] * 3, [2.5] * 3]]
    memory = weakref.ref(squares.base.base.obj)
    del squares
    gc.collect()
    assert memory() is None
    assert library.grow(0)[0].shape == (0,)
    for length, error in ((-1, ValueError), (2**61, MemoryError), (2**50, MemoryError)):
        with pytest.raises(error):
            library.grow(length)


def test_linked_records_mutual_recursion_and_module_variables(library):
    assert library.chain(7) == 0 + 2 + 4 + 6
    assert [library.even(n) for n in range(4)] == [True, False, True, False]
    assert [library.next_prime() for _ in range(3)] == [2, 3, 5]
    with pytest.raises(IndexError, match="'primes'"):
        library.next_prime()


class Foreign:
    def __init__(self, values):
        self.__dlpack__, self.__dlpack_device__ = values.__dlpack__, values.__dlpack_device__


def test_other_kinds_of_array_and_number(library):
    x = np.ones(1, np.float16)
    for given in (x, Foreign(x), memoryview(x)):
        assert library.halve(given, 1j, 4) == (2, -1, False)
    assert x[0] == 1 / 8
    assert library.halve(x, np.complex64(np.nan), np.float16(9))[::2] == (3, True)
    assert library.corner(memoryview(array.array("d", range(6))).cast("B").cast("d", (2, 3)), 1, True) == 4
    packed = np.ones((2, 2), [("tag", "i1"), ("x", "f8")])
    assert library.corner(packed["x"], 1, 1) == 1
    with pytest.raises(TypeError, match="must have dtype float16, not uint8"):
        library.halve(b"ab", 0, 0)
