"""`omp.wsloop`."""

from collections.abc import Iterator
from contextlib import contextmanager

from lowering.patterns.loop_wrapper import LoopPlan, LoopWrapper
from lowering.patterns.privatization import PrivateClause, privatized
from lowering.patterns.reduction import ReductionClause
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
        runtime, schedule = runtime_of(b), _schedule(op, b)
        private, reductions = PrivateClause.of(op, b.unit), ReductionClause.of(op, b.unit)
        plan.splitters.append(lambda span: runtime.share(span, schedule))
        with privatized(b, private), reduced_or_scanned(b, reductions, Contributors.TEAM, plan):
            yield b
        if not op.flag("nowait"):
            runtime.barrier()


def _schedule(op: Construct, b: Builder) -> Schedule:
    op.accept("schedule_simd")  # It rounds chunks up to the implementation's simd width, and ours is 1.
    op.accept("order", "order_mod")  # Concurrent iterations allow every order, and so the schedule's.
    kind, chunk, modifier = op.enum("schedule_kind"), op.number("schedule_chunk"), op.enum("schedule_mod")
    return Schedule(
        None if kind == "distribute" else kind,
        None if chunk is None else b.widen(chunk),
        modifier if modifier in ("monotonic", "nonmonotonic") else None,
    )
