"""Atomic instructions, for atomic constructs and for reductions."""

from collections.abc import Callable
from typing import NamedTuple

from mlir import ir

from lowering.rewrite import native
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Region
from lowering.rewrite.types import Value, scalar_width
from lowering.rewrite.unit import Unit

# In the order of the llvm dialect's enum.
_OPERATIONS = ("xchg", "add", "sub", "and", "nand", "or", "xor", "max", "min", "umax", "umin", "fadd", "fsub")

_COMMUTATIVE = {
    "llvm.add": "add",
    "llvm.and": "and",
    "llvm.or": "or",
    "llvm.xor": "xor",
    "llvm.intr.smax": "max",
    "llvm.intr.smin": "min",
    "llvm.intr.umax": "umax",
    "llvm.intr.umin": "umin",
    "llvm.fadd": "fadd",
}
_WITH_OLD_VALUE_FIRST = {**_COMMUTATIVE, "llvm.sub": "sub", "llvm.fsub": "fsub"}
_NATIVE_WIDTHS = (8, 16, 32, 64)


class SimpleUpdate(NamedTuple):
    """An update that one `atomicrmw` can do."""

    operation: str
    operand: Value


def simple_update(unit: Unit, region: Region) -> SimpleUpdate | None:
    """Recognizes a region that yields one operation on its first argument and some other value."""
    ops = region.ops
    if len(ops) != 2 or native.operand_count(ops[0]) != 2 or native.result_count(ops[0]) != 1:
        return None
    old = region.arguments[0]
    if native.operands(ops[1]) != [native.result(ops[0], 0)] or scalar_width(old.type) not in _NATIVE_WIDTHS:
        return None
    name, (left, right) = unit.op_name(ops[0]), native.wrap_op(ops[0]).operands
    if left == old and right != old and name in _WITH_OLD_VALUE_FIRST:
        return SimpleUpdate(_WITH_OLD_VALUE_FIRST[name], right)
    if right == old and left != old and name in _COMMUTATIVE:
        return SimpleUpdate(_COMMUTATIVE[name], left)
    return None


def read_modify_write(
    b: Builder, operation: str, address: Value, operand: Value, order: str = "relaxed"
) -> Value:
    """One `atomicrmw`. Gives the old value."""
    return b.compute(
        "llvm.atomicrmw",
        operand.type,
        address,
        operand,
        bin_op=b.types.attribute(f"{_OPERATIONS.index(operation)} : i64"),
        ordering=b.ordering(order),
    )


def is_native(b: Builder, type: ir.Type) -> bool:
    return b.types.is_pointer(type) or scalar_width(type) in _NATIVE_WIDTHS


def compare_and_swap(
    b: Builder, address: Value, type: ir.Type, update: Callable[[Value], Value], order: str = "relaxed"
) -> tuple[Value, Value]:
    """Applies any pure `update` atomically, and gives the old value and the new.

    Bits are compared, so that a NaN equals itself and the loop ends.
    """
    bits = b.types.integer(scalar_width(type) or 64)
    with b.loop("omp.atomic", b.atomic_load(address, bits, "relaxed")) as loop:
        (expected,) = loop.values
        old = b.from_bits(expected, type)
        new = update(old)
        orders = {"success_ordering": b.ordering(order), "failure_ordering": b.ordering("relaxed")}
        pair = b.types.struct((bits, b.types.i1))
        outcome = b.compute("llvm.cmpxchg", pair, address, expected, b.to_bits(new), **orders)
        b.continue_if(loop, b.compare("eq", b.extract(outcome, b.types.i1, 1), 0))
        loop.next = [b.extract(outcome, bits, 0)]
    return old, new
