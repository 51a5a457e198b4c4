"""What tasks must know about the way Flang lays out arrays."""

from dataclasses import dataclass
from functools import reduce

from mlir import ir

from lowering.abi import common
from lowering.abi.fortran import ASSIGN, DESCRIPTOR_FIELDS, DIMENSION_FIELDS, MAX_RANK, Attribute
from lowering.patterns.privatization import Privatizer
from lowering.patterns.tasks.lasting import callee_of
from lowering.rewrite import native
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct, Region
from lowering.rewrite.emitter import constant_value
from lowering.rewrite.native import Handle
from lowering.rewrite.outline import Outline
from lowering.rewrite.types import Value
from lowering.rewrite.unit import Unit

_DESCRIPTOR = f"!llvm.struct<({', '.join(DESCRIPTOR_FIELDS.values())}"
_DIMENSIONS = ", array<{} x array<3 x i64>>"
_ELEMENT_SIZE_FIELD, _ATTRIBUTE_FIELD = map(list(DESCRIPTOR_FIELDS).index, ("element_size", "attribute"))
_DIMENSIONS_FIELD = len(DESCRIPTOR_FIELDS)
_EXTENT, _STRIDE = map(list(DIMENSION_FIELDS).index, ("extent", "stride"))
_LARGEST_ARRAY_IN_TASK = 1 << 16


def descriptor_rank(type: ir.Type) -> int | None:
    """None unless the type is a descriptor of known rank."""
    text = str(type)
    if not text.startswith(_DESCRIPTOR):
        return None
    ranks = range(1, MAX_RANK + 1)
    rank = next((rank for rank in ranks if text.startswith(_DIMENSIONS.format(rank), len(_DESCRIPTOR))), 0)
    return None if rank == MAX_RANK else rank


def allocated_descriptor(unit: Unit, region: Region) -> ir.Type | None:
    """The type of the descriptor that a reduction's `alloc` region allocates, if that is all it does."""
    types = [Construct(op).type("elem_type") for op in region.ops if unit.op_name(op) == "llvm.alloca"]
    return types[0] if len(types) == 1 and descriptor_rank(types[0]) is not None else None


def point_at_contiguous(b: Builder, descriptor: Value, type: ir.Type, data: Value) -> None:
    """Makes a descriptor describe `data`, which has the same shape and no gaps."""
    b.store(data, descriptor)
    stride = b.load(b.gep(descriptor, type, 0, _ELEMENT_SIZE_FIELD), b.types.i64)
    for index in range(descriptor_rank(type) or 0):
        b.store(stride, b.gep(descriptor, type, 0, _DIMENSIONS_FIELD, index, _STRIDE))
        extent = b.load(b.gep(descriptor, type, 0, _DIMENSIONS_FIELD, index, _EXTENT), b.types.i64)
        stride = b.materialize(b.mul(stride, extent))


@dataclass(frozen=True)
class TemporaryDescriptor:
    address: Value
    type: ir.Type

    def take(self, b: Builder, room: Value) -> Value:
        """An absent argument stays null. The attribute rules out a variable that only looks like a value."""
        result = b.spill(self.address)
        with b.if_(b.compare("ne", self.address, b.zero()), "omp.task.snapshot"):
            attribute = b.load(b.gep(self.address, self.type, 0, _ATTRIBUTE_FIELD), b.types.i8)
            with b.if_(b.compare("eq", attribute, int(Attribute.OTHER)), "omp.task.snapshot"):
                b.memcpy(room, self.address, b.size_of(self.type))
                b.store(room, result)
        return b.load(result, b.types.ptr)


