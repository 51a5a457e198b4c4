"""Calling a program's final procedures and defined assignments, in the order of Fortran 2018, 7.5.6.2.

Nothing here is emitted for a module whose types have none.
"""

from lowering.abi import fortran, fortran_bindings
from lowering.abi.common import FREE
from lowering.abi.fortran import Attribute, Genre
from lowering.abi.fortran_bindings import Special
from lowering.runtime.code import Code, Record, Value, View, routine
from lowering.runtime.library import derived
from lowering.runtime.library.derived import COMPONENT, PROCEDURE_POINTER, TYPE, component_count, each
from lowering.runtime.library.descriptors import Descriptor, copy_bytes, is_contiguous, is_null, reserve
from lowering.runtime.library.failure import fail_if

_SPECIAL = Record(**fortran_bindings.SPECIAL_BINDING_FIELDS)
_BINDING = Record(**fortran_bindings.BINDING_FIELDS)
_BOUNDS = Record(**fortran.BOUNDS_FIELDS)


def has_any(f: Code) -> bool:
    return isinstance(f.program, derived.Library) and f.program.has_special_bindings


@routine("ptr", "ptr i8")
def find_special(f: Code, type: Value, which: Value) -> None:
    with each(f, type, "special_bindings", _SPECIAL) as special:
        f.return_if(special.which == which, special.pointer)


def _first_special(f: Code, type: Value, *choices: Value | int) -> View:
    found = f.constant(None, "ptr")
    for which in reversed(choices):
        candidate = find_special(f, type, which)
        found = is_null(candidate).select(found, candidate)
    return _SPECIAL.at(found)


def _call(f: Code, special: View, procedure: Value, *arguments: Descriptor) -> None:
    message = "a final procedure or a defined assignment is needed, and is not `declare target`"
    fail_if(f, is_null(procedure), message)
    passed = (
        ((special.takes_descriptors & 1 << index) != 0).select(argument.pointer, argument.head.base)
        for index, argument in enumerate(arguments)
    )
    f.call_pointer(procedure, "void", *passed)


@routine("ptr", "ptr ptr i64")
def describe(f: Code, base: Value, type: Value, rank: Value) -> Value:
    """A descriptor without its dimensions. It is on the heap, since these routines recurse."""
    array = Descriptor(f, reserve(f, Descriptor.size_for(rank)))
    array.establish(fortran.DERIVED_TYPE_CODE, derived.size_of(type), rank)
    array.head.assign(base=base, attribute=Attribute.POINTER, extra=fortran.HAS_ADDENDUM)
    array.addendum.at("ptr").set(type)
    return array.pointer


def _describe_component(f: Code, component: View, address: Value) -> Descriptor:
    array = Descriptor(f, describe(f, address, component.derived, component.rank.zext("i64")))
    stride = f.variable(array.head.element_size)
    with array.dimensions() as (index, dimension):
        bounds = _BOUNDS.at(component.bounds, index)
        dimension.assign(lower=1, extent=(bounds.upper - bounds.lower + 1).max(0), stride=stride.get())
        stride.set(stride.get() * dimension.extent)
    return array


@routine("void", "ptr ptr")
def call_final(f: Code, pointer: Value, type: Value) -> None:
    """The type's own final procedure for this rank, if it has one."""
    given = Descriptor(f, pointer)
    ranked = given.head.rank + Special.SCALAR_FINAL
    special = _first_special(f, type, ranked, Special.ASSUMED_RANK_FINAL, Special.ELEMENTAL_FINAL)
    f.return_if(is_null(special.pointer))
    is_elemental = special.which == Special.ELEMENTAL_FINAL
    array = Descriptor(f, describe(f, given.head.base, type, is_elemental.select(0, given.rank)))
    with array.dimensions() as (index, dimension):
        theirs = given.dimension(index)
        dimension.assign(lower=theirs.lower, extent=theirs.extent, stride=theirs.stride)
    is_packed = ~is_elemental & (special.needs_contiguous != 0) & ~is_contiguous(f, array.pointer)
    size = array.head.element_size
    with f.if_(is_packed):
        array.allocate()
        with f.for_range(0, given.count) as index:
            copy_bytes(f, array.element(index), given.element(index), size)
    with f.for_range(0, is_elemental.select(given.count, 1)) as index:
        with f.if_(is_elemental):
            array.head.base = given.element(index)
        _call(f, special, special.procedure, array)
    with f.if_(is_packed):
        with f.for_range(0, given.count) as index:
            copy_bytes(f, given.element(index), array.element(index), size)
        f.call(FREE, array.head.base)
    f.call(FREE, array.pointer)


