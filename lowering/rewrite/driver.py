"""The ordered driver: functions in turn, and in each the constructs from the outside in."""

from collections.abc import Sequence

from lowering.mlir_ir import native
from lowering.mlir_ir.native import Handle
from lowering.rewrite import regions, stack
from lowering.rewrite.builder import Builder
from lowering.rewrite.frame import Frame
from lowering.rewrite.unit import Unit
from lowering.support.diagnostics import LoweringError
from lowering.support.isolation.expiry import expire


def apply_patterns(unit: Unit, functions: Sequence[Handle]) -> None:
    """Rewrites every operation inside `functions` that has a pattern, or needs one."""
    try:
        for function in functions:
            _rewrite_function(unit, function)
    except LoweringError as error:
        unit.errors += error.diagnostics
    finally:
        while unit.lent_builders:
            expire(unit.lent_builders.pop())
    if unit.errors:
        raise LoweringError(*dict.fromkeys(unit.errors))
    if regions.DESCRIPTIONS in unit.symbols:
        unit.erase_symbol(regions.DESCRIPTIONS)


def _rewrite_function(unit: Unit, function: Handle) -> None:
    blocks = native.blocks(native.region(function, 0))
    work = {
        block: unit.select(native.ops(block), regions.needs_rewrite)
        for block in blocks
        if block not in unit.skipped_blocks
    }
    if not any(work.values()):
        return
    frame = Frame.around(unit, function)
    b = Builder(frame, frame.location)
    for op, name in unit.named(native.ops(blocks[0])):
        if name == "llvm.alloca":
            stack.hoist(b, op)
    for block, ops in work.items():
        if ops:
            b.continue_in(native.wrap_block(block))
            regions.rewrite_ops(b, ops)
    frame.close()
