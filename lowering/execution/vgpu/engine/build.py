"""Puts the engine's routines together."""

from lowering.execution.vgpu.engine import (
    accesses,
    barriers,
    clocks,
    common_accesses,
    guards,
    hooks,
    intrinsics,
    large_arrays,
    launch,
    lending,
    memory,
    scheduler,
    source_hooks,
    thread_order,
)
from lowering.execution.vgpu.engine.machine import EngineProgram
from lowering.execution.vgpu.machine_code import compile_engine
from lowering.runtime.code import Routine, routines_in


def entry_points(checks: bool) -> dict[str, Routine]:
    found = routines_in(barriers, intrinsics, large_arrays, launch, memory, scheduler, thread_order)
    return found | (
        routines_in(accesses, common_accesses, hooks, clocks, lending, source_hooks)
        if checks
        else routines_in(guards) | {r.name: r for r in (hooks.malloc, hooks.free)}
    )


def machine_code(checks: bool) -> bytes:
    return compile_engine(str(EngineProgram(checks).define(*entry_points(checks).values())))