def temporary_descriptor(unit: Unit, pointer: Value) -> TemporaryDescriptor | None:
    """The descriptor at `pointer`, if it is a value that Flang has merely put in memory.

    Such memory is reused or gone while the array lives on. The descriptor of an allocatable or a
    pointer is a variable, which tasks must share; Flang copies that out whole before it reads a field.
    """
    if pointer.type != unit.types.ptr:
        return None
    source = Construct.defining(pointer)
    if source is not None and (source.name != "llvm.alloca" or source.attribute("bindc_name") is not None):
        return None
    if source is not None and descriptor_rank(source.type("elem_type")) is None:
        return None
    read, writes = None, 0
    for user, position in native.uses(native.handle(pointer)):
        name = unit.op_name(user)
        writes += (name, position) in (("llvm.store", 1), ("llvm.intr.memcpy", 0))
        if name == "llvm.getelementptr":
            type = ir.TypeAttr(native.wrap_op(user).attributes["elem_type"]).value
            accesses = {unit.op_name(op) for op, _ in native.uses(native.result(user, 0))}
            if descriptor_rank(type) is None or accesses - {"llvm.load"}:
                return None
            read = type if accesses else read
    if source is None:
        return None if writes or read is None else TemporaryDescriptor(pointer, read)
    is_value = source.attribute("alignment") is not None and writes == 1
    return TemporaryDescriptor(pointer, source.type("elem_type")) if is_value else None


def fixed_array(unit: Unit, privatizer: Privatizer) -> tuple[Handle, int] | None:
    """The call and the size with which `init` allocates a small array that `dealloc` only frees."""
    if descriptor_rank(privatizer.type) is None or len(privatizer.init.blocks) != 1:
        return None
    calls = [op for op in privatizer.init.ops if callee_of(unit, op) == common.MALLOC.name]
    undone = [callee_of(unit, op) for op in privatizer.dealloc.ops if unit.op_name(op) == "llvm.call"]
    if len(calls) != 1 or undone != [common.FREE.name] or Construct(calls[0]).text("bindc_name") != ".tmp":
        return None
    size = _allocated_size(native.wrap_value(native.operand(calls[0], 0)))
    return (calls[0], size) if size is not None and 0 <= size <= _LARGEST_ARRAY_IN_TASK else None


def _allocated_size(size: Value) -> int | None:
    """Flang asks for one byte in place of none."""
    op = Construct.defining(size)
    choices = list(op.operation.operands)[1:] if op and op.name == "llvm.select" else [size]
    known = [number for choice in choices if (number := constant_value(choice)) is not None]
    return max(known) if len(known) == len(choices) else None


def shortcut_assignment(b: Builder, privatizer: Privatizer) -> None:
    """Makes `copy` try a plain memcpy first. The library's assignment costs more than a whole task."""
    rank = descriptor_rank(privatizer.type)
    if not rank or not str(privatizer.type).endswith(f"{_DIMENSIONS.format(rank)})>"):
        return  # An addendum follows: the type is derived, and may have an assignment of its own.
    calls = [native.wrap_op(op) for op in privatizer.copy.ops if callee_of(b.unit, op) == ASSIGN.name]
    parameters = [b.types.of(name) for name in ASSIGN.parameters]
    if len(calls) == 1 and [operand.type for operand in calls[0].operands] == parameters:
        name = b.unit.shared(("array copy", rank), lambda: _copy_function(b, privatizer.type, parameters))
        calls[0].attributes["callee"] = ir.FlatSymbolRefAttr.get(name, b.unit.context)


def _copy_function(caller: Builder, type: ir.Type, parameters: list[ir.Type]) -> str:
    function = Outline(
        caller, "omp.copy.array", parameters, {"always_inline": caller.types.attribute("unit")}
    )
    b, (target, source, *_) = function.builder, function.frame.parameters

    def both(*field: int) -> list[Value]:
        return [b.load(b.gep(descriptor, type, 0, *field), b.types.i64) for descriptor in (target, source)]

    bases = [b.load(descriptor, b.types.ptr) for descriptor in (target, source)]
    size, other = both(_ELEMENT_SIZE_FIELD)
    checks = [b.compare("eq", size, other), *(b.compare("ne", base, b.zero()) for base in bases)]
    for index in range(descriptor_rank(type) or 0):
        checks += [b.compare("eq", stride, size) for stride in both(_DIMENSIONS_FIELD, index, _STRIDE)]
        extent, other = both(_DIMENSIONS_FIELD, index, _EXTENT)
        checks += [b.compare("eq", extent, other), b.compare("sge", extent, 0)]
        size = b.materialize(b.mul(size, extent))
    with b.if_else(reduce(b.both, checks), "omp.copy.contiguous") as otherwise:
        b.memcpy(bases[0], bases[1], size)
        otherwise()
        b.call_function(ASSIGN.name, function.frame.parameters)
    b.return_()
    function.close()
    return function.name
