"""Values with operators, and places in memory.

Types are named as in `lowering.abi`: `void`, `ptr`, `float`, `double` or an integer type such as `i32`.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, NoReturn, TypeAlias

from llvmlite import ir

Operand: TypeAlias = "Value | int | float | None"
"""A Python number takes the type that its use needs. None is the null pointer."""

_FLOAT_SIZES = {"float": 4, "double": 8}


def llvm_type(name: str) -> Any:
    match name:
        case "void":
            return ir.VoidType()
        case "ptr":
            return ir.PointerType()
        case "float":
            return ir.FloatType()
        case "double":
            return ir.DoubleType()
    return ir.IntType(int(name.removeprefix("i")))


def size_of(name: str) -> int:
    return 8 if name == "ptr" else _FLOAT_SIZES.get(name) or (int(name[1:]) + 7) // 8


def constant(builder: Any, operand: Operand, type: str) -> Value:
    """The operand as a value of `type`, which a `Value` must have already."""
    if isinstance(operand, Value):
        if operand.type != type:
            raise TypeError(f"expected {type}, got {operand.type}")
        return operand
    if type == "ptr" and operand:
        return constant(builder, operand, "i64").to("ptr")
    if type == "ptr" or operand is None:
        return Value(builder, ir.Constant(llvm_type(type), None))
    return Value(
        builder, ir.Constant(llvm_type(type), float(operand) if type in _FLOAT_SIZES else int(operand))
    )


class _Spelled(ir.Instruction):  # type: ignore[misc]
    """An instruction that llvmlite has no class for, given as text with a `{}` for each operand."""

    def descr(self, buffer: list[str]) -> None:
        operands = (f"{operand.type} {operand.get_reference()}" for operand in self.operands)
        buffer.append(self.opname.format(*operands) + "\n")


def spelled(builder: Any, result: Any, text: str, *operands: Any) -> Value:
    instruction = _Spelled(builder.block, result, text, operands)
    builder._insert(instruction)
    return Value(builder, instruction)


class Value:
    """Integers are signed unless a method says otherwise. Pointers count bytes, and compare unsigned."""

    __slots__ = ("builder", "raw")

    def __init__(self, builder: Any, raw: Any) -> None:
        self.builder = builder
        self.raw = raw

    @property
    def type(self) -> str:
        return str(self.raw.type)

    def like(self, other: Operand) -> Value:
        return constant(self.builder, other, self.type)

    def __bool__(self) -> NoReturn:
        raise TypeError("a value is known only at run time: use `if_`, `select`, `&` or `|`")

    def _binary(self, integer: str, other: Operand, real: str = "") -> Value:
        emit = getattr(self.builder, real if self.type in _FLOAT_SIZES else integer)
        return Value(self.builder, emit(self.raw, self.like(other).raw))

    def __add__(self, other: Operand) -> Value:
        if self.type != "ptr":
            return self._binary("add", other, "fadd")
        offset = other.to("i64") if isinstance(other, Value) else constant(self.builder, other, "i64")
        return Value(self.builder, self.builder.gep(self.raw, [offset.raw], source_etype=ir.IntType(8)))

    def __sub__(self, other: Value | int | float) -> Value:
        if self.type != "ptr":
            return self._binary("sub", other, "fsub")
        if isinstance(other, Value) and other.type == "ptr":
            return self.to("i64") - other.to("i64")
        return self + -other

    def __mul__(self, other: Operand) -> Value:
        return self._binary("mul", other, "fmul")

    def __truediv__(self, other: Operand) -> Value:
        return self._binary("", other, "fdiv")

    def __floordiv__(self, other: Operand) -> Value:
        """Rounds toward zero, unlike Python."""
        return self._binary("sdiv", other)

    def __mod__(self, other: Operand) -> Value:
        return self._binary("srem", other, "frem")

    def __and__(self, other: Operand) -> Value:
        return self._binary("and_", other)

    def __or__(self, other: Operand) -> Value:
        return self._binary("or_", other)

    def __xor__(self, other: Operand) -> Value:
        return self._binary("xor", other)

    def __lshift__(self, other: Operand) -> Value:
        return self._binary("shl", other)

    def __rshift__(self, other: Operand) -> Value:
        return self._binary("ashr", other)

    def __radd__(self, other: Operand) -> Value:
        return self + other

    def __rmul__(self, other: Operand) -> Value:
        return self * other

    def __rsub__(self, other: Operand) -> Value:
        return self.like(other) - self

    def __rtruediv__(self, other: Operand) -> Value:
        return self.like(other) / self

    def __rlshift__(self, other: Operand) -> Value:
        return self.like(other) << self

    def __neg__(self) -> Value:
        return Value(self.builder, self.builder.fneg(self.raw)) if self.type in _FLOAT_SIZES else 0 - self

    def __invert__(self) -> Value:
        return Value(self.builder, self.builder.not_(self.raw))

    def udiv(self, other: Operand) -> Value:
        return self._binary("udiv", other)

    def urem(self, other: Operand) -> Value:
        return self._binary("urem", other)

    def lshr(self, other: Operand) -> Value:
        return self._binary("lshr", other)

    def _compare(self, relation: str, other: Operand, unsigned: bool = False) -> Value:
        if self.type in _FLOAT_SIZES:
            emit = self.builder.fcmp_unordered if relation == "!=" else self.builder.fcmp_ordered
        else:
            emit = self.builder.icmp_unsigned if unsigned or self.type == "ptr" else self.builder.icmp_signed
        return Value(self.builder, emit(relation, self.raw, self.like(other).raw))

    def __eq__(self, other: Operand) -> Value:  # type: ignore[override]
        return self._compare("==", other)

    def __ne__(self, other: Operand) -> Value:  # type: ignore[override]
        return self._compare("!=", other)

    def __lt__(self, other: Operand) -> Value:
        return self._compare("<", other)

    def __le__(self, other: Operand) -> Value:
        return self._compare("<=", other)

    def __gt__(self, other: Operand) -> Value:
        return self._compare(">", other)

    def __ge__(self, other: Operand) -> Value:
        return self._compare(">=", other)

    def ult(self, other: Operand) -> Value:
        return self._compare("<", other, unsigned=True)

    def ule(self, other: Operand) -> Value:
        return self._compare("<=", other, unsigned=True)

    def ugt(self, other: Operand) -> Value:
        return self._compare(">", other, unsigned=True)

    def uge(self, other: Operand) -> Value:
        return self._compare(">=", other, unsigned=True)

    def select(self, if_true: Operand, if_false: Operand, type: str = "i32") -> Value:
        """Chooses by this `i1`. `type` matters only if neither choice is a `Value`."""
        type = next((choice.type for choice in (if_true, if_false) if isinstance(choice, Value)), type)
        choices = (constant(self.builder, choice, type).raw for choice in (if_true, if_false))
        return Value(self.builder, self.builder.select(self.raw, *choices))

    def min(self, other: Operand) -> Value:
        return (self < other).select(self, other)

    def max(self, other: Operand) -> Value:
        return (self > other).select(self, other)

    def to(self, type: str, *, unsigned: bool = False) -> Value:
        """Converts as C does. An `i1` becomes 0 or 1."""
        source = self.type
        if source == type:
            return self
        unsigned = unsigned or source == "i1"
        if "ptr" in (source, type):
            cast = "ptrtoint" if source == "ptr" else "inttoptr"
        elif source in _FLOAT_SIZES and type in _FLOAT_SIZES:
            cast = "fpext" if type == "double" else "fptrunc"
        elif source in _FLOAT_SIZES:
            cast = "fptoui" if unsigned else "fptosi"
        elif type in _FLOAT_SIZES:
            cast = "uitofp" if unsigned else "sitofp"
        elif int(type[1:]) < int(source[1:]):
            cast = "trunc"
        else:
            cast = "zext" if unsigned else "sext"
        return Value(self.builder, getattr(self.builder, cast)(self.raw, llvm_type(type)))

    def zext(self, type: str) -> Value:
        return self.to(type, unsigned=True)

    def bitcast(self, type: str) -> Value:
        return Value(self.builder, self.builder.bitcast(self.raw, llvm_type(type)))

    def at(self, type: str, index: Value | int = 0) -> Place:
        """Element `index` of the array of `type` that this points to."""
        if isinstance(index, Value):
            return Place(self + index.to("i64") * size_of(type), type)
        return Place(self + index * size_of(type) if index else self, type)


@dataclass(frozen=True, eq=False)
class Place:
    """Memory that holds one value. An `ordering` is LLVM's, and makes the access atomic."""

    address: Value
    type: str

    def _value(self, operand: Operand) -> Any:
        return constant(self.address.builder, operand, self.type).raw

    def _emit(self, result: Any, text: str, *operands: Operand) -> Value:
        text += f", align {size_of(self.type)}"
        return spelled(self.address.builder, result, text, self.address.raw, *map(self._value, operands))

    def get(self, ordering: str = "") -> Value:
        kind = "load atomic" if ordering else "load"
        return self._emit(llvm_type(self.type), f"{kind} {self.type}, {{}} {ordering}")

    def set(self, value: Operand, ordering: str = "") -> None:
        kind = "store atomic" if ordering else "store"
        self._emit(ir.VoidType(), f"{kind} {{1}}, {{0}} {ordering}", value)

    def add(self, amount: Operand) -> Value:
        """Adds in place, not atomically, and gives the sum."""
        total = self.get() + amount
        self.set(total)
        return total

    def update(self, operation: str, value: Operand, ordering: str) -> Value:
        """An `atomicrmw`, which gives the old value."""
        return self._emit(llvm_type(self.type), f"atomicrmw {operation} {{}}, {{}} {ordering}", value)

    def compare_exchange(self, expected: Operand, value: Operand, ordering: str) -> Value:
        """Gives the old value. A failure orders nothing."""
        result = ir.LiteralStructType([llvm_type(self.type), ir.IntType(1)])
        pair = self._emit(result, f"cmpxchg {{}}, {{}}, {{}} {ordering} monotonic", expected, value)
        return Value(pair.builder, pair.builder.extract_value(pair.raw, 0))
