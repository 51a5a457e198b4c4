"""Intrinsics that move the elements of an array of any type into a new one."""

from lowering.abi.common import FREE
from lowering.abi.fortran import Category
from lowering.runtime.code import Code, Value, routine
from lowering.runtime.library import derived
from lowering.runtime.library.assignment import duplicate
from lowering.runtime.library.descriptors import Descriptor, checked_dimension, copy_bytes, is_null
from lowering.runtime.library.failure import fail_if
from lowering.runtime.library.numbers import INTEGER, is_selected
from lowering.runtime.library.reductions import count, lines_along


def _put(result: Descriptor, index: Value, source: Value) -> None:
    copy_bytes(result.f, result.element(index), source, result.head.element_size)


def _allocated(f: Code, target: Value, typed: Descriptor, shaped: Descriptor) -> Descriptor:
    result = Descriptor(f, target)
    result.establish_like(typed, shaped.rank)
    result.take_extents(shaped)
    result.allocate()
    return result


@routine("void", "ptr ptr ptr i32", name="_FortranATranspose")
def transpose(f: Code, target: Value, source: Value, *_: Value) -> None:
    result, matrix = Descriptor(f, target), Descriptor(f, source)
    rows, columns = matrix.dimension(0).extent, matrix.dimension(1).extent
    result.establish_like(matrix, 2)
    result.set_extents(columns, rows)
    result.allocate()
    with f.for_range(0, rows) as i, f.for_range(0, columns) as j:
        _put(result, j + i * columns, matrix.element(i + j * rows))
    derived.deepen(f, result)


@routine("void", "ptr ptr ptr ptr ptr ptr i32", name="_FortranAReshape")
def reshape(f: Code, target: Value, source: Value, shape: Value, pad: Value, order: Value, *_: Value) -> None:
    result, values, extents = Descriptor(f, target), Descriptor(f, source), Descriptor(f, shape)
    result.establish_like(values, extents.count)
    with result.dimensions() as (index, dimension):
        dimension.assign(lower=1, extent=INTEGER.load(extents, index)[0])
        fail_if(f, dimension.extent < 0, "reshape is given a negative extent")
    result.allocate()
    permuted = Descriptor.local(f).copy_of(result)
    with f.if_(~is_null(order)), permuted.dimensions() as (index, dimension):
        chosen = result.dimension(checked_dimension(result, INTEGER.load(Descriptor(f, order), index)[0]))
        dimension.assign(extent=chosen.extent, stride=chosen.stride)
    given, wanted = values.count, result.count
    with f.for_range(0, given.min(wanted)) as index:
        _put(permuted, index, values.element(index))
    with f.if_(wanted > given):
        padding = Descriptor(f, pad)
        fail_if(f, is_null(pad), "reshape is given too few elements")
        fail_if(f, padding.count == 0, "reshape is given too few elements")
        with f.for_range(given, wanted) as index:
            _put(permuted, index, padding.element((index - given).urem(padding.count)))
    derived.deepen(f, result)


@routine("void", "ptr ptr i32 i64 ptr i32", name="_FortranASpread")
def spread(f: Code, target: Value, source: Value, dim: Value, copies: Value, *_: Value) -> None:
    result, values = Descriptor(f, target), Descriptor(f, source)
    result.establish_like(values, values.rank + 1)
    which = checked_dimension(result, dim)
    with values.dimensions() as (index, dimension):
        result.dimension(index + (index >= which).to("i64")).assign(lower=1, extent=dimension.extent)
    result.dimension(which).assign(lower=1, extent=copies.max(0))
    result.allocate()
    with lines_along(result, which) as (index, line), f.for_range(0, line.count) as position:
        _put(result, line.index(position), values.element(index))
    derived.deepen(f, result)


@routine("void", "ptr ptr ptr i64 ptr i1 i32")
def shift(
    f: Code, target: Value, source: Value, shifts: Value, by: Value, boundary: Value, wraps: Value, dim: Value
) -> None:
    """Shifts by the array `shifts`, or without it by `by`."""
    values = Descriptor(f, source)
    result = _allocated(f, target, values, values)
    with lines_along(values, checked_dimension(values, dim)) as (index, line):
        amount = f.variable(by)
        with f.if_(~is_null(shifts)):
            amount.set(INTEGER.load(Descriptor(f, shifts), index)[0])
        with f.for_range(0, line.count) as position:
            moved, place = position + amount.get(), line.index(position)
            moved = wraps.select((moved % line.count + line.count) % line.count, moved)
            with f.if_else(moved.ult(line.count)) as (inside, outside):
                with inside:
                    _put(result, place, values.element(line.index(moved)))
                with outside:
                    _put_boundary(f, result, place, boundary, index)
    derived.deepen(f, result)


