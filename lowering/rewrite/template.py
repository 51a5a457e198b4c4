"""The lowered code of a skeleton, which every construct with that skeleton can copy.

The patterns make a template from a construct whose plain code has been taken out, so nothing in it can
depend on that code. Copying is ten times cheaper than creating operations one by one.
"""

from itertools import count
from typing import NamedTuple

from mlir import ir

from lowering.rewrite import native, regions
from lowering.rewrite.builder import Builder
from lowering.rewrite.frame import Frame
from lowering.rewrite.likeness import source_lines
from lowering.rewrite.native import Handle
from lowering.rewrite.outline import CONSTANTS
from lowering.rewrite.skeleton import Hole, Recipes, Scanner, Skeleton
from lowering.rewrite.unit import Unit

_MARKER = "lowering.hole"
_OPEN = "lowering.open_operand"


class _Part(NamedTuple):
    """A function of a template. Positions count all its operations, in order."""

    function: Handle
    open_operands: list[tuple[int, int]]
    """The position of each stand-in, and the number of the operand that it stands for."""

    @classmethod
    def of(cls, unit: Unit, function: Handle) -> "_Part":
        for op, name in unit.named(native.region_ops(native.region(function, 0))):
            if name in CONSTANTS and not native.is_used(native.result(op, 0)):
                native.erase(op)
        ops = enumerate(native.region_ops(native.region(function, 0)))
        tagged = [
            (place, native.wrap_op(op)) for place, op in ops if _OPEN in native.discardable_attributes(op)
        ]
        return cls(function, [(place, ir.IntegerAttr(op.attributes[_OPEN]).value) for place, op in tagged])

    def copy_for(self, skeleton: Skeleton) -> tuple[Handle, list[Handle]]:
        """A function that is in no module yet, and the operations by position."""
        function = native.clone(self.function)
        ops = native.region_ops(native.region(function, 0))
        for place, number in self.open_operands:
            value = skeleton.open_operands[number]
            if native.defining_op(value) not in skeleton.local_ops:
                value = native.copy_constant(value, ops[place])
            native.replace_uses(native.result(ops[place], 0), value)
            native.erase(ops[place])
        return function, ops


class Template:
    """For a construct whose pattern outlines its region, and leaves straight-line code in its place."""

    def __init__(self, unit: Unit, scanner: Scanner, example: Skeleton) -> None:
        self._unit = unit
        parent = native.parent_op(example.directives[0])
        parameters = [native.wrap_value(value).type for value in example.captures]
        frame = Frame.like(unit, parent, "omp.template", parameters)
        b = Builder(frame, frame.location)
        native.append(construct := native.clone(example.directives[0]), native.handle(frame.body))
        hollow = scanner.scan(construct)
        assert hollow is not None
        markers = _hollow_out(b, hollow)
        regions.rewrite_ops(b, [construct])

        entry, prologue, body = native.blocks(frame.region)
        native.erase(native.terminator(entry))
        native.erase(native.terminator(prologue))
        unit.rewriter.merge(body, prologue)
        self._caller = _Part.of(unit, native.handle(frame.op))
        self._outlined = _Part.of(unit, outlined := frame.outlined[0])
        self._names = frame.name, native.symbol_name(outlined)
        self._suffix = self._names[1].removeprefix(frame.name)
        reference = native.symbol_reference(unit.context_handle, self._names[1])
        caller_ops = native.region_ops(frame.region)
        self._address = [native.attribute(op, b"global_name") for op in caller_ops].index(reference)
        self._slots = [place for place, op in enumerate(caller_ops) if unit.op_name(op) == "llvm.alloca"]
        self._first_slots: dict[tuple[Handle, int], Handle] = {}
        ops = native.region_ops(region := native.region(outlined, 0))
        self._holes = [ops.index(marker) for marker in markers]
        self._allocas = [ops.index(allocas[0]) for allocas in hollow.allocas]
        names = enumerate(map(unit.block_names.get, native.blocks(region)))
        self._block_names = [(place, name) for place, name in names if name]

    def erase(self) -> None:
        for name in self._names:
            self._unit.erase_symbol(name)

    def replace(self, skeleton: Skeleton) -> None:
        """Does what the patterns would do to the construct, which lies directly in a function."""
        unit, construct = self._unit, skeleton.directives[0]
        parent = native.parent_op(construct)
        name = unit.unique_name(native.symbol_name(parent) + self._suffix)
        self._add_outlined(skeleton, name)
        caller, ops = self._caller.copy_for(skeleton)
        reference = native.symbol_reference(unit.context_handle, name)
        native.set_attribute(ops[self._address], b"global_name", reference)
        # What a fork keeps on the stack is dead after it, so a function's copies share the first one's.
        for place in self._slots:
            if (first := self._first_slots.setdefault((parent, place), ops[place])) != ops[place]:
                native.replace_uses(native.result(ops[place], 0), native.result(first, 0))
                native.erase(ops[place])
        storage, code = native.blocks(native.region(caller, 0))
        entry = native.first_block(native.region(parent, 0))
        unit.rewriter.inline(storage, native.first_op(entry), skeleton.captures)
        unit.rewriter.inline(code, construct)
        unit.block_names[entry] = "entry"
        native.erase(caller)
        native.erase(construct)

    def _add_outlined(self, skeleton: Skeleton, name: str) -> None:
        unit = self._unit
        function, ops = self._outlined.copy_for(skeleton)
        unit.adopt_symbol(function, name)
        blocks = native.blocks(native.region(function, 0))
        for place, block_name in self._block_names:
            unit.block_names[blocks[place]] = block_name
        for constant, uses in skeleton.outer_constants.items():
            native.redirect(uses, native.copy_constant(constant, native.first_op(blocks[0])))
        for place, allocas in zip(self._allocas, skeleton.allocas, strict=True):
            for alloca in allocas:
                native.set_operand(alloca, 0, native.copy_constant(native.operand(alloca, 0), ops[place]))
                native.move_before(alloca, ops[place])
        for place, hole in zip(self._holes, skeleton.holes, strict=True):
            _fill_hole(unit, ops[place], hole)
        for place in self._allocas:
            native.erase(ops[place])


