"""Programs whose names, comparisons or records the C library or LLVM could take for something else."""

import ctypes

import numpy as np
import pytest

import lowering
from lowering.frontend import (
    Array,
    FrontendError,
    Module,
    Pointer,
    Reduction,
    Struct,
    boolean,
    f32,
    f64,
    i64,
    numpy_dtype,
)


@pytest.mark.parametrize("options", [{"optimization_level": 0}, {}, {"device": "vgpu"}], ids=str)
def test_functions_may_be_named_like_those_of_libraries(options):
    m = Module()
    names = "round fmax exp erf sqrt malloc free memset memcpy omp_get_thread_num __kmpc_barrier".split()  # noqa: SIM905
    own = [m.define(name, {"x": f64}, f64, lambda b, x, n=n: x + n) for n, name in enumerate(names)]

    @m.function
    def use(b, x: f64, out: Array[f64]):
        with b.target(), b.parallel(num_threads=1):
            heap, zeros = b.malloc(f64), b.array(f64, 100)
            heap[0] = b.math("exp", x) + b.math("erf", x) + zeros[b.thread_num()]
            b.barrier()
            out[len(own)] = heap[0]
            b.free(heap)
            for index, function in enumerate(own):
                out[index] = b.call(function, x + 0.25)

    library, out = lowering.jit(m, **options), np.zeros(len(names) + 1)
    library.use(0, out)
    expected = [0.25 + number for number in range(len(names))]
    assert out.tolist() == [*expected, 1]
    assert [library[name](0.25) for name in names] == expected


def test_pointers_compare_and_places_do_not():
    m = Module()
    pointers = {"p": Pointer[f64], "q": Pointer[f64]}
    m.define("same", pointers, boolean, lambda b, p, q: (p == q) & (p != None))  # noqa: E711
    m.define("is_nan", {"x": f32}, boolean, lambda b, x: b.math("isnan", x))
    library, a = lowering.jit(m), np.zeros(2)
    assert [library.same(*pair) for pair in ((a, a), (a, a[1:]), (None, None))] == [True, False, False]
    assert (library.is_nan(np.nan), library.is_nan(1)) == (True, False)
    for slip in (
        lambda b, p, q: b.variable(i64) == 3,
        lambda b, p, q: 3 != b.variable(i64),  # noqa: SIM300
        lambda b, p, q: b.array(f64, 1) == b.array(f64, 1),
        lambda b, p, q: p == b.variable(Pointer[f64], q),
    ):
        with pytest.raises(FrontendError, match=r"b\.address"):
            m.define("slip", pointers, boolean, slip)


class Best(Struct):
    value: f32
    index: i64


def test_padded_records_have_their_full_size():
    def nothing_yet(b, private, original):
        private.value, private.index = np.inf, -1

    def keep_least(b, into, other):
        with b.if_(other.value < into.value):
            into.value, into.index = other.value, other.index

    m = Module()
    m.define("heap", {"n": i64}, Pointer[Best], lambda b, n: b.malloc(Best, n))

    @m.function
    def argmin(b, x: Array[f32]) -> i64:
        best = b.variable(Best)
        nothing_yet(b, best, best)
        with b.target_for(x.size, reduction={best: Reduction(init=nothing_yet, combine=keep_least)}) as i:
            candidate = b.variable(Best)
            candidate.value, candidate.index = x[i], i
            keep_least(b, best, candidate)
        return best.index

    library, libc = lowering.jit(m, device="vgpu"), ctypes.CDLL(None)
    x = np.random.default_rng(0).permutation(500).astype(np.float32)
    assert library.argmin(x) == x.argmin()
    memory = ctypes.c_void_p(library.heap(1000))
    assert libc.malloc_usable_size(memory) >= 1000 * numpy_dtype(Best).itemsize
    libc.free(memory)
