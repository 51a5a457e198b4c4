"""The `allocate` clause and `omp.allocate_dir`: storage that comes from an OpenMP allocator.

On a GPU every allocator gives ordinary memory, so storage stays where it is.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from mlir import ir

from lowering.abi import libomp
from lowering.rewrite import native, stack
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.emitter import Int, constant_value
from lowering.rewrite.native import Handle
from lowering.rewrite.outline import to_word
from lowering.rewrite.pattern import Pattern
from lowering.rewrite.types import Value, scalar_width
from lowering.rewrite.unit import Unit
from lowering.strategies import runtime_of

_DEFAULT_ALLOCATORS = (0, 1)  # omp_null_allocator and omp_default_mem_alloc
_LIST_GROUPS = ("private_vars", "reduction_vars", "task_reduction_vars")


def allocators_of(op: Construct, unit: Unit, originals: Sequence[Value]) -> list[Value | None]:
    """The allocator that the construct's `allocate` clause gives each of these variables."""
    chosen = dict(
        zip(map(native.handle, op.values("allocate_vars")), op.values("allocator_vars"), strict=True)
    )
    if not chosen or unit.target.is_gpu:
        return [None] * len(originals)
    listed = [native.operand(op.handle, i) for group in _LIST_GROUPS for i in op.positions(group)]
    named = {name for variable in listed for name in _names(unit, variable)}
    for variable, allocator in chosen.items():
        _check_allocator(op, unit, allocator)
        if variable not in named and constant_value(allocator) not in _DEFAULT_ALLOCATORS:
            unit.warn(
                op, "the allocator has no effect: this construct does not itself privatize the variable"
            )
    return [next((chosen[n] for n in _names(unit, native.handle(o)) if n in chosen), None) for o in originals]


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
    with b.finally_(lambda: free(b, memory)):
        yield memory


def allocate(b: Builder, size: Int, alignment: Int, allocator: Value | None) -> Value:
    handle = None if allocator is None else to_word(b, allocator)
    return b.call(libomp.ALIGNED_ALLOC, runtime_of(b).thread_id(), alignment, b.smax(size, 1), handle)


def free(b: Builder, memory: Value) -> None:
    b.run(libomp.FREE, runtime_of(b).thread_id(), memory, None)  # libomp remembers the allocator.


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
    slot = b.once(("allocated", variable), lambda: b.spill(b.zero()))
    b.frame.epilogue.append(lambda exit: _free_at(b, exit, slot))
    free(b, b.load(slot, b.types.ptr))
    memory = allocate(b, size, b.smax(b.alignment_of(type), alignment), allocator)
    b.store(memory, slot)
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


def _free_at(b: Builder, exit: ir.InsertionPoint, slot: Value) -> None:
    with b.at(exit):
        free(b, b.load(slot, b.types.ptr))


def _blocks_so_far(b: Builder) -> set[Handle]:
    blocks = native.blocks(b.frame.region)
    return set(blocks[: blocks.index(native.handle(b.block)) + 1])
