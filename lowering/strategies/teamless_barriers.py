"""Barriers outside any team, once a task has outlived its creation there.

Such a task gives the thread queues, marked as holding one. A barrier clears the mark, and a libomp with
assertions aborts if a later one finds the queues without it. An empty detachable task sets it again.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from lowering.abi import tasks
from lowering.abi.tasks import TaskFlag
from lowering.strategies.base import Runtime


def mark_queues(runtime: Runtime) -> None:
    b = runtime.b
    with _empty_task(runtime, TaskFlag.TIED):
        has_queues = b.compare("ne", b.call(tasks.HAS_QUEUES, runtime.thread_id()), 0)
    with b.if_(has_queues, "omp.barrier.queues"), _empty_task(runtime, TaskFlag.TIED | TaskFlag.DETACHABLE):
        pass


@contextmanager
def _empty_task(runtime: Runtime, flags: TaskFlag) -> Iterator[None]:
    size = runtime.b.size_of(runtime.b.types.of(tasks.TASK_FIELDS))
    task = runtime.call(tasks.TASK_ALLOC, int(flags), size, 0, None)
    runtime.run(tasks.BEGIN_UNDEFERRED, task)
    yield
    runtime.run(tasks.END_UNDEFERRED, task)
