"""Worksharing loops whose chunks libomp hands out."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from lowering.abi import libomp
from lowering.abi.libomp import Cancellation, RunSchedule
from lowering.rewrite.builder import Builder
from lowering.rewrite.emitter import Int
from lowering.strategies.base import Runtime, cancellable_scope
from lowering.strategies.host_cancellation import is_enabled
from lowering.strategies.schedules import Schedule, Span
from lowering.strategies.tickets import Diversion, drawn_share, first_offered
from lowering.strategies.tool_events import has_tool

_MOST_CHUNKS_DRAINED = 1 << 20
_CODES = {"dynamic": libomp.Schedule.DYNAMIC, "guided": libomp.Schedule.GUIDED}


@contextmanager
def dispatched_share(runtime: Runtime, span: Span, schedule: Schedule, has_team: Int) -> Iterator[Span]:
    """Runs its body for each chunk that this thread gets. Without a team, one chunk holds everything."""
    b, chunks = runtime.b, _Chunks(runtime, span, schedule, has_team)
    with b.loop("omp.dispatch") as loop:
        b.continue_if(loop, chunks.take())
        with b.on_leaving(chunks.drain):
            yield chunks.current()


@contextmanager
def drawn_unless_watched(
    runtime: Runtime,
    span: Span,
    schedule: Schedule,
    is_team_whole: Callable[[], Int],
    member: Int,
    members: Int,
) -> Iterator[Span]:
    """Draws tickets, but takes its chunks from libomp if a tool should hear of them."""
    b, count = runtime.b, runtime.b.sub(span.stop, span.start)
    answer = b.spill(b.constant(0, b.types.i1))
    with b.if_(has_tool(b), "omp.tool"):
        b.store(b.materialize(is_team_whole(), b.types.i1), answer)
    is_watched = b.load(answer, b.types.i1)
    chunks = _Chunks(runtime, Span(0, count), schedule, is_watched)

    def take() -> Span:
        is_found, (start, stop, *_) = chunks.take(), chunks.current()
        return Span(start, b.select(is_found, stop, start))

    with (
        drawn_share(b, span, schedule, member, members, Diversion(is_watched, take)) as part,
        b.on_leaving(chunks.drain),
    ):
        yield part


class _Chunks:
    """Making it begins libomp's loop, if that `is_used`."""

    def __init__(self, runtime: Runtime, span: Span, schedule: Schedule, is_used: Int) -> None:
        b, i32 = runtime.b, runtime.b.types.i32
        self._runtime, self._is_used = runtime, is_used
        # Bounds are inclusive. Counting from 1 lets an empty loop be written without a sign.
        bounds = b.add(span.start, 1), span.stop
        self._first, self._last = (b.spill(b.materialize(bound)) for bound in bounds)
        self._slots = b.alloca(i32), self._first, self._last, b.alloca(b.types.i64)
        self._found = b.spill(b.constant(1, i32))
        with b.if_(is_used, "omp.dispatch.init"):
            code, chunk, is_monotonic = _chosen(runtime, schedule)
            if cancellable_scope(b, Cancellation.LOOP):
                chunk = _quick_to_drain(b, span, code, chunk)
            code = b.add(code, b.select(schedule.is_ordered, libomp.ORDERED_SCHEDULE_OFFSET, 0))
            modifier = b.select(is_monotonic, libomp.MONOTONIC, libomp.NONMONOTONIC)
            runtime.run(libomp.DISPATCH_INIT, b.add(code, modifier), *bounds, 1, chunk)

    def take(self) -> Int:
        """Whether there was another."""
        b = self._runtime.b
        with b.if_(self._is_used, "omp.dispatch.next"):
            b.store(self._runtime.call(libomp.DISPATCH_NEXT, *self._slots), self._found)
        result = b.compare("ne", b.load(self._found, b.types.i32), 0)
        b.store(b.constant(0, b.types.i32), self._found)
        return result

    def current(self) -> Span:
        b = self._runtime.b
        return Span(b.sub(b.load(self._first, b.types.i64), 1), b.load(self._last, b.types.i64))

    def drain(self) -> None:
        """libomp reuses a loop's buffer only after every thread has been told that it is empty."""
        with (b := self._runtime.b).loop("omp.drain") as draining:
            b.continue_if(draining, self.take())


def _chosen(runtime: Runtime, schedule: Schedule) -> tuple[Int, Int, Int]:
    """libomp's code for the schedule, the chunk size, and whether chunks must come in order."""
    b = runtime.b
    if schedule.kind == "runtime":
        return _chosen_at_run_time(runtime, schedule)
    static = libomp.Schedule.STATIC if schedule.chunk is None else libomp.Schedule.STATIC_CHUNKED
    chunk = 1 if schedule.chunk is None else b.smax(schedule.chunk, 1)
    return int(_CODES.get(schedule.kind or "", static)), chunk, schedule.modifier == "monotonic"


def _chosen_at_run_time(runtime: Runtime, schedule: Schedule) -> tuple[Int, Int, Int]:
    """Left to itself, libomp takes the setting from before the fork, and ignores the clause's modifier."""
    b = runtime.b
    slots = b.alloca(b.types.i32), b.alloca(b.types.i32)
    b.run(libomp.GET_SCHEDULE, *slots)
    setting, chunk = (b.widen(b.load(slot, b.types.i32), signed=False) for slot in slots)
    if schedule.binding:  # Programs set the schedule on one thread only, although all must have the same.
        both = first_offered(
            b, schedule.binding, b.add(b.mul(chunk, 1 << 32), setting), runtime.thread_number()
        )
        setting, chunk = b.urem(both, 1 << 32), b.udiv(both, 1 << 32)
    kind = b.urem(setting, libomp.RUN_SCHEDULE_MONOTONIC)
    static = b.select(
        b.compare("eq", chunk, 0), int(libomp.Schedule.STATIC), int(libomp.Schedule.STATIC_CHUNKED)
    )
    code = static
    if not schedule.is_reproducible:
        code = int(libomp.Schedule.DYNAMIC)
        for named, other in (
            (RunSchedule.STATIC, static),
            (RunSchedule.GUIDED, int(libomp.Schedule.GUIDED)),
            (RunSchedule.AUTO, int(libomp.Schedule.AUTO)),
        ):
            code = b.select(b.compare("eq", kind, int(named)), other, code)
    return code, b.smax(chunk, 1), schedule.modifier == "monotonic" or b.compare("ne", setting, kind)


def _quick_to_drain(b: Builder, span: Span, code: Int, chunk: Int) -> Int:
    """A cancelled loop must still take all its chunks, so threads take those of a huge one in bunches."""
    bunch = b.ceil_udiv(b.ceil_udiv(b.sub(span.stop, span.start), chunk), _MOST_CHUNKS_DRAINED)
    applies = b.both(b.compare("eq", code, int(libomp.Schedule.DYNAMIC)), is_enabled(b))
    return b.select(applies, b.mul(chunk, b.smax(bunch, 1)), chunk)
