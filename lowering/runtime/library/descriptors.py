"""Reading and making array descriptors. An element's index counts from 0, in array element order."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from lowering.abi import fortran
from lowering.abi.common import MALLOC
from lowering.abi.fortran import Attribute, Category
from lowering.runtime.code import Code, Record, Routine, Value, View, routine
from lowering.runtime.library.failure import fail_if

_Count = TypeVar("_Count", int, Value)

_HEADER = Record(**fortran.DESCRIPTOR_FIELDS)
_DERIVED_TYPE = Record(**fortran.DERIVED_TYPE_FIELDS)
_DIMENSION = Record(**fortran.DIMENSION_FIELDS)


class Descriptor:
    """A descriptor in memory. `head` holds the fields before the dimensions."""

    def __init__(self, f: Code, pointer: Value) -> None:
        self.f = f
        self.pointer = pointer
        self.head = _HEADER.at(pointer)

    @classmethod
    def local(cls, f: Code) -> "Descriptor":
        """Room on the stack for a descriptor of any rank."""
        return cls(f, f.buffer(cls.size_for(fortran.MAX_RANK)))

    @staticmethod
    def size_for(rank: _Count) -> _Count:
        return rank * _DIMENSION.size + (_HEADER.size + fortran.ADDENDUM_SIZE)

    @property
    def rank(self) -> Value:
        return self.head.rank.zext("i64")

    @property
    def count(self) -> Value:
        return element_count(self.f, self.pointer)

    @property
    def has_addendum(self) -> Value:
        return (self.head.extra & fortran.HAS_ADDENDUM) != 0

    @property
    def addendum(self) -> Value:
        return self.dimension(self.rank).pointer

    @property
    def own_size(self) -> Value:
        """The bytes of the descriptor itself."""
        return self.addendum - self.pointer + self.has_addendum.select(fortran.ADDENDUM_SIZE, 0, "i64")

    def dimension(self, index: Value | int) -> View:
        return _DIMENSION.at(self.pointer + _HEADER.size, index)

    @contextmanager
    def dimensions(self) -> Iterator[tuple[Value, View]]:
        with self.f.for_range(0, self.rank) as index:
            yield index, self.dimension(index)

    def element(self, index: Value | int) -> Value:
        """A scalar is its own element at every index."""
        return element_address(self.f, self.pointer, index)

    def is_of(self, category: Category) -> Value:
        first, *others = (self.head.type == code for code in fortran.TYPE_CODES[category].values())
        for other in others:
            first |= other
        return first

    def copy_of(self, other: "Descriptor") -> "Descriptor":
        copy_bytes(self.f, self.pointer, other.pointer, other.own_size)
        return self

    def establish(self, type_code: Value | int, element_size: Value | int, rank: Value | int) -> None:
        """Makes this an unallocated allocatable, with no addendum."""
        rank = rank.to("i8") if isinstance(rank, Value) else rank
        self.head.assign(base=None, element_size=element_size, version=fortran.DESCRIPTOR_VERSION)
        self.head.assign(rank=rank, type=type_code, attribute=Attribute.ALLOCATABLE, extra=0)

    def establish_like(self, other: "Descriptor", rank: Value | int) -> None:
        """As `establish`, with the type of `other`. This must be Flang's descriptor for that type."""
        self.establish(other.head.type, other.head.element_size, rank)
        with self.f.if_((other.head.type == fortran.DERIVED_TYPE_CODE) & other.has_addendum):
            self.head.extra = self.f.constant(fortran.HAS_ADDENDUM, "i8")
            self.addendum.at("ptr").set(other.addendum.at("ptr").get())

    def set_extents(self, *extents: Value) -> None:
        for index, extent in enumerate(extents):
            self.dimension(index).assign(lower=1, extent=extent)

    def take_extents(self, other: "Descriptor") -> None:
        with other.dimensions() as (index, theirs):
            self.dimension(index).assign(lower=1, extent=theirs.extent)

    def allocate(self) -> None:
        fail_if(self.f, ~try_to_allocate(self.f, self.pointer), "out of memory")


@routine("i64", "ptr")
def element_count(f: Code, pointer: Value) -> Value:
    count = f.variable(1, "i64")
    with Descriptor(f, pointer).dimensions() as (_, dimension):
        count.set(count.get() * dimension.extent.max(0))
    return count.get()


@routine("ptr", "ptr i64")
def element_address(f: Code, pointer: Value, index: Value) -> Value:
    array = Descriptor(f, pointer)
    address, rest, last = f.variable(array.head.base), f.variable(index), array.rank - 1
    f.return_if(last < 0, address.get())
    with f.for_range(0, last) as which:
        dimension = array.dimension(which)
        address.add(rest.get().urem(dimension.extent) * dimension.stride)
        rest.set(rest.get().udiv(dimension.extent))
    return address.get() + rest.get() * array.dimension(last).stride


