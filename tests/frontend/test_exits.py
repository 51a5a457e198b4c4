"""Early exits, clean-ups and `raise_`, in seeded random programs that Python also interprets."""

import ctypes
import random
import traceback

import numpy as np
import pytest

import lowering
from lowering.frontend import Array, Module, Reduction, Span, Variable, boolean, f64, i64, u8, u64
from lowering.runtime.link import link

PROGRAMS, INPUTS = 14, 12


class Break(Exception):
    pass


class Continue(Exception):
    pass


class Return(Exception):
    pass


def statements(rng, depth, in_loop):
    """Each is a kind, a number that is its own, and the blocks inside it."""
    kinds = ["note", "array", *["if", "if", "loop", "nest", "down", "while", "finally"] * (depth > 0)]
    exits = ["return", "raise", *["break", "continue"] * 2 * in_loop]
    found = []
    for _ in range(rng.randint(1, 3)):
        kind, number = rng.choice(kinds), rng.randrange(2, 1000)
        is_loop = kind in ("loop", "nest", "down", "while")
        count = 0 if kind in ("note", "array") else 1 + (kind == "if")
        found.append((kind, number, *(statements(rng, depth - 1, in_loop or is_loop) for _ in range(count))))
        if rng.random() < 0.45:
            leave = [(rng.choice(exits), rng.randrange(1000))]
            found += leave if rng.random() < 0.1 else [("rarely", number, leave)]
    return found


def interpret(block, trace):
    def note(number):
        trace[0] = (trace[0] * 31 + number) % 1_000_003

    for kind, number, *inside in block:
        if kind in ("note", "array"):
            note(number)
        elif kind == "if":
            interpret(inside[(trace[0] + number) % 2], trace)
        elif kind == "rarely":
            interpret(inside[0] if (trace[0] + number) % 4 == 0 else [], trace)
        elif kind == "finally":
            try:
                interpret(inside[0], trace)
            finally:
                note(number)
        elif kind in ("break", "continue", "return", "raise"):
            raise {"break": Break, "continue": Continue, "return": Return, "raise": KeyError}[kind](number)
        else:
            for index in {"nest": (0, 1, 10, 11), "down": (5, 3, 1)}.get(kind, range(3)):
                note(index)
                try:
                    interpret(inside[0], trace)
                except Break:
                    break
                except Continue:
                    continue


def build(b, block, trace):
    def note(number):
        trace.value = (trace.value * 31 + number) % 1_000_003

    for kind, number, *inside in block:
        if kind == "note":
            note(number)
        elif kind == "array":
            scratch = b.array(i64, trace.value % 3 + 1)
            note(scratch[0] + number)
        elif kind in ("if", "rarely"):
            with b.if_((trace.value + number) % (2 if kind == "if" else 4) == 0):
                build(b, inside[0], trace)
            for otherwise in inside[1:]:
                with b.else_():
                    build(b, otherwise, trace)
        elif kind == "finally":
            with b.finally_(lambda number=number: note(number)):
                build(b, inside[0], trace)
        elif kind == "return":
            b.return_(number)
        elif kind == "raise":
            b.raise_(KeyError, "at {}.", b.constant(i64, number))
        elif kind in ("break", "continue"):
            getattr(b, f"{kind}_")()
        elif kind == "while":
            trips = b.variable(i64)
            with b.while_(lambda trips=trips: trips.value < 3):
                note(trips.value)
                trips.value += 1
                build(b, inside[0], trace)
        else:
            with b.loop({"nest": (2, 2), "down": Span(5, 0, -2)}.get(kind, 3)) as index:
                note(10 * index[0] + index[1] if kind == "nest" else index)
                build(b, inside[0], trace)


def expected(program, start):
    try:
        interpret(program, trace := [start])
    except Return as returned:
        return returned.args[0], trace[0]
    except KeyError as error:
        return f"at {error.args[0]}.", trace[0]
    return -1, trace[0]


