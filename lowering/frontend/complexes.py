"""Complex numbers: records of two parts, as in C and NumPy."""

import math
import numbers
from typing import ClassVar, NoReturn, Self

from mlir import ir

from lowering.frontend.cursor import Cursor
from lowering.frontend.errors import misuse
from lowering.frontend.floats import Float, f32, f64
from lowering.frontend.integers import power_by_squaring
from lowering.frontend.scalars import Number, Scalar, boolean
from lowering.mlir_ir.types import Value

FUNCTIONS = ("sqrt", "rsqrt", "exp", "expm1", "log", "log1p", "sin", "cos", "tan", "tanh")
_MOST_FACTORS = 100


class Complex(Scalar):
    _kind = "c"
    part: ClassVar[type[Float]]

    @classmethod
    def _of(cls, cursor: Cursor, real: object, imag: object) -> Self:
        e, value = cursor.emit, cursor.emit.zero(cls._llvm_type(cursor.types))
        for position, part in enumerate((real, imag)):
            value = e.insert(value, cls.part._accept(cursor, part), position)
        return cls(value, cursor)

    @classmethod
    def _literal(cls, cursor: Cursor, given: object) -> Value:
        if not isinstance(given, numbers.Complex):
            return super()._literal(cursor, given)
        return cursor.usable(cls._of(cursor, given.real, given.imag))

    @classmethod
    def _conversion_of(cls, given: Scalar) -> Value:
        if isinstance(given, Complex):
            return cls._of(given._cursor, cls.part(given.real), cls.part(given.imag))
        return cls._of(given._cursor, cls.part(given), 0)

    @property
    def real(self) -> Float:
        return self._part(0)

    @property
    def imag(self) -> Float:
        return self._part(1)

    def conjugate(self) -> Self:
        return self._of(self._cursor, self.real, -self.imag)

    def _part(self, position: int) -> Float:
        cursor = self._cursor
        return self.part(
            cursor.emit.extract(cursor.usable(self), self.part._llvm_type(cursor.types), position), cursor
        )

    def _parts(self, other: object) -> tuple[Float, Float, Float, Float]:
        right = self._same(other)
        return self.real, self.imag, right.real, right.imag

    def _in_dialect(self) -> Value:
        type = self._cursor.types.parse(f"complex<{self.part._spelling}>")
        return self._cursor.emit.compute("complex.create", type, self.real, self.imag)

    def _function(self, name: str, *others: object) -> Self:
        """An operation of MLIR's `complex` dialect."""
        if name == "complex.sqrt":
            return self._root()
        cursor, operands = self._cursor, [self._same(each)._in_dialect() for each in (self, *others)]
        result, part = (
            cursor.emit.compute(name, operands[0].type, *operands),
            self.part._llvm_type(cursor.types),
        )
        return self._of(
            cursor, *(cursor.emit.compute(f"complex.{each}", part, result) for each in ("re", "im"))
        )

    def _root(self) -> Self:
        """MLIR's goes through the angle, and so gives a negative number's root a real part."""
        a, b = self.real, self.imag
        large = (abs(a) / 2 + abs(self) / 2)._apply("llvm.intr.sqrt")
        large = a._where(abs(b) == math.inf, math.inf, large)
        small = a._where(large == 0, 0, abs(b) / large / 2)
        small = a._where(abs(b) == math.inf, math.inf, small)
        real, imag = a._where(a < 0, small, large), a._where(a < 0, large, small)
        return self._of(self._cursor, real, imag._apply("llvm.intr.copysign", b))

    def __add__(self, other: Number) -> Self:
        a, b, c, d = self._parts(other)
        return self._of(self._cursor, a + c, b + d)

    def __sub__(self, other: Number) -> Self:
        a, b, c, d = self._parts(other)
        return self._of(self._cursor, a - c, b - d)

    def __mul__(self, other: Number) -> Self:
        a, b, c, d = self._parts(other)
        return self._of(self._cursor, a * c - b * d, a * d + b * c)

    def __truediv__(self, other: Number) -> Self:
        """Smith's method, which scales by the divisor's larger part so that no square overflows."""
        a, b, c, d = self._parts(other)
        is_wide, is_zero = abs(c) >= abs(d), (c == 0) & (d == 0)
        large, small = c._where(is_wide, c, d), c._where(is_wide, d, c)
        ratio = small / large
        scale = large + small * ratio
        real = a._where(is_wide, a + b * ratio, a * ratio + b) / scale
        imag = a._where(is_wide, b - a * ratio, b * ratio - a) / scale
        return self._of(self._cursor, a._where(is_zero, a / 0, real), a._where(is_zero, b / 0, imag))

    def __pow__(self, other: Number) -> Self:
        if isinstance(other, ir.Value) or not isinstance(other, int) or abs(other) >= _MOST_FACTORS:
            return self._function("complex.pow", other)
        product = power_by_squaring(self, abs(other), self._same(1))
        return self._same(1) / product if other < 0 else product

    def __rsub__(self, other: Number) -> Self:
        return self._same(other) - self

    def __rtruediv__(self, other: Number) -> Self:
        return self._same(other) / self

    def __rpow__(self, other: Number) -> Self:
        return self._same(other) ** self

    def __neg__(self) -> Self:
        return self._of(self._cursor, -self.real, -self.imag)

    def __abs__(self) -> Float:
        cursor = self._cursor
        return self.part(
            cursor.emit.compute("complex.abs", self.part._llvm_type(cursor.types), self._in_dialect()), cursor
        )

    __radd__, __rmul__ = __add__, __mul__

    def _compare(self, relation: str, other: object) -> boolean:
        if relation not in ("eq", "ne"):
            self._extreme(relation, other)
        a, b, c, d = self._parts(other)
        return (a == c) & (b == d) if relation == "eq" else (a != c) | (b != d)

    def _extreme(self, which: str, other: object) -> NoReturn:
        raise misuse("complex numbers have no order: compare their parts, or `abs`")


class c64(Complex):
    bits, part, _spelling, _dtype = 64, f32, "!llvm.struct<(f32, f32)>", "complex64"


class c128(Complex):
    bits, part, _spelling, _dtype = 128, f64, "!llvm.struct<(f64, f64)>", "complex128"
