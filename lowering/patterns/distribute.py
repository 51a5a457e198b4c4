"""`omp.distribute`."""

from collections.abc import Iterator
from contextlib import contextmanager

from lowering.abi.common import IdentFlag
from lowering.patterns.data.privatization import PrivateClause, privatized
from lowering.patterns.loops.wrapper import LoopPlan, LoopWrapper
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.strategies import runtime_of
from lowering.strategies.schedules import Span, static_share


class LowerDistribute(LoopWrapper):
    """Divides the iterations among the league's teams."""

    op_name = "omp.distribute"

    @contextmanager
    def wrap(self, op: Construct, b: Builder, plan: LoopPlan) -> Iterator[Builder]:
        op.accept("order", "order_mod")  # Concurrent iterations allow every order.
        runtime, size = runtime_of(b), op.number("dist_schedule_chunk_size")

        @contextmanager
        def share(span: Span) -> Iterator[Span]:
            # A chunk given as a value stays a contiguous span, which the team's threads can divide again.
            chunk = None if size is None else b.materialize(b.widen(size))
            with (
                runtime.work(IdentFlag.DISTRIBUTE, span.stop, chunk),
                static_share(b, span, runtime.team_number(), runtime.league_size(), chunk) as part,
            ):
                yield part

        is_prescribed = op.flag("dist_schedule_static") or size is not None
        if not is_prescribed and all(wrapper.name != "omp.wsloop" for wrapper in plan.wrappers):
            plan.splitters.append(runtime.share_among_teams)
        elif not spreads_over_league(b, plan):
            plan.splitters.append(share)
        with privatized(b, PrivateClause.of(op, b.unit)):
            yield b


def spreads_over_league(b: Builder, plan: LoopPlan) -> bool:
    """Whether `distribute` and its worksharing loop are free to divide the iterations in one step."""
    names = [wrapper.name for wrapper in plan.wrappers[:2]]
    if names != ["omp.distribute", "omp.wsloop"] or not runtime_of(b).interleaves_iterations:
        return False
    distribute, wsloop = plan.wrappers[:2]
    is_prescribed = wsloop.enum("schedule_kind") or wsloop.attribute("ordered") is not None
    return not (
        is_prescribed
        or distribute.flag("dist_schedule_static")
        or distribute.positions("dist_schedule_chunk_size")
    )
