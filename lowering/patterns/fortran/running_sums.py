"""Keeping a product out of the addition that each trip of a loop waits for.

LLVM fuses `s + a * b`. An x86 processor takes up to twice as long for that as for an addition, and a sum
that may not be reordered does one at a time. Apart, the products run ahead.
"""

from collections.abc import Iterator, Sequence

from lowering.llvm.graphs import reached
from lowering.mlir_ir.attributes import flag_names
from lowering.mlir_ir.nodes import Block, Op, users
from lowering.mlir_ir.types import Value
from lowering.patterns.fortran.straight_loops import StraightLoop
from lowering.rewrite.unit import Unit

_MOST_SUMS = 4
"""More of them keep the processor busy while each waits."""
_LONGEST_UNROLLED = 32
"""Such a loop disappears, and the trips of the one around it overlap."""
_ADDITIONS = ("llvm.fadd", "llvm.fsub")
_FLAGS = "fastmathFlags"


def unfuse_running_sums(unit: Unit, loop: StraightLoop) -> None:
    if loop.trips is not None and loop.trips <= _LONGEST_UNROLLED:
        return
    sums = [chain for chain in _sums(loop.body, loop.changing) if chain]
    for addition in (op for chain in sums for op in chain) if len(sums) <= _MOST_SUMS else ():
        flags = flag_names(addition.attribute(_FLAGS))
        if "contract" in flags and "reassoc" not in flags:
            kept = ", ".join(flag for flag in flags if flag != "contract") or "none"
            addition.set_attribute(_FLAGS, unit.types.attribute(f"#llvm.fastmath<{kept}>"))


def _sums(body: Block, changing: Sequence[Value]) -> Iterator[list[Op]]:
    """For each value that a trip leaves to the next, in an argument or in memory, the additions to it."""
    if (end := body.terminator) and end.name == "llvm.br":
        for last, first in zip(end.operands, changing, strict=True):
            yield _additions(last, [first])
    stores = [store.operands for store in body.find("llvm.store")]
    written = {address for _, address in stores}
    for last, address in (store for store in stores if Op.defining(store[0], *_ADDITIONS)):
        loads = [load.result for load in users(address) if load.name == "llvm.load"]
        chain = _additions(last, loads) if loads else []
        if chain and not _moves(address, body, {*changing, *written}):
            yield chain


def _additions(last: Value, firsts: Sequence[Value]) -> list[Op]:
    """Those on the way from one of `firsts` to `last`, if it has no other operation."""
    pending: list[tuple[Value, list[Op]]] = [(last, [])]
    seen = {last}
    while pending:
        value, chain = pending.pop()
        if value in firsts:
            return chain
        if addition := Op.defining(value, *_ADDITIONS):
            pending += ((each, [*chain, addition]) for each in addition.operands if each not in seen)
            seen.update(addition.operands)
    return []


def _moves(address: Value, body: Block, changing: set[Value]) -> bool:
    def inputs(value: Value) -> list[Value]:
        op = Op.defining(value)
        return op.operands if op and op.block == body else []

    return not changing.isdisjoint(reached([address], inputs))
