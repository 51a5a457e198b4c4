"""What tasks must know about the way Flang lays out arrays."""

from dataclasses import dataclass

from mlir import ir

from lowering.abi.fortran import DESCRIPTOR_FIELDS, DIMENSION_FIELDS, MAX_RANK, Attribute
from lowering.rewrite import native
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct, Region
from lowering.rewrite.types import Value
from lowering.rewrite.unit import Unit

_DESCRIPTOR = f"!llvm.struct<({', '.join(DESCRIPTOR_FIELDS.values())}"
_DIMENSIONS = ", array<{} x array<3 x i64>>"
_ELEMENT_SIZE_FIELD, _ATTRIBUTE_FIELD = map(list(DESCRIPTOR_FIELDS).index, ("element_size", "attribute"))
_DIMENSIONS_FIELD = len(DESCRIPTOR_FIELDS)
_EXTENT, _STRIDE = map(list(DIMENSION_FIELDS).index, ("extent", "stride"))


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
