"""Intrinsic assignment, and the temporaries that Flang builds with it."""

from lowering.abi import fortran
from lowering.abi.common import FREE
from lowering.abi.fortran import Attribute, Category
from lowering.runtime.code import Code, Record, Routine, Value, routine
from lowering.runtime.library import bindings, derived
from lowering.runtime.library.descriptors import Descriptor, copy_bytes, is_contiguous, is_null
from lowering.runtime.library.failure import fail_if

_CONSTRUCTOR = Record(array="ptr", count="i64", capacity="i64", takes_length="i8")
"""Our use of the 80 bytes that Flang sets aside for an array constructor."""
_FIRST_CAPACITY = 16


@routine("void", "ptr ptr", attributes=("noinline",))
def copy_elements(f: Code, target: Value, source: Value) -> None:
    """Copies bytes between arrays that do not overlap. Spreads a scalar, and pads or cuts characters."""
    to, values = Descriptor(f, target), Descriptor(f, source)
    size, count = to.head.element_size, to.count
    kept = size.min(values.head.element_size)
    is_block = (size == values.head.element_size) & (to.rank == values.rank)
    with f.if_(is_block & is_contiguous(f, target) & is_contiguous(f, source)):
        copy_bytes(f, to.head.base, values.head.base, size * count)
        f.return_()
    codes = fortran.TYPE_CODES[Category.CHARACTER]
    within_character = (to.head.type == codes[4]).select(3, (to.head.type == codes[2]).zext("i64"))
    with f.for_range(0, count) as index:
        element = to.element(index)
        copy_bytes(f, element, values.element(index), kept)
        with f.for_range(kept, size) as byte:
            element.at("i8", byte).set(((byte & within_character) == 0).select(ord(" "), 0, "i8"))


def _span(f: Code, array: Descriptor) -> tuple[Value, Value]:
    start, end = f.variable(array.head.base), f.variable(array.head.base + array.head.element_size)
    with array.dimensions() as (_, dimension):
        reach = (dimension.extent - 1) * dimension.stride
        start.add(reach.min(0))
        end.add(reach.max(0))
    return start.get(), end.get()


def shapes_differ(f: Code, to: Descriptor, values: Descriptor) -> Value:
    differ = f.variable(0, "i1")
    with values.dimensions() as (index, dimension):
        differ.set(differ.get() | (dimension.extent != to.dimension(index).extent))
    return differ.get()


@routine("void", "ptr ptr")
def duplicate(f: Code, target: Value, source: Value) -> None:
    """Makes `target`, which must have room, describe a new contiguous copy of the bytes of `source`."""
    Descriptor(f, target).copy_of(Descriptor(f, source)).allocate()
    copy_elements(f, target, source)


def copy_value(f: Code, to: Descriptor, values: Descriptor, is_raw: Value, is_temporary: Value) -> None:
    """The target has no allocated components. If it `is_raw`, it has not even been initialized."""
    is_done = f.variable(0, "i1")
    if bindings.has_any(f):
        with f.if_(~is_temporary):
            is_done.set(bindings.assign_with_bindings(f, to.pointer, values.pointer, is_raw))
    with f.if_(~is_done.get()):
        copy_elements(f, to.pointer, values.pointer)
        derived.deepen(f, to, values)


@routine("void", "ptr ptr i1 i1", attributes=("noinline",))
def assign(f: Code, target: Value, source: Value, keeps_length: Value, is_new: Value) -> None:
    """A target that `is_new` is a temporary. It holds no value yet, and none of the program's code runs."""
    to, given = Descriptor(f, target), Descriptor(f, source)
    is_allocatable, is_allocated = to.head.attribute == Attribute.ALLOCATABLE, ~is_null(to.head.base)
    takes_length = is_allocatable & ~keeps_length & to.is_of(Category.CHARACTER)
    is_misfit = shapes_differ(f, to, given)
    reallocates = is_allocatable & (
        ~is_allocated | is_misfit | (takes_length & (to.head.element_size != given.head.element_size))
    )
    fail_if(f, ~is_allocated & (given.rank != to.rank) & is_allocatable, "a scalar is assigned to no array")
    with f.if_(~is_allocatable & is_misfit):
        fail_if(f, to.count != given.count, "the two sides of an assignment differ in shape")
    with f.if_(is_null(given.head.base) & (given.head.attribute == Attribute.ALLOCATABLE)):
        fail_if(f, ~is_allocatable, "an unallocated variable is assigned")
        with f.if_(is_allocated):
            bindings.finalize(f, to)
            derived.destroy(f, to)
            f.call(FREE, to.head.base)
            to.head.assign(base=None)
        f.return_()

    # The value is set aside if changing the target could change it; with components that is never known.
    (to_start, to_end), (start, end) = _span(f, to), _span(f, given)
    is_deep = derived.needs_deep_copy(f, to, given)
    sets_aside = is_allocated & (is_deep | ((start < to_end) & (to_start < end)))
    aside = Descriptor.local(f)
    with f.if_(sets_aside):
        duplicate(f, aside.pointer, source)
        derived.deepen(f, aside, to)
    values = Descriptor(f, sets_aside.select(aside.pointer, source))
    with f.if_(is_allocated & ~is_new):
        bindings.finalize(f, to, values)
        derived.destroy(f, to, values)
    with f.if_(reallocates):
        with f.if_(is_allocated):
            f.call(FREE, to.head.base)
        with f.if_(takes_length):
            to.head.element_size = values.head.element_size
        with values.dimensions() as (index, dimension):
            lower = (dimension.extent == 0).select(1, dimension.lower)
            to.dimension(index).assign(lower=lower, extent=dimension.extent)
        to.allocate()
    copy_value(f, to, values, reallocates, is_new)
    with f.if_(sets_aside):
        derived.destroy(f, aside, to)
        f.call(FREE, aside.head.base)


