"""Integers of each width."""

from typing import Any, NoReturn, Self, TypeVar, cast

from mlir import ir

from lowering.frontend.errors import misuse
from lowering.frontend.scalars import Bitwise, Whole, boolean
from lowering.mlir_ir.types import Value
from lowering.rewrite.emitter import constant_value

_N = TypeVar("_N", bound=Any)

_NEGATIVE_POWER = "an integer cannot be raised to a negative power"


def power_by_squaring(base: _N, exponent: int, one: _N) -> _N:
    if exponent < 2:
        return base if exponent else one
    half = power_by_squaring(base, exponent // 2, one)
    return cast(_N, half * half * base if exponent % 2 else half * half)


class Integer(Bitwise):
    """Arithmetic wraps. `//` and `%` round down, as Python's do. Shifts are as in NumPy."""

    def __init_subclass__(cls) -> None:
        cls._kind = "i" if cls.is_signed else "u"

    def __add__(self, other: Whole) -> Self:
        return self._apply("llvm.add", other)

    def __sub__(self, other: Whole) -> Self:
        return self._apply("llvm.sub", other)

    def __mul__(self, other: Whole) -> Self:
        return self._apply("llvm.mul", other)

    def __floordiv__(self, other: Whole) -> Self:
        divisor = self._divisor(other)
        if not self.is_signed:
            return self._apply("llvm.udiv", divisor)
        quotient = self._apply("llvm.sdiv", divisor) - type(self)(self._was_rounded_up(divisor))
        return quotient if divisor is other else self._where(self._same(other) == -1, -self, quotient)

    def __mod__(self, other: Whole) -> Self:
        divisor = self._divisor(other)
        if not self.is_signed:
            return self._apply("llvm.urem", divisor)
        return self._apply("llvm.srem", divisor) + type(self)(self._was_rounded_up(divisor)) * divisor

    def __divmod__(self, other: Whole) -> tuple[Self, Self]:
        return self // other, self % other

    def __pow__(self, other: Whole) -> Self:
        cursor, exponent = self._cursor, self._same(other)
        if (known := constant_value(cursor.usable(exponent))) is not None and known >= 0:
            return power_by_squaring(self, known, self._same(1))
        if self.is_signed:
            if not isinstance(other, ir.Value):
                raise misuse(_NEGATIVE_POWER)
            cursor.require(exponent >= 0, ValueError, _NEGATIVE_POWER)
        wide = i64(exponent)
        if type(self) is u64:  # MLIR's exponent has a sign. Powers repeat after 2**62, or have become zero.
            wide = wide._where(wide < 0, wide & (2**62 - 1) | 2**62, wide)
        return type(self)(i64(self)._apply("math.ipowi", wide))

    def __rpow__(self, other: Whole) -> Self:
        return self._same(other) ** self

    def _was_rounded_up(self, divisor: Whole) -> "boolean":
        rest = self._apply("llvm.srem", divisor)
        return (rest != 0) & ((rest ^ divisor) < 0)

    def _divisor(self, other: Whole) -> Whole:
        """`other`, but 1 for -1: the processor traps where that quotient would wrap."""
        known = constant_value(self._accept(self._cursor, other))
        if known == 0 and not isinstance(other, ir.Value):
            raise misuse("this divides by zero")
        if not self.is_signed or known not in (None, -1):
            return other
        return self._where(self._same(other) == -1, 1, other)

    def _shift(self, name: str, distance: Whole) -> Self:
        if constant_value(raw := self._accept(self._cursor, distance)) in range(self.bits):
            return self._apply(name, distance)
        fits = boolean(cast(Value, self._cursor.emit.compare("ult", raw, self.bits)), self._cursor)
        if name == "llvm.ashr":
            return self._apply(name, self._where(fits, distance, self.bits - 1))
        return self._where(fits, self._apply(name, distance), 0)

    def __truediv__(self, other: object) -> NoReturn:
        raise misuse("`/` is for floating-point numbers: use `//`, or convert with f64(...)")

    def __lshift__(self, other: Whole) -> Self:
        return self._shift("llvm.shl", other)

    def __rshift__(self, other: Whole) -> Self:
        return self._shift("llvm.ashr" if self.is_signed else "llvm.lshr", other)

    def __rsub__(self, other: Whole) -> Self:
        return self._same(other) - self

    def __rfloordiv__(self, other: Whole) -> Self:
        return self._same(other) // self

    def __rmod__(self, other: Whole) -> Self:
        return self._same(other) % self

    def __rlshift__(self, other: Whole) -> Self:
        return self._same(other) << self

    def __rrshift__(self, other: Whole) -> Self:
        return self._same(other) >> self

    def __neg__(self) -> Self:
        return self._same(0) - self

    def __abs__(self) -> Self:
        return self._extreme("max", -self) if self.is_signed else self

    __radd__, __rmul__, __rtruediv__ = __add__, __mul__, __truediv__


class i8(Integer):
    bits, is_signed, _spelling, _dtype = 8, True, "i8", "int8"


class i16(Integer):
    bits, is_signed, _spelling, _dtype = 16, True, "i16", "int16"


class i32(Integer):
    bits, is_signed, _spelling, _dtype = 32, True, "i32", "int32"


class i64(Integer):
    bits, is_signed, _spelling, _dtype = 64, True, "i64", "int64"


class u8(Integer):
    bits, is_signed, _spelling, _dtype = 8, False, "i8", "uint8"


class u16(Integer):
    bits, is_signed, _spelling, _dtype = 16, False, "i16", "uint16"


class u32(Integer):
    bits, is_signed, _spelling, _dtype = 32, False, "i32", "uint32"


class u64(Integer):
    bits, is_signed, _spelling, _dtype = 64, False, "i64", "uint64"
