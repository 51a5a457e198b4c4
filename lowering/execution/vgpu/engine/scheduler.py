"""Teams run in turn. A team's threads are fibers, and each runs until it has to wait."""

from collections.abc import Iterator
from contextlib import contextmanager

from lowering.abi.device_runtime import MAX_BLOCK_THREADS, WARP_SIZE
from lowering.abi.signature import signature
from lowering.execution.vgpu.engine import machine
from lowering.execution.vgpu.engine.layout import STACK_BYTES, THREAD, Event, Status
from lowering.execution.vgpu.engine.machine import current, request, state
from lowering.runtime.code import Code, Global, Place, Value, View, routine

_POLLS_BETWEEN_YIELDS = 1024
_POLLS_BEFORE_CONVERGING = 4 * MAX_BLOCK_THREADS
_CACHE_LINE, _PREFETCHED_BYTES = 64, 448
_PREFETCH = signature("llvm.prefetch.p0", "void", "ptr i32 i32 i32")
_PYTHONS_HANDLERS = Global("python_handlers", 8 * 32)


def _queued(f: Code, position: Value | int) -> Place:
    s = state(f)
    return s.place("ready", s.ready_first + position & MAX_BLOCK_THREADS - 1)


def wake(f: Code, thread: View) -> None:
    s = state(f)
    thread.assign(status=Status.READY)
    _queued(f, s.ready_count).set(thread.pointer)
    s.place("ready_count").add(1)


@routine("ptr", attributes=["alwaysinline"])
def choose(f: Code) -> Value:
    """Makes the first ready thread current, or any of them if there is a seed."""
    s = state(f)
    first, count = _queued(f, 0), s.ready_count
    chosen = f.variable(first.get())
    with f.if_(s.random != 0):
        other = _queued(f, machine.random_below(f, count))
        chosen.set(other.get())
        other.set(first.get())
    s.assign(ready_first=s.ready_first + 1 & MAX_BLOCK_THREADS - 1, ready_count=count - 1)
    s.assign(current=chosen.get(), thread_id=THREAD.at(chosen.get()).id)
    machine.new_epoch(f)
    return chosen.get()


@routine("void", attributes=["noinline"])
def suspend(f: Code) -> None:
    """Runs other threads until the current one has been woken and chosen."""
    s, me = state(f), current(f)
    with f.if_(s.ready_count == 0, unlikely=True):
        converge(f)
        with f.if_(s.ready_count == 0):
            request(f, Event.DEADLOCK)
    following = THREAD.at(choose(f))
    with f.if_(s.ready_count != 0):  # The stacks of a whole team do not fit the nearest cache.
        frames = THREAD.at(_queued(f, 0).get()).stack_pointer
        for offset in range(-_CACHE_LINE, _PREFETCHED_BYTES, _CACHE_LINE):
            f.call(_PREFETCH, frames + offset, 1, 3, 1)
    with f.if_(following.pointer != me.pointer):
        machine.switch(f, me.place("stack_pointer").address, following.stack_pointer)


def wait(f: Code, status: Status) -> None:
    """Marks the current thread as waiting. It must call `suspend` next, and may be woken before that."""
    current(f).assign(status=status, context=state(f).context)


@contextmanager
def each_lane(f: Code, warp: Value, lanes: Value) -> Iterator[tuple[Value, View]]:
    remaining = f.variable(lanes)
    with f.while_(lambda: remaining.get() != 0):
        lane = machine.count_trailing_zeros(f, remaining.get())
        remaining.set(remaining.get() & remaining.get() - 1)
        yield lane, machine.thread(f, warp * WARP_SIZE + lane)


@routine("void", attributes=["noinline"])
def converge(f: Code) -> None:
    """Tells the threads that asked for their active mask which lanes have come to the same place."""
    s = state(f)
    f.return_if(s.converging == 0)
    s.assign(converging=0)
    with f.for_range(0, s.threads) as id:
        asking, warp = machine.thread(f, id), id // WARP_SIZE
        with f.if_(asking.status == Status.CONVERGING):
            together = f.variable(0, "i32")
            with each_lane(f, warp, s.place("live_lanes", warp).get()) as (lane, other):
                is_here = (other.status == Status.CONVERGING) & (other.position == asking.position)
                together.set(together.get() | is_here.to("i32") << lane)
            with each_lane(f, warp, together.get()) as (_, other):
                other.received = together.get()
                wake(f, other)


@routine("void", attributes=["noinline"])
def give_way(f: Code) -> None:
    s, me = state(f), current(f)
    me.context = s.context
    with f.if_(s.idle > _POLLS_BEFORE_CONVERGING):
        converge(f)
    with f.if_(s.idle >= s.watch_at, unlikely=True):
        request(f, Event.SPINNING)
    wake(f, me)
    suspend(f)


@routine("void", "ptr i32", name="vgpu.poll")
def poll(f: Code, address: Value, has_changed: Value) -> None:
    """Follows whatever a spin loop may wait with. A thread that finds nothing new twice lets others run."""
    s, me = state(f), current(f)
    is_idle = has_changed == 0
    is_repeat = is_idle & (address == me.polled) & (address != 0)
    me.polled = is_idle.select((address != 0).select(address, me.polled), None)
    s.idle = is_idle.select(s.idle + 1, 0)
    with f.if_(is_repeat | (s.place("polls").add(1) >= _POLLS_BETWEEN_YIELDS)):
        s.assign(polls=0)
        give_way(f)


@routine("void", "i32 ptr", name="vgpu.pass_interrupts_to")
def pass_interrupts_to(f: Code, number: Value, handler: Value) -> None:
    f.address(_PYTHONS_HANDLERS).at("ptr", number).set(handler)


@routine("void", "i32", name="vgpu.on_interrupt")
def on_interrupt(f: Code, number: Value) -> None:
    """Lets Python run its handler, though the kernel never waits. It may come at any instruction."""
    f.call_pointer(f.address(_PYTHONS_HANDLERS).at("ptr", number).get(), "void", number)
    s = state(f)
    depth = f.buffer(1).to("i64") - s.stacks.to("i64")
    f.return_if((depth < 0) | (depth >= MAX_BLOCK_THREADS * STACK_BYTES) | (s.live == 0))
    me, event = current(f), s.event
    stack_pointer = me.stack_pointer
    request(f, Event.PAUSED)
    me.stack_pointer, s.event = stack_pointer, event
