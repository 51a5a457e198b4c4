"""C's math functions and LLVM's math intrinsics, in terms of the `__nv_*` functions of NVIDIA's libdevice."""

from collections.abc import Callable, Iterator
from math import inf

from lowering.abi.signature import Signature
from lowering.runtime.code import Code, Routine, Value, routine

PREFIX = "__nv_"
RENAMED = "__omp_math."
"""Goes before the name of an intrinsic or C function that is defined here, so that LLVM leaves it alone."""

_UNARY = """acos acosh asin asinh atan atanh cbrt cos cosh erf erfc exp exp10 exp2 expm1 j0 j1 lgamma log
    log10 log1p log2 logb sin sinh tan tanh tgamma y0 y1 ceil fabs floor nearbyint rint round sqrt trunc"""
_BINARY = "atan2 copysign fdim fmax fmin fmod hypot nextafter pow remainder"
_SHAPES = {
    **dict.fromkeys(_UNARY.split(), "x x"),
    **dict.fromkeys(_BINARY.split(), "x x x"),
    **dict.fromkeys(("jn", "yn"), "x i32 x"),
    **dict.fromkeys(("ldexp", "scalbn"), "x x i32"),
    **dict.fromkeys(("frexp", "modf"), "x x ptr"),
    **dict.fromkeys(("llrint", "llround"), "i64 x"),
    "fma": "x x x x",
    "ilogb": "i32 x",
    "remquo": "x x x ptr",
    "sincos": "void x ptr ptr",
}
"""The result and the parameters of each function, where `x` is the real type."""
_UNSELECTABLE = "acos asin atan atan2 cos cosh exp exp10 exp2 log log10 log2 pow sin sinh tan tanh"
"""NVPTX has no instruction for these intrinsics, or only an approximate one."""
_TYPES = {"float": ("f", "f32"), "double": ("", "f64")}
"""The suffixes of C's names and of LLVM's."""


def _signature(name: str, type: str, symbol: str) -> Signature:
    result, *parameters = (type if part == "x" else part for part in _SHAPES[name].split())
    return Signature(symbol, result, tuple(parameters))


def call(f: Code, name: str, *arguments: Value) -> Value:
    """Calls C's function `name`, in the precision of the arguments."""
    type = next(argument.type for argument in arguments if argument.type in _TYPES)
    entry = _signature(name, type, f"{PREFIX}{name}{_TYPES[type][0]}")
    if "ptr" not in entry.parameters:
        f.program.function(entry).attributes.add("readnone")
    return f.call(entry, *arguments)


def intrinsic(f: Code, name: str, *arguments: Value) -> Value:
    """Calls an intrinsic that NVPTX computes exactly."""
    return f.call_named(f"llvm.{name}.{_TYPES[arguments[0].type][1]}", arguments[0].type, *arguments)


def _forwarder(name: str, type: str, symbol: str) -> Routine:
    def body(f: Code, *arguments: Value) -> Value | None:
        result = call(f, name, *arguments)
        return None if f.result == "void" else result

    return Routine(_signature(name, type, RENAMED + symbol), body, attributes=("alwaysinline",))


def _integer_power(f: Code, base: Value, exponent: Value) -> Value:
    square, total = f.variable(base), f.variable(1, base.type)
    rest = f.variable((exponent < 0).select(-exponent, exponent))
    with f.loop() as loop:
        total.set(((rest.get() & 1) != 0).select(total.get() * square.get(), total.get()))
        rest.set(rest.get().lshr(1))
        loop.break_if(rest.get() == 0)
        square.set(square.get() * square.get())
    return (exponent < 0).select(1 / total.get(), total.get())


def _to_integer(rounding: str, result: str, type: str, symbol: str) -> Routine:
    return routine(result, type, name=RENAMED + symbol)(lambda f, x: intrinsic(f, rounding, x).to(result))


_NUMBER_TESTS: dict[tuple[str, str], Callable[[Code, Value], Value]] = {
    ("isnanf", "isnand"): lambda f, x: x != x,
    ("isinff", "isinfd"): lambda f, x: intrinsic(f, "fabs", x) == inf,
    ("finitef", "isfinited"): lambda f, x: intrinsic(f, "fabs", x) < inf,
    ("signbitf", "signbitd"): lambda f, x: intrinsic(f, "copysign", x.like(1), x) < 0,
}
"""By libdevice's names, in single and double precision."""


def _number_test(name: str, type: str, test: Callable[[Code, Value], Value]) -> Routine:
    return routine("i32", type, name=PREFIX + name)(lambda f, x: test(f, x).to("i32"))


def _beyond_libm() -> Iterator[Routine]:
    """What Clang's headers ask of libdevice for standard functions, and a host's libm has no name for."""
    for names, test in _NUMBER_TESTS.items():
        yield from (_number_test(name, type, test) for name, type in zip(names, _TYPES, strict=True))
    for name, type in (("abs", "i32"), ("llabs", "i64")):
        yield routine(type, type, name=PREFIX + name)(lambda f, n: n.max(-n))
    yield routine("i64", "float", name=f"{PREFIX}float2ll_rn")(lambda f, x: intrinsic(f, "rint", x).to("i64"))
    yield routine("float", "float float", name=f"{PREFIX}fast_fdividef")(lambda f, x, y: x / y)


def _entries() -> Iterator[Routine]:
    yield from _beyond_libm()
    for type, (letter, bits) in _TYPES.items():
        yield from (_forwarder(name, type, name + letter) for name in _SHAPES)
        yield from (_forwarder(name, type, f"llvm.{name}.{bits}") for name in _UNSELECTABLE.split())
        yield _forwarder("ldexp", type, f"llvm.ldexp.{bits}.i32")
        for name in (f"{RENAMED}llvm.powi.{bits}.i32", f"{PREFIX}powi{letter}"):
            yield routine(type, f"{type} i32", name=name)(_integer_power)
        yield routine(type, type, name=f"{PREFIX}rsqrt{letter}")(lambda f, x: 1 / intrinsic(f, "sqrt", x))
        for rounding in ("round", "rint"):
            yield _to_integer(rounding, "i64", type, f"l{rounding}{letter}")
            for long, result in (("l", "i32"), ("l", "i64"), ("ll", "i64")):
                yield _to_integer(rounding, result, type, f"llvm.{long}{rounding}.{result}.{bits}")


ENTRIES = tuple(_entries())


def c_name(symbol: str) -> str | None:
    """The function of a host's libm that computes what the libdevice function `symbol` does."""
    name = symbol.removeprefix(PREFIX).removeprefix("fast_")
    return (
        name if symbol.startswith(PREFIX) and (name in _SHAPES or name.removesuffix("f") in _SHAPES) else None
    )
