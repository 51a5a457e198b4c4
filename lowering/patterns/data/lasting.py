"""Running recipes so that the storage they set up outlives the function that runs them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, Self

from mlir import ir

from lowering.abi import common, tasks
from lowering.abi.fortran import LIBRARY_PREFIX
from lowering.mlir_ir import native
from lowering.mlir_ir.native import Handle
from lowering.mlir_ir.types import Value
from lowering.rewrite import stack
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct, Region
from lowering.rewrite.emitter import constant_value
from lowering.rewrite.unit import Unit

HEAP_ALIGNMENT = 16


class Allocation(NamedTuple):
    """An operation of a declaration, by its place in `native.nested_ops`. No `type` means the heap."""

    position: int
    type: ir.Type | None


class LastingStorage(NamedTuple):
    """A record for the allocas whose addresses some regions of a declaration may keep.

    Those of a fixed size are its fields. The rest go on the heap, in a list that the last field heads.
    """

    declaration: Handle
    allocations: tuple[Allocation, ...]
    type: ir.Type

    @classmethod
    def of(cls, unit: Unit, declaration: Handle, regions: Sequence[Region]) -> Self:
        types = unit.types
        allocas = (op for region in regions for op in region.ops if unit.op_name(op) == "llvm.alloca")
        found = {op: _field(unit, op) for op in allocas if _may_be_kept(unit, op)}
        ops = enumerate(native.nested_ops(declaration)) if found else ()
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
            yield Construct(self.declaration).regions
            return
        if self.uses_heap:
            b.store(b.zero(), self._heap_list(b, record))
        copy = native.handle(native.wrap_op(self.declaration).clone(ir.InsertionPoint(b.unit.body)))
        ops, field = native.nested_ops(copy), 0
        for allocation in self.allocations:
            op = native.wrap_op(ops[allocation.position])
            with b.at(ir.InsertionPoint(op)):
                if allocation.type is None:
                    address = _allocate(b, op, self._heap_list(b, record))
                else:
                    address, field = b.gep(record, self.type, 0, field), field + 1
                b.replace(op.result, address)
            native.erase(ops[allocation.position])
        yield Construct(copy).regions
        native.erase(copy)

    def release(self, b: Builder, record: Value) -> None:
        if self.uses_heap:
            with b.loop("omp.task.free", b.load(self._heap_list(b, record), b.types.ptr)) as loop:
                (block,) = loop.values
                b.continue_if(loop, b.compare("ne", block, b.zero()))
                loop.next = [b.load(block, b.types.ptr)]
                b.run(common.FREE, block)

    def _heap_list(self, b: Builder, record: Value) -> Value:
        return b.gep(record, self.type, 0, sum(a.type is not None for a in self.allocations))


def declaration_of(regions: Sequence[Region]) -> Handle | None:
    """The operation that holds the regions; None if all of them are empty."""
    return next((native.parent_op(native.first_op(r.blocks[0])) for r in regions if r), None)


def aligned(unit: Unit, type: ir.Type, alignment: int) -> ir.Type:
    """A type that starts with `type`, at a multiple of `alignment`."""
    padding = unit.types.array(0, unit.types.parse(f"vector<{alignment}xi8>"))
    return unit.types.struct((type, padding))


def always_yields(unit: Unit, region: Region, argument: int) -> bool:
    """Whether the region gives back one of its own arguments on every path."""
    if len(region.arguments) <= argument:
        return False
    ends = (end for end in map(native.terminator, region.blocks) if unit.op_name(end) == "omp.yield")
    return all(native.operands(end) == [native.handle(region.arguments[argument])] for end in ends)


def _may_be_kept(unit: Unit, alloca: Handle) -> bool:
    # Flang's runtime library keeps no descriptor that it is handed.
    users = (user for user, _ in stack.escapes(unit, native.result(alloca, 0)))
    return any(not (unit.callee(user) or "").startswith(LIBRARY_PREFIX) for user in users)


def _alignment(alloca: ir.Operation) -> int:
    return ir.IntegerAttr(alloca.attributes["alignment"]).value if "alignment" in alloca.attributes else 1


def _field(unit: Unit, alloca: Handle) -> ir.Type | None:
    op = native.wrap_op(alloca)
    count, alignment = constant_value(op.operands[0]), max(_alignment(op), 1)
    if count is None or count < 0 or alignment > tasks.ALLOCATION_ALIGNMENT:
        return None
    if stack.outlives_its_trip(unit, alloca):
        return None
    return aligned(unit, unit.types.array(count, ir.TypeAttr(op.attributes["elem_type"]).value), alignment)


def _allocate(b: Builder, alloca: ir.Operation, head: Value) -> Value:
    """A block from the heap, which begins with the address of the one before."""
    element = ir.TypeAttr(alloca.attributes["elem_type"]).value
    alignment = max(_alignment(alloca), tasks.ALLOCATION_ALIGNMENT)
    size = b.mul(b.size_of(element), b.widen(alloca.operands[0], signed=False))
    block = b.call(tasks.ALIGNED_ALLOC, alignment, b.mul(b.add(b.udiv(size, alignment), 2), alignment))
    b.store(b.load(head, b.types.ptr), block)
    b.store(block, head)
    return b.gep(block, b.types.i8, alignment)
