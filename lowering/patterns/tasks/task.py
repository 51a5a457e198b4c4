"""`omp.task`."""

from lowering.patterns.privatization import PrivateClause
from lowering.patterns.tasks.environment import as_task, dependences_of
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.emitter import Int, constant_value
from lowering.rewrite.pattern import Pattern
from lowering.strategies.tasking import TaskShape


class LowerTask(Pattern):
    """Makes the region a task."""

    op_name = "omp.task"

    def rewrite(self, op: Construct, b: Builder) -> None:
        with as_task(b, shape_of(op), PrivateClause.of(op, b.unit)) as task:
            task.inline(op.region, name="omp.task.region")


def shape_of(op: Construct) -> TaskShape:
    """The clauses that `omp.task` and `omp.taskloop` have in common."""
    op.accept("mergeable")  # It allows a task to share its creator's data, and never requires it.
    return TaskShape(
        dependences_of(op),
        _condition(op, "if_expr", default=True),
        _condition(op, "final", default=False),
        op.flag("untied"),
        op.number("priority"),
        op.value("event_handle"),
    )


def _condition(op: Construct, group: str, *, default: bool) -> Int:
    value = op.value(group)
    known = default if value is None else constant_value(value)
    return bool(known) if value is None or known is not None else value
