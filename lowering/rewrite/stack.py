"""What becomes of stack space, and of the addresses in it."""

from collections.abc import Iterator

from lowering.llvm.graphs import reached
from lowering.mlir_ir.nodes import Block, Op, Region, Use, uses
from lowering.mlir_ir.types import Value
from lowering.rewrite.emitter import constant_value

ADDRESS_ARITHMETIC = ("llvm.getelementptr", "llvm.addrspacecast", "llvm.bitcast")
_ACCESSES = ("llvm.load", "llvm.intr.mem", "llvm.intr.dbg.", "llvm.intr.lifetime.", "llvm.icmp")


def fixed_count(alloca: Op) -> int | None:
    return constant_value(alloca.operand(0))


def grows(region: Region) -> bool:
    """Whether the region takes stack space that cannot move to the entry block."""
    return any(fixed_count(op) is None or outlives_its_trip(op) for op in region.find("llvm.alloca"))


def outlives_its_trip(alloca: Op) -> bool:
    """Whether an alloca is in a loop of its own region, and a later trip could still see its address."""
    return is_on_cycle(alloca.block) and any(escapes(alloca.result))


def escapes(address: Value) -> Iterator[Use]:
    """The uses of an address, or of one derived from it, that do more than access the memory."""
    pending = [address]
    while pending:
        for user, position in uses(pending.pop()):
            if (name := user.name) in ADDRESS_ARITHMETIC:
                pending.append(user.result)
            elif not only_accesses(name, position):
                yield user, position


def only_accesses(name: str, position: int) -> bool:
    """Whether an operation that has an address as this operand keeps no copy of it in memory."""
    return name.startswith(_ACCESSES + ADDRESS_ARITHMETIC) or (name == "llvm.store" and position == 1)


def derivation(address: Value) -> list[Value]:
    """An address, and those it was computed from, down to its base."""
    chain = [address]
    while op := Op.defining(chain[-1], *ADDRESS_ARITHMETIC):
        chain.append(op.operand(0))
    return chain


def alloca_behind(address: Value) -> Op | None:
    return Op.defining(derivation(address)[-1], "llvm.alloca")


def is_parameter(value: Value) -> bool:
    """Whether a value is an argument of a block of a function, which no pattern erases."""
    return Op.defining(value) is None and Block.defining(value).owner.name == "llvm.func"


def is_on_cycle(start: Block) -> bool:
    return start.has_predecessors and start in reached([start], lambda block: block.successors)
