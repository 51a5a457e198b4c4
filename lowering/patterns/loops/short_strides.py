"""Going through a nest as a GPU's threads do, with 32-bit indices where the loops' types allow.

An operation on 64 bits takes a GPU two to five instructions, and a division about a hundred.
"""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import reduce

from mlir import ir

from lowering.mlir_ir.types import Value
from lowering.patterns.loops.dimension import Dimension, Iteration
from lowering.rewrite.builder import Builder
from lowering.rewrite.emitter import Int
from lowering.strategies.schedules import SHORT_STRIDE, Span


def in_short_strides(
    b: Builder, dimensions: Sequence[Dimension], span: Span
) -> AbstractContextManager[Iteration]:
    """For a span that has short strides, and stops at the end of the nest."""
    return _alone(b, dimensions[0], span) if len(dimensions) == 1 else _collapsed(b, dimensions, span)


@contextmanager
def _alone(b: Builder, dimension: Dimension, span: Span) -> Iterator[Iteration]:
    type = _index_type(b, dimension)
    start, stride, trips = b.resize(span.start, type), b.resize(span.stride, type), _trips(b, dimension)
    if dimension.difference is None:
        is_entered = b.compare("ult", span.start, dimension.trips)
    else:
        is_entered = b.compare("slt", span.start, dimension.difference)
    with b.loop("omp.loop", start, b.materialize(is_entered, b.types.i1)) as loop:
        index, goes_on = loop.values
        b.continue_if(loop, goes_on)
        yield Iteration(b.widen(index, signed=False), [_variable(b, dimension, index)], loop)
        following = b.add(index, stride)
        if _has_room(dimension):
            loop.next = [following, b.compare("ult", following, trips)]
        else:
            loop.next = [following, b.compare("uge", b.sub(b.sub(trips, 1), index), stride)]


@contextmanager
def _collapsed(b: Builder, dimensions: Sequence[Dimension], span: Span) -> Iterator[Iteration]:
    """Each trip adds the stride to the innermost index, and passes on what overflows.

    No sum that is divided exceeds 32 bits, however many iterations there are.
    """
    start, stride = (b.resize(part, b.types.i32) for part in (span.start, span.stride))
    zeros = [b.constant(0, _index_type(b, dimension)) for dimension in dimensions]
    # LLVM would peel off a trip for steps that change after the first, so the index takes them in if it can.
    has_room = _has_room(dimensions[-1])
    initial = (b.constant(0, start.type), *zeros[:-1], start) if has_room else (start, *zeros)
    total = reduce(b.mul, (_count(b, dimension) for dimension in dimensions))
    tests = [b.compare("sgt", d.difference, 0) for d in dimensions if d.difference is not None]
    is_entered = reduce(b.both, tests, b.compare("ult", span.start, total))
    with b.loop("omp.loop", span.start, b.materialize(is_entered, b.types.i1), *initial) as loop:
        number, goes_on, steps, outermost, *inner = loop.values
        b.continue_if(loop, goes_on)
        indices: list[Int] = []
        for dimension, before in zip(dimensions[:0:-1], inner[::-1], strict=True):
            index, steps = _advanced(b, dimension, before, steps)
            indices.insert(0, index)
        indices.insert(0, b.add(outermost, b.resize(steps, outermost.type, signed=False)))
        if dimensions[0].most_trips <= 2**31:  # Tells LLVM that it has no sign, which is cheaper to multiply.
            indices[0] = b.urem(indices[0], 2**31)
        yield Iteration(number, [_variable(b, *pair) for pair in zip(dimensions, indices, strict=True)], loop)
        following = b.add(number, span.stride)
        carried = (0, *indices[:-1], b.add(indices[-1], stride)) if has_room else (stride, *indices)
        loop.next = [following, b.compare("ult", following, total), *carried]


def _advanced(b: Builder, dimension: Dimension, index: Value, steps: Value) -> tuple[Int, Value]:
    """The index so many steps later, and how often it has started again. Neither count is a long stride."""
    trips, word, steps = _trips(b, dimension), b.types.i32, b.resize(steps, index.type, signed=False)
    ahead = b.add(index, steps)
    if _has_room(dimension):
        return b.urem(ahead, trips), b.materialize(b.udiv(ahead, trips))
    last = b.sub(trips, 1)
    wraps = b.compare("ugt", steps, b.sub(last, index))
    beyond = b.resize(b.sub(ahead, trips), word)  # Less than `steps`, where it is used.
    divisor = b.add(b.resize(b.umin(last, SHORT_STRIDE), word), 1)
    again = b.resize(b.urem(beyond, divisor), index.type, signed=False)
    return b.select(wraps, again, ahead), b.materialize(b.select(wraps, b.add(b.udiv(beyond, divisor), 1), 0))


def _variable(b: Builder, dimension: Dimension, index: Int) -> Value:
    value = dimension.value_at(b, b.widen(index, signed=False))
    first, step = dimension.first, dimension.step
    if not (isinstance(first, int) and isinstance(step, int) and first * step < 0):
        return value
    # This sum may wrap. LLVM would merge it with the `+ 1` of a subscript, and forget that that cannot.
    return b.compute(
        "llvm.intr.smax" if step > 0 else "llvm.intr.smin", value.type, value, b.constant(first, value.type)
    )


def _has_room(dimension: Dimension) -> bool:
    """Whether an index plus a short stride fits in 32 bits."""
    return dimension.most_trips <= 2**32 - SHORT_STRIDE


def _index_type(b: Builder, dimension: Dimension) -> ir.Type:
    return b.types.i32 if dimension.most_trips <= 2**32 else b.types.i64


def _trips(b: Builder, dimension: Dimension) -> Value:
    """Of a loop that is not empty, in the type of its index. 2**32 wraps to 0."""
    trips = dimension.trips if dimension.difference is None else dimension.difference
    return b.resize(trips, _index_type(b, dimension))


def _count(b: Builder, dimension: Dimension) -> Int:
    """The same in 64 bits."""
    if dimension.most_trips < 2**32:
        return b.widen(_trips(b, dimension), signed=False)
    return dimension.trips if dimension.difference is None else dimension.difference
