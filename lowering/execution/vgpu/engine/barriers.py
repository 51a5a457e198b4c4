"""Where threads meet: block barriers, and operations on the lanes of a warp."""

from lowering.abi.device_runtime import WARP_SIZE, HardwareBarrier
from lowering.abi.signature import signature
from lowering.execution.vgpu.engine import clocks, layout, machine, scheduler
from lowering.execution.vgpu.engine.layout import BARRIER, THREAD, Event, Fault, Status
from lowering.execution.vgpu.engine.machine import (
    checks,
    current,
    report,
    report_here,
    request,
    site_of,
    state,
)
from lowering.execution.vgpu.engine.scheduler import each_lane
from lowering.runtime.code import Code, Value, View, routine

_RETURN_ADDRESS = signature("llvm.returnaddress", "ptr", "i32")


def _barrier(f: Code, id: Value) -> View:
    return BARRIER.at(state(f).place("barrier_table").address, id)


def _waiter(barrier: View, index: Value | int) -> View:
    return THREAD.at(barrier.place("waiting", index).get())


@routine("void", "i32 i32 i32", attributes=["alwaysinline"])
def arrive(f: Code, id: Value, expected: Value, is_aligned: Value) -> None:
    s, me, site, id = state(f), current(f), id.lshr(layout.BARRIER_SITE_SHIFT), id & layout.BARRIERS - 1
    barrier = _barrier(f, id)
    scheduler.wait(f, Status.AT_BARRIER)
    me.assign(barrier=id, offered=is_aligned)
    barrier.place("waiting", arrived := barrier.arrived).set(me.pointer)
    barrier.assign(arrived=arrived + 1, expected=expected)
    s.open_barriers |= 1 << id
    if checks(f):
        clocks.note_held_locks(f)
        is_block_wide = (is_aligned != 0) & (expected == 0)
        with f.if_(is_block_wide & (s.is_generic != 0)):
            report_here(f, Fault.ALIGNED_BARRIER_IN_GENERIC, s.context)
        # Hardware lets a team meet at different `REGION` barriers, but OpenMP does not.
        with f.if_(is_block_wide | (id == HardwareBarrier.REGION)):
            _check_alignment(f, _waiter(barrier, 0))
    else:
        # Only an aligned barrier has a site, and all threads must meet at that very one.
        me.context, first = site.to("i64"), _waiter(barrier, 0)
        with f.if_(first.context != me.context, unlikely=True):
            request(f, Event.FINDING, Fault.BARRIER_SITES, site, first.context, 0, 0, first.id)
    _open_if_complete(f, id)
    scheduler.suspend(f)


def _check_alignment(f: Code, first: View) -> None:
    s = state(f)
    with f.if_(first.context != s.context):
        report(
            f, Fault.BARRIER_SITES, site_of(s.context), site_of(first.context), None, 0, first.id.to("i64")
        )


def _open_if_complete(f: Code, id: Value) -> None:
    barrier = _barrier(f, id)
    with f.if_(barrier.arrived >= (barrier.expected == 0).select(state(f).live, barrier.expected)):
        open_barrier(f, id)


@routine("void", "i32", attributes=["noinline"])
def open_barrier(f: Code, id: Value) -> None:
    s, barrier = state(f), _barrier(f, id)
    arrived = barrier.arrived
    if checks(f):
        _check_attendance(f, barrier)
        clocks.meet(f, barrier.place("waiting").address, arrived)
    else:
        first = _waiter(barrier, 0)
        with f.if_((s.live < s.threads) & (first.context != 0), unlikely=True):
            request(f, Event.FINDING, Fault.BARRIER_AFTER_EXIT, first.context, 0, 0, 0, first.id)
    with f.for_range(0, arrived) as index:
        scheduler.wake(f, _waiter(barrier, index))
    barrier.assign(arrived=0)
    s.assign(open_barriers=s.open_barriers & ~(1 << id), idle=0)
    s.place("barriers").add(1)
    s.place("arrivals").add(arrived.to("i64"))


