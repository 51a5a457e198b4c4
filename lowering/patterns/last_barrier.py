"""Leaving out the barrier of a loop that ends a parallel region, whose join waits for the team anyway."""

from collections.abc import Sequence

from lowering.patterns.cancel import may_cancel
from lowering.rewrite import native, stack
from lowering.rewrite.construct import Construct, Region
from lowering.rewrite.native import Handle
from lowering.rewrite.types import Value
from lowering.rewrite.unit import Unit

_WRAPPERS = ("omp.distribute", "omp.wsloop", "omp.simd")


def leave_barrier_to_the_join(unit: Unit, region: Region, copies: Sequence[Value]) -> None:
    """Marks the loop `nowait` if nothing of a thread's own could still be in use when that thread returns.

    The join comes after the return. A deferred task or another thread may hold the address of one of
    the region's locals or private `copies`, and count on the barrier to keep that memory alive.
    """
    ops = region.ops
    if len(region.blocks) != 1 or len(ops) < 2:
        return
    nest, loop = ops[-2], None
    while unit.op_name(nest) in _WRAPPERS:
        loop = nest if unit.op_name(nest) == "omp.wsloop" else loop
        nest = native.first_op(Region(nest, 0).blocks[0])
    if loop is None or may_cancel(unit, region, Region(nest, 0)):
        return
    owned = [native.result(op, 0) for op in ops if unit.op_name(op) == "llvm.alloca"]
    if not any(_is_handed_on(unit, address) for address in (*owned, *map(native.handle, copies))):
        Construct(loop).operation.attributes["nowait"] = unit.types.attribute("unit")


def _is_handed_on(unit: Unit, address: Handle) -> bool:
    for user, _ in stack.escapes(unit, address):
        if unit.op_name(user) not in _WRAPPERS and not (unit.callee(user) or "").startswith("_FortranA"):
            return True
    return _is_used_by_a_task(unit, address)


def _is_used_by_a_task(unit: Unit, address: Handle) -> bool:
    pending = [address]
    while pending:
        for user, _ in native.uses(pending.pop()):
            if unit.op_name(user) == "llvm.getelementptr":
                pending.append(native.result(user, 0))
            while (name := unit.op_name(user := native.parent_op(user))) not in ("omp.parallel", "llvm.func"):
                if name in ("omp.task", "omp.taskloop"):
                    return True
    return False
