"""Floating-point numbers of each width."""

import numbers
from typing import Self

from mlir import ir

from lowering.frontend.cursor import Cursor
from lowering.frontend.errors import misuse
from lowering.frontend.scalars import Number, Scalar
from lowering.mlir_ir.types import Value


class Float(Scalar):
    """Arithmetic follows IEEE 754, with nothing reordered."""

    _kind = "f"

    @classmethod
    def _literal(cls, cursor: Cursor, given: object) -> Value:
        if not isinstance(given, numbers.Real):
            return super()._literal(cursor, given)
        try:
            number = float(given)
        except OverflowError:
            raise misuse(f"this number does not fit in {cls.__name__}") from None
        e, type = cursor.emit, cls._llvm_type(cursor.types)
        return e.compute("llvm.mlir.constant", type, value=ir.FloatAttr.get(type, number, e.location))

    def __add__(self, other: Number) -> Self:
        return self._apply("llvm.fadd", other)

    def __sub__(self, other: Number) -> Self:
        return self._apply("llvm.fsub", other)

    def __mul__(self, other: Number) -> Self:
        return self._apply("llvm.fmul", other)

    def __radd__(self, other: Number) -> Self:
        return self._same(other) + self

    def __rsub__(self, other: Number) -> Self:
        return self._same(other) - self

    def __rmul__(self, other: Number) -> Self:
        return self._same(other) * self

    def __truediv__(self, other: Number) -> Self:
        return self._apply("llvm.fdiv", other)

    def __pow__(self, other: Number) -> Self:
        return self._function("llvm.intr.pow", other)

    def _function(self, name: str, *others: object) -> Self:
        """As in NumPy, 16 bits are computed as 32."""
        if self.bits > 16:
            return self._apply(name, *others)
        return type(self)(f32(self)._apply(name, *(f32(self._same(each)) for each in others)))

    def __divmod__(self, other: Number) -> tuple[Self, Self]:
        """Rounds down. The quotient is the one that belongs to the exact remainder."""
        divisor = self._same(other)
        if self.bits == 16:
            wide_quotient, wide_rest = divmod(f32(self), f32(divisor))
            return type(self)(wide_quotient), type(self)(wide_rest)
        zero, ratio, rest = self._same(0), self / divisor, self._apply("llvm.frem", divisor)
        is_past = (rest != 0) & ((divisor < 0) != (rest < 0))
        near = (self - rest) / divisor - type(self)(is_past)
        whole = near._apply("llvm.intr.floor")
        quotient = self._where(near - whole > 0.5, whole + 1, whole)
        quotient = self._where(near == 0, zero._apply("llvm.intr.copysign", ratio), quotient)
        rest = self._where(is_past, rest + divisor, rest)
        rest = self._where(rest == 0, zero._apply("llvm.intr.copysign", divisor), rest)
        return self._where(divisor == 0, ratio, quotient), rest

    def __floordiv__(self, other: Number) -> Self:
        return divmod(self, other)[0]

    def __mod__(self, other: Number) -> Self:
        return divmod(self, other)[1]

    def __rfloordiv__(self, other: Number) -> Self:
        return self._same(other) // self

    def __rmod__(self, other: Number) -> Self:
        return self._same(other) % self

    def __rtruediv__(self, other: Number) -> Self:
        return self._same(other) / self

    def __rpow__(self, other: Number) -> Self:
        return self._same(other) ** self

    def __neg__(self) -> Self:
        return self._apply("llvm.fneg")

    def __abs__(self) -> Self:
        return self._apply("llvm.intr.fabs")


class f16(Float):
    bits, _spelling, _dtype = 16, "f16", "float16"


class f32(Float):
    bits, _spelling, _dtype = 32, "f32", "float32"


class f64(Float):
    bits, _spelling, _dtype = 64, "f64", "float64"
