"""Numbers. Each class is both a type, as in `Array[f64]`, and the class of that type's values."""

import numbers
from typing import Any, ClassVar, NoReturn, Self, TypeAlias, cast

from mlir import ir

from lowering.abi.python_calls import Element
from lowering.frontend.cursor import Cursor
from lowering.frontend.errors import describe, misuse
from lowering.mlir_ir.types import Types, Value
from lowering.rewrite.emitter import constant_value

_FLOAT_PREDICATES = {"eq": 1, "gt": 2, "ge": 3, "lt": 4, "le": 5, "ne": 13}


class Operand(Value):
    """A value of the code being built. It is an `mlir.ir.Value`, so `mlir.dialects` takes it too."""

    _spelling: ClassVar[str]
    _dtype: ClassVar[str]

    def __init__(self, value: Value, cursor: Cursor) -> None:
        super().__init__(value)
        self._cursor = cursor

    @classmethod
    def _llvm_type(cls, types: Types) -> ir.Type:
        return types.parse(cls._spelling)

    @classmethod
    def _element(cls) -> Element:
        return cls._dtype

    @classmethod
    def _is_complete(cls) -> bool:
        return hasattr(cls, "_spelling")

    @classmethod
    def _accept(cls, cursor: Cursor, given: object) -> Value:
        """`given` as a value of this type. Only Python's numbers are converted without being asked."""
        if not isinstance(given, ir.Value):
            return cls._literal(cursor, given)
        if isinstance(given, Operand) and type(given) is not cls:
            hint = f": convert it with {cls.__name__}(...)" * (
                issubclass(cls, Scalar) and isinstance(given, Scalar)
            )
            raise misuse(f"expected {cls.__name__}, not {describe(given)}{hint}")
        if (value := cursor.usable(given)).type != cls._llvm_type(cursor.types):
            raise misuse(f"expected {cls.__name__}, not a value of type {value.type}")
        return value

    @classmethod
    def _literal(cls, cursor: Cursor, given: object) -> Value:
        hint = ": its content is `.value`" * type(given).__name__.startswith("Variable[")
        raise misuse(f"expected {cls.__name__}, not {describe(given)}{hint}")

    def __bool__(self) -> NoReturn:
        raise misuse("this is known only when the code runs: use `with b.if_(...)`, `&`, `|` or `b.select`")

    def __index__(self) -> NoReturn:
        raise misuse("this is known only when the code runs: to count up to it, use `with b.loop(...)`")

    def __hash__(self) -> int:
        return id(self)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} value>"

    __array_ufunc__ = None  # Makes a NumPy scalar on the left defer to our operators.


class Scalar(Operand):
    """Both sides of an operator have one type. Calling a type converts to it, as in `f64(i)`."""

    bits: ClassVar[int]

    def __init__(self, value: "Scalar | Value", cursor: Cursor | None = None) -> None:
        if cursor is None:
            if not (isinstance(value, Scalar) and self._is_complete()):
                problem = f"{type(self).__name__}(...) cannot convert {describe(value)}"
                raise misuse(f"{problem}: see `b.constant` and `b.wrap`")
            value, cursor = value._converted(type(self)), value._cursor
        super().__init__(value, cursor)

    def _converted(self, target: "type[Scalar]") -> Value:
        cursor, source = self._cursor, type(self)
        value, wanted = cursor.usable(self), target._llvm_type(cursor.types)
        if value.type == wanted:
            return value
        if target is boolean:
            return self != 0
        if issubclass(source, Float):
            name = "fptosi" if _is_signed(target) else "fptoui"
            if issubclass(target, Float):
                name = "fpext" if target.bits > source.bits else "fptrunc"
        elif issubclass(target, Float):
            name = "sitofp" if _is_signed(source) else "uitofp"
        else:
            return cursor.emit.resize(value, wanted, signed=_is_signed(source))
        result = cursor.emit.compute(f"llvm.{name}", wanted, value)
        # A number that does not fit gives some integer, where LLVM would make all that follows undefined.
        return cursor.emit.compute("llvm.freeze", wanted, result) if name.startswith("fpto") else result

    def _same(self, other: object) -> Self:
        return type(self)(self._accept(self._cursor, other), self._cursor)

    def _apply(self, name: str, *others: object, **attributes: ir.Attribute) -> Self:
        operands = [self._accept(self._cursor, operand) for operand in (self, *others)]
        result = self._cursor.emit.compute(name, operands[0].type, *operands, **attributes)
        return type(self)(result, self._cursor)

    def _compare(self, relation: str, other: object) -> "boolean":
        cursor = self._cursor
        left, right = self._accept(cursor, self), self._accept(cursor, other)
        if isinstance(self, Float):
            predicate = cursor.types.attribute(f"{_FLOAT_PREDICATES[relation]} : i64")
            return boolean(
                cursor.emit.compute("llvm.fcmp", cursor.types.i1, left, right, predicate=predicate), cursor
            )
        sign = "" if relation in ("eq", "ne") else "s" if _is_signed(type(self)) else "u"
        return boolean(cast(Value, cursor.emit.compare(sign + relation, left, right)), cursor)

    def _extreme(self, which: str, other: object) -> Self:
        if isinstance(self, Float):
            return self._apply(f"llvm.intr.{which}imum", other)
        return self._apply(f"llvm.intr.{'s' if _is_signed(type(self)) else 'u'}{which}", other)

    def __eq__(self, other: object) -> "boolean":
        return self._compare("eq", other)

    def __ne__(self, other: object) -> "boolean":
        return self._compare("ne", other)

    def __lt__(self, other: "Number") -> "boolean":
        return self._compare("lt", other)

    def __le__(self, other: "Number") -> "boolean":
        return self._compare("le", other)

    def __gt__(self, other: "Number") -> "boolean":
        return self._compare("gt", other)

    def __ge__(self, other: "Number") -> "boolean":
        return self._compare("ge", other)

    __hash__ = Operand.__hash__