def _check_attendance(f: Code, barrier: View) -> None:
    s, first = state(f), _waiter(barrier, 0)
    with f.if_((barrier.expected == 0) & (s.live < s.threads)):
        with f.if_((first.offered != 0) & (s.is_generic == 0)):
            report(f, Fault.BARRIER_AFTER_EXIT, site_of(first.context), 0, None, 0, first.id.to("i64"))
        is_forking = first.context & layout.IN_PARALLEL != 0
        with f.if_((s.is_generic != 0) & (s.live == 1) & is_forking):
            report_here(f, Fault.REGION_WITHOUT_WORKERS, first.context)


@routine("void")
def leave(f: Code) -> None:
    """A thread that has exited is no longer waited for."""
    s, id = state(f), current(f).id
    warp = id // WARP_SIZE
    live = s.place("live_lanes", warp)
    live.set(live.get() & ~(1 << id % WARP_SIZE))
    waiting = s.place("waiting_lanes", warp).get()
    with each_lane(f, warp, waiting) as (_, waiter), f.if_(waiter.status == Status.AT_WARP_OPERATION):
        finish_warp_operation(f, warp, waiter.lanes)
    remaining = f.variable(s.open_barriers)
    with f.while_(lambda: remaining.get() != 0):
        _open_if_complete(f, machine.count_trailing_zeros(f, remaining.get()))
        remaining.set(remaining.get() & remaining.get() - 1)


ORDERS_MEMORY = -1
"""As the source lane of `exchange`: the operation is a warp barrier. Shuffles and votes order nothing."""


@routine("i32", "i32 i32 i32", attributes=["noinline"])
def exchange(f: Code, lanes: Value, offered: Value, source_lane: Value) -> Value:
    """Waits for `lanes`, and gives what the source lane offered. `votes` then shows who offered nonzero."""
    me = current(f)
    warp, own = me.id // WARP_SIZE, 1 << me.id % WARP_SIZE
    scheduler.wait(f, Status.AT_WARP_OPERATION)
    me.assign(lanes=lanes | own, offered=offered, source_lane=source_lane)
    waiting = state(f).place("waiting_lanes", warp)
    waiting.set(waiting.get() | own)
    finish_warp_operation(f, warp, lanes | own)
    scheduler.suspend(f)
    return me.received


@routine("void", "i32 i32", attributes=["noinline"])
def finish_warp_operation(f: Code, warp: Value, lanes: Value) -> None:
    s = state(f)
    waiting, members = s.place("waiting_lanes", warp), lanes & s.place("live_lanes", warp).get()
    f.return_if(members & ~waiting.get() != 0)
    votes, count, group = f.variable(0, "i32"), f.variable(0, "i32"), f.buffer(8 * WARP_SIZE)
    with each_lane(f, warp, members) as (lane, member):
        f.return_if(member.lanes != lanes)
        votes.set(votes.get() | (member.offered != 0).to("i32") << lane)
        group.at("ptr", count.add(1) - 1).set(member.pointer)
    with each_lane(f, warp, members) as (_, member):
        source = member.source_lane & WARP_SIZE - 1
        offered = machine.thread(f, warp * WARP_SIZE + source).offered
        undefined = layout.POISON * 0x01010101
        member.assign(received=(members.lshr(source) & 1 != 0).select(offered, undefined), votes=votes.get())
        scheduler.wake(f, member)
    waiting.set(waiting.get() & ~members)
    s.assign(idle=0)
    if checks(f):
        with f.if_(THREAD.at(group.at("ptr").get()).source_lane == ORDERS_MEMORY):
            clocks.meet(f, group, count.get())


@routine("i32", name="vgpu.nvvm.activemask", attributes=["noinline"])
def active_mask(f: Code) -> Value:
    """Lanes converge as far as they can: the answer waits until the others have stopped somewhere."""
    me = current(f)
    scheduler.wait(f, Status.CONVERGING)
    me.position = f.call(_RETURN_ADDRESS, 0).to("i64")
    state(f).assign(converging=1)
    scheduler.suspend(f)
    return me.received
