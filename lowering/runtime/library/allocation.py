"""`allocate`, `deallocate` and pointer association."""

from functools import partial

from lowering.abi import fortran
from lowering.abi.common import FREE
from lowering.abi.fortran import Attribute, Category, Status
from lowering.runtime.code import Code, Routine, Value, routine
from lowering.runtime.code.function import Body
from lowering.runtime.library import bindings, derived
from lowering.runtime.library.assignment import copy_elements, copy_value, shapes_differ
from lowering.runtime.library.descriptors import Descriptor, is_null, try_to_allocate
from lowering.runtime.library.failure import fail_if, fatal
from lowering.runtime.library.numbers import load_integer

_MESSAGES = {
    Status.NOT_ALLOCATED: "the variable is not allocated",
    Status.ALREADY_ALLOCATED: "the variable is already allocated",
    Status.OUT_OF_MEMORY: "out of memory",
}


@routine("void", "ptr i64 i1 ptr")
def report(f: Code, text: Value, length: Value, has_stat: Value, errmsg: Value) -> None:
    with f.if_(~has_stat):
        fatal(f, text)
    with f.if_(~is_null(errmsg)):
        variable = Descriptor(f, errmsg).head
        f.fill(variable.base, ord(" "), variable.element_size)
        f.copy(variable.base, text, length.min(variable.element_size))


def _refuse_if(f: Code, condition: Value, status: Status, has_stat: Value, errmsg: Value) -> None:
    with f.if_(condition, unlikely=True):
        report(f, f.string(_MESSAGES[status]), len(_MESSAGES[status]), has_stat, errmsg)
        f.return_(status)


def _reserve(f: Code, array: Descriptor, has_stat: Value, errmsg: Value) -> None:

    _refuse_if(f, _is_in_use(array), Status.ALREADY_ALLOCATED, has_stat, errmsg)
    _refuse_if(f, ~try_to_allocate(f, array.pointer), Status.OUT_OF_MEMORY, has_stat, errmsg)


def _allocate(f: Code, pointer: Value, has_stat: Value, errmsg: Value, *_: Value) -> int:
    _reserve(f, Descriptor(f, pointer), has_stat, errmsg)
    derived.initialize(f, Descriptor(f, pointer))
    return Status.OK


@routine("i32", "ptr ptr i1 ptr ptr i32 ptr", name="_FortranAAllocatableAllocate")
def allocate_allocatable(f: Code, pointer: Value, _stream: Value, *rest: Value) -> int:
    return _allocate(f, pointer, *rest)


def _allocate_from(f: Code, pointer: Value, source: Value, has_stat: Value, errmsg: Value, *_: Value) -> int:
    array = Descriptor(f, pointer)
    _reserve(f, array, has_stat, errmsg)
    copy_elements(f, pointer, source)
    derived.deepen(f, array, Descriptor(f, source))
    return Status.OK


def _deallocate(f: Code, pointer: Value, has_stat: Value, errmsg: Value, *_: Value) -> int:
    array = Descriptor(f, pointer)
    _refuse_if(f, is_null(array.head.base), Status.NOT_ALLOCATED, has_stat, errmsg)
    bindings.finalize(f, array)
    derived.destroy(f, array)
    f.call(FREE, array.head.base)
    array.head.assign(base=None)
    return Status.OK


def _set_type(f: Code, array: Descriptor, type: Value) -> None:
    with f.if_(array.has_addendum):
        array.addendum.at("ptr").set(type)


def _deallocate_polymorphic(f: Code, pointer: Value, declared: Value, *rest: Value) -> Value:
    status = f.call(_DEALLOCATE, pointer, *rest)
    with f.if_(status == Status.OK):
        _set_type(f, Descriptor(f, pointer), declared)
    return status


def _is_in_use(array: Descriptor) -> Value:
    """An allocatable that must stay as it is until the `allocate` fails."""
    return (array.head.attribute == Attribute.ALLOCATABLE) & ~is_null(array.head.base)


