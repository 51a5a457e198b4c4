"""Barriers outside any team, once a task has outlived its creation there.

Such a task gives the thread queues, marked as holding one. A barrier clears the mark, and a libomp with
assertions aborts if a later one finds the queues without it. An empty detachable task sets it again.
"""

from lowering.abi import tasks
from lowering.abi.tasks import TaskFlag
from lowering.strategies.base import Runtime


def mark_queues(runtime: Runtime) -> None:
    b = runtime.b
    with runtime.undeferred_task(int(TaskFlag.TIED)):
        has_queues = b.compare("ne", b.call(tasks.HAS_QUEUES, runtime.thread_id()), 0)
    detachable = TaskFlag.TIED | TaskFlag.DETACHABLE
    with b.if_(has_queues, "omp.barrier.queues"), runtime.undeferred_task(int(detachable)):
        pass
