"""Flang's descriptors, which know more about an array than the bounds of its map do."""

from dataclasses import dataclass
from typing import Self

from mlir import ir

from lowering.abi.fortran import DESCRIPTOR_FIELDS, DIMENSION_FIELDS
from lowering.patterns.tasks.fortran import descriptor_rank
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.types import Value


@dataclass(frozen=True)
class Descriptor:
    address: Value
    type: ir.Type
    rank: int

    @classmethod
    def at(cls, address: Value, type: ir.Type) -> Self | None:
        """None unless the type is that of a descriptor."""
        rank = descriptor_rank(type)
        return None if rank is None else cls(address, type, rank)

    @classmethod
    def behind(cls, data: Value) -> Self | None:
        """The descriptor that an address was loaded from."""
        load = Construct.defining(data)
        field = Construct.defining(load.operation.operands[0]) if load and load.name == "llvm.load" else None
        if field is None or field.name != "llvm.getelementptr" or field.items("rawConstantIndices") != [0, 0]:
            return None
        return cls.at(field.operation.operands[0], field.type("elem_type"))

    @property
    def is_temporary(self) -> bool:
        """Whether it stands for no variable of the program, so that its memory may be reused at any time."""
        source = Construct.defining(self.address)
        if source is None:
            return False
        return source.name == "llvm.alloca" and source.attribute("bindc_name") is None

    def element_size(self, b: Builder) -> Value:
        field = list(DESCRIPTOR_FIELDS).index("element_size")
        return b.load(b.gep(self.address, self.type, 0, field), b.types.i64)

    def dimension(self, b: Builder, index: int, field: str) -> Value:
        position = len(DESCRIPTOR_FIELDS), index, list(DIMENSION_FIELDS).index(field)
        return b.load(b.gep(self.address, self.type, 0, *position), b.types.i64)
