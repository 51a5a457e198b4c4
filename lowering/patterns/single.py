"""Regions that one thread or team runs: `single`, `master`, `masked`, `workshare` and `workdistribute`."""

from collections.abc import Iterator
from contextlib import contextmanager

from lowering.abi.common import IdentFlag
from lowering.patterns.data.privatization import PrivateClause, privatized
from lowering.patterns.loops.wrapper import LoopPlan, LoopWrapper
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.pattern import Pattern
from lowering.strategies import runtime_of


class LowerSingle(Pattern):
    """Runs the region on one thread, which then hands its `copyprivate` variables to the others."""

    op_name = "omp.single"

    def rewrite(self, op: Construct, b: Builder) -> None:
        runtime, nowait = runtime_of(b), op.flag("nowait")
        # Only one thread makes copies, so the others have nothing to wait for.
        private = PrivateClause.of(op, b.unit)._replace(needs_barrier=False)
        broadcast = list(zip(op.values("copyprivate_vars"), op.symbols("copyprivate_syms"), strict=True))
        with runtime.single() as is_chosen, privatized(b, private):
            b.inline(op.region, name="omp.single.region")
        if broadcast:
            runtime.broadcast(is_chosen, broadcast)
        elif not nowait:
            runtime.barrier(IdentFlag.SINGLE_BARRIER)


class LowerMasked(Pattern):
    """Runs the region on the thread that the filter names; by default, the first."""

    op_name = "omp.masked"

    def rewrite(self, op: Construct, b: Builder) -> None:
        chosen = op.number("filtered_thread_id")
        runtime = runtime_of(b)
        is_chosen = b.compare("eq", runtime.thread_number(), 0 if chosen is None else b.widen(chosen))
        with b.if_(is_chosen, "omp.masked"), runtime.masked():
            b.inline(op.region, name="omp.masked.region")


class LowerMaster(LowerMasked):
    op_name = "omp.master"


class LowerWorkshare(Pattern):
    """Treats the whole region as one unit of work, which keeps the order of its statements."""

    op_name = "omp.workshare"

    def rewrite(self, op: Construct, b: Builder) -> None:
        runtime = runtime_of(b)
        with runtime.single():
            b.inline(op.region, name="omp.workshare.region")
        if not op.flag("nowait"):
            runtime.barrier()


class LowerWorkshareLoop(LoopWrapper):
    """Runs in full on the thread that has the enclosing `workshare`."""

    op_name = "omp.workshare.loop_wrapper"

    @contextmanager
    def wrap(self, op: Construct, b: Builder, plan: LoopPlan) -> Iterator[Builder]:
        yield b


class LowerWorkdistribute(Pattern):
    """Treats the whole region as one unit of work, and gives it to the first team."""

    op_name = "omp.workdistribute"

    def rewrite(self, op: Construct, b: Builder) -> None:
        with b.if_(b.compare("eq", runtime_of(b).team_number(), 0), "omp.workdistribute"):
            b.inline(op.region, name="omp.workdistribute.region")
