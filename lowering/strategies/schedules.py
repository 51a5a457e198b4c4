"""Dividing iterations among threads or teams by arithmetic alone."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from lowering.rewrite.builder import Builder
from lowering.rewrite.emitter import Int

SHORT_STRIDE = 1 << 30


class Span(NamedTuple):
    """The logical iterations `start`, `start + stride`, ... below `stop`, as unsigned `i64`."""

    start: Int
    stop: Int
    stride: Int = 1
    has_short_strides: bool = False
    """Neither `start` nor `stride` exceeds `SHORT_STRIDE`."""

    @property
    def is_contiguous(self) -> bool:
        return isinstance(self.stride, int) and self.stride == 1


class Binding(NamedTuple):
    """How a loop lies in the parallel region whose team shares it."""

    forker: Builder
    """Where the team is about to be forked."""
    number: int
    """Tells it from the region's other loops."""
    repeats: bool
    """The team may run the loop again, but only after a barrier."""


class Schedule(NamedTuple):
    """How a worksharing loop is divided. No `kind` leaves the choice to the runtime strategy."""

    kind: str | None = None
    chunk: Int | None = None
    modifier: str | None = None
    is_ordered: Int = False
    """The runtime keeps the order of the loop's ordered regions."""
    is_reproducible: bool = False
    """Another loop like this one must give each iteration to the same thread."""
    binding: Binding | None = None
    """None where that is not known, as in a function that the region calls."""


@contextmanager
def static_share(b: Builder, span: Span, member: Int, members: Int, chunk: Int | None) -> Iterator[Span]:
    """One block for each member or, with a `chunk`, chunks dealt out in turn."""
    assert span.is_contiguous
    if isinstance(chunk, int) and chunk <= 1:
        yield Span(b.add(span.start, member), span.stop, members)
        return
    count = b.sub(span.stop, span.start)
    if chunk is None:
        size, extra = b.udiv(count, members), b.urem(count, members)
        start = b.add(span.start, b.add(b.mul(member, size), b.umin(member, extra)))
        yield Span(start, b.add(start, b.add(size, b.widen(b.compare("ult", member, extra), signed=False))))
        return
    chunk = b.smax(chunk, 1)
    # Counting chunks rather than iterations cannot overflow, however large a chunk is.
    with b.for_range(member, b.ceil_udiv(count, chunk), members, "omp.chunk") as index:
        start = b.add(span.start, b.mul(index, chunk))
        yield Span(start, b.add(start, b.umin(chunk, b.sub(span.stop, start))))
