"""`omp.taskgroup`."""

from lowering.patterns.data.reduction import ReductionClause
from lowering.patterns.tasks.reductions import reducing_group
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.pattern import Pattern


class LowerTaskgroup(Pattern):
    """Runs the region, then waits for every task that it led to, and completes their reductions."""

    op_name = "omp.taskgroup"

    def rewrite(self, op: Construct, b: Builder) -> None:
        items = ReductionClause.of(op, b.unit, "task_reduction").items
        for item in items:
            b.replace(item.argument, item.original)
        with reducing_group(b, items):
            b.inline(op.region, name="omp.taskgroup.region")
