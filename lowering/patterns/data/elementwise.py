"""Combiners of Fortran arrays that treat each element by itself, whatever they do to one."""

from typing import NamedTuple

from mlir import ir

from lowering.mlir_ir.nodes import Op, Region, uses
from lowering.mlir_ir.types import Value
from lowering.patterns.data.separable import (
    ElementUpdate,
    Formula,
    array_effects,
    formula_of,
    with_update_replaced,
)
from lowering.patterns.fortran.descriptors import Descriptor
from lowering.rewrite.builder import Builder
from lowering.rewrite.emitter import Int
from lowering.rewrite.unit import Unit
from lowering.strategies.partials import Folder
from lowering.strategies.schedules import Span


class Elementwise(NamedTuple):
    type: ir.Type
    """Of an element."""
    update: Op
    """The store of an element, or a call that takes the addresses of the result and of the two sides."""
    formula: Formula | None = None
    """What is stored."""

    @classmethod
    def of(cls, unit: Unit, combiner: Region) -> "Elementwise | None":
        if found := ElementUpdate.of(combiner):
            result, sides = found.store.operand(0), {found.own.result: 0, found.other.result: 1}
            is_uniform = all(side.type == result.type for side in sides)
            formula = formula_of(result, sides.get) if is_uniform else None
            return cls(result.type, found.store, formula) if formula else None
        match array_effects(combiner):
            case [call] if call.name == "llvm.call" and call.callee and not call.results:
                is_update = len(call.operands) == 3 and call.operand(0) == call.operand(1)
                is_update = is_update and Op.defining(call.operand(1)) is not None
                type = _type_of_sides(unit.lookup(call.callee, "llvm.func", call)) if is_update else None
                return None if type is None else cls(type, call)
        return None

    def folding(self, unit: Unit, folder: Folder) -> Region:
        """A copy of the combiner that gives each element of its first array to `folder`."""

        def fold(b: Builder, element: Value) -> None:
            folder(b, self.type, element, self.absorb)

        return with_update_replaced(unit, self.update, [self.update.operand(1)], fold)

    def absorb(self, b: Builder, own: Value, other: Value) -> None:
        if self.formula:
            b.store(self.formula.apply(b, b.load(own, self.type), b.load(other, self.type)), own)
        else:
            b.call_function(self.update.callee or "", (own, own, other))


class FlatArrays(NamedTuple):
    """Flang's combiner steps by the descriptors' strides, which keeps LLVM from vectorizing it."""

    elements: Elementwise
    descriptor: ir.Type

    @property
    def type(self) -> ir.Type:
        return self.elements.type

    def flat_count(self, b: Builder, into: Value, other: Value) -> tuple[Int, Int]:
        (is_flat, count), (is_also_flat, _) = (
            Descriptor.known(each, self.descriptor).flat_count(b, b.size_of(self.type))
            for each in (into, other)
        )
        return b.both(is_flat, is_also_flat), count

    def combine(self, b: Builder, into: Value, other: Value, part: Span) -> None:
        bases = [b.load(each, b.types.ptr) for each in (into, other)]
        with b.for_range(part.start, part.stop) as index:
            self.elements.absorb(b, *(b.gep(base, self.type, index) for base in bases))


def _type_of_sides(function: Op) -> ir.Type | None:
    """The type that it stores through its first parameter and loads through the others, if that is all."""
    types = set()
    for position, parameter in enumerate(function.region.arguments if function.region else ()):
        for user, operand in uses(parameter):
            if (user.name, operand) != (("llvm.load", 0) if position else ("llvm.store", 1)):
                return None
            types.add((user.result if position else user.operand(0)).type)
    return types.pop() if len(types) == 1 else None
