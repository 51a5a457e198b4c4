"""Keeping inlined code from growing the stack."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from lowering.mlir_ir import native
from lowering.mlir_ir.native import Handle
from lowering.rewrite.construct import Region
from lowering.rewrite.emitter import constant_value
from lowering.rewrite.unit import Unit

if TYPE_CHECKING:
    from lowering.rewrite.builder import Builder

_ADDRESS_ARITHMETIC = ("llvm.getelementptr", "llvm.addrspacecast", "llvm.bitcast")
_ACCESSES = ("llvm.load", "llvm.intr.mem", "llvm.intr.dbg.", "llvm.intr.lifetime.", "llvm.icmp")


def fixed_count(alloca: Handle) -> int | None:
    return constant_value(native.wrap_value(native.operand(alloca, 0)))


def hoist(b: "Builder", alloca: Handle) -> bool:
    """Moves an alloca to the entry block if its size is fixed, and says whether it did."""
    size = native.wrap_value(native.operand(alloca, 0))
    if (count := constant_value(size)) is None:
        return False
    native.set_operand(alloca, 0, native.handle(b.constant(count, size.type)))
    b.frame.hoist(alloca)
    return True


def grows(unit: Unit, region: Region) -> bool:
    """Whether the region takes stack space that cannot move to the entry block."""
    allocas = unit.of_kind(region.ops, "llvm.alloca")
    return any(fixed_count(op) is None or outlives_its_trip(unit, op) for op in allocas)


def outlives_its_trip(unit: Unit, alloca: Handle) -> bool:
    """Whether an alloca is in a loop of its own region, and a later trip could still see its address."""
    return is_on_cycle(native.block_of(alloca)) and any(escapes(unit, native.result(alloca, 0)))


def escapes(unit: Unit, address: Handle) -> Iterator[tuple[Handle, int]]:
    """The uses of an address, or of one derived from it, that do more than access the memory."""
    pending = [address]
    while pending:
        for user, position in native.uses(pending.pop()):
            name = unit.op_name(user)
            if name in _ADDRESS_ARITHMETIC:
                pending.append(native.result(user, 0))
            elif not only_accesses(name, position):
                yield user, position


def only_accesses(name: str, position: int) -> bool:
    """Whether an operation that has an address as this operand keeps no copy of it in memory."""
    return name.startswith(_ACCESSES + _ADDRESS_ARITHMETIC) or (name == "llvm.store" and position == 1)


def derivation(unit: Unit, address: Handle) -> list[Handle]:
    """An address, and those it was computed from, down to its base."""
    chain = [address]
    while (op := native.defining_op(chain[-1])) and unit.op_name(op) in _ADDRESS_ARITHMETIC:
        chain.append(native.operand(op, 0))
    return chain


def is_on_stack(unit: Unit, address: Handle) -> bool:
    base = native.defining_op(derivation(unit, address)[-1])
    return base is not None and unit.op_name(base) == "llvm.alloca"


def is_parameter(unit: Unit, value: Handle) -> bool:
    """Whether a value is an argument of a block of a function, which no pattern erases."""
    owner = native.argument_owner(value)
    return owner is not None and unit.op_name(owner) == "llvm.func"


def is_on_cycle(start: Handle) -> bool:
    if not native.predecessor_count(start):
        return False
    seen, pending = set(), [start]
    while pending:
        block = pending.pop()
        for successor in (native.successor(block, i) for i in range(native.successor_count(block))):
            if successor == start:
                return True
            if successor not in seen:
                seen.add(successor)
                pending.append(successor)
    return False
