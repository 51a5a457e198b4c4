"""Default initialization, deep copies and destruction of derived types, led by Flang's descriptions.

Each routine is emitted only into a library for a module that describes some type.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from lowering.abi import fortran
from lowering.abi.common import FREE
from lowering.abi.fortran import Attribute, Category, Genre
from lowering.runtime.code import Code, Global, Program, Record, Routine, Value, View, routine
from lowering.runtime.library.descriptors import Descriptor, copy_bytes, is_null
from lowering.runtime.library.failure import fail, fail_if

TYPE = Record(**fortran.DERIVED_TYPE_FIELDS)
COMPONENT = Record(**fortran.COMPONENT_FIELDS)
_BOUNDS = Record(**fortran.BOUNDS_FIELDS)
PROCEDURE_POINTER = Record(**fortran.PROCEDURE_POINTER_FIELDS)


class Library(Program):
    """The library for one module. `types` names the globals there that describe derived types."""

    def __init__(self, types: Sequence[str], linkage: str, has_special_bindings: bool = False) -> None:
        super().__init__(linkage=linkage, attributes=("nounwind", "optsize"))
        self.types = [Global(name, TYPE.size, linkage="external") for name in types]
        self.has_special_bindings = has_special_bindings


def size_of(type: Value) -> Value:
    return TYPE.at(type).size


def _known_types(f: Code) -> list[Global]:
    return f.program.types if isinstance(f.program, Library) else []


@routine("ptr", "ptr")
def own_type(f: Code, pointer: Value) -> Value:
    """The description that a descriptor names, if that is in device memory: a mapped one names the host's."""
    array = Descriptor(f, pointer)
    f.return_if((array.head.type != fortran.DERIVED_TYPE_CODE) | ~array.has_addendum, None)
    named, is_known = array.addendum.at("ptr").get(), f.constant(0, "i1")
    for known in _known_types(f):
        is_known |= named == f.address(known)
    return is_known.select(named, None)


@routine("ptr", "ptr ptr i1")
def type_of(f: Code, first: Value, second: Value, initializing: Value) -> Value:
    """The type of two descriptors, or null if it is only bytes to the operation.

    A descriptor from the host tells only the size, which is enough unless types that differ share it.
    """
    array = Descriptor(f, first)
    f.return_if(array.head.type != fortran.DERIVED_TYPE_CODE, None)

    def needs_care(type: View) -> Value:
        copying = (type.no_destruction & type.no_defined_assignment) == 0
        return initializing.select(type.no_initialization == 0, copying)

    for pointer in (first, second):
        with f.if_(~is_null(named := own_type(f, pointer))):
            f.return_(needs_care(TYPE.at(named)).select(named, None))
    found, matches = f.constant(None, "ptr"), f.constant(0, "i32")
    for known in _known_types(f):
        type = TYPE.at(f.address(known))
        fits = type.size == array.head.element_size
        matches += fits.zext("i32")
        found = (fits & needs_care(type)).select(type.pointer, found)
    fail_if(f, ~is_null(found) & (matches > 1), "the derived type of a mapped variable is not known here")
    return found


def _apply(f: Code, action: Routine, array: Descriptor, other: Descriptor | None = None) -> None:
    if _known_types(f):
        type = type_of(f, array.pointer, (other or array).pointer, action is initialize_element)
        with f.if_(~is_null(type)), f.for_range(0, array.count) as index:
            action(f, array.element(index), type)


def initialize(f: Code, array: Descriptor) -> None:
    _apply(f, initialize_element, array)


def destroy(f: Code, array: Descriptor, other: Descriptor | None = None) -> None:
    """Frees the allocatable components. `other` has the same type, and may be the one to name it."""
    _apply(f, destroy_element, array, other)


def deepen(f: Code, array: Descriptor, other: Descriptor | None = None) -> None:
    """Turns a copy of the bytes into a full one, by giving it its own allocatable components."""
    _apply(f, deepen_element, array, other)


def needs_deep_copy(f: Code, array: Descriptor, other: Descriptor) -> Value:
    if not _known_types(f):
        return f.constant(0, "i1")
    return ~is_null(type_of(f, array.pointer, other.pointer, 0))


@contextmanager
def each(f: Code, type: Value, field: str, record: Record) -> Iterator[View]:
    listed = Descriptor(f, TYPE.at(type).place(field).address)
    with f.for_range(0, listed.dimension(0).extent) as index:
        yield record.at(listed.head.base, index)


