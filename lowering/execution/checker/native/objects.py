"""The extents of the host's variables and allocations, in a tree of the C library's."""

from collections.abc import Iterator
from contextlib import contextmanager

from lowering.abi import common, watch
from lowering.abi.signature import signature
from lowering.execution.checker.native import accesses
from lowering.execution.checker.native.state import (
    PREFIX,
    Question,
    ask,
    hook,
    is_instrumented,
    number,
    state,
)
from lowering.execution.vgpu.engine import marks
from lowering.runtime.code import Code, Record, Value, View, routine

OBJECT = Record(start="i64", end="i64", header="i64", site="i32", is_on_heap="i8", is_mapped="i8")
"""`header` is the allocator's word before it, which tells if a library has since freed or resized it."""

_FIND, _INSERT, _DELETE = (signature(name, "ptr", "ptr ptr ptr") for name in ("tfind", "tsearch", "tdelete"))
_LOCK, _UNLOCK = (signature(f"pthread_mutex_{name}", "i32", "ptr") for name in ("lock", "unlock"))
_ALLOCATORS_FLAGS = 7


@routine("i32", "ptr ptr")
def _compare(f: Code, first: Value, second: Value) -> Value:
    """Ranges that overlap are equal."""
    left, right = OBJECT.at(first), OBJECT.at(second)
    return (left.start >= right.end).to("i32") - (left.end <= right.start).to("i32")


def _tree(f: Code) -> tuple[Value, Value]:
    return state(f).place("objects").address, f.address(_compare)


@contextmanager
def _locked(f: Code) -> Iterator[None]:
    f.call(_LOCK, state(f).place("objects_lock").address)
    yield
    f.call(_UNLOCK, state(f).place("objects_lock").address)


@routine("ptr", "i64 i64")
def _any_within(f: Code, start: Value, end: Value) -> Value:
    key = OBJECT.at(f.buffer(OBJECT.size))
    key.assign(start=start, end=end)
    node = f.call(_FIND, key.pointer, *_tree(f))
    f.return_if(node == 0, None)
    return node.at("ptr").get()


@routine("void", "i64 i64")
def _remove(f: Code, start: Value, end: Value) -> None:
    with f.loop():
        found = _any_within(f, start, end)
        f.return_if(found == 0)
        f.call(_DELETE, found, *_tree(f))
        f.call(common.FREE, found)


@routine("i64", "i64")
def _header(f: Code, start: Value) -> Value:
    f.return_if(start & marks.PAGE_BYTES - 1 == 0, 0)  # Not every allocator has a page before.
    return (start - 8).to("ptr").at("i64").get() | _ALLOCATORS_FLAGS


@routine("void", "i64 i64 i32 i32", name=f"{PREFIX}add_object")
def add_object(f: Code, start: Value, size: Value, is_on_heap: Value, site: Value) -> None:
    f.return_if((start == 0) | (size <= 0))
    new = OBJECT.at(f.call(common.MALLOC, OBJECT.size))
    f.return_if(new.pointer == 0)
    new.assign(start=start, end=start + size, site=site, is_on_heap=is_on_heap.to("i8"), is_mapped=0)
    with f.if_(is_on_heap != 0):
        new.assign(header=_header(f, start))
    with _locked(f):
        _remove(f, start, start + size)
        f.call(_INSERT, new.pointer, *_tree(f))


@routine("i1", "i64 i32 ptr", name=f"{PREFIX}find_object")
def find_object(f: Code, address: Value, is_mapping: Value, result: Value) -> Value:
    """Copies the record of the object around an address."""
    with _locked(f):
        found = _any_within(f, address, address + 1)
        with f.if_(found != 0):
            with f.if_(is_mapping != 0):
                OBJECT.at(found).assign(is_mapped=1)
            f.copy(result, found, OBJECT.size)
    return found != 0


@routine("i1", "ptr", name=f"{PREFIX}is_intact")
def is_intact(f: Code, record: Value) -> Value:
    """For an object whose start the program has just named."""
    found = OBJECT.at(record)
    f.return_if(found.is_on_heap == 0, True)
    return _header(f, found.start) == found.header