@routine("i1", "ptr", name="_FortranAIsContiguous")
def is_contiguous(f: Code, pointer: Value) -> Value:
    array = Descriptor(f, pointer)
    expected, has_gap = f.variable(array.head.element_size), f.variable(0, "i1")
    with array.dimensions() as (_, dimension):
        has_gap.set(has_gap.get() | ((dimension.stride != expected.get()) & (dimension.extent != 1)))
        expected.set(expected.get() * dimension.extent)
    return ~has_gap.get() | (expected.get() == 0)


@routine("ptr", "i64")
def reserve(f: Code, size: Value) -> Value:
    memory = f.call(MALLOC, size)
    fail_if(f, is_null(memory), "out of memory")
    return memory


@routine("i1", "ptr")
def try_to_allocate(f: Code, pointer: Value) -> Value:
    """Gives a descriptor whose extents are set its strides and its memory."""
    array = Descriptor(f, pointer)
    size = f.variable(array.head.element_size.max(0))
    with array.dimensions() as (_, dimension):
        dimension.stride = size.get()
        size.set(size.get() * dimension.extent)
    array.head.base = f.call(MALLOC, size.get().max(1))
    return ~is_null(array.head.base)


@routine("void", "ptr ptr i64")
def copy_bytes(f: Code, target: Value, source: Value, size: Value) -> None:
    """Copies in the widest words that fit: NVPTX turns a `memcpy` of unknown size into single bytes."""
    misalignment = target.to("i64") | source.to("i64") | size
    for word, width in (("i64", 8), ("i32", 4)):
        with f.if_((misalignment & (width - 1)) == 0):
            with f.for_range(0, size.udiv(width)) as index:
                target.at(word, index).set(source.at(word, index).get())
            f.return_()
    f.copy(target, source, size)


def is_null(pointer: Value) -> Value:
    return pointer.to("i64") == 0


@routine("i64", "ptr ptr i32", name="_FortranASize")
def size(f: Code, pointer: Value, *_: Value) -> Value:
    return element_count(f, pointer)


def checked_dimension(array: Descriptor, dim: Value) -> Value:
    """The index for a `dim` argument."""
    index = dim.to("i64") - 1
    fail_if(array.f, index.uge(array.rank), "the dim argument is out of range")
    return index


@routine("i64", "ptr i32 ptr i32", name="_FortranASizeDim")
def size_along(f: Code, pointer: Value, dim: Value, *_: Value) -> Value:
    array = Descriptor(f, pointer)
    return array.dimension(checked_dimension(array, dim)).extent


@routine("i64", "ptr i32 ptr i32", name="_FortranALboundDim")
def lower_bound(f: Code, pointer: Value, dim: Value, *_: Value) -> Value:
    array = Descriptor(f, pointer)
    return _lower(array.dimension(checked_dimension(array, dim)))


def _bounds_entry(name: str, bound: Callable[[View], Value]) -> Routine:
    @routine("void", "ptr ptr i32 ptr i32", name=f"_FortranA{name}")
    def entry(f: Code, result: Value, pointer: Value, kind: Value, *_: Value) -> None:
        with Descriptor(f, pointer).dimensions() as (index, dimension):
            value = f.variable(bound(dimension))
            f.copy(
                result + index * kind.to("i64"), value.address, kind.to("i64")
            )  # The low bytes come first.

    return entry


def _lower(dimension: View) -> Value:
    return (dimension.extent == 0).select(1, dimension.lower)


BOUNDS = (
    _bounds_entry("Lbound", _lower),
    _bounds_entry("Ubound", lambda dimension: _lower(dimension) + dimension.extent - 1),
    _bounds_entry("Shape", lambda dimension: dimension.extent),
)


@routine("void", "ptr ptr ptr i8 i32", name="_FortranACopyAndUpdateDescriptor")
def redescribe(f: Code, target: Value, source: Value, type: Value, attribute: Value, lower: Value) -> None:
    """For an argument of assumed rank. `lower` is 0 to keep the lower bounds, 1 for ones and 2 for zeros."""
    array = Descriptor(f, target).copy_of(Descriptor(f, source))
    array.head.attribute = attribute
    with f.if_(~is_null(type) & array.has_addendum):
        array.addendum.at("ptr").set(type)
        array.head.element_size = _DERIVED_TYPE.at(type).size
    with f.if_(lower != 0), array.dimensions() as (_, dimension):
        dimension.lower = (lower == 1).to("i64")
