"""Array elements whose kind is known only at run time, widened to `i64`, `double` or two of these."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from lowering.abi.fortran import Category
from lowering.runtime.code import Code, Value, routine
from lowering.runtime.library.descriptors import Descriptor, is_null
from lowering.runtime.library.failure import fail

Number: TypeAlias = tuple[Value, ...]
"""One value, or a real and an imaginary part."""

INTEGER_TYPES = {1: "i8", 2: "i16", 4: "i32", 8: "i64"}
REAL_TYPES = {4: "float", 8: "double"}


@routine("i64", "ptr i64")
def load_integer(f: Code, address: Value, size: Value) -> Value:
    for kind in (4, 8, 2):
        with f.if_(size == kind):
            f.return_(address.at(INTEGER_TYPES[kind]).get().to("i64"))
    return address.at("i8").get().to("i64")


@routine("void", "ptr i64 i64")
def store_integer(f: Code, address: Value, size: Value, value: Value) -> None:
    with f.switch(size) as case:
        for kind, type in INTEGER_TYPES.items():
            with case(kind):
                address.at(type).set(value.to(type))


@routine("double", "ptr i64")
def load_real(f: Code, address: Value, size: Value) -> Value:
    with f.if_(size == 4):
        f.return_(address.at("float").get().to("double"))
    return address.at("double").get()


@routine("void", "ptr i64 double")
def store_real(f: Code, address: Value, size: Value, value: Value) -> None:
    with f.if_(size == 4):
        address.at("float").set(value.to("float"))
        f.return_()
    address.at("double").set(value)


@routine("i1", "ptr i64", attributes=("noinline",))
def is_selected(f: Code, mask: Value, index: Value) -> Value:
    """An element of a logical array, which is true everywhere if it is absent."""
    f.return_if(is_null(mask), 1)
    array = Descriptor(f, mask)
    return load_integer(f, array.element(index), array.head.element_size) != 0


@dataclass(frozen=True)
class Domain:
    """The arithmetic of one category of types."""

    category: Category
    parts: tuple[str, ...]

    @property
    def name(self) -> str:
        return self.category.name.capitalize()

    def constant(self, f: Code, number: int | float) -> Number:
        return tuple(f.constant(0 if index else number, type) for index, type in enumerate(self.parts))

    def load(self, array: Descriptor, index: Value | int) -> Number:
        f, address, size = array.f, array.element(index), array.head.element_size
        if self is COMPLEX:
            return load_real(f, address, size >> 1), load_real(f, address + (size >> 1), size >> 1)
        if self is REAL:
            return (load_real(f, address, size),)
        value = load_integer(f, address, size)
        return ((value != 0).to("i64") if self is LOGICAL else value,)

    def load_from(self, source: "Domain", array: Descriptor, index: Value | int) -> Number:
        """An element of another domain, converted to this one."""
        first, *rest = source.load(array, index)
        return (first.to(self.parts[0]), *(rest or self.constant(array.f, 0)[1:]))

    def store(self, f: Code, address: Value, size: Value, number: Number) -> None:
        if self is COMPLEX:
            store_real(f, address, size >> 1, number[0])
            store_real(f, address + (size >> 1), size >> 1, number[1])
        else:
            (store_real if self is REAL else store_integer)(f, address, size, number[0])

    def add(self, a: Number, b: Number) -> Number:
        return tuple(x | y if self is LOGICAL else x + y for x, y in zip(a, b, strict=True))

    def multiply(self, a: Number, b: Number) -> Number:
        if self is COMPLEX:
            return a[0] * b[0] - a[1] * b[1], a[0] * b[1] + a[1] * b[0]
        return (a[0] * b[0],)


INTEGER = Domain(Category.INTEGER, ("i64",))
LOGICAL = Domain(Category.LOGICAL, ("i64",))
REAL = Domain(Category.REAL, ("double",))
COMPLEX = Domain(Category.COMPLEX, ("double", "double"))
CHARACTER = Domain(Category.CHARACTER, ())
"""Only for `dispatch`: strings are compared where they lie."""
NUMERIC = (INTEGER, REAL, COMPLEX)


class Accumulator:
    """A variable that holds a `Number`."""

    def __init__(self, f: Code, initial: Number) -> None:
        self.places = [f.variable(part) for part in initial]

    def get(self) -> Number:
        return tuple(place.get() for place in self.places)

    def set(self, number: Number) -> None:
        for place, part in zip(self.places, number, strict=True):
            place.set(part)


def dispatch(array: Descriptor, domains: Sequence[Domain], emit: Callable[[Domain], object]) -> None:
    """Emits a case for each of `domains`, and runs the one that `array` belongs to."""
    f = array.f
    is_handled = f.variable(0, "i1")
    for domain in domains:
        with f.if_(array.is_of(domain.category)):
            emit(domain)
            is_handled.set(1)
    with f.if_(~is_handled.get(), unlikely=True):
        fail(f, "this intrinsic is not supported for the type of its argument")


def kinds(domain: Domain) -> Iterator[tuple[int, str]]:
    """Each kind, with the type of its parts."""
    return iter((REAL_TYPES if domain in (REAL, COMPLEX) else INTEGER_TYPES).items())
