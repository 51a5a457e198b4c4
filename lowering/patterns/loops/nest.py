"""`omp.loop_nest`: a nest of loops as one sequence of logical iterations, numbered from 0."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import reduce
from typing import NamedTuple, Self

from mlir import ir

from lowering.mlir_ir.nodes import Region
from lowering.mlir_ir.types import Value
from lowering.patterns.loops.dimension import Dimension, Iteration
from lowering.patterns.loops.short_strides import in_short_strides
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.emitter import Int, constant_value
from lowering.rewrite.flow import Loop
from lowering.strategies.schedules import Span


class LoopNest(NamedTuple):
    """Only the first `collapsed` loops are shared out; each logical iteration runs the rest in full.

    The first loops may be tiled. What is then shared out are the loops over their tiles.
    """

    body: Region
    dimensions: tuple[Dimension, ...]
    collapsed: int
    trips: Int
    tile_sizes: tuple[int, ...]
    outer: tuple[Dimension, ...]
    """The loops of the nest or, if it is tiled, those over the first index of each tile."""

    @classmethod
    def of(cls, op: Construct, b: Builder) -> Self:
        bounds = list(
            zip(*map(op.values, ("loop_lower_bounds", "loop_upper_bounds", "loop_steps")), strict=True)
        )
        for lower, _, step in bounds:
            if not isinstance(lower.type, ir.IntegerType):
                raise op.error(f"a loop over {lower.type} must be converted to the llvm dialect first")
            if constant_value(step) == 0:
                raise op.error("a loop's step cannot be zero")
        inclusive = op.flag("loop_inclusive")
        dimensions = tuple(Dimension.between(b, low, high, step, inclusive) for low, high, step in bounds)
        sizes = tuple(op.items("tile_sizes"))
        if any(size < 1 for size in sizes):
            raise op.error("tile sizes must be positive")
        grid = (
            Dimension(b.types.i64, 0, n, b.ceil_udiv(d.trips, n))
            for d, n in zip(dimensions, sizes, strict=False)
        )
        outer = tuple(grid) or dimensions
        collapsed = min(op.integer("collapse_num_loops") or 1, len(outer))
        return cls(
            op.region,
            dimensions,
            collapsed,
            reduce(b.mul, (d.trips for d in outer[:collapsed])),
            sizes,
            outer,
        )

    @contextmanager
    def iterations(self, b: Builder, span: Span) -> Iterator[Iteration]:
        """Runs its body for each logical iteration in `span`."""
        shared = self.outer[: self.collapsed]
        if span.has_short_strides and span.stop is self.trips:
            with in_short_strides(b, shared, span) as iteration:
                yield iteration
        elif len(shared) == 1:
            with _count(b, shared[0], span) as (index, variable, loop):
                yield Iteration(index, [variable], loop)
        elif span.is_contiguous:
            with _in_runs(b, shared, span) as iteration:
                yield iteration
        else:
            with _by_carries(b, shared, span) as iteration:
                yield iteration

    @contextmanager
    def inner_loops(self, b: Builder, iteration: Iteration) -> Iterator[list[Value]]:
        """Runs its body for each trip of the loops that are not shared out, with all the variables."""
        with ExitStack() as loops:

            def enter(dimension: Dimension, span: Span | None = None) -> Value:
                return loops.enter_context(_count(b, dimension, span or Span(0, dimension.trips)))[1]

            variables = iteration.variables + [enter(dimension) for dimension in self.outer[self.collapsed :]]
            for index, size in enumerate(self.tile_sizes):
                dimension, start = self.dimensions[index], variables[index]
                stop = b.add(start, b.umin(size, b.sub(dimension.trips, start)))
                variables[index] = enter(dimension, Span(start, stop))
            yield variables + [enter(dimension) for dimension in self.dimensions[len(variables) :]]


@contextmanager
def _count(b: Builder, dimension: Dimension, span: Span) -> Iterator[tuple[Value, Value, Loop]]:
    """One loop over part of a dimension: its index, its variable, and the loop."""
    carried = (dimension.value_at(b, span.start),) if span.is_contiguous else ()
    with b.loop("omp.loop", span.start, *carried) as loop:
        index = loop.values[0]
        b.continue_if(loop, b.compare("ult", index, span.stop))
        variable = loop.values[1] if carried else dimension.value_at(b, index)
        yield index, variable, loop
        loop.next = [b.add(index, span.stride)]
        if carried:  # A variable that is known not to wrap lets LLVM widen it and vectorize the loop.
            loop.next.append(b.add_without_overflow(variable, b.resize(dimension.step, dimension.type)))


@contextmanager
def _in_runs(b: Builder, dimensions: Sequence[Dimension], span: Span) -> Iterator[Iteration]:
    """Divides once for each run of the innermost loop, which stays a plain loop that can be vectorized."""
    *outer, inner = dimensions
    with b.loop("omp.run", span.start) as runs:
        (number,) = runs.values
        b.continue_if(runs, b.compare("ult", number, span.stop))
        *indices, start = _indices(b, dimensions, number)
        variables = [dimension.value_at(b, index) for dimension, index in zip(outer, indices, strict=True)]
        length = b.umin(b.sub(inner.trips, start), b.sub(span.stop, number))
        row = b.sub(number, start)
        with _count(b, inner, Span(start, b.add(start, length))) as (index, variable, loop):
            yield Iteration(b.add(row, index), [*variables, variable], loop)
        runs.next = [b.add(number, length)]


@contextmanager
def _by_carries(b: Builder, dimensions: Sequence[Dimension], span: Span) -> Iterator[Iteration]:
    """Divides only before the loop. Each trip adds the stride to the indices digit by digit, with carries."""
    with b.if_(b.compare("ult", span.start, span.stop), "omp.loop.entered"):  # So no dimension is empty.
        first, digits = _indices(b, dimensions, span.start), _indices(b, dimensions, span.stride)
        initial = [dimension.value_at(b, index) for dimension, index in zip(dimensions, first, strict=True)]
        with b.loop("omp.loop", span.start, *first[1:], *initial) as loop:
            number, *indices = loop.values[: len(dimensions)]
            variables = loop.values[len(dimensions) :]
            b.continue_if(loop, b.compare("ult", number, span.stop))
            yield Iteration(number, list(variables), loop)
            moves: list[Int] = []
            carry: Int = 0
            for dimension, index, digit in zip(dimensions[:0:-1], indices[::-1], digits[:0:-1], strict=True):
                ahead = b.add(digit, carry)
                wraps = b.compare("uge", index, b.sub(dimension.trips, ahead))
                moves.insert(0, b.select(wraps, b.sub(ahead, dimension.trips), ahead))
                carry = b.widen(wraps, signed=False)
            loop.next = [b.add(number, span.stride), *map(b.add, indices, moves)]
            moves.insert(0, b.add(digits[0], carry))
            loop.next += (
                d.moved(b, v, move) for d, v, move in zip(dimensions, variables, moves, strict=True)
            )


def _indices(b: Builder, dimensions: Sequence[Dimension], number: Int) -> list[Int]:
    indices = []
    for dimension in reversed(dimensions[1:]):
        indices.append(b.urem(number, dimension.trips))
        number = b.udiv(number, dimension.trips)
    return [number, *reversed(indices)]