def _allocated(f: Code, address: Value, size: Value, site: Value) -> None:
    with f.if_(address != 0):
        accesses.clear(f, number(address), size, site)
        add_object(f, number(address), size, 1, site)


def _local(f: Code, address: Value, size: Value, site: Value) -> None:
    accesses.clear(f, number(address), size, site)
    add_object(f, number(address), size, 0, site)


@routine("void", "i64 i64", name=f"{PREFIX}remove_objects")
def remove_objects(f: Code, start: Value, end: Value) -> None:
    with f.if_(start < end), _locked(f):
        _remove(f, start, end)


def _locals_end(f: Code, low: Value, high: Value, site: Value) -> None:
    remove_objects(f, number(low), number(high))


def _frame_begins(f: Code, low: Value, high: Value, site: Value) -> None:
    accesses.clear(f, number(low), high - low, site)


def _dropped_result(f: Code, address: Value, size: Value, name: Value, *rest: Value) -> None:
    *position, site = rest
    with f.if_((address != 0) & ((name != 0) | (flags_at(f, number(address)) != 0))):
        ask(f, Question.DROPPED_RESULT, site, number(address), size, number(name), *position)


def flags_at(f: Code, address: Value) -> Value:
    chunk, flags = marks.chunk_place(state(f).marks, address).get(), f.variable(0, "i64")
    with f.if_(chunk != 0):
        flags.set(marks.page_in(chunk, address).pointer.at("i64").get())
    return flags.get()


def _freeing(f: Code, address: Value, site: Value) -> None:
    f.return_if(address == 0)
    start, found = number(address), OBJECT.at(f.buffer(OBJECT.size))
    is_known = find_object(f, start, 0, found.pointer)
    with f.if_(is_known), f.if_(found.start == start), f.if_(is_intact(f, found.pointer)):
        release(f, start, found.end - start, found.is_mapped != 0, site)
        f.return_()
    release(f, start, 1, flags_at(f, start) != 0, site)


@routine("void", "i64 i64 i1 i32")
def release(f: Code, start: Value, size: Value, may_be_mapped: Value, site: Value) -> None:
    with f.if_(may_be_mapped):
        ask(f, Question.FREEING, site, start, size)
    accesses.clear(f, start, size, site)
    remove_objects(f, start, start + size)


def _hand_over(f: Code, callee: Value, address: Value, size: Value, site: Value) -> None:
    start = number(address)
    f.return_if(marks.chunk_place(state(f).marks, start).get() == 0)
    f.return_if(is_instrumented(callee))
    extent = f.variable(size)
    with f.if_(size == watch.UNKNOWN_SIZE):
        extent.set(_reach(f, start) - start)
    accesses.give_up(f, start, extent.get(), site)


@routine("i64", "i64")
def _reach(f: Code, start: Value) -> Value:
    """The end of the object at an address. An unknown one ends at the next, or where nothing is marked."""
    found: View = OBJECT.at(f.buffer(OBJECT.size))
    f.return_if(find_object(f, start, 0, found.pointer), found.end)
    end = f.variable(start)
    with f.while_(lambda: flags_at(f, end.get()) != 0):
        end.set((end.get() | marks.PAGE_BYTES - 1) + 1)
    with _locked(f), f.while_(lambda: end.get() > start) as loop:
        later = _any_within(f, start, end.get())
        loop.break_if(later == 0)
        end.set(OBJECT.at(later).start.max(start))
    return end.get()


def _send(f: Code, callee: Value, buffer: Value, *rest: Value) -> None:
    *details, site = rest
    with f.if_(flags_at(f, number(buffer)) != 0), f.if_(~is_instrumented(callee)):
        ask(f, Question.SEND, site, number(buffer), *details)


allocated, freeing = hook(watch.ALLOCATED, _allocated), hook(watch.FREEING, _freeing)
local, locals_end = hook(watch.LOCAL, _local), hook(watch.LOCALS_END, _locals_end)
frame_begins, dropped_result = (
    hook(watch.FRAME_BEGINS, _frame_begins),
    hook(watch.DROPPED_RESULT, _dropped_result),
)
hand_over, send = hook(watch.HAND_OVER, _hand_over), hook(watch.SEND, _send)
