"""Worksharing for Clang's and Flang's own kernels. Our lowering computes its schedules in line.

Iterations are counted from 0 in 64 bits, whatever the type of the loop, so that no bound overflows.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from lowering.abi import common, device_runtime
from lowering.abi.signature import signature
from lowering.runtime import hardware, state
from lowering.runtime.code import Code, Place, Record, Routine, Value, routine


class _Counter(NamedTuple):
    suffix: str
    type: str

    def widen(self, value: Value) -> Value:
        return value.to("i64", unsigned=self.suffix.endswith("u"))

    def trips(self, lower: Value, upper: Value, step: Value) -> Value:
        distance = (step > 0).select(upper - lower, lower - upper)
        is_empty = (step > 0).select(upper < lower, lower < upper)
        return is_empty.select(0, distance.udiv(step.max(-step)) + 1)


_COUNTERS = (_Counter("4", "i32"), _Counter("4u", "i32"), _Counter("8", "i64"), _Counter("8u", "i64"))

_DISPATCH = Record(outer="ptr", lower="i64", step="i64", trips="i64", chunk="i64", next="i64", stride="i64")


def _threads(f: Code) -> tuple[Value, Value]:
    return state.thread_number(f).to("i64"), state.team_size(f).to("i64")


def _teams(f: Code) -> tuple[Value, Value]:
    return hardware.block(f).to("i64"), hardware.grid_size(f).to("i64")


def _even_share(trips: Value, member: Value, members: Value) -> tuple[Value, Value]:
    """The first iteration and the number of them."""
    each, extra = trips.udiv(members), trips.urem(members)
    return member * each + member.min(extra), each + (member < extra).to("i64")


def _ran_last(f: Code) -> Place:
    return state.shared(f, "ran_last", device_runtime.MAX_BLOCK_THREADS).at("i8", hardware.thread(f))


def _note_last_iteration(f: Code, is_mine: Value | bool) -> None:
    if state.needs(f).notes_last_iterations:
        with f.if_(state.level(state.position(f).get()) <= 1):
            _ran_last(f).set(f.constant(is_mine, "i1").to("i8"))


@routine("void", "ptr", name="__omp_keep_if_ran_last")
def keep_if_ran_last(f: Code, is_last: Value) -> None:
    """Clears the team's flag, unless this thread ran the last iteration of the team's latest loop."""
    with f.if_(_ran_last(f).get() == 0):
        is_last.at("i32").set(0)


def _static_init(counter: _Counter, of_teams: bool, f: Code, *parameters: Value) -> None:
    _, _, schedule, is_last, lower_at, upper_at, stride_at, step, chunk = parameters
    member, members = _teams(f) if of_teams else _threads(f)
    lower, upper = (counter.widen(at.at(counter.type).get()) for at in (lower_at, upper_at))
    step, chunk = step.to("i64"), chunk.to("i64")
    trips = counter.trips(lower, upper, step)

    def give(first: Value, count: Value, stride: Value, has_last: Value) -> None:
        lower_at.at(counter.type).set((lower + first * step).to(counter.type))
        upper_at.at(counter.type).set((lower + (first + count - 1) * step).to(counter.type))
        stride_at.at(counter.type).set((stride * step).to(counter.type))
        is_last.at("i32").set((is_mine := has_last & (trips != 0)).to("i32"))
        _note_last_iteration(f, False if of_teams else is_mine)
        f.return_()

    kind, chunked = schedule & device_runtime.SCHEDULE_KIND_MASK, device_runtime.STATIC_CHUNKED_SCHEDULES
    with f.switch(kind) as case, case(*chunked), f.if_(chunk > 0):
        give(member * chunk, chunk, members * chunk, (trips - 1).udiv(chunk).urem(members) == member)
    first, count = _even_share(trips, member, members)
    give(first, count, trips, (count != 0) & (first + count == trips))


def _innermost_dispatch(f: Code) -> Place:
    return state.shared(f, "dispatches", 8 * device_runtime.MAX_BLOCK_THREADS).at("ptr", hardware.thread(f))


def _dispatch_init(counter: _Counter, f: Code, *parameters: Value) -> None:
    """Chunks are dealt out in turn, which dynamic schedules allow. One thread runs an ordered loop."""
    _, _, schedule, lower, upper, step, chunk = parameters
    lower, upper, step = counter.widen(lower), counter.widen(upper), step.to("i64")
    member, members = _threads(f)
    kind, ordered = schedule & device_runtime.SCHEDULE_KIND_MASK, device_runtime.ORDERED_SCHEDULES
    trips = counter.trips(lower, upper, step)
    chunk = ((kind >= ordered.start) & (kind < ordered.stop)).select(trips, chunk.to("i64")).max(1)
    loop = _DISPATCH.at(f.call(common.MALLOC, _DISPATCH.size))
    loop.assign(lower=lower, step=step, trips=trips, chunk=chunk, next=member * chunk, stride=members * chunk)
    # As bytes: before the first loop, the pointer is undefined.
    f.copy(loop.place("outer").address, _innermost_dispatch(f).address, 8)
    _innermost_dispatch(f).set(loop.pointer)
    _note_last_iteration(f, False)


def _dispatch_next(counter: _Counter, f: Code, *parameters: Value) -> int:
    _, _, is_last, lower_at, upper_at, stride_at = parameters
    loop = _DISPATCH.at(_innermost_dispatch(f).get())
    first, trips, step = loop.next, loop.trips, loop.step
    with f.if_(first >= trips):
        f.copy(_innermost_dispatch(f).address, loop.place("outer").address, 8)
        f.call(common.FREE, loop.pointer)
        f.return_(False)
    end = (first + loop.chunk).min(trips)
    loop.next = first + loop.stride
    lower_at.at(counter.type).set((loop.lower + first * step).to(counter.type))
    upper_at.at(counter.type).set((loop.lower + (end - 1) * step).to(counter.type))
    stride_at.at(counter.type).set(step.to(counter.type))
    is_last.at("i32").set((end == trips).to("i32"))
    _note_last_iteration(f, end == trips)
    return True


@contextmanager
def _own_chunks(
    f: Code, start: Value, end: Value, chunk: Value, member: Value, members: Value
) -> Iterator[tuple[Value, Value]]:
    with f.for_range(start + member * chunk, end, members * chunk) as first:
        yield first, (first + chunk).min(end)


def _call_body(f: Code, counter: _Counter, body: Value, argument: Value, start: Value, end: Value) -> None:
    with f.for_range(start, end) as iteration:
        f.call_pointer(body, "void", iteration.to(counter.type), argument)


def _loop(counter: _Counter, of_teams: bool, f: Code, *parameters: Value) -> None:
    _, body, argument, trips, *_, chunk, _ = parameters
    trips, chunk = counter.widen(trips), counter.widen(chunk).max(1)
    with _own_chunks(f, trips.like(0), trips, chunk, *(_teams(f) if of_teams else _threads(f))) as bounds:
        _call_body(f, counter, body, argument, *bounds)


def _combined_loop(counter: _Counter, f: Code, *parameters: Value) -> None:
    _, body, argument, trips, _, team_chunk, thread_chunk, _ = parameters
    trips, team_chunk = counter.widen(trips), counter.widen(team_chunk)
    thread_chunk = counter.widen(thread_chunk).max(1)
    thread, threads = _threads(f)
    team_chunk = (team_chunk > 0).select(team_chunk, threads * thread_chunk)
    with (
        _own_chunks(f, trips.like(0), trips, team_chunk, *_teams(f)) as of_team,
        _own_chunks(f, *of_team, thread_chunk, thread, threads) as of_thread,
    ):
        _call_body(f, counter, body, argument, *of_thread)


def _entry_points(counter: _Counter) -> Iterator[Routine]:
    n = counter.type
    static_init = f"ptr i32 i32 ptr ptr ptr ptr {n} {n}"
    for name, result, parameters, body in (
        ("for_static_init", "void", static_init, partial(_static_init, counter, False)),
        ("distribute_static_init", "void", static_init, partial(_static_init, counter, True)),
        ("dispatch_init", "void", f"ptr i32 i32 {n} {n} {n} {n}", partial(_dispatch_init, counter)),
        ("dispatch_next", "i32", "ptr i32 ptr ptr ptr ptr", partial(_dispatch_next, counter)),
        ("dispatch_fini", "void", "ptr i32", lambda *_: None),
        ("for_static_loop", "void", f"ptr ptr ptr {n} {n} {n} i8", partial(_loop, counter, False)),
        ("distribute_static_loop", "void", f"ptr ptr ptr {n} {n} i8", partial(_loop, counter, True)),
        (
            "distribute_for_static_loop",
            "void",
            f"ptr ptr ptr {n} {n} {n} {n} i8",
            partial(_combined_loop, counter),
        ),
    ):
        yield Routine(
            signature(f"__kmpc_{name}_{counter.suffix}", result, parameters), body, True, ("alwaysinline",)
        )


ENTRY_POINTS = tuple(entry for counter in _COUNTERS for entry in _entry_points(counter))
