"""`omp.loop`."""

from collections.abc import Iterator
from contextlib import contextmanager

from lowering.patterns.data.privatization import PrivateClause, privatized
from lowering.patterns.data.reduction import ReductionClause, reduced
from lowering.patterns.loops.wrapper import LoopPlan, LoopWrapper
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.strategies import runtime_of
from lowering.strategies.base import Contributors
from lowering.strategies.schedules import Schedule, static_share

_CONTRIBUTORS = {"parallel": Contributors.TEAM, "teams": Contributors.LEAGUE, "thread": Contributors.THREAD}


class LowerLoop(LoopWrapper):
    """Divides the iterations among the teams or threads that it binds to."""

    op_name = "omp.loop"

    @contextmanager
    def wrap(self, op: Construct, b: Builder, plan: LoopPlan) -> Iterator[Builder]:
        op.accept("order", "order_mod")  # Its iterations are always concurrent.
        runtime = runtime_of(b)
        binding = op.enum("bind_kind") or b.unit.enclosing_construct.removeprefix("omp.")
        contributors = _CONTRIBUTORS.get(binding, Contributors.THREAD)
        if contributors is Contributors.TEAM:
            plan.splitters.append(lambda span: runtime.share(span, Schedule()))
        elif contributors is Contributors.LEAGUE:
            plan.splitters.append(
                lambda span: static_share(b, span, runtime.team_number(), runtime.league_size(), None)
            )
        with (
            privatized(b, PrivateClause.of(op, b.unit)),
            reduced(b, ReductionClause.of(op, b.unit), contributors),
        ):
            yield b
        if contributors is Contributors.TEAM:
            runtime.barrier()
