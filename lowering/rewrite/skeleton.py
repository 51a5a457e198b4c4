"""A construct without the plain code inside it: its directives, their clauses, and holes between them."""

from collections.abc import Callable, Collection, Hashable
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from lowering.rewrite import native
from lowering.rewrite.emitter import constant_value
from lowering.rewrite.likeness import Declaration, Likeness
from lowering.rewrite.native import Handle, Uses
from lowering.rewrite.outline import CONSTANTS
from lowering.rewrite.regions import REGION_ENDS
from lowering.rewrite.unit import Unit

_SYMBOL_LISTS = (b"private_syms", b"reduction_syms")
_FIXED_NUMBERS = (-1, 0, 1)
"""Patterns choose other code for these. Arithmetic on any other constant is left for LLVM to fold."""


class Hole(NamedTuple):
    """Plain code: some operations in a row or, if it has branches, the whole of a region."""

    ops: list[Handle]
    later_blocks: list[Handle]
    needs: Uses
    """The captured values, and the arguments of the directives' regions, that it uses."""


class Recipes(NamedTuple):
    """A directive's list of symbols, whose source lines are the open operands from `first_number` on."""

    directive: Handle
    attribute: bytes
    declarations: list[Declaration]
    first_number: int


class Skeleton:
    """Two skeletons have the same `key` only if they differ in nothing but the values and code below."""

    def __init__(self) -> None:
        self.key: list[Hashable] = []
        self.directives: list[Handle] = []
        """The construct itself comes first."""
        self.captures: list[Handle] = []
        """The values of the enclosing function that are used, other than constants."""
        self.open_operands: list[Handle] = []
        """What directives and their recipes use without a capture: constants, and results of plain code."""
        self.recipes: list[Recipes] = []
        self.fixed_operands: list[Handle] = []
        """Those constants whose value is part of the key."""
        self.holes: list[Hole] = []
        self.allocas: list[list[Handle]] = []
        """Those of each region that has any. All have a fixed size."""
        self.outer_constants: Uses = {}
        """The constants of the enclosing function that the plain code uses."""
        self.local_ops: set[Handle] = set()
        """All plain code, with the allocas."""
        self.numbers: dict[Handle, int] = {}
        """The values that the key has described, in that order."""


class _Kind(Enum):
    PLAIN = auto()
    CONSTANT = auto()
    ALLOCA = auto()
    DIRECTIVE = auto()
    END = auto()
    OTHER = auto()


class _UnsupportedError(Exception):
    pass


