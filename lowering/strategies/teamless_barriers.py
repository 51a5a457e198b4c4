"""Barriers outside any team, once a task has outlived its creation there.

Such a task gives the thread queues, marked as holding one. A barrier clears the mark, and a libomp with
assertions aborts if a later one finds the queues without it. An empty detachable task sets it again.
"""

from lowering.abi import tasks
from lowering.abi.tasks import TaskFlag
from lowering.rewrite.builder import Builder
from lowering.rewrite.emitter import Int
from lowering.rewrite.types import Value
from lowering.strategies.base import Runtime
from lowering.strategies.helpers import program_variable


def note_lasting_task(b: Builder) -> None:
    b.atomic_store(b.constant(1, b.types.i32), _note(b), "relaxed")


def has_had_lasting_task(b: Builder) -> Int:
    return b.compare("ne", b.atomic_load(_note(b), b.types.i32, "relaxed"), 0)


def mark_queues(runtime: Runtime) -> None:
    b = runtime.b
    size = b.size_of(b.types.of(tasks.TASK_FIELDS))
    task = runtime.call(tasks.TASK_ALLOC, int(TaskFlag.TIED | TaskFlag.DETACHABLE), size, 0, None)
    runtime.run(tasks.BEGIN_UNDEFERRED, task)
    runtime.run(tasks.END_UNDEFERRED, task)


def _note(b: Builder) -> Value:
    return program_variable(b, ".omp.lasting.tasks", b.types.i32)
