"""Early exits. The structured operations that they cross become blocks once the function is complete."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mlir import ir

from lowering.mlir_ir.nodes import Block, Op
from lowering.mlir_ir.types import Types, Value
from lowering.rewrite.emitter import Emitter

EXIT = "lowering.exit"
"""Stands for an exit until then."""
LOOPS = ("scf.for", "scf.while")
STRUCTURED = (*LOOPS, "scf.if", "scf.execute_region")


class Cleanup(NamedTuple):
    emit: Callable[[], object]
    guard: Value | None = None
    """What marks it for failures, if they run it too."""
    owned: object = None
    """The array that it frees."""


@dataclass(eq=False)
class Scope:
    """An open block. That of a clean-up has no `op`, since nothing may leave it."""

    op: Op | None
    cleanups: list[Cleanup] = field(default_factory=list)
    is_left_by_break: bool = False
    reaches_end: bool = True
    yielded: Sequence[Value] | None = None
    """What a recipe gives when it ends early."""


class Exit(NamedTuple):
    op: Op
    target: Op
    terminator: str
    """Or `break` or `continue`, for a loop of `scf`."""


class Flattening:
    """What is emptied goes to the `graveyard`: the author's values may still name its arguments."""

    def __init__(self, types: Types, graveyard: Block) -> None:
        self._types, self._graveyard = types, graveyard
        self._targets: dict[tuple[Op, str], ir.Block] = {}

    def run(self, exits: Sequence[Exit]) -> None:
        crossed: dict[Op, int] = {}
        for exit in exits:
            around = list(exit.op.ancestors)
            for position, op in enumerate(around[: around.index(exit.target) + 1]):
                if op.name in STRUCTURED:
                    crossed[op] = len(around) - position
        for op in sorted(crossed, key=crossed.__getitem__):
            self._flatten(op)
        for exit in exits:
            self._jump(exit)

    def _at(self, block: ir.Block, op: Op) -> Emitter:
        return Emitter(self._types, ir.InsertionPoint(block), op.location)

    def _flatten(self, op: Op) -> None:
        if not op.parent.name.startswith(("llvm.", "omp.", "scf.execute_region")):  # It allows one block.
            holder = Emitter.before(self._types, op).create("scf.execute_region", regions=1)
            Block.of(inside := holder.regions[0].blocks.append()).append(op)
            self._at(inside, op).create("scf.yield")
        head, after = self._split(op)
        e, bodies = self._at(head, op), [self._moved(region.entry, after) for region in op.regions if region]
        if op.name == "scf.for":
            self._count(e, op, bodies[0], after)
        elif op.name == "scf.while":
            test, body = bodies
            e.create("llvm.br", successors=[test])
            condition = Block.of(test).ops[-1]
            self._branch(Emitter.before(self._types, condition), condition.operand(0), body, after)
            condition.erase()
            self._end(body, test)
            self._targets |= {(op, "continue"): test, (op, "break"): after}
        else:
            if op.name == "scf.if":
                self._branch(e, op.operand(0), *[*bodies, after][:2])
            else:
                e.create("llvm.br", successors=bodies)
            for body in bodies:
                self._end(body, after)
        op.detach()
        self._graveyard.append(op)

    def _count(self, e: Emitter, op: Op, body: ir.Block, after: ir.Block) -> None:
        (start, stop, step), latch = op.operands, after.create_before()
        header = body.create_before(start.type, arg_locs=[op.location])
        op.region.arguments[0].replace_all_uses_with(index := header.arguments[0])
        e.create("llvm.br", [start], successors=[header])
        e = self._at(header, op)
        self._branch(e, e.materialize(e.compare("slt", index, stop)), body, after)
        self._end(body, latch)
        e = self._at(latch, op)
        e.create("llvm.br", [e.materialize(e.add(index, step))], successors=[header])
        self._targets |= {(op, "continue"): latch, (op, "break"): after}

    def _jump(self, exit: Exit) -> None:
        """What follows stays reachable in form, since MLIR's passes do not convert other blocks."""
        head, after = self._split(exit.op)
        if (target := self._targets.get((exit.target, exit.terminator))) is None:
            self._at(target := after.create_before(), exit.op).create(exit.terminator, exit.op.operands)
        e = self._at(head, exit.op)
        self._branch(e, e.constant(1, self._types.i1), target, after)
        exit.op.erase()

    @staticmethod
    def _split(op: Op) -> tuple[ir.Block, ir.Block]:
        head, following = op.block.mlir, op.next
        assert following is not None, "every block is complete"
        Block.of(after := head.create_after()).take_from(following)
        return head, after

    @staticmethod
    def _moved(block: Block, before: ir.Block) -> ir.Block:
        Block.of(new := before.create_before()).take_from(block.first)
        return new

    def _end(self, block: ir.Block, following: ir.Block) -> None:
        end = Block.of(block).ops[-1]
        Emitter.before(self._types, end).create("llvm.br", successors=[following])
        end.erase()

    def _branch(self, e: Emitter, condition: Value, chosen: ir.Block, otherwise: ir.Block) -> None:
        sizes = {"operandSegmentSizes": self._types.attribute("array<i32: 1, 0, 0>")}
        e.create("llvm.cond_br", [condition], (), sizes, (chosen, otherwise))
