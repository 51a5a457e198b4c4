"""Transfers of sections whose elements are not adjacent, such as a row of a matrix.

In place of its first address, the entry gets a record that describes the section. Our runtime reads that.
To libomptarget, a mapper gives the whole span for counting references, and each piece for moving data.
"""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

from lowering.abi import offload
from lowering.abi.offload import MapFlag
from lowering.mlir_ir.types import Value
from lowering.patterns.offload.components import begin_components, mapper_function, member_bits
from lowering.patterns.offload.entries import MOTION, Entry, has_flag, only_flags, with_flags, without_flags
from lowering.rewrite.builder import Builder
from lowering.rewrite.emitter import Int


class Passed(NamedTuple):
    """What the runtime gets for an entry, beside its base and size."""

    begin: Value
    flags: Int
    mapper: Value | None


def with_record(b: Builder, entry: Entry, condition: Int, mapper: Value, plain: Value) -> Passed:
    """Where the condition holds, the entry is a `SECTION` with `mapper`. Elsewhere its mapper is `plain`."""
    section = entry.section
    assert section is not None
    words = [b.to_bits(section.begin), section.element_size, len(section.runs)]
    for _, count, stride in section.runs:  # The order of the pieces is free, so all strides can be positive.
        words += count, b.smax(stride, b.sub(0, stride))
    record = b.spill_all([b.materialize(word) for word in words])
    return Passed(
        b.materialize(b.select(condition, record, section.begin)),
        with_flags(b, entry.flags, b.select(condition, int(MapFlag.SECTION), 0)),
        b.materialize(b.select(condition, mapper, plain)),
    )


def read_record(b: Builder, record: Value, rank: int) -> tuple[Value, Value, list[tuple[Value, Value]]]:
    """The first address, the size of an element, and each dimension's count and stride."""
    words = (b.load(b.gep(record, b.types.i64, index), b.types.i64) for index in range(3 + 2 * rank))
    start, element, _, *shape = words
    return b.from_bits(start, b.types.ptr), element, list(zip(shape[::2], shape[1::2], strict=True))


@contextmanager
def each_address(b: Builder, begin: Value, steps: Sequence[tuple[Int, Int]]) -> Iterator[Value]:
    with ExitStack() as loops:
        for trips, stride in reversed(steps):
            index = loops.enter_context(b.for_range(0, trips, name="omp.mapper.piece"))
            begin = b.gep(begin, b.types.i8, b.mul(index, stride))
        yield begin


def gap_mapper(b: Builder, rank: int) -> Value:
    return b.address_of(b.unit.shared(("gap mapper", rank), lambda: _define_mapper(b, rank)))


def _define_mapper(outer: Builder, rank: int) -> str:
    name = outer.unit.unique_name(f"omp.mapper.section{rank}")
    with mapper_function(outer, name) as b, b.exit_point("omp.mapper.end") as end:
        handle, base, record, size, flags, label = b.frame.parameters
        with b.if_(is_exact := has_flag(b, flags, MapFlag.EXACT_RUNTIME), "omp.mapper.exact"):
            b.run(offload.PUSH_MAPPER_COMPONENT, *b.frame.parameters)
        b.leave_if(is_exact, end)
        begin, element, shape = read_record(b, record, rank)
        member = member_bits(b, begin_components(b, handle))
        span = without_flags(b, flags, MOTION | MapFlag.SECTION)
        b.run(offload.PUSH_MAPPER_COMPONENT, handle, base, begin, size, span, label)
        moved = with_flags(b, only_flags(b, flags, int(MOTION | MapFlag.ALWAYS | MapFlag.HOLD)), member)
        # Leading dimensions without gaps make one piece.
        piece: Int = element
        is_dense: Int = True
        steps = []
        for count, stride in shape:
            is_dense = b.both(is_dense, b.compare("eq", stride, piece))
            piece = b.select(is_dense, b.mul(piece, count), piece)
            steps.append((b.select(is_dense, 1, count), stride))
        with each_address(b, begin, steps) as address:
            b.run(offload.PUSH_MAPPER_COMPONENT, handle, base, address, piece, moved, label)
    return name
