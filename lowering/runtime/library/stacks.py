"""The stacks in which `where` and `forall` save values and places before they assign any."""

from lowering.abi.common import FREE
from lowering.runtime.code import Code, Record, Routine, Value, routine
from lowering.runtime.library import derived
from lowering.runtime.library.assignment import duplicate
from lowering.runtime.library.descriptors import Descriptor, copy_bytes, reserve

_STACK = Record(items="ptr", count="i64", capacity="i64")


def _create(f: Code, *_: Value) -> Value:
    stack = _STACK.at(reserve(f, _STACK.size))
    stack.assign(items=None, count=0, capacity=0)
    return stack.pointer


@routine("ptr", "ptr ptr")
def push(f: Code, pointer: Value, source: Value) -> Value:
    """Pushes a copy of a descriptor, and gives it."""
    stack, given = _STACK.at(pointer), Descriptor(f, source)
    with f.if_(stack.count == stack.capacity):
        stack.capacity = stack.capacity * 2 + 8
        items = reserve(f, stack.capacity * 8)
        copy_bytes(f, items, stack.items, stack.count * 8)
        f.call(FREE, stack.items)
        stack.items = items
    saved = Descriptor(f, reserve(f, given.own_size)).copy_of(given)
    stack.items.at("ptr", stack.count).set(saved.pointer)
    stack.count += 1
    return saved.pointer


def _fetch(f: Code, pointer: Value, index: Value, target: Value) -> None:
    Descriptor(f, target).copy_of(Descriptor(f, _STACK.at(pointer).items.at("ptr", index).get()))


def _entries(kind: str, holds_values: bool) -> tuple[Routine, ...]:
    @routine("void", "ptr ptr", name=f"_FortranAPush{kind}")
    def save(f: Code, pointer: Value, source: Value) -> None:
        saved = push(f, pointer, source)
        if holds_values:
            duplicate(f, saved, source)
            derived.deepen(f, Descriptor(f, saved))

    @routine("void", "ptr", name=f"_FortranADestroy{kind}Stack")
    def destroy(f: Code, pointer: Value) -> None:
        stack = _STACK.at(pointer)
        with f.for_range(0, stack.count) as index:
            saved = Descriptor(f, stack.items.at("ptr", index).get())
            if holds_values:
                derived.destroy(f, saved)
                f.call(FREE, saved.head.base)
            f.call(FREE, saved.pointer)
        f.call(FREE, stack.items)
        f.call(FREE, pointer)

    create = routine("ptr", "ptr i32", name=f"_FortranACreate{kind}Stack")(_create)
    return create, save, routine("void", "ptr i64 ptr", name=f"_FortranA{kind}At")(_fetch), destroy


ENTRIES = (*_entries("Value", True), *_entries("Descriptor", False))
