"""Ranges of the host's memory whose use Python wants to hear of."""

from lowering.execution.checker.native.state import GUARD, PREFIX, Question, Touch, ask, state
from lowering.execution.vgpu.engine import marks
from lowering.runtime.code import Code, Value, routine

_COUNTS = {"read_guards": Touch.READ | Touch.MAY_READ | Touch.HAND_OVER, "write_guards": Touch.WRITE}


@routine("void", "i64 i64 i32 i32", name=f"{PREFIX}count_guard")
def count_guard(f: Code, start: Value, size: Value, touches: Value, change: Value) -> None:
    """Each page counts its guards, so that an access elsewhere need not look for one."""
    with marks.pages(f, state(f).marks, start, size) as page:
        for field, counted in _COUNTS.items():
            with f.if_(touches & counted != 0):
                page.flags.place(field).update("add", change.to("i16"), "acq_rel")


@routine("void", "i64 i64 i32 i32", attributes=["noinline"])
def touch(f: Code, start: Value, size: Value, how: Value, site: Value) -> None:
    s = state(f)
    with f.for_range(0, s.guard_count) as index:
        guard = GUARD.at(s.place("guards").address, index)
        with f.if_((guard.start < start + size) & (start < guard.end) & (guard.touches.to("i32") & how != 0)):
            ask(f, Question.GUARD, site, index, start, size, how)
