"""Descriptors that Flang keeps in temporaries, which a deferred task must copy when it is created."""

from dataclasses import dataclass
from typing import NamedTuple

from mlir import ir

from lowering.abi.fortran import Attribute
from lowering.mlir_ir.nodes import Op, users, uses
from lowering.mlir_ir.types import Value, scalar_width
from lowering.patterns.fortran.descriptors import Descriptor, descriptor_rank, stored_rank
from lowering.rewrite import stack
from lowering.rewrite.builder import Builder
from lowering.rewrite.unit import Unit


@dataclass(frozen=True)
class TemporaryDescriptor:
    address: Value
    type: ir.Type

    def take(self, b: Builder, room: Value) -> Value:
        """An absent argument stays null. The attribute rules out a variable that only looks like a value."""
        result = b.spill(self.address)
        with b.if_(b.compare("ne", self.address, b.zero()), "omp.task.snapshot"):
            attribute = Descriptor.known(self.address, self.type).field(b, "attribute")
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
    source = Op.defining(pointer)
    if source is not None and (source.name != "llvm.alloca" or source.attribute("bindc_name") is not None):
        return None
    if source is not None and stored_rank(source.type("elem_type")) is None:
        return None
    read, writes, is_other = _accesses(unit, pointer)
    if is_other:
        return None
    if source is None:
        # The caller's descriptor of an assumed-rank array may be shorter than its type.
        return (
            None
            if writes or read is None or descriptor_rank(read) is None
            else TemporaryDescriptor(pointer, read)
        )
    is_value = source.attribute("alignment") is not None and writes == 1
    return TemporaryDescriptor(pointer, source.type("elem_type")) if is_value else None


class _Accesses(NamedTuple):
    read: ir.Type | None = None
    """The type of descriptor whose fields are read."""
    writes: int = 0
    is_other: bool = False
    """The memory is used as something other than a descriptor's value."""


def _accesses(unit: Unit, pointer: Value) -> _Accesses:
    """What a dummy argument's uses have shown is kept, since each task would look through all of them."""
    known: dict[Value, _Accesses] = unit.shared("descriptor accesses", dict)
    found = known.get(pointer) or _find_accesses(pointer)
    if any(found) and stack.is_parameter(pointer):
        known[pointer] = found
    return found


def _find_accesses(pointer: Value) -> _Accesses:
    read, writes = None, 0
    for user, position in uses(pointer):
        name = user.name
        writes += (name, position) in (("llvm.store", 1), ("llvm.intr.memcpy", 0))
        if name == "llvm.load" and scalar_width(user.result.type):
            return _Accesses(is_other=True)
        if name == "llvm.getelementptr":
            type = user.type("elem_type")
            accesses = {op.name for op in users(user.result)}
            if stored_rank(type) is None or accesses - {"llvm.load"}:
                return _Accesses(is_other=True)
            read = type if accesses else read
    return _Accesses(read, writes)
