"""The `allocate` clause and `omp.allocate_dir`: storage that comes from an OpenMP allocator."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from mlir import ir

from lowering.abi import common, libomp
from lowering.mlir_ir import structure
from lowering.mlir_ir.nodes import Block, Op, Region, is_used, redirect, users, uses
from lowering.mlir_ir.types import Value, scalar_width
from lowering.patterns.data.lasting import HEAP_ALIGNMENT
from lowering.patterns.fortran.copies import copy_of
from lowering.rewrite import stack
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.emitter import Int, constant_value
from lowering.rewrite.outline import to_word
from lowering.rewrite.pattern import Pattern
from lowering.rewrite.unit import Unit
from lowering.strategies import runtime_of
from lowering.strategies.platforms import platform_of

_NO_ALLOCATOR, _DEFAULT_MEMORY = range(2)  # omp_null_allocator and omp_default_mem_alloc
_NO_EFFECT = "the allocator has no effect: this construct does not itself privatize the variable"
_LIST_GROUPS = ("private_vars", "reduction_vars", "task_reduction_vars")


class UnlistedCopy(NamedTuple):
    """A private copy that the front end has made itself, and for which the clause names an allocator."""

    construct: Op
    alloca: Op
    allocator: Value


def allocators_of(op: Construct, unit: Unit, originals: Sequence[Value]) -> list[Value | None]:
    """The allocator that the construct's `allocate` clause gives each of these variables."""
    if not (chosen := _chosen(op, unit)):
        return [None] * len(originals)
    return [next((chosen[n] for n in _names(o) if n in chosen), None) for o in originals]


def unlisted_copies(op: Construct, unit: Unit) -> tuple[UnlistedCopy, ...]:
    listed = [op.operand(i) for group in _LIST_GROUPS for i in op.positions(group)]
    named = {name for variable in listed for name in _names(variable)}
    found = {}
    for variable, allocator in _chosen(op, unit).items():
        if variable in named or constant_value(allocator) == _DEFAULT_MEMORY:
            continue
        if alloca := copy_of(op, _names(variable)):
            found[alloca] = allocator
        elif constant_value(allocator) != _NO_ALLOCATOR:
            unit.warn(op, _NO_EFFECT)
    return tuple(UnlistedCopy(op, *each) for each in found.items())


def _chosen(op: Construct, unit: Unit) -> dict[Value, Value]:
    chosen = dict(zip(op.values("allocate_vars"), op.values("allocator_vars"), strict=True))
    for allocator in chosen.values():
        _check_allocator(op, unit, allocator)
    return chosen if platform_of(unit).has_allocators else {}


def _check_allocator(op: Construct, unit: Unit, allocator: Value) -> None:
    if not unit.types.is_pointer(allocator.type) and (scalar_width(allocator.type) or 65) > 64:
        raise op.error(f"an allocator must be an integer or a pointer, not {allocator.type}")


def _names(variable: Value) -> list[Value]:
    """A variable, and the array behind it if it is a descriptor that Flang has just built."""
    names, seen = [variable], {variable}
    for value in names:
        sources = insertion.operands if (insertion := Op.defining(value, "llvm.insertvalue")) else []
        for user, position in uses(value) if stack.alloca_behind(value) else ():
            if (user.name, position) == ("llvm.intr.memcpy", 0):
                sources.append(user.operand(1))
            elif (user.name, position) == ("llvm.store", 1) and structure.is_struct(user.operand(0).type):
                sources.append(user.operand(0))
        names += [source for source in sources if source not in seen]
        seen.update(sources)
    return names


@contextmanager
def allocated(b: Builder, type: ir.Type, allocator: Value) -> Iterator[Value]:
    """Storage for one `type`, which goes back to the allocator on every way out."""
    memory = allocate(b, b.size_of(type), b.alignment_of(type), allocator)
    with b.finally_(lambda: free(b, memory, allocator)):
        yield memory


@contextmanager
def moved_to_allocator(b: Builder, copy: UnlistedCopy) -> Iterator[None]:
    """Replaces an alloca with the allocator's memory, until the construct ends."""
    alloca, allocator, point = copy.alloca, copy.allocator, _before_all_uses(b, copy)
    if point is None:
        b.unit.warn(copy.construct, _NO_EFFECT)
        yield
        return
    type, count, slot = alloca.type("elem_type"), stack.fixed_count(copy.alloca), b.alloca(b.types.ptr)
    with b.at(point):
        size = b.mul(b.size_of(type), b.widen(alloca.operand(0)) if count is None else count)
        memory = allocate(b, size, b.smax(b.alignment_of(type), alloca.integer("alignment") or 1), allocator)
        b.store(memory, slot)
        b.replace(alloca.result, memory)
    copy.alloca.erase()
    with b.finally_(lambda: free(b, b.load(slot, b.types.ptr), allocator)):
        yield


