"""The lowered code of a skeleton, kept so that constructs with the same skeleton can copy it.

The patterns make a template from a construct whose plain code has been taken out, so nothing in it can
depend on that code. Copying is ten times cheaper than creating operations one by one.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from mlir import ir

from lowering.rewrite import native
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.frame import Frame
from lowering.rewrite.native import Handle
from lowering.rewrite.skeleton import Hole, Skeleton
from lowering.rewrite.types import Value

_MARKER = "lowering.hole"


@dataclass(frozen=True)
class Template:
    """A function's entry, prologue and body, with markers. Its parameters are the skeleton's inputs."""

    region: Handle
    block_names: list[str | None]
    """From the first block of the body on."""
    holes: list[int]
    """The position of each hole's marker among all the operations. The last operation marks the end."""
    allocas: list[int]
    """The positions of the allocas that stand for each region's."""
    holds_storage: bool
    clauses_read: Collection[str]

    @classmethod
    def make(
        cls,
        op: Construct,
        like: Builder,
        directives: Collection[str],
        emit: Callable[[Construct, Builder], None],
    ) -> "Template":
        """Runs `emit` on a hollow copy of `op`, in a function that starts as the one of `like` does."""
        unit, given = like.unit, like.frame.cache
        inputs = map(native.wrap_value, Skeleton(unit, op.handle, directives).inputs)
        frame = Frame.helper(unit, "omp.template", [value.type for value in (*given.values(), *inputs)])
        unit.scaffolding.append(frame.name)
        frame.cache.update(zip(given, frame.parameters, strict=False))
        b = Builder(frame, like.location)
        copy = Construct(native.handle(op.operation.clone(frame.entry_end)))
        skeleton = Skeleton(unit, copy.handle, directives)
        _cut_loose(skeleton, frame.parameters[len(given) :])
        markers = _hollow_out(b, skeleton)
        emit(copy, b)
        b.create(_MARKER)
        native.erase(copy.handle)
        entry, prologue, *body = native.blocks(frame.region)
        for block in entry, prologue:
            native.erase(native.terminator(block))
        assert not frame.epilogue
        positions = {each: index for index, each in enumerate(native.region_ops(frame.region))}
        return cls(
            frame.region,
            [unit.block_names.get(block) for block in body],
            [positions[marker] for marker in markers],
            [positions[allocas[0]] for allocas in skeleton.allocas],
            frame.holds_storage,
            copy.read,
        )

    def fill(self, b: Builder, skeleton: Skeleton) -> None:
        """Does to an empty function what `emit` would, and leaves the construct without its plain code."""
        unit, frame, rewriter = b.unit, b.frame, b.unit.rewriter
        start = native.handle(b.block)
        rewriter.clone_region(self.region, start)
        # They lie between the function's own prologue and its body.
        entry, prologue, *body = blocks = native.blocks(frame.region)[2:-1]
        ops = [op for block in blocks for op in native.ops(block)]
        rewriter.move_block(start, body[0])
        rewriter.merge(body[0], start)
        body[0] = start
        unit.block_names.update(
            (block, name) for block, name in zip(body, self.block_names, strict=True) if name
        )
        frame.take_in(entry, prologue, [*map(native.handle, frame.cache.values()), *skeleton.inputs])
        frame.holds_storage, frame.has_user_code = self.holds_storage, True
        for position, allocas in zip(self.allocas, skeleton.allocas, strict=True):
            for alloca in allocas:
                _put_before(ops[position], alloca)
            native.erase(ops[position])
        for position, hole in zip(self.holes, skeleton.holes, strict=True):
            _fill_hole(b, ops[position], hole)
        b.continue_in(native.wrap_block(body[-1]))
        native.erase(ops[-1])


def _cut_loose(skeleton: Skeleton, parameters: list[Value]) -> None:
    """Makes the directives use nothing that plain code or the enclosing function defines."""
    standing_for = dict(zip(skeleton.inputs, map(native.handle, parameters), strict=True))
    for constant in skeleton.constants:
        copy = native.insert_copy(native.defining_op(constant) or 0, skeleton.ops[0])
        standing_for[constant] = native.result(copy, 0)
    for op in skeleton.ops:
        native.set_operands(op, [standing_for.get(value, value) for value in native.operands(op)])


def _hollow_out(b: Builder, skeleton: Skeleton) -> list[Handle]:
    """Leaves a marker for each hole, and one alloca of each region. Gives the markers."""
    markers, unwanted, blocks = [], [], []
    for first, *others in skeleton.allocas:
        native.set_operand(first, 0, native.handle(b.constant(1)))
        unwanted += others
    for hole in skeleton.holes:
        with b.at(ir.InsertionPoint(native.wrap_op(hole.ops[-1]))):
            marker = b.create(_MARKER, [native.wrap_value(argument) for argument in hole.arguments])
            if (
                hole.later_blocks
            ):  # With a second block, the region is joined to what follows as the real one is.
                b.branch(second := marker.block.create_after())
        if hole.later_blocks:
            with b.at(ir.InsertionPoint(second)):
                b.create("omp.terminator")
        markers.append(native.handle(marker))
        unwanted += [*hole.ops, *(op for block in hole.later_blocks for op in native.ops(block))]
        blocks += hole.later_blocks
    for op in unwanted:
        native.set_operands(op, ())
    for op in unwanted:
        native.erase(op)
    for block in blocks:
        b.unit.rewriter.erase_block(block)
    return markers


def _put_before(stand_in: Handle, alloca: Handle) -> None:
    """The alloca's size is a constant, which may stand anywhere: it gets a copy of its own."""
    size = native.insert_copy(native.defining_op(native.operand(alloca, 0)) or 0, stand_in)
    native.set_operand(alloca, 0, native.result(size, 0))
    native.move_before(alloca, stand_in)


def _fill_hole(b: Builder, marker: Handle, hole: Hole) -> None:
    for argument, value in zip(hole.arguments, native.operands(marker), strict=True):
        native.replace_uses(argument, value)
    for op in hole.ops:
        native.move_before(op, marker)
    if hole.later_blocks:
        second = native.successor(native.block_of(marker), 0)
        native.erase(native.next_op(marker))
        _take_place_of(b, second, hole.later_blocks)
    native.erase(marker)


def _take_place_of(b: Builder, stand_in: Handle, blocks: list[Handle]) -> None:
    """`stand_in` holds only the branch to what follows the region."""
    unit, leaving = b.unit, native.first_op(stand_in)
    name = unit.block_names.pop(stand_in)
    for block in blocks:
        unit.rewriter.move_block(block, stand_in)
        unit.block_names[block] = name
        if unit.op_name(last := native.terminator(block)).startswith("omp."):
            native.erase(last)
            native.append_copy(leaving, block)
    unit.rewriter.erase_block(stand_in)
