"""`omp.wsloop`."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from lowering.abi.libomp import Cancellation
from lowering.patterns.cancel import cancellable, may_cancel
from lowering.patterns.data.linear import add_linear
from lowering.patterns.data.privatization import PrivateClause, privatized
from lowering.patterns.data.reduction import ReductionClause
from lowering.patterns.data.shared_copies import outliving_tasks
from lowering.patterns.distribute import spreads_over_league
from lowering.patterns.loops.binding import binding_of
from lowering.patterns.loops.wrapper import LoopPlan, LoopWrapper
from lowering.patterns.ordered import ordered_loop
from lowering.patterns.scan import reduced_or_scanned
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.strategies import runtime_of
from lowering.strategies.base import Contributors
from lowering.strategies.schedules import Schedule


class LowerWsloop(LoopWrapper):
    """Divides the iterations among the team's threads."""

    op_name = "omp.wsloop"

    @contextmanager
    def wrap(self, op: Construct, b: Builder, plan: LoopPlan) -> Iterator[Builder]:
        runtime, depth, asked = runtime_of(b), op.integer("ordered"), _schedule(op, b)
        private, reductions = PrivateClause.of(op, b.unit), ReductionClause.of(op, b.unit)
        cancels = may_cancel(plan.nest_op.region)
        with (
            privatized(b, private),
            reduced_or_scanned(b, reductions, Contributors.TEAM, plan),
            outliving_tasks(b, op, private),
            ordered_loop(b, depth, plan, asked) as schedule,
        ):
            if spreads_over_league(b, plan):
                plan.splitters.append(runtime.interleave_over_league)
            else:
                plan.splitters.append(lambda span: runtime.share(span, schedule))
            add_linear(op, b, plan)
            with cancellable(b, Cancellation.LOOP) if cancels else nullcontext():
                yield b
        if not op.flag("nowait"):
            runtime.barrier(ends=Cancellation.LOOP if cancels else None)


def _schedule(op: Construct, b: Builder) -> Schedule:
    op.accept("schedule_simd")  # It rounds chunks up to the implementation's simd width, and ours is 1.
    has_order, is_unconstrained = op.enum("order") is not None, op.enum("order_mod") == "unconstrained"
    kind, chunk, modifier = op.enum("schedule_kind"), op.number("schedule_chunk"), op.enum("schedule_mod")
    return Schedule(
        None if kind == "distribute" else kind,
        None if chunk is None else b.widen(chunk),
        modifier if modifier in ("monotonic", "nonmonotonic") else None,
        is_reproducible=has_order and not is_unconstrained,
        binding=binding_of(op, b),
    )