def _before_all_uses(b: Builder, copy: UnlistedCopy) -> ir.InsertionPoint | None:
    """Where the allocator is known already. The front end may fill its copy just before the construct."""
    inside = set(copy.construct.nested())
    if copy.alloca in inside:
        return copy.alloca.point
    outside = set(users(copy.alloca.result)) - inside
    if not outside:
        return b.point
    recent = Block.of(b.block).ops
    if not outside.issubset(recent):
        return None
    first = min(map(recent.index, outside))
    is_too_early = Op.defining(copy.allocator) in recent[first:]
    return None if is_too_early else recent[first].point


def owns_elements(init: Region, release: Region | None) -> bool:
    """Whether Flang's recipes put an array or a string on the heap, which only they will free.

    An allocatable, which the program may free itself, is allocated only in a branch.
    """
    if not init or not release:
        return False
    takes, frees = _calls(init, common.MALLOC.name), _calls(release, common.FREE.name)
    if len(takes) != 1 or len(frees) != 1:
        return False
    return takes[0].block == init.entry and takes[0].flag("in_type")


@contextmanager
def using_allocator(b: Builder, recipe: Region, allocator: Value) -> Iterator[Region]:
    """A copy of a recipe for which `owns_elements` holds, to expand with `b`. The allocator is its heap."""
    declaration = recipe.entry.owner
    copy = declaration.clone(ir.InsertionPoint(b.unit.body))
    region = copy.regions[declaration.regions.index(recipe)]
    for call in _calls(region, common.MALLOC.name, common.FREE.name):
        with b.at(call.point):
            if call.results:
                b.replace(call.result, allocate(b, call.operand(0), HEAP_ALIGNMENT, allocator))
            else:
                free(b, call.operand(0), allocator)
        call.erase()
    yield region
    copy.erase()


def _calls(region: Region, *callees: str) -> list[Op]:
    return [op for op in region.find("llvm.call") if op.callee in callees]


def allocate(b: Builder, size: Int, alignment: Int, allocator: Value | None) -> Value:
    thread = runtime_of(b).thread_id()
    return b.call(libomp.ALIGNED_ALLOC, thread, alignment, b.smax(size, 1), _handle(b, allocator))


def free(b: Builder, memory: Value, allocator: Value | None) -> None:
    """libomp notes the allocator beside the memory, except for those that ask a device for it."""
    b.run(libomp.FREE, runtime_of(b).thread_id(), memory, _handle(b, allocator))


def _handle(b: Builder, allocator: Value | None) -> Value:
    return b.zero() if allocator is None else to_word(b, allocator)


class LowerAllocateDirective(Pattern):
    """Moves local variables into the allocator's memory until the function returns, and aligns globals."""

    op_name = "omp.allocate_dir"

    def rewrite(self, op: Construct, b: Builder) -> None:
        allocator, alignment = op.value("allocator"), op.integer("align") or 1
        for variable in op.values("varList"):
            source = Op.defining(variable)
            if source is not None and source.name == "llvm.mlir.addressof":
                source = b.unit.lookup(source.text("global_name") or "", "llvm.mlir.global", op)
            elif source is None or source.name != "llvm.alloca":
                raise op.error("'omp.allocate_dir' needs variables that are an 'llvm.alloca' or a global")
            needed = max(alignment, source.integer("alignment") or 1)
            if source.name == "llvm.alloca" and platform_of(b.unit).has_allocators:
                _move_to_allocator(op, b, source, needed, allocator)
            elif alignment > 1:  # Static storage cannot move; only predefined allocators may be named for it.
                source.set_attribute("alignment", b.types.attribute(f"{max(needed, 16)} : i64"))


def _move_to_allocator(
    op: Construct, b: Builder, alloca: Op, alignment: int, allocator: Value | None
) -> None:
    type, variable = alloca.type("elem_type"), alloca.result
    size = b.mul(b.size_of(type), b.widen(alloca.operand(0), signed=False))
    # The directive may be met many times or never, so a slot holds whatever is still to be freed.
    slots = [b.once((part, variable), lambda: b.spill(b.zero())) for part in ("allocated", "allocator")]
    b.frame.epilogue.append(lambda exit: _free_at(b, exit, slots))
    _free_at(b, b.point, slots)
    memory = allocate(b, size, b.smax(b.alignment_of(type), alignment), allocator)
    for value, slot in zip((memory, _handle(b, allocator)), slots, strict=True):
        b.store(value, slot)
    blocks = b.frame.region.blocks
    earlier = set(blocks[: blocks.index(Block.of(b.block)) + 1])
    redirect([use for use in uses(variable) if use[0].block not in earlier], memory)
    if any(stack.escapes(variable)) or any(user.name == "llvm.getelementptr" for user in users(variable)):
        raise op.error("the variable's address is taken before its 'allocate' directive")
    if is_used(variable):
        b.memcpy(memory, alloca.result, size)


def _free_at(b: Builder, point: ir.InsertionPoint, slots: Sequence[Value]) -> None:
    with b.at(point):
        free(b, *(b.load(slot, b.types.ptr) for slot in slots))
