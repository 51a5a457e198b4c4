"""Surviving the slips of a caller's pattern. MLIR aborts on them, and its bindings let handles dangle."""

import sys
import threading
from typing import Any, NoReturn, cast

from mlir import ir

from lowering.mlir_ir.locations import error_at
from lowering.mlir_ir.nodes import Block, Op, users
from lowering.rewrite.construct import Construct

_OWN_REFERENCES = 2
"""To a context that is kept: from its entry in the list, and as the argument of `getrefcount`."""

_kept: list[tuple[ir.Context, list[ir.Module]]] = []
_keeping = threading.RLock()


def keep_while_used(module: ir.Module) -> None:
    """Frees a module only once no value or operation of its context is left in Python."""
    with _keeping:
        _kept[:] = [each for each in _kept if sys.getrefcount(each[0]) > _OWN_REFERENCES + len(each[1])]
        for context, modules in _kept:
            if context is module.context:
                modules.append(module)
                return
        _kept.append((module.context, [module]))


def new_graveyard(context: ir.Context) -> Block:
    """A block for operations that are done with, and that a pattern may still look at."""
    keep_while_used(module := ir.Module.create(ir.Location.unknown(context)))
    return Block.of(module.body)


class LentOperation(ir.OpView):
    """An operation as a caller's pattern sees it. In MLIR's own drivers a pattern erases it, and here not."""

    def erase(self) -> NoReturn:
        raise error_at(self.location, f"the pattern for '{self.name}' removes it, which is the driver's job")

    detach_from_parent = erase

    def __getattr__(self, name: str) -> Any:
        return getattr(self.operation, name)


class LentConstruct(Construct):
    @property
    def operation(self) -> ir.Operation:
        return cast(ir.Operation, LentOperation(self._operation))

    def erase(self) -> None:
        self.operation.erase()

    detach = erase


def bury(op: Op, graveyard: Block) -> None:
    """Like erasing it."""
    inside = {op, *op.nested()}
    values = [value for region in op.regions for block in region.blocks for value in block.arguments]
    values += (result for each in inside for result in each.results)
    if any(user not in inside for value in values for user in users(value)):
        raise op.error(f"the pattern for '{op.name}' uses a value of a region that it did not inline")
    op.detach()
    graveyard.append(op)
