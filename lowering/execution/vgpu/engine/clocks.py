"""Which accesses happen before which.

One counter gives the time. It only grows, across teams and launches, so nothing is ever cleared. A thread
knows of an earlier access
- of an earlier launch, always;
- of its own team, up to the team's last full barrier (`floor`), or up to its clock's time for that thread;
- of an earlier team, up to its clock's `foreign` time, and only if that team published the access.

Each approximation, such as two objects that share a clock, can only add order. It may hide a race; it never
invents one.
"""

from enum import IntEnum, IntFlag

from lowering.abi.device_runtime import MAX_BLOCK_THREADS
from lowering.execution.vgpu.engine import layout, memory
from lowering.execution.vgpu.engine.layout import CLOCK, THREAD, Event, Kind
from lowering.execution.vgpu.engine.machine import current, new_epoch, new_era, request, state
from lowering.runtime.code import Code, Routine, Value, View, routine

_END_OF_TIME = 2**31 - 2**20
_FIRST_OBJECT = layout.CLOCKS_OF_A_THREAD * MAX_BLOCK_THREADS + 1
CLOCK_COUNT = _FIRST_OBJECT + 2 * layout.CLOCKS_OF_OBJECTS


class Order(IntFlag):
    """What an atomic operation or a fence does."""

    ACQUIRES = 1
    RELEASES = 2
    BOTH = 3
    READS = 4
    WRITES = 8


class _Own(IntEnum):
    KNOWN = 0
    PENDING = 1
    """Seen through relaxed reads; known after the next fence."""
    FENCED = 2
    """Known at the last fence; passed on by relaxed writes."""


def _own(f: Code, thread: View, which: _Own = _Own.KNOWN) -> View:
    return CLOCK.at(state(f).clocks, thread.id + which * MAX_BLOCK_THREADS)


def published_size(threads: int) -> int:
    return CLOCK.offsets["times"] + 4 * threads


def _published(f: Code, turn: Value) -> View:
    """All that the team which ran in this turn released to other teams."""
    s = state(f)
    return CLOCK.at(s.published + turn * (s.threads.to("i64") * 4 + published_size(0)))


def of_object(f: Code, address: Value, is_of_team: Value | None = None) -> View:
    """The clock of a lock or an atomic variable. Those that other teams can reach come first."""
    is_shared = memory.block_at(f, address).kind == Kind.SHARED
    is_shared = is_shared if is_of_team is None else is_shared | (is_of_team != 0)
    index = address.to("i64").lshr(2).urem(layout.CLOCKS_OF_OBJECTS)
    return CLOCK.at(state(f).clocks, index + is_shared.to("i64") * layout.CLOCKS_OF_OBJECTS + _FIRST_OBJECT)


def spans_teams(f: Code, clock: View) -> Value:
    first = CLOCK.at(state(f).clocks, _FIRST_OBJECT).pointer
    return (clock.pointer - first).ult(layout.CLOCKS_OF_OBJECTS * CLOCK.size)


def _tick(f: Code) -> None:
    new_epoch(f)
    new_era(f)
    with f.if_(state(f).place("now").add(1) > _END_OF_TIME, unlikely=True):
        request(f, Event.EXHAUSTED)


def begin_team(f: Code) -> None:
    s = state(f)
    new_era(f)
    now = s.place("now").add(1)
    s.assign(team_start=now, floor=now - 1, team_foreign=0, learned=0)
    s.team_starts.at("i32", s.teams_begun).set(now)


def time_of(stamp: Value) -> Value:
    return stamp.lshr(layout.TIME_SHIFT).to("i32")


def thread_of(stamp: Value) -> Value:
    return stamp.to("i32").lshr(layout.THREAD_SHIFT)


@routine("i1", "i64 i32", attributes=["alwaysinline"])
def is_known(f: Code, stamp: Value, oldest: Value) -> Value:
    """Whether an access happens before what the current thread does now. Any before `oldest` does."""
    s, time, thread = state(f), time_of(stamp), thread_of(stamp)
    f.return_if(time < oldest, True)
    known = _own(f, current(f))
    with f.if_(time >= s.team_start):
        f.return_if((time <= s.floor) | (thread == s.thread_id), True)
        f.return_((s.learned != 0) & (time <= known.place("times", thread).get()))
    f.return_if(s.learned < time, False)
    return was_published(f, stamp)


@routine("i1", "i64 i32", attributes=["alwaysinline"])
def is_plainly_known(f: Code, stamp: Value, oldest: Value) -> Value:
    """`is_known`, while no thread of the team has learned anything from a clock."""
    s, time = state(f), time_of(stamp)
    f.return_if(time < oldest, True)
    f.return_if(time < s.team_start, False)
    return (time <= s.floor) | (thread_of(stamp) == s.thread_id)


@routine("i1", "i64", attributes=["noinline"])
def was_published(f: Code, stamp: Value) -> Value:
    s, time, known = state(f), time_of(stamp), _own(f, current(f))
    foreign = (known.updated >= s.team_start).select(known.foreign, 0).max(s.team_foreign)
    f.return_if(time > foreign, False)
    low, high = f.variable(0, "i64"), f.variable(s.teams_begun)
    with f.while_(lambda: high.get() - low.get() > 1):
        middle = low.get() + high.get() >> 1
        (s.team_starts.at("i32", middle).get() <= time).select(low.address, high.address).at("i64").set(
            middle
        )
    published = _published(f, low.get())
    return time <= published.floor.max(published.place("times", thread_of(stamp)).get())


