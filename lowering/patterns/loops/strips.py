"""Loops that a failure can end early. They run in strips, so the innermost loop can still be vectorized."""

from collections.abc import Iterator
from contextlib import contextmanager

from lowering.abi.python_calls import HAS_FAILED, STRIP
from lowering.rewrite.builder import Builder
from lowering.rewrite.flow import Exit
from lowering.strategies.schedules import Span


@contextmanager
def until_failure(b: Builder, span: Span, exit: Exit) -> Iterator[Span]:
    with b.loop("omp.strip", span.start) as strips:
        (start,) = strips.values
        b.continue_if(strips, b.compare("ult", start, span.stop))
        b.leave_if(b.call_function(HAS_FAILED.name, (), [b.types.i1]).result, exit)
        stop = b.add(start, b.umin(b.sub(span.stop, start), b.mul(span.stride, STRIP)))
        yield span._replace(start=start, stop=stop)
        strips.next = [stop]
