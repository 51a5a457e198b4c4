"""`dot_product` and `matmul`."""

from collections.abc import Callable, Iterator
from itertools import product

from lowering.abi import fortran
from lowering.runtime.code import Code, Routine, Value, routine
from lowering.runtime.library.descriptors import Descriptor
from lowering.runtime.library.failure import fail_if
from lowering.runtime.library.numbers import (
    COMPLEX,
    INTEGER,
    LOGICAL,
    NUMERIC,
    Accumulator,
    Domain,
    Number,
    dispatch,
    kinds,
)


def _sum(f: Code, domain: Domain, count: Value, term: Callable[[Value], Number]) -> Number:
    total = Accumulator(f, domain.constant(f, 0))
    with f.for_range(0, count) as index:
        total.set(domain.add(total.get(), term(index)))
    return total.get()


def _dot(f: Code, domain: Domain, left: Value, right: Value) -> Number:
    x, y = Descriptor(f, left), Descriptor(f, right)
    fail_if(f, x.count != y.count, "the arguments of dot_product differ in size")
    narrower = (LOGICAL,) if domain is LOGICAL else NUMERIC[: NUMERIC.index(domain) + 1]

    def load(array: Descriptor, index: Value) -> Number:
        value = Accumulator(f, domain.constant(f, 0))
        dispatch(array, narrower, lambda own: value.set(domain.load_from(own, array, index)))
        return value.get()

    def term(index: Value) -> Number:
        first = load(x, index)
        return domain.multiply((first[0], -first[1]) if domain is COMPLEX else first, load(y, index))

    return _sum(f, domain, x.count, term)


def _dot_entry(domain: Domain, kind: int, type: str) -> Routine:
    def in_memory(f: Code, target: Value, left: Value, right: Value, *_: Value) -> None:
        for index, part in enumerate(_dot(f, domain, left, right)):
            target.at(type, index).set(part.to(type))

    if domain is COMPLEX:
        return routine("void", "ptr ptr ptr ptr i32", name=f"_FortranACppDotProductComplex{kind}")(in_memory)
    return routine(type, "ptr ptr ptr i32", name=f"_FortranADotProduct{domain.name}{kind or ''}")(
        lambda f, left, right, *_: _dot(f, domain, left, right)[0].to(type)
    )


def _matmul_entry(first: tuple[Domain, int], second: tuple[Domain, int], transposed: bool) -> Routine:
    domain = max(first[0], second[0], key=lambda d: d.category)
    kind = max(kind for own, kind in (first, second) if own is not INTEGER or domain is INTEGER)
    types = "".join(f"{own.name}{kind}" for own, kind in (first, second))

    @routine("void", "ptr ptr ptr ptr i32", name=f"_FortranAMatmul{'Transpose' * transposed}{types}")
    def entry(f: Code, target: Value, left: Value, right: Value, *_: Value) -> None:
        result, x, y = Descriptor(f, target), Descriptor(f, left), Descriptor(f, right)
        inner = y.dimension(0).extent
        fail_if(f, x.dimension(0 if transposed else x.rank - 1).extent != inner, "matmul's shapes differ")
        rows = (x.rank == 1).select(1, x.dimension(x.rank - 1 if transposed else 0).extent)
        columns = (y.rank == 1).select(1, y.dimension(y.rank - 1).extent)
        size = f.constant(kind * len(domain.parts), "i64")
        result.establish(fortran.TYPE_CODES[domain.category][kind], size, x.rank + y.rank - 2)
        result.set_extents(rows * columns)
        with f.if_(result.rank == 2):
            result.set_extents(rows, columns)
        result.allocate()
        with f.for_range(0, columns) as j, f.for_range(0, rows) as i:

            def term(k: Value) -> Number:
                factor = domain.load_from(first[0], x, k + i * inner if transposed else i + k * rows)
                return domain.multiply(factor, domain.load_from(second[0], y, k + j * inner))

            domain.store(f, result.head.base + (i + j * rows) * size, size, _sum(f, domain, inner, term))

    return entry


def _entries() -> Iterator[Routine]:
    yield _dot_entry(LOGICAL, 0, "i1")
    yield from (_dot_entry(domain, *kind) for domain in NUMERIC for kind in kinds(domain))
    for domains in (NUMERIC, (LOGICAL,)):
        types = [(domain, kind) for domain in domains for kind, _ in kinds(domain)]
        yield from (_matmul_entry(*case) for case in product(types, types, (False, True)))


ENTRIES = tuple(_entries())