@routine("void", "ptr ptr")
def finalize_as(f: Code, pointer: Value, type: Value) -> None:
    """The type's own procedure, then its components, then its parent, which is the first of them."""
    array, described = Descriptor(f, pointer), TYPE.at(type)
    f.return_if(described.no_finalization != 0)
    call_final(f, pointer, type)
    first = Descriptor(f, described.place("components").address).head.base
    with (
        each(f, type, "components", COMPONENT) as component,
        f.if_((component.pointer != first) | (described.has_parent == 0)),
        f.for_range(0, array.count) as index,
    ):
        address = array.element(index) + component.offset
        with derived.allocated(f, component, address) as (held, inner), f.if_(~is_null(inner)):
            finalize_as(f, held.pointer, inner)
        with f.if_((component.genre == Genre.DATA) & ~is_null(component.derived)):
            part = _describe_component(f, component, address)
            finalize_as(f, part.pointer, component.derived)
            f.call(FREE, part.pointer)
    with f.if_(described.has_parent != 0):
        finalize_as(f, pointer, COMPONENT.at(first).derived)


def finalize(f: Code, array: Descriptor, other: Descriptor | None = None) -> None:
    """`other` has the same type, and may be the one to name it."""
    if has_any(f):
        type = derived.type_of(f, array.pointer, (other or array).pointer, 0)
        with f.if_(~is_null(type)):
            finalize_as(f, array.pointer, type)


@routine("void", "ptr ptr ptr i1")
def assign_part(f: Code, target: Value, source: Value, type: Value, is_scalar: Value) -> None:
    """One element of a component: by its type's defined assignment, or else component by component."""
    scalar = is_scalar.select(Special.SCALAR_ASSIGNMENT, Special.ELEMENTAL_ASSIGNMENT, "i8")
    special = _first_special(f, type, scalar, Special.ELEMENTAL_ASSIGNMENT)
    with f.if_(is_null(special.pointer)):
        assign_components(f, target, source, type)
        f.return_()
    procedure = f.variable(special.procedure)
    with f.if_(special.binding != 0):  # An extension may override it.
        table = Descriptor(f, TYPE.at(type).place("bindings_and_name").address).head.base
        procedure.set(_BINDING.at(table, special.binding.zext("i64") - 1).procedure)
    sides = [Descriptor(f, describe(f, side, type, 0)) for side in (target, source)]
    _call(f, special, procedure.get(), *sides)
    for side in sides:
        f.call(FREE, side.pointer)


@routine("void", "ptr ptr ptr")
def assign_components(f: Code, target: Value, source: Value, type: Value) -> None:
    """The target's allocatable components are not allocated."""
    with each(f, type, "components", COMPONENT) as component:
        ours, theirs = target + component.offset, source + component.offset
        is_in_place, is_scalar = component.genre == Genre.DATA, component.rank == 0
        with f.if_(is_in_place):
            size, count = derived.element_size(f, component), component_count(f, component.pointer)
            with f.if_else(is_null(component.derived)) as (intrinsic, of_derived_type):
                with intrinsic:
                    copy_bytes(f, ours, theirs, size * count)
                with of_derived_type, f.for_range(0, count) as index:
                    assign_part(f, ours + index * size, theirs + index * size, component.derived, is_scalar)
        with f.if_(~is_in_place):
            Descriptor(f, ours).copy_of(Descriptor(f, theirs))
        with derived.allocated(f, component, theirs) as (given, inner):
            (array := Descriptor(f, ours)).allocate()
            with f.if_else(is_null(inner)) as (intrinsic, of_derived_type):
                with intrinsic:
                    copy_bytes(f, array.head.base, given.head.base, array.count * array.head.element_size)
                with of_derived_type, f.for_range(0, array.count) as index:
                    derived.initialize_element(f, array.element(index), inner)
                    assign_part(f, array.element(index), given.element(index), inner, is_scalar)
    with each(f, type, "procedure_pointers", PROCEDURE_POINTER) as procedure:
        copy_bytes(f, target + procedure.offset, source + procedure.offset, 8)


@routine("i1", "ptr ptr i1")
def assign_with_bindings(f: Code, target: Value, source: Value, is_new: Value) -> int:
    """Assigns all elements if some component has a defined assignment, and tells whether it did."""
    to, values, type = Descriptor(f, target), Descriptor(f, source), derived.type_of(f, target, source, 0)
    f.return_if(is_null(type), 0)
    f.return_if(TYPE.at(type).no_defined_assignment != 0, 0)
    with f.for_range(0, to.count) as index:
        with f.if_(is_new):
            derived.initialize_element(f, to.element(index), type)
        assign_components(f, to.element(index), values.element(index), type)
    return 1


@routine("void", "ptr ptr i32", name="_FortranAFinalize")
def finalize_variable(f: Code, pointer: Value, *_: Value) -> None:
    with f.if_(~is_null(Descriptor(f, pointer).head.base)):
        finalize(f, Descriptor(f, pointer))


@routine("void", "ptr", name="_FortranADestroy")
def destroy_variable(f: Code, pointer: Value) -> None:
    finalize_variable(f, pointer, None, 0)
    derived.destroy_variable(f, pointer)