@routine("i64", "ptr")
def component_count(f: Code, pointer: Value) -> Value:
    component, count = COMPONENT.at(pointer), f.variable(1, "i64")
    with f.for_range(0, component.rank.zext("i64")) as index:
        bounds = _BOUNDS.at(component.bounds, index)
        count.set(count.get() * (bounds.upper - bounds.lower + 1).max(0))
    return count.get()


def element_size(f: Code, component: View) -> Value:
    kind, category = component.kind.zext("i64"), component.category
    size = f.variable(kind * (category == Category.COMPLEX).select(2, 1, "i64"))
    with f.if_(category == Category.CHARACTER):
        size.set(kind * component.length)
    with f.if_(~is_null(component.derived)):
        size.set(TYPE.at(component.derived).size)
    return size.get()


def _type_code(f: Code, component: View) -> Value:
    code = f.constant(fortran.DERIVED_TYPE_CODE, "i8")
    for category, codes in fortran.TYPE_CODES.items():
        for kind, number in codes.items():
            code = ((component.category == category) & (component.kind == kind)).select(number, code)
    return code


def _descend(f: Code, action: Routine, component: View, address: Value) -> None:
    """Applies `action` to each element of a component that holds a derived type in place."""
    with (
        f.if_((component.genre == Genre.DATA) & ~is_null(component.derived)),
        f.for_range(0, component_count(f, component.pointer)) as index,
    ):
        action(f, address + index * TYPE.at(component.derived).size, component.derived)


@contextmanager
def allocated(f: Code, component: View, address: Value) -> Iterator[tuple[Descriptor, Value]]:
    """Runs for an allocated component, and gives its descriptor and its derived type or null."""
    array = Descriptor(f, address)
    with f.if_(component.genre == Genre.ALLOCATABLE), f.if_(~is_null(array.head.base)):
        type = f.variable(component.derived)
        declared_size = element_size(f, component)
        with f.if_(~is_null(dynamic := own_type(f, address))):
            type.set(dynamic)
        is_derived = array.head.type == fortran.DERIVED_TYPE_CODE
        with f.if_(is_null(dynamic) & is_derived & (declared_size != array.head.element_size)):
            fail(f, "the dynamic type of a mapped component is not known here")
        yield array, type.get()


@routine("void", "ptr ptr")
def initialize_element(f: Code, element: Value, type: Value) -> None:
    f.return_if(TYPE.at(type).no_initialization != 0)
    with each(f, type, "components", COMPONENT) as component:
        address, initial = element + component.offset, component.initialization
        array = Descriptor(f, address)
        with f.if_else(component.genre == Genre.DATA) as (in_place, described):
            with in_place, f.if_else(is_null(initial)) as (without_value, with_value):
                with without_value:
                    _descend(f, initialize_element, component, address)
                with with_value:
                    size = element_size(f, component) * component_count(f, component.pointer)
                    copy_bytes(f, address, initial, size)
            with described:
                array.establish(_type_code(f, component), element_size(f, component), component.rank)
                with array.dimensions() as (_, dimension):
                    dimension.assign(lower=1, extent=0, stride=0)
                with f.if_(component.category == Category.DERIVED):
                    array.head.assign(extra=fortran.HAS_ADDENDUM)
                    array.addendum.at("ptr").set(component.derived)
                with f.if_(component.genre == Genre.POINTER):
                    array.head.assign(attribute=Attribute.POINTER)
                    with f.if_(~is_null(initial)):
                        array.copy_of(Descriptor(f, initial))
    with each(f, type, "procedure_pointers", PROCEDURE_POINTER) as procedure:
        (element + procedure.offset).at("ptr").set(procedure.initialization)


@routine("void", "ptr ptr")
def destroy_element(f: Code, element: Value, type: Value) -> None:
    f.return_if(TYPE.at(type).no_destruction != 0)
    with each(f, type, "components", COMPONENT) as component:
        address = element + component.offset
        _descend(f, destroy_element, component, address)
        with allocated(f, component, address) as (array, inner):
            with f.if_(~is_null(inner)), f.for_range(0, array.count) as index:
                destroy_element(f, array.element(index), inner)
            f.call(FREE, array.head.base)
            array.head.assign(base=None)


