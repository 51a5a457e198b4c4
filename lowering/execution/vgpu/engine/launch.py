"""The life of a launch: starting teams and threads, ending them, and surviving a crash."""

from lowering.abi.device_runtime import WARP_SIZE
from lowering.execution.vgpu.engine import (
    barriers,
    clocks,
    crashes,
    hooks,
    layout,
    machine,
    scheduler,
    shadow,
    thread_order,
)
from lowering.execution.vgpu.engine.layout import BARRIER, THREAD, Event, Status
from lowering.execution.vgpu.engine.machine import checks, current, request, state
from lowering.runtime.code import Code, Value, routine

_TEAMS_BETWEEN_PAUSES = 256
_STAGGER = 17 * 64
"""Stacks that all started at one offset in their pages would share a few cache sets."""


@routine("i32", name="vgpu.run")
def run(f: Code) -> Value:
    """Goes on with the launch up to its next event."""
    s = state(f)
    with f.if_(s.teams_begun == 0):
        s.assign(live=0, open_barriers=0, instructions=0, barriers=0, arrivals=0)
        with f.for_range(0, layout.BARRIERS) as id:  # A launch that failed may have left threads there.
            BARRIER.at(s.place("barrier_table").address, id).assign(arrived=0)
    with crashes.caught(f):
        event = run_teams(f)
    return event


@routine("i32")
def run_teams(f: Code) -> None:
    s = state(f)
    with f.loop():
        with f.if_(s.live == 0):
            begin_team(f)
        machine.switch(f, s.place("host_stack_pointer").address, current(f).stack_pointer)
        f.return_if(s.event != Event.TEAM_FINISHED, s.event)
        f.return_if(s.teams_begun == s.teams.to("i64"), Event.FINISHED)
        f.return_if(s.teams_begun % _TEAMS_BETWEEN_PAUSES == 0, Event.PAUSED)


@routine("void")
def begin_team(f: Code) -> None:
    s = state(f)
    threads = (s.loops_over_threads != 0).select(1, s.threads)
    s.team_id = (s.teams_begun * s.team_stride + s.team_offset).urem(s.teams.to("i64")).to("i32")
    if checks(f):
        s.assign(reads_left=layout.READS_BETWEEN_YIELDS)
        clocks.begin_team(f)
        shadow.forget_shared_memory(f)
    with f.if_(s.loops_over_threads != 0):
        thread_order.begin_team(f)
    s.place("teams_begun").add(1)
    s.assign(live=threads, ready_first=0, ready_count=0, converging=0, idle=0, main_thread_is_done=0)
    with f.for_range(0, threads) as id:
        thread, stack = machine.thread(f, id), s.stacks + id.to("i64") * layout.STACK_BYTES
        top = stack + (layout.STACK_BYTES - id % 64 * _STAGGER)
        thread.assign(
            id=id, stack=stack, polled=None, stack_pointer=machine.fresh_fiber(f, top, f.address(start))
        )
        if checks(f):
            signature = id.to("i64") << layout.THREAD_SHIFT
            thread.assign(signature=signature, globalized=None, held_count=0, is_in_lock_call=0, context=0)
        scheduler.wake(f, thread)
    with f.for_range(0, threads, WARP_SIZE) as first:
        lanes = first.like(-1).lshr(WARP_SIZE - (threads - first).min(WARP_SIZE))
        s.place("live_lanes", first // WARP_SIZE).set(lanes)
        s.place("waiting_lanes", first // WARP_SIZE).set(0)
    scheduler.choose(f)


@routine("void", attributes=["noinline"])
def start(f: Code) -> None:
    s = state(f)
    s.assign(context=0)
    f.call_pointer(s.entry, "void", s.arguments)
    exit_thread(f)
    f.unreachable()


@routine("void", name="vgpu.nvvm.exit")
def exit_thread(f: Code) -> None:
    s = state(f)
    if checks(f):
        hooks.check_exit(f)
    THREAD.at(s.current).assign(status=Status.EXITED)
    s.assign(idle=0)
    with f.if_(s.place("live").add(-1) == 0):
        request(f, Event.TEAM_FINISHED)
    barriers.leave(f)
    scheduler.suspend(f)
