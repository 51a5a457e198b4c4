"""Inlining regions, and rewriting the operations found in their blocks."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from mlir import ir

from lowering.mlir_ir import native
from lowering.mlir_ir.locations import error_at, file_location, source_location
from lowering.mlir_ir.native import Handle
from lowering.mlir_ir.types import Value
from lowering.rewrite import foreign, stack
from lowering.rewrite.construct import Construct, Region
from lowering.rewrite.unit import Unit
from lowering.support import limits
from lowering.support.isolation.failures import unexpected

if TYPE_CHECKING:
    from lowering.rewrite.builder import Builder

REGION_ENDS = ("omp.terminator", "omp.yield")
DESCRIPTIONS = "omp.descriptions"
"""The function in which operations that only describe something wait until the end."""


def inline(
    b: "Builder", region: Region, arguments: Sequence[Value], name: str, is_recipe: bool
) -> list[Value]:
    """Puts a region's blocks where `b` is, and leaves `b` after them.

    Stack space of run-time size is given back at the end of a body. What a recipe takes must last
    for the construct, so there it is the caller's to give back.
    """
    if not region:
        return []
    with b.stack_scope(not is_recipe and stack.grows(b.unit, region)):
        landing = b.new_block(None)
        end, start = native.handle(landing), native.handle(b.block)
        is_copied = is_recipe or region.handle in b.unit.lent_regions
        (b.unit.rewriter.clone_region if is_copied else b.unit.rewriter.move_region)(region.handle, end)
        blocks = [native.next_block(start)]
        while (block := native.next_block(blocks[-1])) != end:
            blocks.append(block)
        found = [_scan(b, block, blocks, is_recipe) for block in blocks]
        _bind(b, blocks[0], arguments)
        last = native.terminator(blocks[0])
        b.unit.rewriter.merge(blocks[0], start)
        if len(blocks) == 1 and (not last or b.unit.op_name(last) in REGION_ENDS):
            rewrite_ops(b, found[0])
            results = list(native.wrap_op(last).operands) if last else []
            if last:
                native.erase(last)
            b.unit.rewriter.merge(end, native.handle(b.block))
            return results
        for block, ops in zip([start, *blocks[1:]], found, strict=True):
            if block != start:
                b.unit.block_names[block] = name
            _rewrite_and_join(b, block, ops, landing)
        b.unit.block_names[end] = name
        b.continue_in(landing)
        return list(landing.arguments) or _never_yielded(b, region if is_recipe else None)


def _never_yielded(b: "Builder", recipe: Region | None) -> list[Value]:
    """A recipe whose every path stops the program still owes its caller a value."""
    return [b.poison(argument.type) for argument in recipe.arguments[:1]] if recipe else []


def _scan(b: "Builder", block: Handle, blocks: Sequence[Handle], is_recipe: bool) -> list[Handle]:
    """Moves the block's fixed-size allocas to the entry, and gives the operations to rewrite."""
    ops = []
    for op, name in b.unit.named(native.ops(block)):
        if name == "llvm.alloca":
            if is_recipe or block == blocks[0] or not stack.outlives_its_trip(b.unit, op):
                b.frame.holds_storage |= stack.hoist(b, op)
        elif needs_rewrite(b.unit, name):
            ops.append(op)
    return ops


def needs_rewrite(unit: Unit, name: str) -> bool:
    return name in unit.patterns or (name.startswith("omp.") and name not in REGION_ENDS)


def _bind(b: "Builder", block: Handle, values: Sequence[Value]) -> None:
    count = native.argument_count(block)
    if count:
        for argument, value in zip(native.wrap_block(block).arguments, values, strict=False):
            b.replace(argument, value)
    for index in reversed(range(count)):
        if native.is_used(native.argument(block, index)):
            raise error_at(b.location, f"argument {index} of this region stands for no operand")
        native.erase_argument(block, index)


def _rewrite_and_join(b: "Builder", block: Handle, ops: Sequence[Handle], landing: ir.Block) -> None:
    last = native.terminator(block)
    ends_region = last and b.unit.op_name(last) in REGION_ENDS
    if last and b.unit.op_name(last) == "llvm.return":
        raise error_at(native.wrap_op(last).location, "an OpenMP region cannot return from its function")
    if ops or ends_region:
        b.continue_in(native.wrap_block(block))
        rewrite_ops(b, ops)
    if ends_region:
        end = native.wrap_op(last)
        results = list(end.operands)
        for result in results[len(landing.arguments) :]:
            landing.add_argument(result.type, b.location)
        with b.at(ir.InsertionPoint(end), end.location):
            b.branch(landing, *results)
        native.erase(last)


def rewrite_ops(b: "Builder", ops: Sequence[Handle]) -> None:
    """Rewrites `ops`, which lie in order in the builder's block, and leaves `b` where that block ends.

    The block is cut before each of them, last first, and joined again piece by piece. Every operation
    moves twice at most, however many constructs the block holds.
    """
    pieces = []
    for op in reversed(ops):
        piece = native.handle(b.block.create_after())
        while op:
            following = native.next_op(op)
            native.move_to_end(op, piece)
            op = following
        pieces.append(piece)
    for op, piece in zip(ops, reversed(pieces), strict=True):
        _rewrite(b, Construct(op))
        b.unit.rewriter.merge(piece, native.handle(b.block))


def _rewrite(b: "Builder", op: Construct) -> None:
    pattern = b.unit.pattern(op.name)
    if pattern is None:
        raise op.error(f"'{op.name}' cannot be lowered here")
    if len(b.unit.open_constructs) >= limits.CONSTRUCT_DEPTH:
        raise op.error(f"constructs are nested more than {limits.CONSTRUCT_DEPTH} deep, which is the limit")
    outer, b.location = b.location, file_location(op.location) or b.location
    b.unit.open_constructs.append(op.name)
    location = b.location
    if not pattern.is_ours:
        op.operation = cast(ir.Operation, foreign.LentOperation(op.operation))
        b.unit.lent_builders.append(b)
        b.unit.lent_regions.update(each.handle for each in op.regions if not op.name.startswith("omp."))
    try:
        pattern.rewrite(op, b)
    except Exception as error:
        if not pattern.is_ours:
            raise  # The author of a pattern needs its traceback.
        raise unexpected(error, source_location(location), f"while lowering '{op.name}'")  # noqa: B904
    b.unit.open_constructs.pop()
    b.location = outer
    if pattern.is_description:
        set_aside(b.unit, op.handle)
        return
    b.unit.report_unread(op)
    if any(native.is_used(native.result(op.handle, i)) for i in range(native.result_count(op.handle))):
        raise op.error(f"the pattern for '{op.name}' did not replace its results")
    if pattern.is_ours:
        native.erase(op.handle)
    else:
        foreign.bury(op, b.unit.shared("graveyard", lambda: foreign.new_graveyard(b.unit.context)))


def set_aside(unit: Unit, op: Handle) -> None:
    """Takes an operation out of the code, and keeps it readable until all patterns have run."""

    def make() -> Handle:
        return native.handle(unit.add_symbol("llvm.func", DESCRIPTIONS, {}).regions[0].blocks.append())

    native.move_to_end(op, unit.shared(DESCRIPTIONS, make))
