"""Running recipes so that the storage they set up outlives the function that runs them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, Self

from mlir import ir

from lowering.abi import common, tasks
from lowering.abi.fortran import LIBRARY_PREFIX
from lowering.mlir_ir.nodes import Op, Region
from lowering.mlir_ir.types import Value
from lowering.rewrite import stack
from lowering.rewrite.builder import Builder
from lowering.rewrite.unit import Unit

HEAP_ALIGNMENT = 16


class Allocation(NamedTuple):
    """An operation of a declaration, by its place in `Op.nested`. No `type` means the heap."""

    position: int
    type: ir.Type | None


class LastingStorage(NamedTuple):
    """A record for the allocas whose addresses some regions of a declaration may keep.

    Those of a fixed size are its fields. The rest go on the heap, in a list that the last field heads.
    """

    declaration: Op
    allocations: tuple[Allocation, ...]
    type: ir.Type

    @classmethod
    def of(cls, unit: Unit, declaration: Op, regions: Sequence[Region]) -> Self:
        types = unit.types
        allocas = (op for region in regions for op in region.find("llvm.alloca"))
        found = {op: _field(unit, op) for op in allocas if _may_be_kept(op)}
        ops = enumerate(declaration.nested()) if found else ()
        allocations = tuple(Allocation(position, found[op]) for position, op in ops if op in found)
        fields = [allocation.type for allocation in allocations if allocation.type is not None]
        return cls(declaration, allocations, types.struct(fields + [types.ptr] * (len(fields) < len(found))))

    @property
    def uses_heap(self) -> bool:
        return any(allocation.type is None for allocation in self.allocations)

    @contextmanager
    def regions(self, b: Builder, record: Value) -> Iterator[list[Region]]:
        """The declaration's regions, with their lasting storage in `record`."""
        if not self.allocations:
            yield self.declaration.regions
            return
        if self.uses_heap:
            b.store(b.zero(), self._heap_list(b, record))
        copy = self.declaration.clone(ir.InsertionPoint(b.unit.body))
        ops, field = copy.nested(), 0
        for allocation in self.allocations:
            op = ops[allocation.position]
            with b.at(op.point):
                if allocation.type is None:
                    address = _allocate(b, op, self._heap_list(b, record))
                else:
                    address, field = b.gep(record, self.type, 0, field), field + 1
                b.replace(op.result, address)
            op.erase()
        yield copy.regions
        copy.erase()

    def release(self, b: Builder, record: Value) -> None:
        if self.uses_heap:
            with b.loop("omp.task.free", b.load(self._heap_list(b, record), b.types.ptr)) as loop:
                (block,) = loop.values
                b.continue_if(loop, b.compare("ne", block, b.zero()))
                loop.next = [b.load(block, b.types.ptr)]
                b.run(common.FREE, block)

    def _heap_list(self, b: Builder, record: Value) -> Value:
        return b.gep(record, self.type, 0, sum(a.type is not None for a in self.allocations))


def declaration_of(regions: Sequence[Region]) -> Op | None:
    """The operation that holds the regions; None if all of them are empty."""
    return next((r.entry.owner for r in regions if r), None)


def aligned(unit: Unit, type: ir.Type, alignment: int) -> ir.Type:
    """A type that starts with `type`, at a multiple of `alignment`."""
    padding = unit.types.array(0, unit.types.parse(f"vector<{alignment}xi8>"))
    return unit.types.struct((type, padding))


def always_yields(region: Region, argument: int) -> bool:
    """Whether the region gives back one of its own arguments on every path."""
    if len(region.arguments) <= argument:
        return False
    return all(end.operands == [region.arguments[argument]] for end in region.exits("omp.yield"))


def _may_be_kept(alloca: Op) -> bool:
    # Flang's runtime library keeps no descriptor that it is handed.
    return any(not (user.callee or "").startswith(LIBRARY_PREFIX) for user, _ in stack.escapes(alloca.result))


def _field(unit: Unit, alloca: Op) -> ir.Type | None:
    count, alignment = stack.fixed_count(alloca), alloca.integer("alignment") or 1
    if count is None or count < 0 or alignment > tasks.ALLOCATION_ALIGNMENT:
        return None
    if stack.outlives_its_trip(alloca):
        return None
    return aligned(unit, unit.types.array(count, alloca.type("elem_type")), alignment)


def _allocate(b: Builder, alloca: Op, head: Value) -> Value:
    """A block from the heap, which begins with the address of the one before."""
    element = alloca.type("elem_type")
    alignment = max(alloca.integer("alignment") or 1, tasks.ALLOCATION_ALIGNMENT)
    size = b.mul(b.size_of(element), b.widen(alloca.operands[0], signed=False))
    block = b.call(tasks.ALIGNED_ALLOC, alignment, b.mul(b.add(b.udiv(size, alignment), 2), alignment))
    b.store(b.load(head, b.types.ptr), block)
    b.store(block, head)
    return b.gep(block, b.types.i8, alignment)