def _put_boundary(f: Code, result: Descriptor, place: Value, boundary: Value, index: Value) -> None:
    with f.if_else(is_null(boundary)) as (absent, present):
        with absent:
            blank = result.is_of(Category.CHARACTER).select(ord(" "), 0, "i8")
            f.fill(result.element(place), blank, result.head.element_size)
        with present:
            _put(result, place, Descriptor(f, boundary).element(index))


@routine("void", "ptr ptr ptr i32 ptr i32", name="_FortranACshift")
def rotate(f: Code, target: Value, source: Value, shifts: Value, dim: Value, *_: Value) -> None:
    shift(f, target, source, shifts, 0, None, 1, dim)


@routine("void", "ptr ptr i64 ptr i32", name="_FortranACshiftVector")
def rotate_vector(f: Code, target: Value, source: Value, by: Value, *_: Value) -> None:
    shift(f, target, source, None, by, None, 1, 1)


@routine("void", "ptr ptr ptr ptr i32 ptr i32", name="_FortranAEoshift")
def shift_off(f: Code, target: Value, source: Value, shifts: Value, boundary: Value, *rest: Value) -> None:
    shift(f, target, source, shifts, 0, boundary, 0, rest[0])


@routine("void", "ptr ptr i64 ptr ptr i32", name="_FortranAEoshiftVector")
def shift_vector_off(f: Code, target: Value, source: Value, by: Value, boundary: Value, *_: Value) -> None:
    shift(f, target, source, None, by, boundary, 0, 1)


@routine("void", "ptr ptr ptr ptr ptr i32", name="_FortranAPack")
def pack(f: Code, target: Value, source: Value, mask: Value, vector: Value, *_: Value) -> None:
    result, values, rest = Descriptor(f, target), Descriptor(f, source), Descriptor(f, vector)
    chosen = count(f, mask, None, 0, 0) * (Descriptor(f, mask).rank == 0).select(values.count, 1)
    result.establish_like(values, 1)
    result.set_extents(chosen)
    with f.if_(~is_null(vector)):
        fail_if(f, rest.count < chosen, "the vector of pack is too short")
        result.set_extents(rest.count)
    result.allocate()
    filled = f.variable(0, "i64")
    with f.for_range(0, values.count) as index, f.if_(is_selected(f, mask, index)):
        _put(result, filled.add(1) - 1, values.element(index))
    with f.for_range(chosen, result.count) as index:
        _put(result, index, rest.element(index))
    derived.deepen(f, result)


@routine("void", "ptr ptr ptr ptr ptr i32", name="_FortranAUnpack")
def unpack(f: Code, target: Value, vector: Value, mask: Value, field: Value, *_: Value) -> None:
    values, others = Descriptor(f, vector), Descriptor(f, field)
    result, used = _allocated(f, target, values, Descriptor(f, mask)), f.variable(0, "i64")
    fail_if(f, values.count < count(f, mask, None, 0, 0), "the vector of unpack is too short")
    with f.for_range(0, result.count) as index:
        is_taken = is_selected(f, mask, index)
        _put(result, index, is_taken.select(values.element(used.get()), others.element(index)))
        used.add(is_taken.to("i64"))
    derived.deepen(f, result)


@routine("void", "ptr ptr ptr ptr i32 i64", name="_FortranATransferSize")
def transfer_sized(f: Code, target: Value, source: Value, mold: Value, *rest: Value) -> None:
    result = Descriptor(f, target)
    result.establish_like(Descriptor(f, mold), 1)
    result.set_extents(rest[-1].max(0))
    _reinterpret(f, result, source)


@routine("void", "ptr ptr ptr ptr i32", name="_FortranATransfer")
def transfer(f: Code, target: Value, source: Value, mold: Value, *_: Value) -> None:
    result, values, model = Descriptor(f, target), Descriptor(f, source), Descriptor(f, mold)
    result.establish_like(model, model.rank.min(1))
    with f.if_(model.rank > 0):
        size = model.head.element_size.max(1)
        result.set_extents((values.count * values.head.element_size + size - 1).udiv(size))
    _reinterpret(f, result, source)


def _reinterpret(f: Code, result: Descriptor, source: Value) -> None:
    result.allocate()
    values = Descriptor.local(f)
    duplicate(f, values.pointer, source)
    size = (values.count * values.head.element_size).min(result.count * result.head.element_size)
    copy_bytes(f, result.head.base, values.head.base, size)
    f.call(FREE, values.head.base)