class Scanner:
    """Finds skeletons made of the given directives, none of which may outline its region."""

    def __init__(self, unit: Unit, directives: Collection[str]) -> None:
        self._unit, self._directives = unit, directives
        self._kind: Callable[[Handle], _Kind] = cache(self._classify)
        self._likeness = Likeness(unit)
        self._numbers: dict[tuple[Handle, Handle], int | None] = {}

    def scan(self, construct: Handle) -> Skeleton | None:
        """None if it holds anything but those directives and plain code, or branches around a directive."""
        skeleton = Skeleton()
        try:
            self._add_directive(skeleton, construct)
        except _UnsupportedError:
            return None
        return skeleton

    def _classify(self, identifier: Handle) -> _Kind:
        name = native.identifier_text(identifier)
        if name in self._directives:
            return _Kind.DIRECTIVE
        if name in REGION_ENDS:
            return _Kind.END
        if name in self._unit.patterns or not name.startswith("llvm.") or name == "llvm.return":
            return _Kind.OTHER
        return _Kind.ALLOCA if name == "llvm.alloca" else _Kind.CONSTANT if name in CONSTANTS else _Kind.PLAIN

    def _add_directive(self, skeleton: Skeleton, op: Handle) -> None:
        skeleton.directives.append(op)
        operands = [self._describe_operand(skeleton, value) for value in native.operands(op)]
        attributes: dict[bytes, Hashable] = {**(handles := self._likeness.attributes(op))}
        for name in _SYMBOL_LISTS:
            if name in handles:
                declarations = self._likeness.declarations(handles[name])
                attributes[name] = tuple([each.meaning for each in declarations])
                if lines := [line for each in declarations for line in each.lines]:
                    skeleton.recipes.append(Recipes(op, name, declarations, len(skeleton.open_operands)))
                    skeleton.open_operands += lines
        skeleton.key.append((native.name_id(op), *attributes.items(), *operands))
        for index in range(native.region_count(op)):
            self._add_region(skeleton, native.blocks(native.region(op, index)))

    def _add_region(self, skeleton: Skeleton, blocks: list[Handle]) -> None:
        if not blocks:
            raise _UnsupportedError
        first, *later = blocks
        for argument in native.arguments(first):
            skeleton.numbers[argument] = len(skeleton.numbers)
            skeleton.key.append(native.type_of(argument))
        allocas: list[Handle] = []
        code: list[Handle] = []
        for op in native.ops(first):
            kind = self._kind(native.name_id(op))
            if kind is _Kind.PLAIN or kind is _Kind.CONSTANT:
                code.append(op)
            elif kind is _Kind.ALLOCA and self._number(native.operand(op, 0)) is not None:
                allocas.append(op)
                skeleton.local_ops.add(op)
            elif later or not (kind is _Kind.DIRECTIVE or self._ends_plainly(op)):
                raise _UnsupportedError
            else:
                if code:
                    self._add_hole(skeleton, code, [])
                    code = []
                if kind is _Kind.DIRECTIVE:
                    self._add_directive(skeleton, op)
        if later:
            self._add_hole(skeleton, code, later)
        elif code:  # The region never ends.
            raise _UnsupportedError
        skeleton.key.append("end, with allocas" if allocas else "end")
        if allocas:
            skeleton.allocas.append(allocas)

    def _add_hole(self, skeleton: Skeleton, ops: list[Handle], later_blocks: list[Handle]) -> None:
        later = [op for block in later_blocks for op in native.ops(block)]
        for op in later:
            kind = self._kind(native.name_id(op))
            if kind is not _Kind.PLAIN and kind is not _Kind.CONSTANT and not self._ends_plainly(op):
                raise _UnsupportedError
        skeleton.local_ops.update(ops, later)
        needs: Uses = {}
        described: list[Hashable] = []
        for value, uses in native.uses_from_outside(ops + later, later_blocks).items():
            source = native.defining_op(value)
            if source in skeleton.local_ops:
                continue
            if source and self._kind(native.name_id(source)) is _Kind.CONSTANT:
                skeleton.outer_constants.setdefault(value, []).extend(uses)
            else:
                needs[value] = uses
                described.append(self._describe_operand(skeleton, value))
        skeleton.holes.append(Hole(ops, later_blocks, needs))
        skeleton.key.append(("branches" if later_blocks else "code", *described))

    def _ends_plainly(self, op: Handle) -> bool:
        return self._kind(native.name_id(op)) is _Kind.END and not native.operand_count(op)

    def _describe_operand(self, skeleton: Skeleton, value: Handle) -> Hashable:
        if (seen := skeleton.numbers.get(value)) is not None:
            return seen
        skeleton.numbers[value] = len(skeleton.numbers)
        source, type = native.defining_op(value), native.type_of(value)
        is_constant = source and self._kind(native.name_id(source)) is _Kind.CONSTANT
        if is_constant and (number := self._number(value)) in _FIXED_NUMBERS:
            skeleton.fixed_operands.append(value)
            return number, type
        if is_constant or source in skeleton.local_ops:
            skeleton.open_operands.append(value)
            return "open", type
        skeleton.captures.append(value)
        return "captured", type

    def _number(self, value: Handle) -> int | None:
        """`constant_value`, remembered for each distinct constant."""
        source = native.defining_op(value)
        if not source or self._kind(native.name_id(source)) is not _Kind.CONSTANT:
            return None
        if (key := (native.attribute(source, b"value"), native.type_of(value))) not in self._numbers:
            self._numbers[key] = constant_value(native.wrap_value(value))
        return self._numbers[key]