@pytest.mark.parametrize(("device", "seed"), [("host", 0), ("vgpu", 1)])
def test_random_exits_agree_with_python(device, seed):
    rng, m = random.Random(seed), Module()
    programs = [statements(rng, 3, False) for _ in range(PROGRAMS if device == "host" else 4)]
    for index, program in enumerate(programs):

        def body(b, trace, program=program):
            build(b, program, trace)
            return -1

        def in_target(b, trace, function=m.define(f"inner{index}", {"trace": Variable[i64]}, i64, body)):  # noqa: B008
            result = b.variable(i64)
            with b.target():
                result.value = b.call(function, trace)
            return result.value

        m.define(f"f{index}", {"trace": Variable[i64]}, i64, in_target)
    libc, live = ctypes.CDLL(None), set()
    libc.malloc.restype = ctypes.c_void_p
    heap = {
        "malloc": ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_size_t)(
            lambda size: (live.add(address := libc.malloc(size)), address)[1]
        ),
        "free": ctypes.CFUNCTYPE(None, ctypes.c_void_p)(live.remove),
    }
    library, outcomes = lowering.jit(m, device=device, symbols=heap, optimization_level=1), set()
    for index, program in enumerate(programs):
        for start in range(INPUTS):
            try:
                result = library[f"f{index}"](trace := np.array(start))
            except KeyError as error:
                result = error.args[0].partition("error: ")[2].splitlines()[0]
            assert (result, int(trace)) == expected(program, start), (index, start)
            outcomes.add(type(result) if result != -1 else None)
    assert (outcomes, live) == ({int, str, None}, set())


class Unstable(ArithmeticError):
    def __init__(self, step, energy):
        super().__init__(step, energy)


@pytest.fixture(scope="module")
def library():
    m = Module()

    class Local(LookupError):
        pass

    @m.function
    def sign(b, x: f64) -> i64:
        with b.if_(x < 0):
            b.return_(-1)
        with b.else_(), b.while_(lambda: True):
            b.return_(i64(x > 0))

    @m.function
    def sum_of_odd(b, x: Array[i64]) -> i64:
        total, last = b.variable(i64), b.variable(i64)
        with b.parallel_for(x.size, reduction={total: "+"}, lastprivate=last, num_threads=3) as i:
            last.value = x[i]
            with b.if_(x[i] % 2 == 0):
                b.continue_()
            total.value += x[i]
        return total.value + 1000 * last.value

    @m.function
    def complain(b, x: f64, n: u64, flag: boolean):
        with b.parallel(num_threads=2), b.single(), b.task(), b.at("model.dsl", 7, 3):
            with b.if_(flag):
                b.raise_(Unstable, "{} and {} and {} {} %s", x, n, flag)
            b.raise_(Local("no {} here"))

    def positive_only(b, into, other):
        with b.if_(other.value < 0):
            b.raise_(ValueError, "negative")
        into.value += other.value

    @m.function
    def in_a_recipe(b, n: i64, out: Variable[i64]):
        with b.parallel(
            num_threads=1, reduction={out: Reduction(init=lambda *_: None, combine=positive_only)}
        ):
            out.value = n

    @m.function
    def wavefront(b, x: Array[u8], bad: i64):
        with b.parallel_for(Span(1, x.size), doacross=True, schedule="static", chunk=1, num_threads=3) as i:
            b.doacross_wait(-1)
            with b.if_(i == bad):
                b.raise_(ValueError)
            x[i] = x[i - 1] + 1

    return lowering.jit(m), Local


def test_a_function_may_end_with_exits_alone(library):
    assert [library[0].sign(x) for x in (-2.5, 0, 7)] == [-1, 0, 1]


def test_continue_in_a_shared_loop_keeps_its_clauses(library):
    assert library[0].sum_of_odd(np.arange(11)) == 25 + 10_000


def test_an_exception_has_its_class_its_values_and_its_line(library):
    with pytest.raises(Unstable) as caught:
        library[0].complain(0.5, 2**64 - 1, True)
    assert str(caught.value) == f"model.dsl:7:3: error: 0.5 and {2**64 - 1} and True {{}} %s"
    last = traceback.extract_tb(caught.tb)[-1]
    assert (last.filename, last.lineno) == ("model.dsl", 7)
    with pytest.raises(library[1], match=r"no \{\} here"):
        library[0].complain(0, 0, False)


def test_a_kernel_that_raises_also_links_without_jit():
    def fail(b):
        with b.target():
            b.raise_(ValueError, "no")

    (m := Module()).define("fail", {}, None, fail)
    assert "ptx_kernel" in link(lowering.translate_offloading(m).device.llvm_ir, level=0)


def test_a_recipe_ends_where_it_raises(library):
    with pytest.raises(ValueError, match="negative"):
        library[0].in_a_recipe(-5, out := np.array(1))
    library[0].in_a_recipe(5, out)
    assert out == 6


def test_no_iteration_waits_for_one_that_has_failed(library):
    with pytest.raises(ValueError):
        library[0].wavefront(x := np.zeros(50, np.uint8), 20)
    assert x[:21].tolist() == [*range(20), 0]
    library[0].wavefront(x, -1)
    assert x.tolist() == list(range(50))