def _hollow_out(b: Builder, skeleton: Skeleton) -> list[Handle]:
    """Cuts a construct loose from its function and its plain code. Gives the marker left for each hole."""
    stand_ins = {}
    with b.at(b.frame.entry_end):
        for value, parameter in zip(skeleton.captures, b.frame.parameters, strict=True):
            stand_ins[value] = native.handle(parameter)
        for value in skeleton.fixed_operands:
            stand_ins[value] = native.copy_constant(value, native.terminator(native.handle(b.frame.entry)))
        for number, value in enumerate(skeleton.open_operands):
            stand_ins[value] = _open_operand(b, number, value)
    for recipes in skeleton.recipes:
        _open_source_lines(b, recipes)
    kept = [allocas[0] for allocas in skeleton.allocas]
    for alloca in kept:
        native.set_operand(alloca, 0, native.handle(b.constant(1)))
    # Plain code may do anything with the address of any alloca.
    addresses = [native.result(alloca, 0) for alloca in kept]
    markers = [
        _mark(b, hole, [stand_ins.get(value, value) for value in hole.needs] + addresses)
        for hole in skeleton.holes
    ]
    for op in skeleton.directives:
        native.set_operands(op, [stand_ins.get(value, value) for value in native.operands(op)])
    unwanted = skeleton.local_ops.difference(kept)
    for op in unwanted:
        native.set_operands(op, ())
    for op in unwanted:
        native.erase(op)
    for hole in skeleton.holes:
        for block in hole.later_blocks:
            b.unit.rewriter.erase_block(block)
    return markers


def _open_operand(b: Builder, number: int, like: Handle) -> Handle:
    """Outlining copies this in as it does a constant, and no pattern takes it for a number."""
    tag = {_OPEN: b.types.number(number, b.types.i64)}
    return native.handle(b.compute("llvm.mlir.undef", native.wrap_value(like).type, **tag))


def _open_source_lines(b: Builder, recipes: Recipes) -> None:
    unit, numbers, symbols = b.unit, count(recipes.first_number), []
    for name, _, lines in recipes.declarations:
        if lines:
            name = native.symbol_name(copy := unit.add_copy(unit.symbols[name]))
            for line in source_lines(unit, copy):
                with b.at(ir.InsertionPoint(native.wrap_op(native.defining_op(line) or 0))):
                    native.replace_uses(line, _open_operand(b, next(numbers), line))
        symbols.append(ir.FlatSymbolRefAttr.get(name, unit.context))
    listed = ir.ArrayAttr.get(symbols, unit.context)
    native.set_attribute(recipes.directive, recipes.attribute, native.handle(listed))


def _mark(b: Builder, hole: Hole, operands: list[Handle]) -> Handle:
    with b.at(ir.InsertionPoint(native.wrap_op(hole.ops[-1]))):
        marker = b.create(_MARKER, [native.wrap_value(value) for value in operands])
        if hole.later_blocks:  # With a second block, the region is joined to what follows as the real one is.
            b.branch(second := marker.block.create_after())
            with b.at(ir.InsertionPoint(second)):
                b.create("omp.terminator")
    return native.handle(marker)


def _fill_hole(unit: Unit, marker: Handle, hole: Hole) -> None:
    for position, uses in enumerate(hole.needs.values()):
        native.redirect(uses, native.operand(marker, position))
    for op in hole.ops:
        native.move_before(op, marker)
    if hole.later_blocks:
        jump = native.terminator(native.block_of(marker))
        second = native.successor(native.block_of(marker), 0)
        native.erase(jump)
        _take_place_of(unit, second, hole.later_blocks)
    native.erase(marker)


def _take_place_of(unit: Unit, stand_in: Handle, blocks: list[Handle]) -> None:
    """`stand_in` holds only the branch to what follows the region."""
    leaving, name = native.first_op(stand_in), unit.block_names.pop(stand_in)
    for block in blocks:
        unit.rewriter.move_block(block, stand_in)
        unit.block_names[block] = name
        if unit.op_name(last := native.terminator(block)) in regions.REGION_ENDS:
            native.erase(last)
            native.append(native.clone(leaving), block)
    unit.rewriter.erase_block(stand_in)
