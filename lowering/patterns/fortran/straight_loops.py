"""Flang's loops that have no branch."""

from collections.abc import Iterator
from typing import NamedTuple

from lowering.mlir_ir.census import Census
from lowering.mlir_ir.nodes import Block, Op
from lowering.mlir_ir.types import Value
from lowering.rewrite.emitter import constant_value


class StraightLoop(NamedTuple):
    body: Block
    changing: list[Value]
    """The values that a trip starts with."""
    trips: int | None = None
    """Their number, if it is a constant."""


def straight_loops(ops: Census) -> Iterator[StraightLoop]:
    """Those of `simd` constructs are left out."""
    for nest in ops.find("omp.loop_nest"):
        if len(nest.region.blocks) == 1 and nest.parent.name != "omp.simd":
            yield StraightLoop(nest.region.entry, nest.region.arguments)
    for entry in ops.find("llvm.br", "llvm.cond_br"):
        header = entry.block.successors[-1]
        body = next(iter(header.successors), None)
        if body and body != entry.block and body.successors == [header]:
            yield StraightLoop(body, header.arguments, _trips(entry, header))


def _trips(entry: Op, header: Block) -> int | None:
    """Flang counts them down in an argument of the header."""
    tested = [test.operand(0) for test in header.find("llvm.icmp")]
    passed = zip(reversed(entry.operands), reversed(header.arguments), strict=False)
    return next((constant_value(first) for first, argument in passed if argument in tested), None)
