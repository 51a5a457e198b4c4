"""Recognizing an update that one atomic instruction can do."""

from typing import NamedTuple

from lowering.mlir_ir.nodes import Region
from lowering.mlir_ir.types import Value, scalar_width
from lowering.rewrite.atomics import NATIVE_WIDTHS

COMMUTATIVE = {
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
_WITH_OLD_VALUE_FIRST = {**COMMUTATIVE, "llvm.sub": "sub", "llvm.fsub": "fsub"}


class SimpleUpdate(NamedTuple):
    """An update that one `atomicrmw` can do."""

    operation: str
    operand: Value


def simple_update(region: Region) -> SimpleUpdate | None:
    """Recognizes a region that yields one operation on its first argument and some other value."""
    ops = region.ops
    if len(ops) != 2 or len(ops[0].operands) != 2 or len(ops[0].results) != 1:
        return None
    old = region.arguments[0]
    if ops[1].operands != [ops[0].result] or scalar_width(old.type) not in NATIVE_WIDTHS:
        return None
    name, (left, right) = ops[0].name, ops[0].operands
    if left == old and right != old and name in _WITH_OLD_VALUE_FIRST:
        return SimpleUpdate(_WITH_OLD_VALUE_FIRST[name], right)
    if right == old and left != old and name in COMMUTATIVE:
        return SimpleUpdate(COMMUTATIVE[name], left)
    return None
