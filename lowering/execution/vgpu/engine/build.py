"""Puts the engine's routines together."""

from functools import cache

from lowering.execution.vgpu.engine import (
    accesses,
    barriers,
    clocks,
    hooks,
    intrinsics,
    large_arrays,
    launch,
    memory,
    scheduler,
)
from lowering.execution.vgpu.engine.machine import EngineProgram
from lowering.execution.vgpu.engine_cache import cached
from lowering.execution.vgpu.machine_code import compile_engine
from lowering.runtime.code import Routine, routines_in


def entry_points(checks: bool) -> dict[str, Routine]:
    found = routines_in(barriers, intrinsics, large_arrays, launch, memory, scheduler)
    return found | (
        routines_in(accesses, hooks, clocks) if checks else {r.name: r for r in (hooks.malloc, hooks.free)}
    )


@cache
def machine_code(checks: bool) -> bytes:
    def build() -> bytes:
        return compile_engine(str(EngineProgram(checks).define(*entry_points(checks).values())))

    return cached("checked" if checks else "plain", build)
