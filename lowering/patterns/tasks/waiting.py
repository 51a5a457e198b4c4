"""`omp.taskwait` and `omp.taskyield`."""

from lowering.patterns.tasks.environment import as_task, dependences_of
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.pattern import Pattern
from lowering.strategies.tasking import TaskShape, tasking_of


class LowerTaskwait(Pattern):
    """Waits for child tasks."""

    op_name = "omp.taskwait"

    def rewrite(self, op: Construct, b: Builder) -> None:
        dependences = dependences_of(op)
        if not op.flag("nowait"):
            tasking_of(b).wait(dependences)
        elif dependences:
            with as_task(b, TaskShape(dependences)):
                pass  # An empty task does the waiting, and later tasks are ordered after it.
        else:
            raise op.error("'omp.taskwait' can have 'nowait' only together with 'depend'")


class LowerTaskyield(Pattern):
    """Lets the thread run another task."""

    op_name = "omp.taskyield"

    def rewrite(self, op: Construct, b: Builder) -> None:
        tasking_of(b).yield_()
