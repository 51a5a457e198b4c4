"""`omp.task`."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager

from lowering.abi.libomp import Cancellation
from lowering.mlir_ir.nodes import Op
from lowering.mlir_ir.types import Value
from lowering.patterns.cancel import cancellable
from lowering.patterns.data.privatization import PrivateClause
from lowering.patterns.data.reducer import ReductionItem
from lowering.patterns.data.reduction import ReductionClause, reduced
from lowering.patterns.tasks.environment import as_task, dependences_of
from lowering.patterns.tasks.reductions import Participation
from lowering.patterns.tasks.threadprivate import look_up_again
from lowering.rewrite import stack
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.emitter import Int, constant_value
from lowering.rewrite.pattern import Pattern
from lowering.strategies.base import Contributors
from lowering.strategies.host_task import HostTask
from lowering.strategies.tasking import TaskShape


class LowerTask(Pattern):
    """Makes the region a task."""

    op_name = "omp.task"

    def rewrite(self, op: Construct, b: Builder) -> None:
        with explicit_task(op, b) as task:
            task.inline(op.region, name="omp.task.region")


@contextmanager
def explicit_task(op: Construct, b: Builder, reductions: Sequence[ReductionItem] = ()) -> Iterator[Builder]:
    """One task of an `omp.task` or `omp.taskloop`, which also takes part in `reductions`."""
    items = (*ReductionClause.of(op, b.unit, "in_reduction").items, *reductions)
    participations = [Participation(b, item) for item in items]
    with as_task(b, _shape(op), PrivateClause.of(op, b.unit)) as task, ExitStack() as scopes:
        _use_own_event(task, op)
        look_up_again(task, op)
        local = []
        for participation in participations:
            item = participation.item._replace(original=scopes.enter_context(participation.joined(task)))
            if op.name == "omp.taskloop" and _fits_a_register(item):
                local.append(item)
            else:
                task.replace(item.argument, item.original)
        with (
            reduced(task, ReductionClause(tuple(local)), Contributors.THREAD),
            cancellable(task, Cancellation.TASKGROUP),
        ):
            yield task


def _use_own_event(task: Builder, op: Construct) -> None:
    """The handle of a detached task is firstprivate in it, which Flang leaves to us."""
    event, running = op.value("event_handle"), task.enclosing(HostTask)
    if event is None or running is None:
        return
    original, own = _variable(event), running.own_event()
    for user in op.nested():
        for position, operand in enumerate(user.operands):
            if _variable(operand) == original:
                user.set_operand(position, own)


def _variable(address: Value) -> object:
    """The same for all addresses of one global."""
    source = Op.defining(address, "llvm.mlir.addressof")
    return source.text("global_name") if source else address


def _fits_a_register(item: ReductionItem) -> bool:
    """Whether a loop may work on a further copy, which no nested task could name."""
    if item.by_reference or item.init_reads_original():
        return False
    return not any(stack.escapes(item.argument))


def _shape(op: Construct) -> TaskShape:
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
