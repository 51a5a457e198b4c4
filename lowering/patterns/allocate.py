"""The `allocate` clause and `omp.allocate_dir`: storage that comes from an OpenMP allocator.

On a GPU every allocator gives ordinary memory, so storage stays where it is.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from mlir import ir

from lowering.abi import common, libomp
from lowering.mlir_ir import native
from lowering.mlir_ir.native import Handle
from lowering.mlir_ir.types import Value, scalar_width
from lowering.patterns.data.lasting import HEAP_ALIGNMENT
from lowering.patterns.fortran.copies import copy_of
from lowering.rewrite import stack
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct, Region
from lowering.rewrite.emitter import Int, constant_value
from lowering.rewrite.outline import to_word
from lowering.rewrite.pattern import Pattern
from lowering.rewrite.unit import Unit
from lowering.strategies import runtime_of

_NO_ALLOCATOR, _DEFAULT_MEMORY = range(2)  # omp_null_allocator and omp_default_mem_alloc
_NO_EFFECT = "the allocator has no effect: this construct does not itself privatize the variable"
_LIST_GROUPS = ("private_vars", "reduction_vars", "task_reduction_vars")


class UnlistedCopy(NamedTuple):
    """A private copy that the front end has made itself, and for which the clause names an allocator."""

    construct: Handle
    alloca: Handle
    allocator: Value


def allocators_of(op: Construct, unit: Unit, originals: Sequence[Value]) -> list[Value | None]:
    """The allocator that the construct's `allocate` clause gives each of these variables."""
    if not (chosen := _chosen(op, unit)):
        return [None] * len(originals)
    return [next((chosen[n] for n in _names(unit, native.handle(o)) if n in chosen), None) for o in originals]


def unlisted_copies(op: Construct, unit: Unit) -> tuple[UnlistedCopy, ...]:
    listed = [native.operand(op.handle, i) for group in _LIST_GROUPS for i in op.positions(group)]
    named = {name for variable in listed for name in _names(unit, variable)}
    found = {}
    for variable, allocator in _chosen(op, unit).items():
        if variable in named or constant_value(allocator) == _DEFAULT_MEMORY:
            continue
        if alloca := copy_of(op, unit, _names(unit, variable)):
            found[alloca] = allocator
        elif constant_value(allocator) != _NO_ALLOCATOR:
            unit.warn(op, _NO_EFFECT)
    return tuple(UnlistedCopy(op.handle, *each) for each in found.items())


def _chosen(op: Construct, unit: Unit) -> dict[Handle, Value]:
    chosen = dict(
        zip(map(native.handle, op.values("allocate_vars")), op.values("allocator_vars"), strict=True)
    )
    for allocator in chosen.values():
        _check_allocator(op, unit, allocator)
    return {} if unit.target.is_gpu else chosen


def _check_allocator(op: Construct, unit: Unit, allocator: Value) -> None:
    if not unit.types.is_pointer(allocator.type) and (scalar_width(allocator.type) or 65) > 64:
        raise op.error(f"an allocator must be an integer or a pointer, not {allocator.type}")


def _names(unit: Unit, variable: Handle) -> list[Handle]:
    """A variable, and the array behind it if it is a descriptor that Flang has just built."""
    names, seen = [variable], {variable}
    for value in names:
        definition = native.defining_op(value)
        sources = (
            native.operands(definition)
            if definition and unit.op_name(definition) == "llvm.insertvalue"
            else []
        )
        for user, position in native.uses(value) if stack.is_on_stack(unit, value) else ():
            if (unit.op_name(user), position) in (("llvm.intr.memcpy", 0), ("llvm.store", 1)):
                source = native.operand(user, 1 - position)
                sources += (
                    [source] if position == 0 or "struct" in str(native.wrap_value(source).type) else []
                )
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
    alloca, allocator, point = Construct(copy.alloca), copy.allocator, _before_all_uses(b, copy)
    if point is None:
        b.unit.warn(Construct(copy.construct), _NO_EFFECT)
        yield
        return
    type, count, slot = alloca.type("elem_type"), stack.fixed_count(copy.alloca), b.alloca(b.types.ptr)
    with b.at(point):
        size = b.mul(b.size_of(type), b.widen(alloca.operation.operands[0]) if count is None else count)
        memory = allocate(b, size, b.smax(b.alignment_of(type), alloca.integer("alignment") or 1), allocator)
        b.store(memory, slot)
        b.replace(alloca.result, memory)
    native.erase(copy.alloca)
    with b.finally_(lambda: free(b, b.load(slot, b.types.ptr), allocator)):
        yield


