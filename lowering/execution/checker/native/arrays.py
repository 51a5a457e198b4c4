"""The hooks for calls that take Fortran's descriptors."""

from collections.abc import Iterator
from contextlib import contextmanager

from lowering.abi import common, fortran, watch
from lowering.abi.watch import Freed
from lowering.execution.checker.native import accesses, guards, objects
from lowering.execution.checker.native.state import Touch, hook, is_instrumented, number
from lowering.execution.vgpu.engine.marks import Mark
from lowering.runtime.code import Code, Record, Value, View, routine

_DESCRIPTOR, _DIMENSION = Record(**fortran.DESCRIPTOR_FIELDS), Record(**fortran.DIMENSION_FIELDS)
_DOOMED = Record(next="ptr", start="i64", size="i64")


def _described(f: Code, pointer: Value, result: int | None = None) -> View:
    """Returns from the hook unless this is the descriptor of something that exists."""
    f.return_if(pointer == 0, result)
    descriptor = _DESCRIPTOR.at(pointer)
    f.return_if((descriptor.version != fortran.DESCRIPTOR_VERSION) | (descriptor.base == 0), result)
    return descriptor


@contextmanager
def _dimensions(f: Code, descriptor: View) -> Iterator[View]:
    with f.for_range(0, descriptor.rank.to("i32")) as axis:
        yield _DIMENSION.at(descriptor.pointer + _DESCRIPTOR.size, axis)


@routine("i64", "ptr")
def _count(f: Code, pointer: Value) -> Value:
    count = f.variable(1, "i64")
    with _dimensions(f, _DESCRIPTOR.at(pointer)) as dimension:
        count.set(count.get() * dimension.extent.max(0))
    return count.get()


@routine("i64", "ptr")
def _adjacent(f: Code, pointer: Value) -> Value:
    """How many elements follow each other without a gap."""
    descriptor, count = _DESCRIPTOR.at(pointer), f.variable(1, "i64")
    with _dimensions(f, descriptor) as dimension:
        is_broken = (dimension.extent > 1) & (dimension.stride != count.get() * descriptor.element_size)
        f.return_if(is_broken, count.get())
        count.set(count.get() * dimension.extent.max(1))
    return count.get()


