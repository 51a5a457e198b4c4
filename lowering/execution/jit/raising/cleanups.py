"""The builder's clean-ups, which a failure runs on its way out of a region."""

from collections.abc import Callable
from typing import NamedTuple

from mlir import ir

from lowering.abi.python_calls import CLEANED, CLEANUP, RESUME
from lowering.mlir_ir.nodes import Block, Op, Region, users
from lowering.mlir_ir.types import Types
from lowering.rewrite.emitter import Emitter, constant_value

MARKS = (CLEANUP, RESUME, CLEANED)


class Cleanup(NamedTuple):
    start: Block
    """Of its code."""
    resume: Op
    outer: "Cleanup | None"


class Cleanups:
    """Those of one region. Read it before the region changes."""

    def __init__(self, region: Region) -> None:
        self.pending: dict[Op, Cleanup] = {}
        """The innermost at each operation."""
        self.running: set[Op] = set()
        """The operations that only a failure runs."""
        self._linked: set[Op] = set()
        if region.find(CLEANUP):
            self._follow(region.entry)

    def _follow(self, entry: Block) -> None:
        seen, work = {entry}, list[tuple[Block, Cleanup | None, bool]]([(entry, None, False)])
        while work:
            block, innermost, is_running = work.pop()
            ops, ahead = block.ops, block.successors
            for op in ops:
                if is_running:
                    self.running.add(op)
                elif op.name == CLEANED and innermost:
                    innermost = innermost.outer
                elif innermost:
                    self.pending[op] = innermost
            if len(ops) > 1 and ops[-2].name == RESUME:
                continue
            states = [(each, innermost, is_running) for each in ahead]
            if ops[-1].name == "llvm.cond_br":
                if guard := Op.defining(condition := ops[-1].operand(0), CLEANUP):
                    resume = next(user for user in users(guard.result) if user.name == RESUME)
                    inner = Cleanup(ahead[0], resume, innermost)
                    states = [(ahead[0], None, True), (ahead[1], inner, is_running)]
                elif constant_value(condition) == 1:  # An early exit: nothing comes after it.
                    del states[1]
            work += (state for state in states if state[0] not in seen)
            seen.update(state[0] for state in states)

    def way_out(self, types: Types, innermost: Cleanup | None, end: Callable[[], ir.Block]) -> ir.Block:
        """Where to go so as to run this clean-up, those around it, and then `end`."""
        if innermost is None:
            return end()
        if innermost.resume not in self._linked:
            self._linked.add(innermost.resume)
            following, branch = self.way_out(types, innermost.outer, end), innermost.resume.next
            assert branch is not None, "a mark is no terminator"
            Emitter.before(types, branch).create("llvm.br", successors=[following])
            branch.erase()
        return innermost.start.mlir


def erase_marks(types: Types, marks: list[Op]) -> None:
    for op in marks:
        if op.name == CLEANUP:
            op.result.replace_all_uses_with(Emitter.before(types, op).constant(0, types.i1))
        op.erase()