def _assignment(name: str, *, keeps_length: bool = False, is_temporary: bool = False) -> Routine:
    @routine("void", "ptr ptr ptr i32", name=name)
    def entry(f: Code, target: Value, source: Value, *_: Value) -> None:
        assign(f, target, source, keeps_length, is_temporary)

    return entry


ASSIGNMENTS = (
    _assignment("_FortranAAssign"),
    _assignment("_FortranAAssignExplicitLengthCharacter", keeps_length=True),
    _assignment("_FortranAAssignTemporary", is_temporary=True),
)


@routine("void", "ptr ptr ptr i32", name="_FortranACopyInAssign")
def copy_in(f: Code, temporary: Value, variable: Value, *_: Value) -> None:
    duplicate(f, temporary, variable)
    Descriptor(f, temporary).head.assign(attribute=Attribute.ALLOCATABLE)


@routine("void", "ptr ptr ptr i32", name="_FortranACopyOutAssign")
def copy_out(f: Code, variable: Value, temporary: Value, *_: Value) -> None:
    with f.if_(~is_null(variable)):
        copy_elements(f, variable, temporary)
    f.call(FREE, Descriptor(f, temporary).head.base)


@routine("void", "ptr ptr ptr i32", name="_FortranAShallowCopyDirect")
def shallow_copy(f: Code, target: Value, source: Value, *_: Value) -> None:
    copy_elements(f, target, source)


@routine("void", "ptr ptr i1 ptr i32", name="_FortranAInitArrayConstructorVector")
def start_constructor(f: Code, state: Value, array: Value, takes_length: Value, *_: Value) -> None:
    result = Descriptor(f, array)
    capacity = is_null(result.head.base).select(0, result.dimension(0).extent)
    _CONSTRUCTOR.at(state).assign(array=array, count=0, capacity=capacity, takes_length=takes_length.to("i8"))
    with f.if_(is_null(result.head.base)):  # It may stay empty.
        result.set_extents(f.constant(0, "i64"))


def _extend(f: Code, state: Value, more: Value) -> Descriptor:
    """Makes room for `more` elements, and describes them."""
    constructor = _CONSTRUCTOR.at(state)
    result, count = Descriptor(f, constructor.array), constructor.count
    old, extent = result.head.base, result.dimension(0).extent
    with f.if_(is_null(old) | (count + more > constructor.capacity)):
        constructor.capacity = ((count + more) * 2).max(_FIRST_CAPACITY)
        result.set_extents(constructor.capacity)
        result.allocate()
        with f.if_(~is_null(old)):
            copy_bytes(f, result.head.base, old, count * result.head.element_size)
            f.call(FREE, old)
    result.set_extents(extent.max(count + more))
    constructor.count = count + more
    added = Descriptor.local(f).copy_of(result)
    added.head.base = result.element(count)
    added.set_extents(more)
    return added


@routine("void", "ptr ptr", name="_FortranAPushArrayConstructorValue", attributes=("noinline",))
def push_value(f: Code, state: Value, source: Value) -> None:
    constructor, values = _CONSTRUCTOR.at(state), Descriptor(f, source)
    result = Descriptor(f, constructor.array)
    with f.if_((constructor.takes_length != 0) & is_null(result.head.base)):
        result.head.element_size = values.head.element_size
    added = _extend(f, state, values.count)
    copy_elements(f, added.pointer, source)
    derived.deepen(f, added, values)


@routine("void", "ptr ptr", name="_FortranAPushArrayConstructorSimpleScalar", attributes=("noinline",))
def push_scalar(f: Code, state: Value, source: Value) -> None:
    added = _extend(f, state, f.constant(1, "i64"))
    copy_bytes(f, added.head.base, source, added.head.element_size)