@routine("void", "ptr ptr")
def deepen_element(f: Code, element: Value, type: Value) -> None:
    f.return_if(TYPE.at(type).no_destruction != 0)
    with each(f, type, "components", COMPONENT) as component:
        address = element + component.offset
        _descend(f, deepen_element, component, address)
        with allocated(f, component, address) as (array, inner):
            original, count = array.head.base, array.count
            array.allocate()
            copy_bytes(f, array.head.base, original, count * array.head.element_size)
            with f.if_(~is_null(inner)), f.for_range(0, count) as index:
                deepen_element(f, array.element(index), inner)


@routine("void", "ptr ptr ptr")
def clone_element(f: Code, element: Value, original: Value, type: Value) -> None:
    """Allocates the components of a private copy that are allocated in the original."""
    f.return_if(TYPE.at(type).no_destruction != 0)
    with each(f, type, "components", COMPONENT) as component:
        address, model = element + component.offset, original + component.offset
        with (
            f.if_((component.genre == Genre.DATA) & ~is_null(component.derived)),
            f.for_range(0, component_count(f, component.pointer)) as index,
        ):
            offset = index * TYPE.at(component.derived).size
            clone_element(f, address + offset, model + offset, component.derived)
        with allocated(f, component, model) as (theirs, inner):
            ours = Descriptor(f, address).copy_of(theirs)
            ours.allocate()
            with f.if_(~is_null(inner)), f.for_range(0, ours.count) as index:
                initialize_element(f, ours.element(index), inner)
                clone_element(f, ours.element(index), theirs.element(index), inner)


@routine("void", "ptr ptr i32", name="_FortranAInitialize")
def initialize_variable(f: Code, pointer: Value, *_: Value) -> None:
    initialize(f, Descriptor(f, pointer))


@routine("void", "ptr ptr ptr i32", name="_FortranAInitializeClone")
def initialize_clone(f: Code, clone: Value, original: Value, *_: Value) -> None:
    if _known_types(f):
        ours, theirs, type = Descriptor(f, clone), Descriptor(f, original), type_of(f, clone, original, 0)
        with f.if_(~is_null(type)), f.for_range(0, ours.count) as index:
            clone_element(f, ours.element(index), theirs.element(index), type)


@routine("void", "ptr", name="_FortranADestroyWithoutFinalization")
def destroy_variable(f: Code, pointer: Value) -> None:
    array = Descriptor(f, pointer)
    with f.if_(~is_null(array.head.base)):
        destroy(f, array)


@routine("i1", "ptr ptr", name="_FortranAClassIs")
def class_is(f: Code, pointer: Value, wanted: Value) -> Value:
    """An extension's first component is its parent."""
    array = Descriptor(f, pointer)
    f.return_if(array.head.type != fortran.DERIVED_TYPE_CODE, 0)
    type = f.variable(own_type(f, pointer))
    fail_if(f, is_null(type.get()), "the dynamic type of a mapped variable is not known here")
    with f.while_(lambda: (type.get() != wanted) & (TYPE.at(type.get()).has_parent != 0)):
        components = Descriptor(f, TYPE.at(type.get()).place("components").address)
        type.set(COMPONENT.at(components.head.base).derived)
    return type.get() == wanted


def _named_type(f: Code, pointer: Value) -> Value:
    """Null for an intrinsic type, and for an unlimited polymorphic variable that has no type."""
    array, type = Descriptor(f, pointer), own_type(f, pointer)
    with f.if_(is_null(type) & (array.head.type == fortran.DERIVED_TYPE_CODE) & array.has_addendum):
        is_named = ~is_null(array.addendum.at("ptr").get())
        fail_if(f, is_named, "the dynamic type of a mapped variable is not known here")
    return type


@routine("i1", "ptr ptr", name="_FortranASameTypeAs")
def same_type(f: Code, first: Value, second: Value) -> Value:
    a, b, type = Descriptor(f, first).head, Descriptor(f, second).head, _named_type(f, first)
    has_type = ~is_null(type) | (~is_null(a.base) & ~is_null(b.base))
    return has_type & (a.type == b.type) & (type == _named_type(f, second))


@routine("i1", "ptr ptr", name="_FortranAExtendsTypeOf")
def extends_type(f: Code, pointer: Value, mold: Value) -> Value:
    with f.if_(is_null(wanted := _named_type(f, mold))):
        f.return_(is_null(Descriptor(f, mold).head.base) | same_type(f, pointer, mold))
    f.return_if(is_null(_named_type(f, pointer)), 0)
    return class_is(f, pointer, wanted)
