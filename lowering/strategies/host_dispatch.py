"""Worksharing loops whose chunks libomp hands out."""

from collections.abc import Iterator
from contextlib import contextmanager

from lowering.abi import libomp
from lowering.abi.libomp import Cancellation, RunSchedule
from lowering.rewrite.builder import Builder
from lowering.rewrite.emitter import Int
from lowering.strategies.base import Runtime, cancellable_scope
from lowering.strategies.host_cancellation import is_enabled
from lowering.strategies.schedules import Schedule, Span
from lowering.strategies.tickets import first_offered

_MOST_CHUNKS_DRAINED = 1 << 20
_CODES = {"dynamic": libomp.Schedule.DYNAMIC, "guided": libomp.Schedule.GUIDED}


@contextmanager
def dispatched_share(runtime: Runtime, span: Span, schedule: Schedule, has_team: Int) -> Iterator[Span]:
    """Runs its body for each chunk that this thread gets. Without a team, one chunk holds everything."""
    b, i32, i64 = runtime.b, runtime.b.types.i32, runtime.b.types.i64
    # Bounds are inclusive. Counting from 1 lets an empty loop be written without a sign.
    bounds = b.add(span.start, 1), span.stop
    first, last = (b.spill(b.materialize(bound)) for bound in bounds)
    is_last, stride, found = b.alloca(i32), b.alloca(i64), b.spill(b.constant(1, i32))
    with b.if_(has_team, "omp.dispatch.init"):
        code, chunk, is_monotonic = _chosen(runtime, schedule)
        if cancellable_scope(b, Cancellation.LOOP):
            chunk = _quick_to_drain(b, span, code, chunk)
        if schedule.is_ordered:
            code, is_monotonic = b.add(code, libomp.ORDERED_SCHEDULE_OFFSET), True
        modifier = b.select(is_monotonic, libomp.MONOTONIC, libomp.NONMONOTONIC)
        runtime.run(libomp.DISPATCH_INIT, b.add(code, modifier), *bounds, 1, chunk)

    def has_chunk() -> Int:
        with b.if_(has_team, "omp.dispatch.next"):
            b.store(runtime.call(libomp.DISPATCH_NEXT, is_last, first, last, stride), found)
        result = b.compare("ne", b.load(found, i32), 0)
        b.store(b.constant(0, i32), found)
        return result

    def drain() -> None:
        # libomp reuses a loop's buffer only after every thread has been told that it is empty.
        with b.loop("omp.drain") as draining:
            b.continue_if(draining, has_chunk())

    with b.loop("omp.dispatch") as loop:
        b.continue_if(loop, has_chunk())
        with b.on_leaving(drain):
            yield Span(b.sub(b.load(first, i64), 1), b.load(last, i64))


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
