"""Intrinsics that reduce an array, as a whole or along a dimension, to values or to locations."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from sys import float_info

from lowering.abi import fortran
from lowering.abi.fortran import Category
from lowering.runtime.code import Code, Routine, Value, routine
from lowering.runtime.library.characters import compare_elements
from lowering.runtime.library.descriptors import Descriptor, checked_dimension
from lowering.runtime.library.numbers import (
    CHARACTER,
    COMPLEX,
    INTEGER,
    LOGICAL,
    NUMERIC,
    REAL,
    REAL_TYPES,
    Accumulator,
    Domain,
    Number,
    dispatch,
    is_selected,
    kinds,
    store_integer,
)

_ORDERED = (INTEGER, REAL, CHARACTER)
_LARGEST_FLOAT = float.fromhex("0x1.fffffep127")


@dataclass(frozen=True, eq=False)
class Line:
    """The indices of `count` elements."""

    start: Value | int
    step: Value | int
    count: Value

    def index(self, position: Value) -> Value:
        return position * self.step + self.start


@contextmanager
def lines_along(array: Descriptor, which: Value) -> Iterator[tuple[Value, Line]]:
    """Each line along one dimension, with its index in the array that lacks this dimension."""
    f = array.f
    inner, outer = f.variable(1, "i64"), f.variable(1, "i64")
    with array.dimensions() as (index, dimension):
        inner.set(inner.get() * (index < which).select(dimension.extent, 1))
        outer.set(outer.get() * (index > which).select(dimension.extent, 1))
    step, count = inner.get(), array.dimension(which).extent
    with f.for_range(0, step * outer.get()) as index:
        yield index, Line(index.urem(step) + index.udiv(step) * step * count, step, count)


def _allocate_without(result: Descriptor, array: Descriptor, which: Value, code: Value, size: Value) -> None:
    result.establish(code, size, array.rank - 1)
    with result.dimensions() as (index, dimension):
        dimension.assign(lower=1, extent=array.dimension(index + (index >= which).to("i64")).extent)
    result.allocate()


def _integer_code(kind: Value) -> Value:
    codes = fortran.TYPE_CODES[Category.INTEGER]
    return (kind == 8).select(codes[8], kind.to("i8").lshr(1) + codes[1])


def _is_better(value: Value, best: Value, largest: bool) -> Value:
    """A NaN is worse than any number."""
    return (value > best if largest else value < best) | ((best != best) & (value == value))


def _worst(array: Descriptor, domain: Domain, largest: bool) -> Value:
    size = array.head.element_size
    if domain is INTEGER:
        lowest = -1 << (size * 8 - 1)
        return lowest if largest else ~lowest
    huge = (size == 4).select(_LARGEST_FLOAT, float_info.max, "double")
    return -huge if largest else huge


@dataclass(frozen=True)
class _Reduction:
    name: str
    domains: tuple[Domain, ...]
    combine: Callable[[Domain, Number, Number], Number]
    identity: int | None
    """None for the extremes, which start from the first element."""

    def over(self, domain: Domain, array: Descriptor, line: Line, mask: Value | None) -> Number:
        f = array.f
        if self.identity is None:
            total = Accumulator(f, (_worst(array, domain, self.name == "Maxval"),))
        else:
            total = Accumulator(f, domain.constant(f, self.identity))
        is_first = f.variable(self.identity is None, "i1")
        with f.for_range(0, line.count) as position, f.if_(is_selected(f, mask, line.index(position))):
            value = domain.load(array, line.index(position))
            combined = self.combine(domain, total.get(), value)
            total.set(tuple(is_first.get().select(*pair) for pair in zip(value, combined, strict=True)))
            is_first.set(0)
        return total.get()

    def whole(self, f: Code, domain: Domain, pointer: Value, mask: Value | None) -> Number:
        array = Descriptor(f, pointer)
        return self.over(domain, array, Line(0, 1, array.count), mask)

    def along(
        self,
        f: Code,
        target: Value,
        pointer: Value,
        dim: Value,
        mask: Value | None,
        kind: Value | None = None,
    ) -> None:
        """The result has the type of the array, or is an integer of `kind`."""
        result, array = Descriptor(f, target), Descriptor(f, pointer)
        which = checked_dimension(array, dim)
        size = array.head.element_size if kind is None else kind.to("i64")
        _allocate_without(
            result, array, which, array.head.type if kind is None else _integer_code(kind), size
        )

        def reduce(domain: Domain) -> None:
            with lines_along(array, which) as (index, line):
                if domain is CHARACTER:
                    _store_extreme_text(result.element(index), array, line, self.name == "Maxval", mask)
                else:
                    domain.store(f, result.element(index), size, self.over(domain, array, line, mask))

        dispatch(array, (*self.domains, *[CHARACTER] * (self.identity is None)), reduce)


def _extreme_text(
    array: Descriptor, line: Line, largest: bool, mask: Value | None, back: Value | None
) -> Value:
    """The position on the line, counted from 1, or 0."""
    f = array.f
    found = f.variable(0, "i64")
    with f.for_range(0, line.count) as position, f.if_(is_selected(f, mask, line.index(position))):
        best = line.index((found.get() == 0).select(position, found.get() - 1))
        order = compare_elements(f, array.pointer, line.index(position), array.pointer, best)
        is_better = (found.get() == 0) | (order > 0 if largest else order < 0)
        with f.if_(is_better if back is None else is_better | (back & (order == 0))):
            found.set(position + 1)
    return found.get()


def _store_extreme_text(
    target: Value, array: Descriptor, line: Line, largest: bool, mask: Value | None
) -> None:
    f, size = array.f, array.head.element_size
    found = _extreme_text(array, line, largest, mask, None)
    f.fill(target, 0 if largest else -1, size)
    with f.if_(found != 0):
        f.copy(target, array.element(line.index(found - 1)), size)


def _extreme_text_entry(name: str, largest: bool) -> Routine:
    @routine("void", "ptr ptr ptr i32 ptr", name=name)
    def entry(f: Code, target: Value, pointer: Value, *rest: Value) -> None:
        result, array = Descriptor(f, target), Descriptor(f, pointer)
        result.establish(array.head.type, array.head.element_size, 0)
        result.allocate()
        _store_extreme_text(result.head.base, array, Line(0, 1, array.count), largest, rest[-1])

    return entry


def _extreme(largest: bool) -> Callable[[Domain, Number, Number], Number]:
    return lambda _, best, value: (_is_better(value[0], best[0], largest).select(value[0], best[0]),)


_NUMERIC_REDUCTIONS = (
    _Reduction("Sum", NUMERIC, Domain.add, 0),
    _Reduction("Product", NUMERIC, Domain.multiply, 1),
    _Reduction("Maxval", (INTEGER, REAL), _extreme(True), None),
    _Reduction("Minval", (INTEGER, REAL), _extreme(False), None),
    _Reduction("IAll", (INTEGER,), lambda _, a, b: (a[0] & b[0],), -1),
    _Reduction("IAny", (INTEGER,), lambda _, a, b: (a[0] | b[0],), 0),
    _Reduction("IParity", (INTEGER,), lambda _, a, b: (a[0] ^ b[0],), 0),
)
_LOGICAL_REDUCTIONS = (
    _Reduction("All", (LOGICAL,), Domain.multiply, 1),
    _Reduction("Any", (LOGICAL,), Domain.add, 0),
    _Reduction("Parity", (LOGICAL,), lambda _, a, b: (a[0] ^ b[0],), 0),
)
_COUNT = _Reduction("Count", (LOGICAL,), lambda _, a, b: (a[0] + b[0],), 0)


def _of_kind(reduction: _Reduction, domain: Domain, kind: int, type: str) -> Routine:
    def scalar(f: Code, pointer: Value, *rest: Value) -> Value:
        return reduction.whole(f, domain, pointer, rest[-1])[0].to(type)

    def in_memory(f: Code, target: Value, pointer: Value, *rest: Value) -> None:
        for index, part in enumerate(reduction.whole(f, domain, pointer, rest[-1])):
            target.at(type, index).set(part.to(type))

    if domain is COMPLEX:
        name = f"_FortranACpp{reduction.name}Complex{kind}"
        return routine("void", "ptr ptr ptr i32 i32 ptr", name=name)(in_memory)
    name = f"_FortranA{reduction.name}{domain.name if len(reduction.domains) > 1 else ''}{kind}"
    return routine(type, "ptr ptr i32 i32 ptr", name=name)(scalar)


def _numeric_entries(reduction: _Reduction) -> Iterator[Routine]:
    for domain in reduction.domains:
        yield from (_of_kind(reduction, domain, *kind) for kind in kinds(domain))
    yield routine("void", "ptr ptr i32 ptr i32 ptr", name=f"_FortranA{reduction.name}Dim")(
        lambda f, target, pointer, dim, *rest: reduction.along(f, target, pointer, dim, rest[-1])
    )


def _logical_entries(reduction: _Reduction) -> Iterator[Routine]:
    yield routine("i1", "ptr ptr i32 i32", name=f"_FortranA{reduction.name}")(
        lambda f, pointer, *_: reduction.whole(f, LOGICAL, pointer, None)[0] != 0
    )
    yield routine("void", "ptr ptr i32 ptr i32", name=f"_FortranA{reduction.name}Dim")(
        lambda f, target, pointer, dim, *_: reduction.along(f, target, pointer, dim, None)
    )


@routine("i64", "ptr ptr i32 i32", name="_FortranACount")
def count(f: Code, pointer: Value, *_: Value) -> Value:
    return _COUNT.whole(f, LOGICAL, pointer, None)[0]


@routine("void", "ptr ptr i32 i32 ptr i32", name="_FortranACountDim")
def count_along(f: Code, target: Value, pointer: Value, dim: Value, kind: Value, *_: Value) -> None:
    _COUNT.along(f, target, pointer, dim, None, kind)


def _norm(array: Descriptor, line: Line) -> Value:
    """Scales by the largest magnitude, so that no square overflows."""
    f = array.f
    largest, total = f.variable(0, "double"), f.variable(0, "double")
    with f.for_range(0, line.count) as position:
        (value,) = REAL.load(array, line.index(position))
        largest.set(value.max(-value).max(largest.get()))
    scale = ((largest.get() > 1e150) | (largest.get() < 1e-150)) & (largest.get() > 0)
    unit = scale.select(largest.get().min(float_info.max), 1)
    with f.for_range(0, line.count) as position:
        scaled = REAL.load(array, line.index(position))[0] / unit
        total.add(scaled * scaled)
    return f.call_named("llvm.sqrt.f64", "double", total.get()) * unit


def _norm_entry(kind: int, type: str) -> Routine:
    @routine(type, "ptr ptr i32 i32", name=f"_FortranANorm2_{kind}")
    def entry(f: Code, pointer: Value, *_: Value) -> Value:
        array = Descriptor(f, pointer)
        return _norm(array, Line(0, 1, array.count)).to(type)

    return entry


@routine("void", "ptr ptr i32 ptr i32", name="_FortranANorm2Dim")
def norm_along(f: Code, target: Value, pointer: Value, dim: Value, *_: Value) -> None:
    result, array = Descriptor(f, target), Descriptor(f, pointer)
    which, size = checked_dimension(array, dim), array.head.element_size
    _allocate_without(result, array, which, array.head.type, size)
    with lines_along(array, which) as (index, line):
        REAL.store(f, result.element(index), size, (_norm(array, line),))


_Search = Callable[[Domain, Descriptor, Line], Value]
"""Gives a position on the line, counted from 1, or 0."""


def _seek_extreme(largest: bool, mask: Value, back: Value) -> _Search:
    def search(domain: Domain, array: Descriptor, line: Line) -> Value:
        if domain is CHARACTER:
            return _extreme_text(array, line, largest, mask, back)
        f = array.f
        found, best = f.variable(0, "i64"), f.variable(0, domain.parts[0])
        with f.for_range(0, line.count) as position, f.if_(is_selected(f, mask, line.index(position))):
            (value,) = domain.load(array, line.index(position))
            with f.if_(
                (found.get() == 0) | _is_better(value, best.get(), largest) | (back & (value == best.get()))
            ):
                found.set(position + 1)
                best.set(value)
        return found.get()

    return search


def _seek_value(f: Code, target: Value, mask: Value, back: Value) -> _Search:
    wanted = Descriptor(f, target)

    def search(domain: Domain, array: Descriptor, line: Line) -> Value:
        found = f.variable(0, "i64")
        if domain is CHARACTER:
            with f.for_range(0, line.count) as position, f.if_(is_selected(f, mask, line.index(position))):
                is_equal = compare_elements(f, array.pointer, line.index(position), target, 0) == 0
                with f.if_(is_equal & (back | (found.get() == 0))):
                    found.set(position + 1)
            return found.get()

        def compare(theirs: Domain) -> None:
            common = max(domain, theirs, key=lambda d: d.category)
            value = common.load_from(theirs, wanted, 0)
            with f.for_range(0, line.count) as position, f.if_(is_selected(f, mask, line.index(position))):
                element = common.load_from(domain, array, line.index(position))
                is_equal = (element[0] == value[0]) & (element[-1] == value[-1])
                with f.if_(is_equal & (back | (found.get() == 0))):
                    found.set(position + 1)

        dispatch(wanted, (LOGICAL,) if domain is LOGICAL else NUMERIC, compare)
        return found.get()

    return search


def _locate(
    f: Code, target: Value, pointer: Value, kind: Value, search: _Search, domains: tuple[Domain, ...]
) -> None:
    result, array, size = Descriptor(f, target), Descriptor(f, pointer), kind.to("i64")
    result.establish(_integer_code(kind), size, 1)
    result.set_extents(array.rank)
    result.allocate()
    found = f.variable(0, "i64")
    dispatch(array, domains, lambda domain: found.set(search(domain, array, Line(0, 1, array.count))))
    rest = f.variable(found.get() - 1)
    with array.dimensions() as (index, dimension):
        extent = dimension.extent.max(1)
        subscript = (found.get() == 0).select(0, rest.get().urem(extent) + 1)
        store_integer(f, result.element(index), size, subscript)
        rest.set(rest.get().udiv(extent))


def _locate_along(
    f: Code,
    target: Value,
    pointer: Value,
    kind: Value,
    dim: Value,
    search: _Search,
    domains: tuple[Domain, ...],
) -> None:
    result, array, size = Descriptor(f, target), Descriptor(f, pointer), kind.to("i64")
    which = checked_dimension(array, dim)
    _allocate_without(result, array, which, _integer_code(kind), size)

    def locate(domain: Domain) -> None:
        with lines_along(array, which) as (index, line):
            store_integer(f, result.element(index), size, search(domain, array, line))

    dispatch(array, domains, locate)


def _location_entries(name: str, largest: bool) -> Iterator[Routine]:
    def whole(f: Code, target: Value, pointer: Value, kind: Value, *rest: Value) -> None:
        _locate(f, target, pointer, kind, _seek_extreme(largest, *rest[-2:]), _ORDERED)

    def along(f: Code, target: Value, pointer: Value, kind: Value, dim: Value, *rest: Value) -> None:
        _locate_along(f, target, pointer, kind, dim, _seek_extreme(largest, *rest[-2:]), _ORDERED)

    for domain in (INTEGER, REAL):
        for kind, _ in kinds(domain):
            yield routine("void", "ptr ptr i32 ptr i32 ptr i1", name=f"{name}{domain.name}{kind}")(whole)
    yield routine("void", "ptr ptr i32 ptr i32 ptr i1", name=f"{name}Character")(whole)
    yield routine("void", "ptr ptr i32 i32 ptr i32 ptr i1", name=f"{name}Dim")(along)


@routine("void", "ptr ptr ptr i32 ptr i32 ptr i1", name="_FortranAFindloc")
def find(f: Code, target: Value, pointer: Value, value: Value, kind: Value, *rest: Value) -> None:
    _locate(f, target, pointer, kind, _seek_value(f, value, *rest[-2:]), (*NUMERIC, LOGICAL, CHARACTER))


@routine("void", "ptr ptr ptr i32 i32 ptr i32 ptr i1", name="_FortranAFindlocDim")
def find_along(
    f: Code, target: Value, pointer: Value, value: Value, kind: Value, dim: Value, *rest: Value
) -> None:
    _locate_along(
        f, target, pointer, kind, dim, _seek_value(f, value, *rest[-2:]), (*NUMERIC, LOGICAL, CHARACTER)
    )


ENTRIES = (
    *(entry for reduction in _NUMERIC_REDUCTIONS for entry in _numeric_entries(reduction)),
    *(entry for reduction in _LOGICAL_REDUCTIONS for entry in _logical_entries(reduction)),
    *(_norm_entry(kind, type) for kind, type in REAL_TYPES.items()),
    _extreme_text_entry("_FortranAMaxvalCharacter", True),
    _extreme_text_entry("_FortranAMinvalCharacter", False),
    *_location_entries("_FortranAMaxloc", True),
    *_location_entries("_FortranAMinloc", False),
)