Number: TypeAlias = Value | int | float
Whole: TypeAlias = Value | int


class Float(Scalar):
    """Arithmetic follows IEEE 754, with nothing reordered."""

    @classmethod
    def _literal(cls, cursor: Cursor, given: object) -> Value:
        if not isinstance(given, numbers.Real):
            return super()._literal(cursor, given)
        e, type = cursor.emit, cls._llvm_type(cursor.types)
        return e.compute("llvm.mlir.constant", type, value=ir.FloatAttr.get(type, float(given), e.location))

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
        return self._apply("llvm.intr.pow", other)

    def __rtruediv__(self, other: Number) -> Self:
        return self._same(other) / self

    def __rpow__(self, other: Number) -> Self:
        return self._same(other) ** self

    def __neg__(self) -> Self:
        return self._apply("llvm.fneg")

    def __abs__(self) -> Self:
        return self._apply("llvm.intr.fabs")


class _Bitwise(Scalar):
    is_signed: ClassVar[bool] = False

    @classmethod
    def _limits(cls) -> tuple[int, int]:
        count = 1 << cls.bits
        return (-count // 2, count // 2 - 1) if cls.is_signed else (0, count - 1)

    @classmethod
    def _literal(cls, cursor: Cursor, given: object) -> Value:
        if str(getattr(given, "dtype", "")) == "bool" and not getattr(given, "ndim", 0):  # NumPy's own
            given = bool(given)
        if not isinstance(given, numbers.Integral):
            return super()._literal(cursor, given)
        least, most = cls._limits()
        if not least <= (number := int(given)) <= most:
            raise misuse(f"{number} does not fit in {cls.__name__}")
        return cursor.emit.constant(number, cls._llvm_type(cursor.types))

    def __and__(self, other: Whole) -> Self:
        return self._apply("llvm.and", other)

    def __or__(self, other: Whole) -> Self:
        return self._apply("llvm.or", other)

    def __xor__(self, other: Whole) -> Self:
        return self._apply("llvm.xor", other)

    def __invert__(self) -> Self:
        return self ^ (-1 if self.is_signed else self._limits()[1])

    __rand__, __ror__, __rxor__ = __and__, __or__, __xor__


class Integer(_Bitwise):
    """Arithmetic wraps. `//` and `%` round down, as Python's do. Shifts are as in NumPy."""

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

    def _where(self, condition: "boolean", chosen: Whole, otherwise: Whole) -> Self:
        cursor = self._cursor
        values = self._accept(cursor, chosen), self._accept(cursor, otherwise)
        return self._same(cursor.emit.select(cursor.usable(condition), *values))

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


class boolean(_Bitwise):
    bits, _spelling, _dtype = 1, "i1", "bool"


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


class f32(Float):
    bits, _spelling, _dtype = 32, "f32", "float32"


class f64(Float):
    bits, _spelling, _dtype = 64, "f64", "float64"


SCALARS: tuple[type[Scalar], ...] = (boolean, i8, i16, i32, i64, u8, u16, u32, u64, f32, f64)


def scalar_type(dtype: Any) -> type[Scalar]:
    """The type for anything that `numpy.dtype` takes."""
    import numpy

    for type in SCALARS:
        if numpy.dtype(dtype) == type._dtype:
            return type
    raise misuse(f"there is no scalar type for NumPy's {numpy.dtype(dtype)}")


def wrap(cursor: Cursor, value: object) -> Scalar:
    """A value from `mlir.dialects` as one of ours. Integers count as signed, and `index` becomes `i64`."""
    if isinstance(value, Scalar):
        return value
    if isinstance(value, ir.Value):
        usable = cursor.usable(value)
        if isinstance(usable.type, ir.IndexType):
            return i64(cursor.emit.compute("arith.index_cast", cursor.types.i64, usable), cursor)
        for type in SCALARS:
            if type._llvm_type(cursor.types) == usable.type:
                return type(usable, cursor)
    return i64(i64._accept(cursor, value), cursor)


def count(cursor: Cursor, given: object, type: type[Integer] = i64) -> Value:
    """An index, a size or a bound, from an integer of any type."""
    if not isinstance(given, ir.Value):
        return type._accept(cursor, given)
    if not isinstance(number := wrap(cursor, given), Integer):
        raise misuse(f"expected an integer, not {describe(number)}")
    cursor.usable(number)
    return cursor.usable(type(number))


def _is_signed(type: type[Scalar]) -> bool:
    return issubclass(type, Integer) and type.is_signed
