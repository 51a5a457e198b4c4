"""Cheaper private copies of Fortran arrays than the recipes that Flang writes for them."""

from functools import reduce
from typing import NamedTuple

from mlir import ir

from lowering.abi import common
from lowering.abi.fortran import ASSIGN
from lowering.mlir_ir import native
from lowering.mlir_ir.native import Handle
from lowering.mlir_ir.types import Value
from lowering.patterns.data.lasting import HEAP_ALIGNMENT
from lowering.patterns.data.recursion import CallGraph
from lowering.patterns.fortran.descriptors import Descriptor, descriptor_rank
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct, Region
from lowering.rewrite.emitter import Emitter, constant_value
from lowering.rewrite.frame import Frame
from lowering.rewrite.unit import Unit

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
        return unit.shared(("stack array", init.handle), lambda: cls._on_stack(unit, init, release))

    @classmethod
    def _on_stack(cls, unit: Unit, init: Region, release: Region) -> "StackArray | None":
        calls = [op for op in init.ops if unit.callee(op) == common.MALLOC.name]
        undone = [unit.callee(op) for op in release.ops if unit.op_name(op) == "llvm.call"]
        # An allocatable, which the program may free itself, is allocated only in a branch.
        if len(calls) != 1 or undone != [common.FREE.name] or native.block_of(calls[0]) != init.blocks[0]:
            return None
        call = Construct(calls[0])
        size = _allocated_size(call.operation.operands[0])
        if call.text("bindc_name") != ".tmp" or size is None or not 0 <= size <= STACK_BUDGET:
            return None
        declaration = native.parent_op(calls[0])
        copy = unit.add_copy(declaration)
        twin = native.nested_ops(copy)[native.nested_ops(declaration).index(calls[0])]
        b = Emitter(unit.types, ir.InsertionPoint(native.wrap_op(twin)), call.location)
        slot = b.compute(
            "llvm.alloca",
            unit.types.pointer(unit.target.stack_space),
            b.constant(1),
            elem_type=ir.TypeAttr.get(unit.types.array(size, unit.types.i8), unit.context),
            alignment=unit.types.attribute(f"{HEAP_ALIGNMENT} : i64"),
        )
        native.wrap_op(twin).result.replace_all_uses_with(b.cast_pointer(slot, unit.types.ptr))
        native.erase(twin)
        return cls(Construct(copy).regions, size)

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
    op = Construct.defining(size)
    choices = list(op.operation.operands)[1:] if op and op.name == "llvm.select" else [size]
    known = [number for choice in choices if (number := constant_value(choice)) is not None]
    return max(known) if len(known) == len(choices) else None


def shortcut_assignment(b: Builder, type: ir.Type, copy: Region) -> None:
    """Makes a `copy` region try a plain memcpy before Flang's library, which costs more than a fork."""
    if copy and not b.unit.target.is_gpu:
        b.unit.shared(("shortcut", copy.handle), lambda: _shortcut(b, type, copy))


def _shortcut(b: Builder, type: ir.Type, copy: Region) -> None:
    rank = descriptor_rank(type)
    if not rank or not str(type).endswith("x i64>>)>"):
        return  # An addendum follows: the type is derived, and may have an assignment of its own.
    calls: list[Handle] = [op for op in copy.ops if b.unit.callee(op) == ASSIGN.name]
    parameters = [b.types.of(name) for name in ASSIGN.parameters]
    if len(calls) == 1 and [operand.type for operand in native.wrap_op(calls[0]).operands] == parameters:
        name = b.unit.shared(("array copy", rank), lambda: _copy_function(b.unit, type, rank, parameters))
        native.wrap_op(calls[0]).attributes["callee"] = ir.FlatSymbolRefAttr.get(name, b.unit.context)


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
