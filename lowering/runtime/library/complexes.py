"""Complex functions, which take and give a pair of reals. All of them compute in double precision."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from math import inf
from typing import Any

from llvmlite import ir

from lowering.abi.signature import Signature
from lowering.llvm import values
from lowering.llvm.porting import Calculator
from lowering.runtime.code import Code, Program, Routine, Value
from lowering.runtime.code.values import llvm_type
from lowering.runtime.library import math
from lowering.runtime.library.numbers import COMPLEX, Accumulator, Number
from lowering.support.diagnostics import LoweringError

_PAIR = "pair"
_BY_PARTS = ".by_parts"
_SATURATED = 20
"""Beyond this, `tanh` is 1 in double precision."""


def _magnitude(f: Code, x: Value) -> Value:
    return math.intrinsic(f, "fabs", x)


def _choose(condition: Value, if_true: Number, if_false: Number) -> Number:
    return tuple(condition.select(*pair) for pair in zip(if_true, if_false, strict=True))


def _abs(f: Code, z: Number) -> Number:
    return (math.call(f, "hypot", *z),)


def _divide(f: Code, a: Value, b: Value, c: Value, d: Value) -> Number:
    """Scales the divisor by a power of two, so that its square cannot overflow."""
    size = _magnitude(f, c).max(_magnitude(f, d))
    power = ((size > 0) & (size < inf)).select(-math.call(f, "ilogb", size), 0)
    c, d = (math.call(f, "scalbn", part, power) for part in (c, d))
    norm = c * c + d * d
    quotient = tuple(math.call(f, "scalbn", part / norm, power) for part in (a * c + b * d, b * c - a * d))
    return _choose(size == 0, (a / c, b / c), _choose(size == inf, (a * 0, b * 0), quotient))


def _multiply(f: Code, a: Value, b: Value, c: Value, d: Value) -> Number:
    """As C wants it: an infinity times anything but zero is infinite."""

    def direction(z: Number) -> tuple[Value, Number]:
        flags = [_magnitude(f, part) == inf for part in z]
        units = (
            math.intrinsic(f, "copysign", flag.to("double"), part)
            for flag, part in zip(flags, z, strict=True)
        )
        numbers = tuple((part != part).select(0, part) for part in z)
        return flags[0] | flags[1], _choose(flags[0] | flags[1], tuple(units), numbers)

    x, y = COMPLEX.multiply((a, b), (c, d))
    (is_left_infinite, left), (is_right_infinite, right) = direction((a, b)), direction((c, d))
    infinite = tuple(part * inf for part in COMPLEX.multiply(left, right))
    return _choose((x != x) & (y != y) & (is_left_infinite | is_right_infinite), infinite, (x, y))


def _project(f: Code, z: Number) -> Number:
    is_infinite = (_magnitude(f, z[0]) == inf) | (_magnitude(f, z[1]) == inf)
    return _choose(is_infinite, (z[0].like(inf), math.intrinsic(f, "copysign", z[1].like(0), z[1])), z)


def _exp(f: Code, z: Number) -> Number:
    size = math.call(f, "exp", z[0])
    return size * math.call(f, "cos", z[1]), (z[1] == 0).select(z[1], size * math.call(f, "sin", z[1]))


def _log(f: Code, z: Number) -> Number:
    x, y = (_magnitude(f, part) for part in z)
    large, small, size = x.max(y), x.min(y), math.call(f, "hypot", x, y)
    near_one = math.call(f, "log1p", (large - 1) * (large + 1) + small * small) * 0.5
    real = ((size > 0.7) & (size < 1.4)).select(near_one, math.call(f, "log", size))
    return real, math.call(f, "atan2", z[1], z[0])


def _sqrt(f: Code, z: Number) -> Number:
    x, y = z
    large = math.intrinsic(f, "sqrt", _magnitude(f, x) * 0.5 + math.call(f, "hypot", x * 0.5, y * 0.5))
    small = (large == 0).select(0, _magnitude(f, y) / (large * 2))
    real, imaginary = _choose(x < 0, (small, large), (large, small))
    return real, math.intrinsic(f, "copysign", imaginary, y)


def _pow(f: Code, z: Number, w: Number) -> Number:
    of_zero = ((w[0] == 0) & (w[1] == 0)).to("double"), z[0].like(0)
    return _choose((z[0] == 0) & (z[1] == 0), of_zero, _exp(f, COMPLEX.multiply(w, _log(f, z))))


def _integer_power(f: Code, z: Number, exponent: Value) -> Number:
    square, total = Accumulator(f, z), Accumulator(f, COMPLEX.constant(f, 1))
    rest = f.variable((exponent < 0).select(-exponent, exponent))
    with f.while_(lambda: rest.get() != 0):
        with f.if_((rest.get() & 1) != 0):
            total.set(COMPLEX.multiply(total.get(), square.get()))
        square.set(COMPLEX.multiply(square.get(), square.get()))
        rest.set(rest.get().lshr(1))
    with f.if_(exponent < 0):
        total.set(_divide(f, *COMPLEX.constant(f, 1), *total.get()))
    return total.get()


def _hyperbolic(first: str, second: str, f: Code, z: Number) -> Number:
    x, y = z
    return math.call(f, first, x) * math.call(f, "cos", y), math.call(f, second, x) * math.call(f, "sin", y)


def _tanh(f: Code, z: Number) -> Number:
    x, y = z
    sine, cosine = math.call(f, "sin", y), math.call(f, "cos", y)
    odd, even = math.call(f, "sinh", x), math.call(f, "cosh", x)
    norm = odd * odd + cosine * cosine
    far = (
        math.intrinsic(f, "copysign", x.like(1), x),
        sine * cosine * 4 * math.call(f, "exp", _magnitude(f, x) * -2),
    )
    return _choose(_magnitude(f, x) > _SATURATED, far, (odd * even / norm, sine * cosine / norm))


def _turned(hyperbolic: Callable[[Code, Number], Number], f: Code, z: Number) -> Number:
    """An odd circular function: -i h(iz)."""
    real, imaginary = hyperbolic(f, (-z[1], z[0]))
    return imaginary, -real


def _roots(f: Code, z: Number) -> tuple[Number, Number]:
    """Those of 1 - z and 1 + z. The inverse functions made from them have no cancellation."""
    return _sqrt(f, (1 - z[0], -z[1])), _sqrt(f, (1 + z[0], z[1]))


def _asin(f: Code, z: Number) -> Number:
    (a, b), (c, d) = _roots(f, z)
    return math.call(f, "atan2", z[0], a * c - b * d), math.call(f, "asinh", a * d - b * c)


def _acos(f: Code, z: Number) -> Number:
    (a, b), (c, d) = _roots(f, z)
    return math.call(f, "atan2", a, c) * 2, math.call(f, "asinh", c * b - d * a)


def _acosh(f: Code, z: Number) -> Number:
    angle, size = _acos(f, z)
    return _magnitude(f, size), math.intrinsic(f, "copysign", angle, z[1])


def _atanh(f: Code, z: Number) -> Number:
    x, y = _magnitude(f, z[0]), z[1]
    real = math.call(f, "log1p", x * 4 / ((1 - x) * (1 - x) + y * y)) * 0.25
    angle = math.call(f, "atan2", y * 2, (1 - x) * (1 + x) - y * y) * 0.5
    return math.intrinsic(f, "copysign", real, z[0]), angle


_sinh = partial(_hyperbolic, "sinh", "cosh")
_cosh = partial(_hyperbolic, "cosh", "sinh")
_UNARY: dict[str, Callable[[Code, Number], Number]] = {
    "cproj": _project,
    "cexp": _exp,
    "clog": _log,
    "csqrt": _sqrt,
    "csinh": _sinh,
    "ccosh": _cosh,
    "ctanh": _tanh,
    "csin": partial(_turned, _sinh),
    "ccos": lambda f, z: _cosh(f, (-z[1], z[0])),
    "ctan": partial(_turned, _tanh),
    "casin": _asin,
    "cacos": _acos,
    "catan": partial(_turned, _atanh),
    "casinh": partial(_turned, _asin),
    "cacosh": _acosh,
    "catanh": _atanh,
}


@dataclass(frozen=True)
class ComplexFunction:
    """Like a `Routine`, with `pair` for a structure of two `real`s, which routines cannot pass."""

    name: str
    real: str
    result: str
    parameters: tuple[str, ...]
    body: Callable[..., Number]

    def define_in(self, program: Program, declared: str | None = None) -> None:
        """`declared` is the type that the caller gives it: code from a host module passes pairs as there."""
        entry = Signature(f"{self.name}.parts", "void", ("ptr", *self._flat_parameters()))
        worker = Routine(entry, self._store_result, exported=False)
        function = ir.Function(program.module, self._type(declared), self.name)
        function.linkage = program.linkage
        builder = ir.IRBuilder(function.append_basic_block())
        slot = builder.alloca(function.ftype.return_type)
        slot.type = ir.PointerType()
        arguments = [slot]
        for argument in function.args:
            if isinstance(argument.type, ir.VectorType):
                arguments += [builder.extract_element(argument, llvm_type("i32")(i)) for i in (0, 1)]
            elif isinstance(argument.type, ir.Aggregate):
                arguments += [builder.extract_value(argument, i) for i in (0, 1)]
            else:
                arguments.append(argument)
        builder.call(program.function(worker), arguments)
        builder.ret(builder.load(slot, typ=function.ftype.return_type))

    def _type(self, declared: str | None) -> Any:
        real = llvm_type(self.real)
        pairs = (ir.LiteralStructType([real] * 2), ir.VectorType(real, 2), ir.ArrayType(real, 2))
        types = [
            ir.FunctionType(
                result if self.result == _PAIR else real,
                [
                    part
                    for name in self.parameters
                    for part in (passed if name == _PAIR else [llvm_type(name)])
                ],
            )
            for result in pairs
            for passed in (*([pair] for pair in pairs), [real, real])
        ]
        if declared is None:
            return types[0]
        for type in types:
            if str(type).replace(" ", "") == declared.replace(" ", ""):
                return type
        raise LoweringError(
            f"the device cannot supply '{self.name.removeprefix(math.RENAMED)}' as {declared}"
        )

    def _flat_parameters(self) -> list[str]:
        return [part for name in self.parameters for part in ([self.real] * 2 if name == _PAIR else [name])]

    def _store_result(self, f: Code, target: Value, *flat: Value) -> None:
        parts = (part.to("double") if part.type == self.real else part for part in flat)
        arguments = [(next(parts), next(parts)) if name == _PAIR else next(parts) for name in self.parameters]
        for index, part in enumerate(self.body(f, *arguments)):
            target.at(self.real, index).set(part.to(self.real))


def _functions(real: str, suffix: str, mode: str, letter: str) -> Iterator[ComplexFunction]:
    def entry(name: str, result: str, parameters: str, body: Callable[..., Number]) -> ComplexFunction:
        return ComplexFunction(name, real, result, tuple(parameters.split()), body)

    yield from (entry(f"{math.RENAMED}{name}{suffix}", _PAIR, _PAIR, body) for name, body in _UNARY.items())
    yield entry(f"{math.RENAMED}cabs{suffix}", real, _PAIR, _abs)
    yield entry(f"{math.RENAMED}carg{suffix}", real, _PAIR, lambda f, z: (math.call(f, "atan2", z[1], z[0]),))
    yield entry(f"__mul{mode}3", _PAIR, f"{real} " * 4, _multiply)
    yield entry(f"{math.RENAMED}cpow{suffix}", _PAIR, "pair pair", _pow)
    yield entry(f"__div{mode}3", _PAIR, f"{real} " * 4, _divide)
    yield entry(f"_FortranA{letter}powi", _PAIR, "pair i32", _integer_power)
    yield entry(f"_FortranA{letter}powk", _PAIR, "pair i64", _integer_power)


_BY_OWN_NAME = (*_functions("float", "f", "sc", "c"), *_functions("double", "", "dc", "z"))
FUNCTIONS = (*_BY_OWN_NAME, *(replace(each, name=each.name + _BY_PARTS) for each in _BY_OWN_NAME))


def pass_parts(program: values.Program) -> None:
    """Clang passes pairs in memory. Its calls get functions of their own, since Fortran's may be here too."""
    for each in _BY_OWN_NAME:
        function = program.function(each.name)
        for call in function.calls if function and function.is_declaration else ():
            if all(argument.type.is_pointer for argument in call.arguments):
                b, real = Calculator(call), program.type(each.real)
                parts = [
                    b.load(real, b.advance(pair, at)) for pair in call.arguments for at in (0, real.size)
                ]
                type, name = program.function_of(call.type, [real] * len(parts)), each.name + _BY_PARTS
                callee = program.function(name) or program.add_function(name, type)
                call.replace_uses_with(b.call_value(type, callee, *parts))
                call.erase()
