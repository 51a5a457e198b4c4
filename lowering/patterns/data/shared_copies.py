"""Keeping a thread's own variables alive for the tasks that share them, until the construct's barrier."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from lowering.mlir_ir import native
from lowering.mlir_ir.native import Handle
from lowering.patterns.data.privatization import PrivateClause
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.unit import Unit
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
    unit, tasking, is_parallel = b.unit, tasking_of(b), op.name == "omp.parallel"
    releases = any(item.is_released for item in private.items)
    if not tasking.defers or op.flag("nowait") or not (releases or is_parallel):
        yield
        return
    needs_barrier = bool(unit.of_kind(native.nested_ops(op.handle), *TASKS)) and (
        releases or any(is_used_by_a_task(unit, address) for address in _own_storage(b, op))
    )
    yield
    if needs_barrier:
        runtime_of(b).barrier()
    elif releases:
        tasking.wait()  # For those that a called procedure created.


def _own_storage(b: Builder, parallel: Construct) -> Sequence[Handle]:
    """The copies, which by now are in the function's entry, and the region's locals."""
    ops = *native.ops(native.handle(b.frame.entry)), *parallel.region.ops
    return [native.result(op, 0) for op in b.unit.of_kind(ops, "llvm.alloca")]


def is_used_by_a_task(unit: Unit, address: Handle) -> bool:
    pending = [address]
    while pending:
        for user, _ in native.uses(pending.pop()):
            if unit.op_name(user) == "llvm.getelementptr":
                pending.append(native.result(user, 0))
            while (name := unit.op_name(user := native.parent_op(user))) not in _OUTERMOST:
                if name in TASKS:
                    return True
    return False
