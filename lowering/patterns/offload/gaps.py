"""Transfers of sections whose elements are not adjacent, such as a row of a matrix.

The entry gets a mapper, and in place of its first address a record that describes the section. The
mapper gives the runtime the whole span for counting references, and each piece for moving data.
"""

from contextlib import ExitStack

from lowering.abi import offload
from lowering.abi.offload import MapFlag
from lowering.patterns.offload.entries import MOTION, only_flags, with_flags, without_flags
from lowering.patterns.offload.mappers import begin_components, mapper_function, member_bits
from lowering.patterns.offload.sections import Section
from lowering.rewrite.builder import Builder
from lowering.rewrite.emitter import Int
from lowering.rewrite.types import Value


def skipping_gaps(b: Builder, section: Section) -> tuple[Value, Value | None]:
    """The first address and the mapper for the section's entry."""
    has_gaps = section.has_gaps(b)
    if isinstance(has_gaps, int) and not has_gaps:
        return section.begin, None
    words = [b.to_bits(section.begin), section.element_size]
    for _, count, stride in section.runs:  # The order of the pieces is free, so all strides can be positive.
        words += count, b.smax(stride, b.sub(0, stride))
    record = b.alloca(b.types.array(len(words), b.types.i64))
    for index, word in enumerate(words):
        b.store(b.materialize(word), b.gep(record, b.types.i64, index))
    rank = len(section.runs)
    mapper = b.address_of(b.unit.shared(("gap mapper", rank), lambda: _define_mapper(b, rank)))
    begin, chosen = b.select(has_gaps, record, section.begin), b.select(has_gaps, mapper, b.zero())
    return b.materialize(begin), b.materialize(chosen)


def _define_mapper(outer: Builder, rank: int) -> str:
    name = outer.unit.unique_name(f"omp.mapper.section{rank}")
    with mapper_function(outer, name) as b:
        handle, base, record, size, flags, label = b.frame.parameters
        start, element, *shape = (
            b.load(b.gep(record, b.types.i64, i), b.types.i64) for i in range(2 + 2 * rank)
        )
        begin, member = b.from_bits(start, b.types.ptr), member_bits(b, begin_components(b, handle))
        b.run(
            offload.PUSH_MAPPER_COMPONENT, handle, base, begin, size, without_flags(b, flags, MOTION), label
        )
        moved = with_flags(b, only_flags(b, flags, int(MOTION | MapFlag.ALWAYS | MapFlag.HOLD)), member)
        # Leading dimensions without gaps make one piece.
        piece: Int = element
        is_dense: Int = True
        steps = []
        for count, stride in zip(shape[::2], shape[1::2], strict=True):
            is_dense = b.both(is_dense, b.compare("eq", stride, piece))
            piece = b.select(is_dense, b.mul(piece, count), piece)
            steps.append((b.select(is_dense, 1, count), stride))
        with ExitStack() as loops:
            for trips, stride in reversed(steps):
                index = loops.enter_context(b.for_range(0, trips, name="omp.mapper.piece"))
                begin = b.gep(begin, b.types.i8, b.mul(index, stride))
            b.run(offload.PUSH_MAPPER_COMPONENT, handle, base, begin, piece, moved, label)
    return name
