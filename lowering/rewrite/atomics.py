"""Atomic updates, for atomic constructs, reductions and schedules."""

from collections.abc import Callable

from mlir import ir

from lowering.mlir_ir.types import Value, scalar_width
from lowering.rewrite.builder import Builder

# In the order of the llvm dialect's enum.
_OPERATIONS = ("xchg", "add", "sub", "and", "nand", "or", "xor", "max", "min", "umax", "umin", "fadd", "fsub")
NATIVE_WIDTHS = (8, 16, 32, 64)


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


def exchange_if(b: Builder, address: Value, expected: Value, new: Value, order: str) -> Value:
    """One `cmpxchg`. Gives whether it wrote."""
    return b.extract(_exchange(b, address, expected, new, order), b.types.i1, 1)


def _exchange(b: Builder, address: Value, expected: Value, new: Value, order: str) -> Value:
    orders = {"success_ordering": b.ordering(order), "failure_ordering": b.ordering("relaxed")}
    pair = b.types.struct((expected.type, b.types.i1))
    return b.compute("llvm.cmpxchg", pair, address, expected, new, **orders)


def is_native(b: Builder, type: ir.Type) -> bool:
    return b.types.is_pointer(type) or scalar_width(type) in NATIVE_WIDTHS


def compare_and_swap(
    b: Builder,
    address: Value,
    type: ir.Type,
    update: Callable[[Value], Value],
    order: str = "relaxed",
    *,
    only_changes: bool = False,
) -> tuple[Value, Value]:
    """Applies any pure `update` atomically, and gives the old value and the new.

    Bits are compared, so that a NaN equals itself and the loop ends. With `only_changes`, a value that stays
    as it is, as a maximum mostly does, is not written.
    """
    bits = b.types.integer(scalar_width(type) or 64)
    with b.loop("omp.atomic", b.atomic_load(address, bits, "relaxed")) as loop:
        (expected,) = loop.values
        old = b.from_bits(expected, type)
        new = update(old)
        if only_changes:
            b.continue_if(loop, b.compare("ne", b.to_bits(new), expected))
        outcome = _exchange(b, address, expected, b.to_bits(new), order)
        b.continue_if(loop, b.compare("eq", b.extract(outcome, b.types.i1, 1), 0))
        loop.next = [b.extract(outcome, bits, 0)]
    return old, new
