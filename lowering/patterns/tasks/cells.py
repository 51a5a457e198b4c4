"""Copies of a reduction variable that are made in numbers, each in a record of its own."""

from typing import NamedTuple, Self

from mlir import ir

from lowering.mlir_ir.types import Value
from lowering.patterns.data.lasting import LastingStorage, declaration_of
from lowering.patterns.data.reducer import ReductionItem
from lowering.rewrite.builder import Builder
from lowering.rewrite.unit import Unit

_COPY, _LASTING = range(2)


class Cell(NamedTuple):
    """The record for one copy: its value, or by reference its address, and what its regions allocate."""

    item: ReductionItem
    lasting: LastingStorage
    type: ir.Type

    @classmethod
    def of(cls, unit: Unit, item: ReductionItem) -> Self:
        regions = item.reducer.alloc, item.reducer.init
        declaration = declaration_of(regions)
        assert declaration is not None, "the verifier asks for an init region"
        lasting = unit.shared(
            ("lasting storage", declaration), lambda: LastingStorage.of(unit, declaration, regions)
        )
        copy = unit.types.ptr if item.by_reference else item.reducer.type
        return cls(item, lasting, unit.types.struct((copy, lasting.type)))

    def make(self, b: Builder, cell: Value, original: Value) -> Value:
        """Sets up a copy with the neutral value, and gives its address."""
        field, reducer = b.gep(cell, self.type, 0, _COPY), self.item.reducer
        lasting = b.gep(cell, self.type, 0, _LASTING)
        with b.stack_scope(reducer.grows_stack), self.lasting.regions(b, lasting) as (alloc, init, *_):
            item = self.item._replace(reducer=reducer._replace(init=init))
            if not item.by_reference:
                return item.initialize(b, field, original)
            copy = item.initialize(b, b.expand(alloc)[0] if alloc else None, original)
            b.store(copy, field)
            return copy

    def address(self, b: Builder, cell: Value) -> Value:
        field = b.gep(cell, self.type, 0, _COPY)
        return b.load(field, b.types.ptr) if self.item.by_reference else field

    def combine(self, b: Builder, into: Value, cell: Value) -> None:
        with b.stack_scope(self.item.reducer.grows_stack):
            self.item.combine(b, into, self.address(b, cell))

    def destroy(self, b: Builder, cell: Value) -> None:
        with b.stack_scope(self.item.reducer.grows_stack):
            self.item.clean_up(b, self.address(b, cell))
        self.lasting.release(b, b.gep(cell, self.type, 0, _LASTING))
