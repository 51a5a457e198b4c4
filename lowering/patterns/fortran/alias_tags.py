"""Telling LLVM that a private or threadprivate copy is no other variable.

Flang gives each variable a type-based tag of its own, but loses track of these copies and tags them as any
data. One store to a work array then makes LLVM read every bound and coefficient again.
"""

from collections.abc import Iterator

from mlir import ir

from lowering.abi.common import MALLOC
from lowering.mlir_ir.attributes import fields
from lowering.mlir_ir.census import Census
from lowering.mlir_ir.nodes import Op, Region, users, uses
from lowering.mlir_ir.types import Value
from lowering.patterns.fortran.descriptors import allocated_descriptor, descriptor_rank
from lowering.rewrite import stack
from lowering.rewrite.unit import Unit

_ANY_DATA, _DESCRIPTOR = '"any data access"', '"descriptor member"'
_POINTED_AT = "target data"
"""Flang's tag for accesses through pointers. Ours lie below it, since a copy may be a target."""
_OWNERS = (
    "omp.parallel",
    "omp.teams",
    "omp.distribute",
    "omp.wsloop",
    "omp.simd",
    "omp.task",
    "omp.taskloop",
)
_ACCESSES = (("llvm.load", 0), ("llvm.store", 1))


def tag_copies(unit: Unit, ops: Census) -> None:
    copies: dict[str, list[Value]] = {}
    for op in ops.find("omp.threadprivate"):
        if original := Op.defining(op.operand(0), "llvm.mlir.addressof"):
            copies.setdefault(original.text("global_name") or "", []).append(op.result)
    # The first thread's copy is the original.
    for op in ops.find("llvm.mlir.addressof") if copies else ():
        if (name := op.text("global_name") or "") in copies and any(_accesses(op.result)):
            del copies[name]
    for name, addresses in copies.items():
        _tag(unit, [access for address in addresses for access in _accesses(address)], name)
        _tag(unit, [access for address in addresses for access in _accesses_through(address)], None)
    for number, (address, init, is_descriptor) in enumerate(_private_copies(unit, ops.find(*_OWNERS))):
        name = f"private {number}"
        if is_descriptor:
            owns_data = any(call.callee == MALLOC.name for call in init.find("llvm.call"))
            _tag(unit, list(_accesses_through(address)), name if owns_data else None)
        elif any(stack.escapes(address)) or any(user.name == "llvm.getelementptr" for user in users(address)):
            _tag(unit, list(_accesses(address)), name)  # Any other goes into a register.


def _private_copies(unit: Unit, owners: list[Op]) -> Iterator[tuple[Value, Region, bool]]:
    """Each one's address, the region that sets it up, and whether it is a descriptor."""
    for op in owners:
        for address, name in zip(op.arguments("private_vars"), op.symbols("private_syms"), strict=False):
            recipe = unit.lookup(name, "omp.private", op)
            yield address, recipe.region, descriptor_rank(recipe.type("type")) is not None
        if op.name in ("omp.parallel", "omp.wsloop") and op.enum("reduction_mod") in (None, "defaultmod"):
            for address, name in zip(
                op.arguments("reduction_vars"), op.symbols("reduction_syms"), strict=False
            ):
                alloc, init, *_ = unit.lookup(name, "omp.declare_reduction", op).regions
                yield address, init, bool(alloc) and allocated_descriptor(alloc) is not None


def _accesses(address: Value) -> Iterator[Op]:
    pending = [address]
    while pending:
        for user, position in uses(pending.pop()):
            if (use := (user.name, position)) in _ACCESSES:
                yield user
            elif use == ("llvm.getelementptr", 0):
                pending.append(user.result)


def _accesses_through(descriptor: Value) -> Iterator[Op]:
    """Those of the data. Flang reads a descriptor from a copy that it makes for each reference."""
    for user, position in uses(descriptor):
        copy = Op.defining(user.operand(0), "llvm.alloca") if position == 1 else None
        if not copy or user.name != "llvm.intr.memcpy" or descriptor_rank(copy.type("elem_type")) is None:
            continue
        steps = [each for each in users(copy.result) if each != user]
        if any(step.name != "llvm.getelementptr" for step in steps):
            continue
        for step in steps:
            if step.items("rawConstantIndices") == [0, 0]:
                for load in (each for each in users(step.result) if each.name == "llvm.load"):
                    yield from _accesses(load.result)


def _tag(unit: Unit, accesses: list[Op], variable: str | None) -> None:
    """Without a `variable`, they may be of anything that a pointer can reach."""
    tagged = [(op, tags) for op in accesses if (tags := op.attribute("tbaa"))]
    if all(_label(unit, tags) in (_ANY_DATA, _DESCRIPTOR) for _, tags in tagged):
        for op, tags in tagged:
            if _label(unit, tags) == _ANY_DATA:
                reachable = narrowed(unit, tags, _POINTED_AT)
                own = narrowed(unit, reachable, f"{_POINTED_AT}/{variable}") if variable else reachable
                op.set_attribute("tbaa", own)


def is_of_one_variable(unit: Unit, tags: ir.ArrayAttr) -> bool:
    return len(tags) == 1 and "/" in _label(unit, tags)


def _label(unit: Unit, tags: ir.ArrayAttr) -> str:
    return unit.shared(("label", tags), lambda: fields(fields(str(tags[0]))["base_type"])["id"])


def narrowed(unit: Unit, tags: ir.ArrayAttr, label: str) -> ir.ArrayAttr:
    """A tag for part of what `tags` covers. Parts with different labels never overlap."""

    def make() -> ir.ArrayAttr:
        parent = f"#llvm.tbaa_type_desc{fields(str(tags[0]))['base_type']}"
        name = ir.StringAttr.get(label, unit.context)
        type = f"#llvm.tbaa_type_desc<id = {name}, members = {{<{parent}, 0>}}>"
        text = f"[#llvm.tbaa_tag<base_type = {type}, access_type = {type}, offset = 0>]"
        return ir.ArrayAttr(unit.types.attribute(text))

    return unit.shared(("narrowed", tags, label), make)