def _set_bounds(f: Code, pointer: Value, index: Value, lower: Value, upper: Value) -> None:
    array = Descriptor(f, pointer)
    f.return_if(_is_in_use(array))
    array.dimension(index).assign(lower=(upper < lower).select(1, lower), extent=(upper - lower + 1).max(0))


def _apply_mold(f: Code, pointer: Value, mold: Value, rank: Value) -> None:
    array, model = Descriptor(f, pointer), Descriptor(f, mold)
    f.return_if(_is_in_use(array))
    array.head.assign(base=None, element_size=model.head.element_size, type=model.head.type)
    array.head.rank = rank.to("i8")
    with f.if_(model.rank == array.rank), model.dimensions() as (index, dimension):
        array.dimension(index).assign(lower=dimension.lower, extent=dimension.extent)
    with f.if_(model.has_addendum):
        _set_type(f, array, model.addendum.at("ptr").get())


def _set_length(f: Code, pointer: Value, length: Value, kind: Value, *_: Value) -> None:
    array, codes = Descriptor(f, pointer), fortran.TYPE_CODES[Category.CHARACTER]
    f.return_if(_is_in_use(array))
    array.head.element_size = length.max(0) * kind.to("i64")
    array.head.type = (kind == 1).select(codes[1], (kind == 2).select(codes[2], codes[4], "i8"))


def _set_derived_type(f: Code, pointer: Value, type: Value, *_: Value) -> None:
    array = Descriptor(f, pointer)
    f.return_if(_is_in_use(array))
    array.head.assign(base=None, element_size=derived.size_of(type), type=fortran.DERIVED_TYPE_CODE)
    _set_type(f, array, type)


def _for_both(suffix: str, result: str, parameters: str, body: Body) -> tuple[Routine, ...]:
    kinds = ("Allocatable", "Pointer")
    return tuple(routine(result, parameters, name=f"_FortranA{kind}{suffix}")(body) for kind in kinds)


_DEALLOCATE = routine("i32", "ptr i1 ptr ptr i32")(_deallocate)

ENTRIES = (
    routine("i32", "ptr i1 ptr ptr i32 ptr", name="_FortranAPointerAllocate")(_allocate),
    *_for_both("AllocateSource", "i32", "ptr ptr i1 ptr ptr i32", _allocate_from),
    *_for_both("Deallocate", "i32", "ptr i1 ptr ptr i32", _deallocate),
    *_for_both("DeallocatePolymorphic", "i32", "ptr ptr i1 ptr ptr i32", _deallocate_polymorphic),
    *_for_both("SetBounds", "void", "ptr i32 i64 i64", _set_bounds),
    *_for_both("ApplyMold", "void", "ptr ptr i32", _apply_mold),
    *(
        routine("void", "ptr i64 i32 i32 i32", name=name)(_set_length)
        for name in ("_FortranAAllocatableInitCharacterForAllocate", "_FortranAPointerNullifyCharacter")
    ),
    *(
        routine("void", "ptr ptr i32 i32", name=name)(_set_derived_type)
        for name in ("_FortranAAllocatableInitDerivedForAllocate", "_FortranAPointerNullifyDerived")
    ),
)


@routine("i32", "ptr ptr ptr i1 ptr ptr i32", name="_FortranAMoveAlloc")
def move_allocation(f: Code, target: Value, source: Value, declared: Value, *_: Value) -> int:
    to, given = Descriptor(f, target), Descriptor(f, source)
    with f.if_(~is_null(to.head.base)):
        fail_if(f, to.head.base == given.head.base, "move_alloc is given one variable twice")
        _DEALLOCATE(f, target, 0, None, None, 0)
    with f.if_(~is_null(given.head.base)):
        _associate(f, to, given)
        given.head.assign(base=None)
        with f.if_(~is_null(declared)):
            _set_type(f, given, declared)
    return Status.OK


