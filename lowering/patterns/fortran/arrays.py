"""Cheaper private copies of Fortran arrays than the recipes that Flang writes for them."""

from functools import reduce
from typing import NamedTuple

from mlir import ir

from lowering.abi import common
from lowering.abi.fortran import ASSIGN
from lowering.mlir_ir.nodes import Op, Region
from lowering.mlir_ir.types import Value
from lowering.patterns.data.lasting import HEAP_ALIGNMENT
from lowering.patterns.fortran.descriptors import Descriptor, descriptor_rank, has_addendum
from lowering.rewrite.builder import Builder
from lowering.rewrite.calls import Caller
from lowering.rewrite.emitter import constant_value
from lowering.rewrite.frame import Frame
from lowering.rewrite.recursion import CallGraph
from lowering.rewrite.unit import Unit
from lowering.strategies import runtime_of

STACK_BUDGET = 1 << 16
"""The bytes of one function's frame that may go to arrays which Flang puts on the heap."""
RECURSIVE_STACK_BUDGET = 1 << 9


class StackArray(NamedTuple):
    """A copy of a declaration whose array is an alloca, so that nothing is left to release."""

    regions: list[Region]
    size: int

    @classmethod
    def of(cls, unit: Unit, init: Region, release: Region) -> "StackArray | None":
        """For an `init` that always allocates one small array, and a `release` that only frees it."""
        if not init or not release:
            return None
        return unit.shared(("stack array", init), lambda: cls._on_stack(unit, init, release))

    @classmethod
    def _on_stack(cls, unit: Unit, init: Region, release: Region) -> "StackArray | None":
        calls = [op for op in init.ops if op.callee == common.MALLOC.name]
        undone = [op.callee for op in release.ops if op.name == "llvm.call"]
        # An allocatable, which the program may free itself, is allocated only in a branch.
        if len(calls) != 1 or undone != [common.FREE.name] or calls[0].block != init.entry:
            return None
        call = calls[0]
        size = _allocated_size(call.operand(0))
        if call.text("bindc_name") != ".tmp" or size is None or not 0 <= size <= STACK_BUDGET:
            return None
        declaration = call.parent
        copy = unit.add_copy(declaration)
        twin = copy.nested()[declaration.nested().index(calls[0])]
        b = Caller(unit, twin.point, call.location)
        slot = b.dynamic_alloca(
            unit.types.array(size, unit.types.i8), b.constant(1), alignment=HEAP_ALIGNMENT
        )
        twin.result.replace_all_uses_with(slot)
        twin.erase()
        return cls(copy.regions, size)

    def fits(self, b: Builder) -> bool:
        """Takes its size from the function's budget, if that much is left."""
        taken = b.frame.cache.get(StackArray, 0) + self.size
        budget = (
            RECURSIVE_STACK_BUDGET if CallGraph.of(b.unit).may_recurse(b.frame.source_name) else STACK_BUDGET
        )
        if taken <= budget:
            b.frame.cache[StackArray] = taken
        return bool(taken <= budget)


def _allocated_size(size: Value) -> int | None:
    """Flang asks for one byte in place of none."""
    op = Op.defining(size)
    choices = op.operands[1:] if op and op.name == "llvm.select" else [size]
    known = [number for choice in choices if (number := constant_value(choice)) is not None]
    return max(known) if len(known) == len(choices) else None


def shortcut_assignment(b: Builder, type: ir.Type, copy: Region) -> None:
    """Makes a `copy` region try a plain memcpy before Flang's library, which costs more than a fork."""
    if copy and runtime_of(b).has_costly_assignment:
        b.unit.shared(("shortcut", copy), lambda: _shortcut(b, type, copy))


def _shortcut(b: Builder, type: ir.Type, copy: Region) -> None:
    rank = descriptor_rank(type)
    if not rank or has_addendum(type):
        return  # A derived type may have an assignment of its own.
    calls = [op for op in copy.ops if op.callee == ASSIGN.name]
    parameters = [b.types.of(name) for name in ASSIGN.parameters]
    if len(calls) == 1 and [operand.type for operand in calls[0].operands] == parameters:
        name = b.unit.shared(("array copy", rank), lambda: _copy_function(b.unit, type, rank, parameters))
        calls[0].set_attribute("callee", ir.FlatSymbolRefAttr.get(name, b.unit.context))


def _copy_function(unit: Unit, type: ir.Type, rank: int, parameters: list[ir.Type]) -> str:
    function = Frame.helper(
        unit, "omp.copy.array", parameters, {"always_inline": unit.types.attribute("unit")}
    )
    b, (target, source, *place) = Builder(function, function.location), function.parameters
    pair = Descriptor(target, type, rank), Descriptor(source, type, rank)
    bases = [b.load(each.address, b.types.ptr) for each in pair]
    size, other = (each.element_size(b) for each in pair)
    checks = [b.compare("eq", size, other), b.compare("ne", bases[0], b.zero())]
    for index in range(rank):
        checks += [b.compare("eq", each.dimension(b, index, "stride"), size) for each in pair]
        extent, other = (each.dimension(b, index, "extent") for each in pair)
        checks += [b.compare("eq", extent, other), b.compare("sge", extent, 0)]
        size = b.materialize(b.mul(size, extent))
    with b.if_else(reduce(b.both, checks), "omp.copy.contiguous") as otherwise:
        b.memcpy(bases[0], bases[1], size)
        otherwise()
        # The library sees copies, so that the private descriptor can live in registers.
        copies = [b.spill(b.load(each.address, type)) for each in pair]
        b.call_function(ASSIGN.name, (*copies, *place))
        b.store(b.load(copies[0], type), target)
    b.return_()
    function.close()
    return function.name
