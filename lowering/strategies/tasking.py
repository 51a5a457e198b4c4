"""Explicit tasks: libomp schedules them on the host, and on a GPU each runs where it is created."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from lowering.abi import tasks
from lowering.abi.roles import library_role, runtime_role
from lowering.abi.tasks import DependenceKind, TaskFlag
from lowering.mlir_ir.types import Value
from lowering.rewrite.builder import Builder
from lowering.rewrite.emitter import Int
from lowering.rewrite.unit import Unit
from lowering.strategies import runtime_of
from lowering.strategies.tool_events import show_taskloop


class Dependence(NamedTuple):
    kind: DependenceKind
    address: Value


class TaskShape(NamedTuple):
    """The clauses that decide when a task runs. The conditions are `i1` values or `bool`."""

    dependences: Sequence[Dependence] = ()
    deferred: Int = True
    final: Int = False
    untied: bool = False
    priority: Value | None = None
    event: Value | None = None
    """Where the handle of a detached task's completion event goes."""
    runs_beside_creator: bool = False
    """The creator should go on meanwhile, even outside any parallel region."""
    is_for_device: bool = False


class InlineTasking:
    """Every task is complete before its creator goes on, so there is never one to wait for."""

    defers = False

    def __init__(self, b: Builder) -> None:
        self.b = b

    @contextmanager
    def at_once(self, shape: TaskShape) -> Iterator[None]:
        """Surrounds a task's code. Telling the runtime costs an allocation, so we do only if code may ask."""
        b = self.b
        if not b.unit.shared(_may_ask_about_tasks, lambda: _may_ask_about_tasks(b.unit)):
            yield
            return
        flags = b.select(shape.final, int(TaskFlag.TIED | TaskFlag.FINAL), int(TaskFlag.TIED))
        with runtime_of(b).undeferred_task(flags):
            yield

    def wait(self, dependences: Sequence[Dependence] = ()) -> None:
        """Waits for the child tasks that `dependences` name, or for all if there are none."""

    def yield_(self) -> None:
        """Lets the thread run another task."""

    @contextmanager
    def group(self) -> Iterator[None]:
        """Waits, on every way out, for the tasks created inside and for their descendants."""
        yield

    def begin_taskloop(self, trips: Int) -> None:
        """For tools."""

    def default_task_count(self) -> Int:
        """How many tasks share a taskloop that does not say."""
        return 1


class HostTasking(InlineTasking):
    """Tasks wait in libomp's queues."""

    defers = True

    def wait(self, dependences: Sequence[Dependence] = ()) -> None:
        if dependences:
            listed = dependence_list(self.b, dependences)
            runtime_of(self.b).run(tasks.WAIT_FOR_DEPENDENCES, len(dependences), listed, 0, None, 0)
        else:
            runtime_of(self.b).run(tasks.TASKWAIT)

    def yield_(self) -> None:
        runtime_of(self.b).run(tasks.TASKYIELD, 0)

    @contextmanager
    def group(self) -> Iterator[None]:
        runtime = runtime_of(self.b)
        runtime.run(tasks.TASKGROUP)
        with self.b.finally_(lambda: runtime.run(tasks.END_TASKGROUP)):
            yield

    def begin_taskloop(self, trips: Int) -> None:
        show_taskloop(runtime_of(self.b), trips)

    def default_task_count(self) -> Int:
        return self.b.mul(runtime_of(self.b).team_size(), tasks.TASKS_FOR_EACH_THREAD)


def tasking_of(b: Builder) -> InlineTasking:
    """The strategy for the module that `b` emits into."""
    return InlineTasking(b) if b.unit.target.is_gpu else HostTasking(b)


def _may_ask_about_tasks(unit: Unit) -> bool:
    """The module makes a query, or calls into another file, which may."""
    declared = (name for name, function in unit.functions().items() if not function.region.blocks)
    return any(name in tasks.QUERIES or not (runtime_role(name) or library_role(name)) for name in declared)


def dependence_list(b: Builder, dependences: Sequence[Dependence], *, is_queued: Int = True) -> Value:
    """libomp edits the list, so it is filled anew each time."""
    record = b.types.of(tasks.DEPENDENCE_FIELDS)
    listed = b.alloca(b.types.array(len(dependences), record))
    for index, dependence in enumerate(dependences):
        kind = b.constant(int(dependence.kind), b.types.i8)
        if dependence.kind is DependenceKind.MUTEXINOUTSET:  # libomp locks only for a task from a queue.
            kind = b.materialize(b.select(is_queued, kind, int(DependenceKind.INOUT)))
        values = dependence.address, b.constant(0), kind
        for field, value in enumerate(values):
            b.store(value, b.gep(listed, record, index, field))
    return listed
