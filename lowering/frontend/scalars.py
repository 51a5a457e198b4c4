"""What all numbers share. Each class is both a type, as in `Array[f64]`, and the class of its values."""

import numbers
from typing import ClassVar, NoReturn, Self, TypeAlias, cast

from mlir import ir

from lowering.abi.python_calls import Element
from lowering.frontend.cursor import Cursor
from lowering.frontend.errors import describe, misuse
from lowering.mlir_ir.types import Types, Value

Number: TypeAlias = Value | int | float | complex
Whole: TypeAlias = Value | int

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
    _kind: ClassVar[str]
    """As in NumPy: one of `b`, `i`, `u`, `f` and `c`."""

    def __init__(self, value: "Scalar | Value", cursor: Cursor | None = None) -> None:
        if cursor is None:
            if not (isinstance(value, Scalar) and self._is_complete()):
                problem = f"{type(self).__name__}(...) cannot convert {describe(value)}"
                raise misuse(f"{problem}: see `b.constant` and `b.wrap`")
            value, cursor = self._conversion_of(value), value._cursor
        super().__init__(value, cursor)

    @classmethod
    def _conversion_of(cls, given: "Scalar") -> Value:
        cursor = given._cursor
        value, wanted = cursor.usable(given), cls._llvm_type(cursor.types)
        if value.type == wanted:
            return value
        if cls is boolean:
            return given != 0
        if given._kind == "c":
            raise misuse(f"{cls.__name__}(...) would lose the imaginary part: take `.real` first")
        if given._kind == "f":
            name = {"i": "fptosi", "u": "fptoui"}.get(
                cls._kind, "fpext" if cls.bits > given.bits else "fptrunc"
            )
        elif cls._kind == "f":
            name = "sitofp" if given._kind == "i" else "uitofp"
        else:
            return cursor.emit.resize(value, wanted, signed=given._kind == "i")
        result = cursor.emit.compute(f"llvm.{name}", wanted, value)
        # A number that does not fit gives some integer, where LLVM would make all that follows undefined.
        return cursor.emit.compute("llvm.freeze", wanted, result) if name.startswith("fpto") else result

    def _same(self, other: object) -> Self:
        return type(self)(self._accept(self._cursor, other), self._cursor)

    def _apply(self, name: str, *others: object, **attributes: ir.Attribute) -> Self:
        operands = [self._accept(self._cursor, operand) for operand in (self, *others)]
        result = self._cursor.emit.compute(name, operands[0].type, *operands, **attributes)
        return type(self)(result, self._cursor)

    def _where(self, condition: "boolean", chosen: object, otherwise: object) -> Self:
        cursor = self._cursor
        values = self._accept(cursor, chosen), self._accept(cursor, otherwise)
        return self._same(cursor.emit.select(cursor.usable(condition), *values))

    def _compare(self, relation: str, other: object) -> "boolean":
        cursor = self._cursor
        left, right = self._accept(cursor, self), self._accept(cursor, other)
        if self._kind == "f":
            predicate = cursor.types.attribute(f"{_FLOAT_PREDICATES[relation]} : i64")
            return boolean(
                cursor.emit.compute("llvm.fcmp", cursor.types.i1, left, right, predicate=predicate), cursor
            )
        sign = "" if relation in ("eq", "ne") else "s" if self._kind == "i" else "u"
        return boolean(cast(Value, cursor.emit.compare(sign + relation, left, right)), cursor)

    def _extreme(self, which: str, other: object) -> Self:
        if self._kind == "f":
            return self._apply(f"llvm.intr.{which}imum", other)
        return self._apply(f"llvm.intr.{'s' if self._kind == 'i' else 'u'}{which}", other)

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

    def __pos__(self) -> Self:
        return self

    __hash__ = Operand.__hash__


class Bitwise(Scalar):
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


class boolean(Bitwise):
    bits, _kind, _spelling, _dtype = 1, "b", "i1", "bool"