def _associate(f: Code, to: Descriptor, given: Descriptor) -> None:
    to.head.assign(base=given.head.base, element_size=given.head.element_size, type=given.head.type)
    with f.if_(to.rank == given.rank), given.dimensions() as (index, theirs):
        to.dimension(index).assign(lower=theirs.lower, extent=theirs.extent, stride=theirs.stride)
    with f.if_(given.has_addendum):
        _set_type(f, to, given.addendum.at("ptr").get())


@routine("void", "ptr ptr ptr i32", name="_FortranAAssignPolymorphic", attributes=("noinline",))
def assign_polymorphic(f: Code, target: Value, source: Value, *_: Value) -> None:
    """The variable takes the type of the value, which may be a part of it."""
    to, given = Descriptor(f, target), Descriptor(f, source)
    old = Descriptor.local(f).copy_of(to)
    keeps_bounds = ~is_null(old.head.base) & ~shapes_differ(f, to, given)
    to.head.assign(base=None)
    _apply_mold(f, target, source, to.rank)
    with f.if_(keeps_bounds), old.dimensions() as (index, dimension):
        to.dimension(index).lower = dimension.lower
    to.allocate()
    copy_value(f, to, given, f.constant(1, "i1"), f.constant(0, "i1"))
    with f.if_(~is_null(old.head.base)):
        _DEALLOCATE(f, old.pointer, 0, None, None, 0)


@routine("void", "ptr ptr", name="_FortranAPointerAssociate")
def associate(f: Code, pointer: Value, target: Value) -> None:
    _associate(f, Descriptor(f, pointer), Descriptor(f, target))


@routine("void", "ptr ptr ptr", name="_FortranAPointerAssociateLowerBounds")
def associate_from(f: Code, pointer: Value, target: Value, lower_bounds: Value) -> None:
    to, bounds = Descriptor(f, pointer), Descriptor(f, lower_bounds)
    _associate(f, to, Descriptor(f, target))
    with to.dimensions() as (index, dimension):
        dimension.lower = load_integer(f, bounds.element(index), bounds.head.element_size)


def _remap(f: Code, pointer: Value, target: Value, pairs: Value, *_: Value, keeps_type: bool) -> None:
    to, given, bounds = Descriptor(f, pointer), Descriptor(f, target), Descriptor(f, pairs)
    stride, size, type = f.variable(given.dimension(0).stride), to.head.element_size, to.head.type
    if keeps_type:
        to.head.base = given.head.base
        to.head.element_size = (type == fortran.DERIVED_TYPE_CODE).select(size, given.head.element_size)
    else:
        _associate(f, to, given)
    with to.dimensions() as (index, dimension):
        lower, upper = (
            load_integer(f, bounds.element(2 * index + i), bounds.head.element_size) for i in (0, 1)
        )
        dimension.assign(lower=lower, extent=(upper - lower + 1).max(0), stride=stride.get())
        stride.set(stride.get() * dimension.extent)


REMAPPINGS = tuple(
    routine("void", "ptr ptr ptr ptr i32", name=f"_FortranAPointerAssociateRemapping{suffix}")(
        partial(_remap, keeps_type=bool(suffix))
    )
    for suffix in ("", "Monomorphic")
)


@routine("i1", "ptr ptr", name="_FortranAPointerIsAssociatedWith")
def is_associated_with(f: Code, pointer: Value, target: Value) -> int:
    ours, theirs = Descriptor(f, pointer), Descriptor(f, target)
    f.return_if(is_null(target), ~is_null(ours.head.base))
    is_empty = (theirs.head.element_size == 0) & (theirs.head.type != fortran.DERIVED_TYPE_CODE)
    f.return_if(is_null(theirs.head.base) | is_empty | (ours.head.base != theirs.head.base), 0)
    f.return_if((ours.rank != theirs.rank) | (ours.head.element_size != theirs.head.element_size), 0)
    with ours.dimensions() as (index, dimension):
        other, extent = theirs.dimension(index), dimension.extent
        f.return_if((extent == 0) | (extent != other.extent), 0)
        f.return_if((extent != 1) & (dimension.stride != other.stride), 0)
    return 1
