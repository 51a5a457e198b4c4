"""Keeping a thread's own variables alive for the tasks that share them, until the construct's barrier."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from lowering.mlir_ir.nodes import Block, users
from lowering.mlir_ir.types import Value
from lowering.patterns.data.privatization import PrivateClause
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.strategies import runtime_of
from lowering.strategies.tasking import tasking_of

TASKS = ("omp.task", "omp.taskloop")
_OUTERMOST = ("omp.parallel", "omp.private", "llvm.func")


@contextmanager
def outliving_tasks(b: Builder, op: Construct, private: PrivateClause) -> Iterator[None]:
    """Ends by waiting for the tasks that could still use what the construct is about to release.

    Enter it before the region is inlined. A worksharing construct's plain copies last until its barrier
    anyway, but a parallel region's are gone by the time of the join.
    """
    tasking, is_parallel = tasking_of(b), op.name == "omp.parallel"
    releases = any(item.is_released for item in private.items)
    if not tasking.defers or op.flag("nowait") or not (releases or is_parallel):
        yield
        return
    needs_barrier = bool(op.nested(*TASKS)) and (
        releases or any(is_used_by_a_task(address) for address in _own_storage(b, op))
    )
    yield
    if needs_barrier:
        runtime_of(b).barrier()
    elif releases:
        tasking.wait()  # For those that a called procedure created.


def _own_storage(b: Builder, parallel: Construct) -> Sequence[Value]:
    """The copies, which by now are in the function's entry, and the region's locals."""
    return [
        op.result for place in (Block.of(b.frame.entry), parallel.region) for op in place.find("llvm.alloca")
    ]


def is_used_by_a_task(address: Value) -> bool:
    pending = [address]
    while pending:
        for user in users(pending.pop()):
            if user.name == "llvm.getelementptr":
                pending.append(user.result)
            if next((op.name for op in user.ancestors if op.name in (*TASKS, *_OUTERMOST)), None) in TASKS:
                return True
    return False
