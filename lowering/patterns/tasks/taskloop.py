"""`omp.taskloop`."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from lowering.patterns.data.reduction import ReductionClause
from lowering.patterns.loops.wrapper import LoopPlan, LoopWrapper
from lowering.patterns.tasks.reductions import reducing_group
from lowering.patterns.tasks.task import explicit_task
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.emitter import Int
from lowering.strategies.schedules import Span, static_share
from lowering.strategies.tasking import tasking_of


class LowerTaskloop(LoopWrapper):
    """Creates an ordinary task for each chunk of iterations.

    libomp's own taskloop clones a pattern task bit by bit, which would cost a second set of private
    copies and break those that point into their task.
    """

    op_name = "omp.taskloop"

    @contextmanager
    def wrap(self, op: Construct, b: Builder, plan: LoopPlan) -> Iterator[Builder]:
        reductions = ReductionClause.of(op, b.unit).items
        with (
            nullcontext() if op.flag("nogroup") else reducing_group(b, reductions),
            _chunks(op, b, plan.nest(b).trips) as chunk,
            explicit_task(op, b, reductions) as task,
        ):
            plan.splitters.append(lambda _: nullcontext(chunk))
            yield task


@contextmanager
def _chunks(op: Construct, b: Builder, trips: Int) -> Iterator[Span]:
    """Runs its body for each chunk. None of them is empty."""
    op.accept("num_tasks_mod")  # Strict or not, there are exactly that many tasks, the larger ones first.
    tasking_of(b).begin_taskloop(trips)
    grain, count = (_positive(op, b, group) for group in ("grainsize", "num_tasks"))
    if op.enum("grainsize_mod") == "strict" and grain is not None:
        with b.for_range(0, b.ceil_udiv(trips, grain), name="omp.taskloop") as index:
            start = b.mul(index, grain)
            yield Span(start, b.add(start, b.umin(grain, b.sub(trips, start))))
        return
    if grain is not None:
        count = b.select(b.compare("ult", trips, grain), 1, b.udiv(trips, grain))
    count = b.umin(tasking_of(b).default_task_count() if count is None else count, trips)
    with (
        b.for_range(0, count, name="omp.taskloop") as index,
        static_share(b, Span(0, trips), index, count, None) as chunk,
    ):
        yield chunk


def _positive(op: Construct, b: Builder, group: str) -> Int | None:
    value = op.number(group)
    return None if value is None else b.smax(b.widen(value), 1)