def _before_all_uses(b: Builder, copy: UnlistedCopy) -> ir.InsertionPoint | None:
    """Where the allocator is known already. The front end may fill its copy just before the construct."""
    inside = set(native.nested_ops(copy.construct))
    if copy.alloca in inside:
        return ir.InsertionPoint(native.wrap_op(copy.alloca))
    outside = {user for user, _ in native.uses(native.result(copy.alloca, 0))} - inside
    if not outside:
        return b.point
    recent = native.ops(native.handle(b.block))
    if not outside.issubset(recent):
        return None
    first = min(map(recent.index, outside))
    is_too_early = native.defining_op(native.handle(copy.allocator)) in recent[first:]
    return None if is_too_early else ir.InsertionPoint(native.wrap_op(recent[first]))


def owns_elements(unit: Unit, init: Region, release: Region | None) -> bool:
    """Whether Flang's recipes put an array or a string on the heap, which only they will free.

    An allocatable, which the program may free itself, is allocated only in a branch.
    """
    if not init or not release:
        return False
    takes, frees = _calls(unit, init, common.MALLOC.name), _calls(unit, release, common.FREE.name)
    if len(takes) != 1 or len(frees) != 1:
        return False
    return native.block_of(takes[0]) == init.blocks[0] and Construct(takes[0]).flag("in_type")


@contextmanager
def using_allocator(b: Builder, recipe: Region, allocator: Value) -> Iterator[Region]:
    """A copy of a recipe for which `owns_elements` holds, to expand with `b`. The allocator is its heap."""
    declaration = native.parent_op(native.first_op(recipe.blocks[0]))
    index = [region.handle for region in Construct(declaration).regions].index(recipe.handle)
    copy = native.handle(native.wrap_op(declaration).clone(ir.InsertionPoint(b.unit.body)))
    region = Region(copy, index)
    for op in _calls(b.unit, region, common.MALLOC.name, common.FREE.name):
        call = native.wrap_op(op)
        with b.at(ir.InsertionPoint(call)):
            if native.result_count(op):
                b.replace(call.result, allocate(b, call.operands[0], HEAP_ALIGNMENT, allocator))
            else:
                free(b, call.operands[0], allocator)
        native.erase(op)
    yield region
    native.erase(copy)


def _calls(unit: Unit, region: Region, *callees: str) -> list[Handle]:
    return [op for op in region.ops if unit.callee(op) in callees]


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
            source = Construct.defining(variable)
            if source is not None and source.name == "llvm.mlir.addressof":
                source = b.unit.lookup(source.text("global_name") or "", "llvm.mlir.global", op)
            elif source is None or source.name != "llvm.alloca":
                raise op.error("'omp.allocate_dir' needs variables that are an 'llvm.alloca' or a global")
            needed = max(alignment, source.integer("alignment") or 1)
            if source.name == "llvm.alloca" and not b.unit.target.is_gpu:
                _move_to_allocator(op, b, source, needed, allocator)
            elif alignment > 1:  # Static storage cannot move; only predefined allocators may be named for it.
                source.operation.attributes["alignment"] = b.types.attribute(f"{max(needed, 16)} : i64")


def _move_to_allocator(
    op: Construct, b: Builder, alloca: Construct, alignment: int, allocator: Value | None
) -> None:
    type, variable = alloca.type("elem_type"), native.handle(alloca.result)
    size = b.mul(b.size_of(type), b.widen(alloca.operation.operands[0], signed=False))
    # The directive may be met many times or never, so a slot holds whatever is still to be freed.
    slots = [b.once((part, variable), lambda: b.spill(b.zero())) for part in ("allocated", "allocator")]
    b.frame.epilogue.append(lambda exit: _free_at(b, exit, slots))
    _free_at(b, b.point, slots)
    memory = allocate(b, size, b.smax(b.alignment_of(type), alignment), allocator)
    for value, slot in zip((memory, _handle(b, allocator)), slots, strict=True):
        b.store(value, slot)
    earlier = _blocks_so_far(b)
    for user, position in native.uses(variable):
        if native.block_of(user) not in earlier:
            native.set_operand(user, position, native.handle(memory))
    if any(stack.escapes(b.unit, variable)) or any(
        b.unit.op_name(user) == "llvm.getelementptr" for user, _ in native.uses(variable)
    ):
        raise op.error("the variable's address is taken before its 'allocate' directive")
    if native.is_used(variable):
        b.memcpy(memory, alloca.result, size)


def _free_at(b: Builder, point: ir.InsertionPoint, slots: Sequence[Value]) -> None:
    with b.at(point):
        free(b, *(b.load(slot, b.types.ptr) for slot in slots))


def _blocks_so_far(b: Builder) -> set[Handle]:
    blocks = native.blocks(b.frame.region)
    return set(blocks[: blocks.index(native.handle(b.block)) + 1])
