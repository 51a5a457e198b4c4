"""Elemental intrinsics on reals that Flang leaves to its library."""

from collections.abc import Iterator
from math import inf, nan, pi, sqrt

from lowering.runtime.code import Code, Routine, Value, routine
from lowering.runtime.library import math
from lowering.runtime.library.failure import fail_if
from lowering.runtime.library.numbers import REAL_TYPES

_DIGITS = {"float": 24, "double": 53}
_TINY = {"float": 2.0**-126, "double": 2.0**-1022}
_WIDEST_SCALE = 1 << 12
_FRACTION_TERMS = 40


def _is_finite(f: Code, x: Value) -> Value:
    return math.intrinsic(f, "fabs", x) < inf


def _mod(f: Code, a: Value, p: Value, *_: Value) -> Value:
    fail_if(f, p == 0, "mod or modulo is given a second argument of zero")
    return math.call(f, "fmod", a, p)


def _modulo(f: Code, a: Value, p: Value, *_: Value) -> Value:
    rest = _mod(f, a, p)
    moved = ((rest < 0) != (p < 0)).select(rest + p, rest)
    return (rest == 0).select(math.intrinsic(f, "copysign", rest, p), moved)


def _exponent(f: Code, x: Value) -> Value:
    return ((x == 0) | ~_is_finite(f, x)).select(0, math.call(f, "ilogb", x) + 1)


def _scale(f: Code, x: Value, power: Value) -> Value:
    return math.call(f, "scalbn", x, power.max(-_WIDEST_SCALE).min(_WIDEST_SCALE).to("i32"))


def _fraction(f: Code, x: Value) -> Value:
    return _is_finite(f, x).select(_scale(f, x, -_exponent(f, x)), nan)


def _spacing(f: Code, x: Value) -> Value:
    step = _scale(f, x.like(1), _exponent(f, x) - _DIGITS[x.type]).max(_TINY[x.type])
    return _is_finite(f, x).select((x == 0).select(_TINY[x.type], step), nan)


def _relative_spacing(f: Code, x: Value) -> Value:
    return math.intrinsic(f, "fabs", _fraction(f, x)) * 2.0 ** _DIGITS[x.type]


@routine("double", "double")
def scaled_erfc(f: Code, x: Value) -> Value:
    with f.if_(~(x > 4)):
        square = x * x
        growth = math.call(f, "exp", square) * (1 + math.intrinsic(f, "fma", x, x, -square))
        f.return_(growth * math.call(f, "erfc", x))
    tail = f.variable(x)  # Laplace's continued fraction, where the two factors would leave the range.
    with f.for_range(_FRACTION_TERMS, 0, -1) as term:
        tail.set(x + term.to("double") * 0.5 / tail.get())
    return 1 / sqrt(pi) / tail.get()


def _entries(kind: int, type: str) -> Iterator[Routine]:
    yield routine(type, f"{type} {type} ptr i32", name=f"_FortranAModReal{kind}")(_mod)
    yield routine(type, f"{type} {type} ptr i32", name=f"_FortranAModuloReal{kind}")(_modulo)
    yield routine(type, type, name=f"_FortranAFraction{kind}")(_fraction)
    yield routine(type, type, name=f"_FortranASpacing{kind}")(_spacing)
    yield routine(type, type, name=f"_FortranARRSpacing{kind}")(_relative_spacing)
    yield routine(type, f"{type} i64", name=f"_FortranAScale{kind}")(_scale)
    yield routine(type, f"{type} i64", name=f"_FortranASetExponent{kind}")(
        lambda f, x, power: _scale(f, _fraction(f, x), power)
    )
    yield routine(type, type, name=f"_FortranAErfcScaled{kind}")(
        lambda f, x: scaled_erfc(f, x.to("double")).to(type)
    )
    for size in (4, 8):
        yield routine(f"i{8 * size}", type, name=f"_FortranAExponent{kind}_{size}")(
            lambda f, x: _is_finite(f, x).select(
                _exponent(f, x).to(f.result), 2 ** (int(f.result[1:]) - 1) - 1
            )
        )


ENTRIES = (
    *(entry for kind, type in REAL_TYPES.items() for entry in _entries(kind, type)),
    # `nearest` signals through these, and a GPU has no floating-point status flags.
    routine("i32", "i32", name="_FortranAMapException")(lambda f, flags: flags),
    routine("void", "i32", name="_FortranAferaiseexcept")(lambda f, flags: None),
)
