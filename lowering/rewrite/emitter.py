"""Straight-line code in the llvm dialect.

Arithmetic takes a Python `int` wherever it takes a value, and folds what it can. An `int` takes the
type of the other operand, or `i64` if there is none.
"""

import operator
from collections.abc import Callable, Sequence
from typing import TypeAlias

from mlir import ir

from lowering.mlir_ir.nodes import Op
from lowering.mlir_ir.types import Types, Value, scalar_width

Int: TypeAlias = Value | int

_PREDICATES = ("eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge")
_ORDERINGS = {"relaxed": 2, "acquire": 4, "release": 5, "acq_rel": 6, "seq_cst": 7}
_DYNAMIC_INDEX = -(2**31)
_WORD = 2**64


class Emitter:
    """Creates operations at `point`, with `location`."""

    def __init__(self, types: Types, point: ir.InsertionPoint, location: ir.Location) -> None:
        self.types = types
        self.point = point
        self.location = location

    @staticmethod
    def before(types: Types, op: Op) -> "Emitter":
        return Emitter(types, op.point, op.location)

    def create(
        self,
        name: str,
        operands: Sequence[Value] = (),
        results: Sequence[ir.Type] = (),
        attributes: dict[str, ir.Attribute] | None = None,
        successors: Sequence[ir.Block] | None = None,
        regions: int = 0,
    ) -> ir.Operation:
        """Any operation. An attribute of the wrong kind is dropped silently, and found only by export."""
        return ir.Operation.create(
            name, results, operands, attributes, successors, regions, self.location, self.point
        )

    def compute(self, name: str, type: ir.Type, *operands: Value, **attributes: ir.Attribute) -> Value:
        """Any operation with one result."""
        return self.create(name, operands, (type,), attributes or None).result

    def repeat(self, op: Op, operands: Sequence[Value]) -> Value:
        """The result of a copy of an operation, with other operands."""
        copy = op.clone(self.point, self.location)
        copy.set_operands(operands)
        return copy.result

    # Constants

    def constant(self, number: int, type: ir.Type | None = None) -> Value:
        type = type or self.types.i64
        return self._invariant("llvm.mlir.constant", type, "value", self.types.number(number, type))

    def zero(self, type: ir.Type | None = None) -> Value:
        """All zero bits; a null pointer by default."""
        return self._invariant("llvm.mlir.zero", type or self.types.ptr)

    def poison(self, type: ir.Type) -> Value:
        return self._invariant("llvm.mlir.poison", type)

    def address_of(self, symbol: str, address_space: int = 0) -> Value:
        """A generic pointer to a global or a function."""
        name = ir.FlatSymbolRefAttr.get(symbol, self.location.context)
        address = self._invariant(
            "llvm.mlir.addressof", self.types.pointer(address_space), "global_name", name
        )
        return self.cast_pointer(address, self.types.ptr)

    def materialize(self, number: Int, type: ir.Type | None = None) -> Value:
        return self.constant(number, type) if isinstance(number, int) else number

    def size_of(self, type: ir.Type) -> Value:
        return self.compute("llvm.ptrtoint", self.types.i64, self.gep(self.zero(), type, 1))

    def alignment_of(self, type: ir.Type) -> Value:
        padded = self.types.struct((self.types.i8, type))
        return self.compute("llvm.ptrtoint", self.types.i64, self.gep(self.zero(), padded, 0, 1))

    def _invariant(self, name: str, type: ir.Type, key: str = "", value: ir.Attribute | None = None) -> Value:
        """An operation without operands or effects, which may be shared."""
        return self.create(name, (), (type,), None if value is None else {key: value}).result

    # Memory

    def load(self, address: Value, type: ir.Type) -> Value:
        return self.create("llvm.load", (address,), (type,)).result

    def store(self, value: Value, address: Value) -> None:
        self.create("llvm.store", (value, address))

    def atomic_load(self, address: Value, type: ir.Type, order: str) -> Value:
        """`order` is one of OpenMP's memory orders. `type` is a pointer or a scalar."""
        return self.create("llvm.load", (address,), (type,), self._atomic(type, order)).result

    def atomic_store(self, value: Value, address: Value, order: str) -> None:
        self.create("llvm.store", (value, address), (), self._atomic(value.type, order))

    def fence(self, order: str) -> None:
        self.create("llvm.fence", attributes={"ordering": self.ordering(order)})

    def ordering(self, order: str) -> ir.Attribute:
        return self.types.attribute(f"{_ORDERINGS[order]} : i64")

    def _atomic(self, type: ir.Type, order: str) -> dict[str, ir.Attribute]:
        alignment = self.types.attribute(f"{(scalar_width(type) or 64) // 8} : i64")
        return {"ordering": self.ordering(order), "alignment": alignment}

    def gep(self, base: Value, type: ir.Type, *indices: Int) -> Value:
        """`getelementptr`: `gep(p, record, 0, 2)` is the third field of the record at `p`."""
        fixed = [i if isinstance(i, int) and abs(i) < 2**28 else _DYNAMIC_INDEX for i in indices]
        dynamic = [self.materialize(i) for i, f in zip(indices, fixed, strict=True) if f == _DYNAMIC_INDEX]
        attributes = {
            "rawConstantIndices": self.types.attribute(f"array<i32: {', '.join(map(str, fixed))}>"),
            "elem_type": ir.TypeAttr.get(type, type.context),
        }
        return self.create("llvm.getelementptr", (base, *dynamic), (base.type,), attributes).result

    def memcpy(self, target: Value, source: Value, size: Int) -> None:
        operands = target, source, self.materialize(size)
        self.create("llvm.intr.memcpy", operands, (), {"isVolatile": self.types.attribute("false")})

    def clear(self, address: Value, size: Int) -> None:
        operands = address, self.constant(0, self.types.i8), self.materialize(size)
        self.create("llvm.intr.memset", operands, (), {"isVolatile": self.types.attribute("false")})

    def insert(self, aggregate: Value, item: Value, *position: int) -> Value:
        at = self.types.attribute(f"array<i64: {', '.join(map(str, position))}>")
        return self.compute("llvm.insertvalue", aggregate.type, aggregate, item, position=at)

    def extract(self, aggregate: Value, type: ir.Type, *position: int) -> Value:
        at = self.types.attribute(f"array<i64: {', '.join(map(str, position))}>")
        return self.compute("llvm.extractvalue", type, aggregate, position=at)

    # Conversions

    def resize(self, number: Int, type: ir.Type, *, signed: bool = True) -> Value:
        """Truncates or extends an integer."""
        if isinstance(number, int):
            return self.constant(number, type)
        if (own := number.type) == type:
            return number
        if ir.IntegerType(own).width > ir.IntegerType(type).width:
            return self.compute("llvm.trunc", type, number)
        return self.compute("llvm.sext" if signed else "llvm.zext", type, number)

    def widen(self, number: Int, *, signed: bool = True) -> Int:
        """An integer of any width as an `i64`, or as an `int` if it is a constant."""
        if isinstance(number, int):
            return number
        known = constant_value(number)
        if known is None or not -_WORD // 2 <= known < _WORD // 2:
            return self.resize(number, self.types.i64, signed=signed)
        return known if signed else known % (1 << min(64, ir.IntegerType(number.type).width))

    def cast_pointer(self, pointer: Value, type: ir.Type) -> Value:
        return pointer if pointer.type == type else self.compute("llvm.addrspacecast", type, pointer)

    def to_bits(self, value: Value) -> Value:
        """A pointer or a floating-point number as an integer of its width."""
        if self.types.is_pointer(type := value.type):
            return self.compute("llvm.ptrtoint", self.types.i64, value)
        bits = self.types.integer(scalar_width(type) or 0)
        return value if type == bits else self.compute("llvm.bitcast", bits, value)

    def from_bits(self, bits: Value, type: ir.Type) -> Value:
        if bits.type == type:
            return bits
        return self.compute("llvm.inttoptr" if self.types.is_pointer(type) else "llvm.bitcast", type, bits)

    # Arithmetic

    def add(self, left: Int, right: Int) -> Int:
        if _is(left, 0) or _is(right, 0):
            return right if _is(left, 0) else left
        return self._binary("llvm.add", left, right, operator.add)

    def add_without_overflow(self, left: Int, right: Int) -> Value:
        """A signed sum that LLVM may assume not to wrap; if it does, it must not be used."""
        left, right = self._pair(left, right)
        op = self.types.template("llvm.add {} overflow<nsw>", left.type).clone(self.point)
        op.operands[0], op.operands[1], op.location = left, right, self.location
        return op.result

    def sub(self, left: Int, right: Int) -> Int:
        return left if _is(right, 0) else self._binary("llvm.sub", left, right, operator.sub)

    def mul(self, left: Int, right: Int) -> Int:
        if _is(left, 1) or _is(right, 1):
            return right if _is(left, 1) else left
        return self._binary("llvm.mul", left, right, operator.mul)

    def udiv(self, left: Int, right: Int) -> Int:
        if _is(right, 1):
            return left
        return self._binary("llvm.udiv", left, right, lambda a, b: a % _WORD // (b % _WORD or 1))

    def urem(self, left: Int, right: Int) -> Int:
        if _is(right, 1):
            return 0
        return self._binary("llvm.urem", left, right, lambda a, b: a % _WORD % (b % _WORD or 1))

    def ceil_udiv(self, left: Int, right: Int) -> Int:
        """Rounds up, without the overflow of adding `right - 1` first."""
        if _is(right, 1):
            return left
        rest = self.compare("ne", self.urem(left, right), 0)
        return self.add(self.udiv(left, right), self.select(rest, 1, 0))

    def umin(self, left: Int, right: Int) -> Int:
        return self._binary("llvm.intr.umin", left, right, lambda a, b: min(a % _WORD, b % _WORD))

    def smax(self, left: Int, right: Int) -> Int:
        return self._binary("llvm.intr.smax", left, right, max)

    def both(self, left: Int, right: Int) -> Int:
        """The conjunction of two conditions."""
        if isinstance(left, int):
            return right if left else False
        if isinstance(right, int):
            return left if right else False
        return self.compute("llvm.and", left.type, left, right)

    def either(self, left: Int, right: Int) -> Int:
        if isinstance(left, int):
            return True if left else right
        if isinstance(right, int):
            return True if right else left
        return self.compute("llvm.or", left.type, left, right)

    def compare(self, predicate: str, left: Int, right: Int) -> Int:
        """`predicate` is one of LLVM's, such as `ult`. The result is an `i1` or a `bool`."""
        if isinstance(left, int) and isinstance(right, int):
            if predicate[0] != "s":
                left, right = left % _WORD, right % _WORD
            return bool(getattr(operator, predicate[-2:])(left, right))
        kind = self.types.attribute(f"{_PREDICATES.index(predicate)} : i64")
        return self.compute("llvm.icmp", self.types.i1, *self._pair(left, right), predicate=kind)

    def select(self, condition: Int, chosen: Int, otherwise: Int) -> Int:
        if isinstance(condition, int):
            return chosen if condition else otherwise
        chosen, otherwise = self._pair(chosen, otherwise)
        return self.compute("llvm.select", chosen.type, condition, chosen, otherwise)

    def expect(self, condition: Value, outcome: bool) -> Value:
        """The condition, with a hint for the layout of branches."""
        return self.compute(
            "llvm.intr.expect", self.types.i1, condition, self.constant(outcome, self.types.i1)
        )

    def _binary(self, name: str, left: Int, right: Int, fold: Callable[[int, int], int]) -> Int:
        if isinstance(left, int) and isinstance(right, int):
            return (fold(left, right) + _WORD // 2) % _WORD - _WORD // 2
        left, right = self._pair(left, right)
        return self.create(name, (left, right), (left.type,)).result

    def _pair(self, left: Int, right: Int) -> tuple[Value, Value]:
        if isinstance(left, int):
            right = self.materialize(right)
            return self.constant(left, right.type), right
        return left, self.constant(right, left.type) if isinstance(right, int) else right


def _is(number: Int, expected: int) -> bool:
    return isinstance(number, int) and number == expected


def constant_value(value: Int) -> int | None:
    """The signed value of an integer constant (0 or 1 for a condition); None for anything else."""
    if isinstance(value, int):
        return value
    op = value.owner
    if isinstance(op, ir.Block) or op.name != "llvm.mlir.constant":
        return None
    type, attribute = value.type, op.attributes["value"]
    if not isinstance(type, ir.IntegerType):
        return None
    if isinstance(attribute, ir.BoolAttr):
        return int(attribute.value)
    if not isinstance(attribute, ir.IntegerAttr) or (scalar_width(attribute.type) or 0) > 64:
        return None
    half = 1 << (type.width - 1)  # The attribute's own type may be wider.
    return attribute.value & 1 if half == 1 else (attribute.value + half) % (2 * half) - half
