"""Flang's descriptors: the records that say where an array is and what shape it has."""

from typing import NamedTuple, Self

from mlir import ir

from lowering.abi.fortran import DESCRIPTOR_FIELDS, DIMENSION_FIELDS, MAX_RANK, descriptor_size
from lowering.mlir_ir import structure
from lowering.mlir_ir.nodes import Op, Region
from lowering.mlir_ir.types import Value
from lowering.rewrite.builder import Builder
from lowering.rewrite.emitter import Int

_HEADER = len(DESCRIPTOR_FIELDS)


def stored_rank(type: ir.Type) -> int | None:
    """The dimensions that a descriptor has room for; None for any other type."""
    fields = structure.fields(type)
    widths = [
        f"i{field.width}" if isinstance(field, ir.IntegerType) else "ptr" * structure.is_pointer(field)
        for field in fields
    ]
    if widths[:_HEADER] != list(DESCRIPTOR_FIELDS.values()) or structure.struct_name(type):
        return None
    dimensions = structure.array(fields[_HEADER]) if len(fields) > _HEADER else None
    return dimensions.length if dimensions else 0


def descriptor_rank(type: ir.Type) -> int | None:
    """None unless the type is a descriptor of known rank. That of an assumed rank has room for the most."""
    rank = stored_rank(type)
    return None if rank == MAX_RANK else rank


def has_addendum(descriptor: ir.Type) -> bool:
    """One follows the dimensions where the element's type is derived."""
    return any(map(structure.is_pointer, structure.fields(descriptor)[_HEADER:]))


def allocated_descriptor(region: Region) -> ir.Type | None:
    """The type of the descriptor that a reduction's `alloc` region allocates, if that is all it does."""
    types = [op.type("elem_type") for op in region.find("llvm.alloca")]
    return types[0] if len(types) == 1 and descriptor_rank(types[0]) is not None else None


class Descriptor(NamedTuple):
    address: Value
    type: ir.Type
    rank: int

    @classmethod
    def at(cls, address: Value, type: ir.Type) -> Self | None:
        """None unless the type is that of a descriptor."""
        rank = descriptor_rank(type)
        return None if rank is None else cls(address, type, rank)

    @classmethod
    def known(cls, address: Value, type: ir.Type) -> Self:
        """For a type that is known to be that of a descriptor."""
        return cls(address, type, descriptor_rank(type) or 0)

    @classmethod
    def behind(cls, data: Value) -> Self | None:
        """The descriptor that an address was loaded from."""
        load = Op.defining(data)
        field = Op.defining(load.operand(0)) if load and load.name == "llvm.load" else None
        if field is None or field.name != "llvm.getelementptr" or field.items("rawConstantIndices") != [0, 0]:
            return None
        return cls.at(field.operand(0), field.type("elem_type"))

    @property
    def is_temporary(self) -> bool:
        """Whether it stands for no variable of the program, so that its memory may be reused at any time."""
        source = Op.defining(self.address)
        if source is None:
            return False
        return source.name == "llvm.alloca" and source.attribute("bindc_name") is None

    def field(self, b: Builder, name: str) -> Value:
        address = b.gep(self.address, self.type, 0, list(DESCRIPTOR_FIELDS).index(name))
        return b.load(address, b.types.of(DESCRIPTOR_FIELDS[name]))

    def element_size(self, b: Builder) -> Value:
        return self.field(b, "element_size")

    def type_address(self, b: Builder) -> Value | None:
        """Where it points at the description of a derived type, if it has an addendum."""
        if not has_addendum(self.type):
            return None
        return b.gep(self.address, b.types.i8, descriptor_size(self.rank))

    def dimension(self, b: Builder, index: int, field: str) -> Value:
        return b.load(self._dimension_address(b, index, field), b.types.i64)

    def flat_count(self, b: Builder, size: Int) -> tuple[Int, Int]:
        """Whether its elements have this size and no gaps between them, and how many there are."""
        is_flat: Int = b.compare("eq", self.element_size(b), size)
        count: Int = 1
        for index in range(self.rank):
            is_flat = b.both(is_flat, b.compare("eq", self.dimension(b, index, "stride"), b.mul(count, size)))
            count = b.mul(count, b.smax(self.dimension(b, index, "extent"), 0))
        return is_flat, count

    def point_at_contiguous(self, b: Builder, data: Value) -> None:
        """Makes it describe `data`, which has the same shape and no gaps."""
        b.store(data, self.address)
        stride = self.element_size(b)
        for index in range(self.rank):
            b.store(stride, self._dimension_address(b, index, "stride"))
            stride = b.materialize(b.mul(stride, self.dimension(b, index, "extent")))

    def _dimension_address(self, b: Builder, index: int, field: str) -> Value:
        position = _HEADER, index, list(DIMENSION_FIELDS).index(field)
        return b.gep(self.address, self.type, 0, *position)
