"""The order of threads in a kernel that loops over them itself, and so runs as one fiber."""

from lowering.execution.vgpu.engine.machine import random_below, state
from lowering.runtime.code import Code, routine


def begin_team(f: Code) -> None:
    s = state(f)
    with f.if_(s.teams_begun == 0), f.for_range(0, s.threads) as id:
        s.place("thread_order", id).set(id)
    _shuffle(f)


@routine("void", name="vgpu.pass_barrier")
def pass_barrier(f: Code) -> None:
    s = state(f)
    s.place("barriers").add(1)
    s.place("arrivals").add(s.threads.to("i64"))
    _shuffle(f)


def _shuffle(f: Code) -> None:
    s = state(f)
    with f.if_(s.random != 0), f.for_range(1, s.threads) as turn:
        last, other = s.place("thread_order", turn), s.place("thread_order", random_below(f, turn + 1))
        id = last.get()
        last.set(other.get())
        other.set(id)