def _update(f: Code, clock: View) -> None:
    """To this team, what an earlier one left in a clock is foreign, or else of no concern."""
    s = state(f)
    with f.if_(clock.updated < s.team_start):
        clock.foreign = spans_teams(f, clock).select(clock.updated, 0)
    clock.updated = s.now


@routine("void", "ptr ptr", attributes=["noinline"])
def join(f: Code, into: Value, other: Value) -> None:
    s, target, source = state(f), CLOCK.at(into), CLOCK.at(other)
    f.return_if(source.updated < s.launch_start)
    _update(f, target)
    with f.if_(source.updated < s.team_start):
        target.foreign = spans_teams(f, source).select(source.updated, 0).max(target.foreign)
        f.return_()
    target.foreign = target.foreign.max(source.foreign)
    with f.for_range(0, s.threads) as thread:
        time = target.place("times", thread)
        time.set(time.get().max(source.place("times", thread).get()))


@routine("void", "ptr ptr")
def learn(f: Code, thread: Value, clock: Value) -> None:
    s, known = state(f), _own(f, THREAD.at(thread))
    f.return_if(CLOCK.at(clock).updated < s.launch_start)
    join(f, known.pointer, clock)
    s.learned = s.learned.max(known.foreign).max(1)


@routine("void", "ptr ptr")
def tell(f: Code, thread: Value, into: Value) -> None:
    """Adds what a thread knows to a clock."""
    s, teller, target = state(f), THREAD.at(thread), CLOCK.at(into)
    _update(f, target)
    with f.if_(_own(f, teller).updated > s.floor):
        join(f, into, _own(f, teller).pointer)
    target.place("times", teller.id).set(s.now)


def _pass_on(f: Code, clock: View, add: Routine, source: Value) -> None:
    s = state(f)
    add(f, source, clock.pointer)
    with f.if_(spans_teams(f, clock)):
        published = _published(f, s.teams_begun - 1)
        add(f, source, published.pointer)
        published.floor = s.floor


@routine("void", "ptr ptr")
def _add_clock(f: Code, source: Value, into: Value) -> None:
    join(f, into, source)


@routine("void", "ptr")
def release(f: Code, clock: Value) -> None:
    _pass_on(f, CLOCK.at(clock), tell, state(f).current)
    _tick(f)


@routine("void", "ptr i32", attributes=["noinline"])
def meet(f: Code, threads: Value, count: Value) -> None:
    """Each of the threads comes to know what any of them does."""
    s = state(f)
    with f.if_else(count == s.live) as (everyone, some):
        with everyone:
            s.assign(floor=s.now, team_foreign=s.learned)
        with some:
            common = CLOCK.at(s.clocks, _FIRST_OBJECT - 1)
            f.fill(common.pointer, 0, s.threads.to("i64") * 4 + published_size(0))
            with f.for_range(0, count) as index:
                tell(f, threads.at("ptr", index).get(), common.pointer)
            with f.for_range(0, count) as index:
                learn(f, threads.at("ptr", index).get(), common.pointer)
    _tick(f)


def note_held_locks(f: Code) -> None:
    """A lock that is held while its owner signals is itself a signal: who takes it next has to come later."""
    me = current(f)
    with f.for_range(0, me.held_count) as index:
        CLOCK.at(me.place("held", index).get()).orders = state(f).now


@routine("void", "i32")
def fence(f: Code, order: Value) -> None:
    s, me = state(f), current(f)
    f.return_if(me.is_in_lock_call != 0)
    pending = _own(f, me, _Own.PENDING)
    with f.if_((order & Order.ACQUIRES != 0) & (pending.updated >= s.team_start)):
        learn(f, me.pointer, pending.pointer)
    with f.if_(order & Order.RELEASES != 0):
        tell(f, me.pointer, _own(f, me, _Own.FENCED).pointer)
        _tick(f)


@routine("void", "ptr i32", name="vgpu.synchronize")
def synchronize(f: Code, address: Value, order: Value) -> None:
    """Follows an atomic operation."""
    s, me = state(f), current(f)
    f.return_if(me.is_in_lock_call != 0)
    clock = of_object(f, address)
    with f.if_(order & Order.READS != 0), f.if_else(order & Order.ACQUIRES != 0) as (acquiring, relaxed):
        with acquiring:
            learn(f, me.pointer, clock.pointer)
        with relaxed:
            join(f, _own(f, me, _Own.PENDING).pointer, clock.pointer)
    f.return_if(order & Order.WRITES == 0)
    with f.if_(order & Order.RELEASES != 0):
        note_held_locks(f)
        release(f, clock.pointer)
        f.return_()
    fenced = _own(f, me, _Own.FENCED)
    with f.if_(fenced.updated >= s.team_start):
        note_held_locks(f)
        _pass_on(f, clock, _add_clock, fenced.pointer)