@routine("ptr", "ptr i64")
def _element(f: Code, pointer: Value, index: Value) -> Value:
    descriptor = _DESCRIPTOR.at(pointer)
    address, rest = f.variable(descriptor.base), f.variable(index)
    with _dimensions(f, descriptor) as dimension:
        extent = dimension.extent.max(1)
        address.set(address.get() + rest.get() % extent * dimension.stride)
        rest.set(rest.get() // extent)
    return address.get()


@contextmanager
def _pieces(f: Code, descriptor: View) -> Iterator[tuple[Value, Value]]:
    step = _adjacent(f, descriptor.pointer)
    with f.for_range(0, _count(f, descriptor.pointer), step) as index:
        yield number(_element(f, descriptor.pointer, index)), step * descriptor.element_size


def _read(f: Code, pointer: Value, site: Value) -> None:
    descriptor = _described(f, pointer)
    may_be_padded = descriptor.type == fortran.DERIVED_TYPE_CODE
    with _pieces(f, descriptor) as (start, size):
        accesses.check(f, start, size, may_be_padded.select(Mark.LOST, Mark.GARBAGE), site)


def _may_read_array(f: Code, pointer: Value, site: Value) -> None:
    with _pieces(f, _described(f, pointer)) as (start, size):
        guards.touch(f, start, size, Touch.MAY_READ, site)


def _may_read(f: Code, pointer: Value, site: Value) -> None:
    guards.touch(f, number(pointer), 1, Touch.MAY_READ, site)


def _wrote(f: Code, pointer: Value, site: Value) -> None:
    with _pieces(f, _described(f, pointer)) as (start, size):
        accesses.note_write(f, start, size, site)


def _hand_over(f: Code, callee: Value, pointer: Value, site: Value) -> None:
    f.return_if(is_instrumented(callee))
    with _pieces(f, _described(f, pointer)) as (start, size):
        accesses.give_up(f, start, size, site)


def _copied(f: Code, to: Value, pointer: Value, site: Value) -> None:
    target, source = _described(f, to), _described(f, pointer)
    _notice_allocation(f, target, site)
    count, size = _count(f, to), target.element_size
    with f.if_((count != _count(f, pointer)) | (size != source.element_size)):
        read(f, pointer, site)
        wrote(f, to, site)
        f.return_()
    one, other = _adjacent(f, to), _adjacent(f, pointer)
    step = (one.max(other) % one.min(other) == 0).select(one.min(other), 1)
    with f.for_range(0, count, step) as index:
        accesses.copied(f, _element(f, to, index), _element(f, pointer, index), step * size, site)


def _notice_allocation(f: Code, target: View, site: Value) -> None:
    """An assignment allocates a target that has not the shape."""
    with f.if_(target.attribute == fortran.Attribute.ALLOCATABLE):
        known, start = objects.OBJECT.at(f.buffer(objects.OBJECT.size)), number(target.base)
        end = start + _count(f, target.pointer) * target.element_size
        with f.if_(
            ~objects.find_object(f, start, 0, known.pointer) | (known.start != start) | (known.end != end)
        ):
            objects.add_object(f, start, end - start, 1, site)


def _allocated(f: Code, pointer: Value, site: Value) -> None:
    descriptor = _described(f, pointer)
    objects.allocated(f, descriptor.base, _count(f, pointer) * descriptor.element_size, site)


def _will_free(f: Code, pointer: Value, source: Value, what: Value, site: Value) -> Value:
    descriptor, doomed = _described(f, pointer, 0), f.variable(None)
    with f.if_(what == Freed.IF_RESHAPED):
        f.return_if(descriptor.attribute != fortran.Attribute.ALLOCATABLE, 0)
        f.return_if(_has_shape_of(f, descriptor, _described(f, source, 0)), 0)
    _list_parts(f, pointer, what != Freed.COMPONENTS, doomed.address)
    return number(doomed.get())


def _has_shape_of(f: Code, target: View, source: View) -> Value:
    """A scalar has any."""
    is_alike = f.variable(True, "i1")
    with _dimensions(f, source) as dimension:
        own = _DIMENSION.at(target.pointer + (dimension.pointer - source.pointer))
        is_alike.set(is_alike.get() & (own.extent == dimension.extent))
    return is_alike.get()


@routine("void", "ptr i1 ptr")
def _list_parts(f: Code, pointer: Value, is_itself_freed: Value, first: Value) -> None:
    """An allocatable component shows as a descriptor among its object's words."""
    descriptor = _described(f, pointer)
    with f.if_(is_itself_freed):
        entry = _DOOMED.at(f.call(common.MALLOC, _DOOMED.size))
        f.return_if(entry.pointer == 0)
        size = _count(f, pointer) * descriptor.element_size
        entry.assign(next=first.at("ptr").get(), start=number(descriptor.base), size=size.max(1))
        first.at("ptr").set(entry.pointer)
    f.return_if((descriptor.type != fortran.DERIVED_TYPE_CODE) | (descriptor.element_size % 8 != 0))
    with (
        _pieces(f, descriptor) as (start, size),
        f.for_range(start, start + size - _DESCRIPTOR.size + 1, 8) as at,
    ):
        part = _DESCRIPTOR.at(at.to("ptr"))
        is_allocatable = part.attribute == fortran.Attribute.ALLOCATABLE
        with f.if_((part.version == fortran.DESCRIPTOR_VERSION) & is_allocatable):
            _list_parts(f, part.pointer, True, first)


def _has_freed(f: Code, first: Value, site: Value) -> None:
    following = f.variable(first.to("ptr"))
    with f.while_(lambda: following.get() != 0):
        entry = _DOOMED.at(following.get())
        objects.release(f, entry.start, entry.size, objects.flags_at(f, entry.start) != 0, site)
        following.set(entry.next)
        f.call(common.FREE, entry.pointer)


read, wrote = hook(watch.READ_ARRAY, _read), hook(watch.WROTE_ARRAY, _wrote)
copied, hand_over = hook(watch.COPIED_ARRAY, _copied), hook(watch.HAND_OVER_ARRAY, _hand_over)
allocated = hook(watch.ALLOCATED_ARRAY, _allocated)
will_free, has_freed = hook(watch.WILL_FREE, _will_free), hook(watch.HAS_FREED, _has_freed)
may_read, may_read_array = hook(watch.MAY_READ, _may_read), hook(watch.MAY_READ_ARRAY, _may_read_array)
