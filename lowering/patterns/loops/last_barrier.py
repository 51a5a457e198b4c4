"""Leaving out the barrier of a loop that ends a parallel region, whose join waits for the team anyway."""

from functools import partial

from lowering.abi.fortran import LIBRARY_PREFIX
from lowering.mlir_ir.nodes import Op, Region, users
from lowering.mlir_ir.types import Value
from lowering.patterns.cancel import may_cancel
from lowering.patterns.data.privatization import Privatizer
from lowering.patterns.data.reduction import LEFT_TO_THE_JOIN
from lowering.patterns.data.shared_copies import TASKS, is_used_by_a_task
from lowering.rewrite import stack
from lowering.rewrite.unit import Unit

_WRAPPERS = ("omp.distribute", "omp.wsloop", "omp.simd")


def leave_barrier_to_the_join(unit: Unit, parallel: Op) -> None:
    """Marks the loop `nowait` if nothing of a thread's own could still be in use when that thread returns.

    The join comes after the return. A deferred task or another thread may hold the address of one of
    the region's locals or private copies, and count on the barrier to keep that memory alive.
    """
    region = parallel.region
    blocks, ops = region.blocks, region.ops
    if len(blocks) != 1 or len(ops) < 2:
        return
    nest, wrappers = ops[-2], []
    while nest.name in _WRAPPERS:
        wrappers.append(nest)
        nest = nest.region.entry.first
    loops = [op for op in wrappers if op.name == "omp.wsloop"]
    if not loops or may_cancel(region, nest.region):
        return
    owned = [op.result for op in ops if op.name == "llvm.alloca"]
    for construct in (parallel, *wrappers):
        if copies := construct.region.arguments:
            # Where a copy points to further memory, its own uses do not tell who knows of that.
            if not _has_plain_copies(unit, construct) and (construct == parallel or _may_create_tasks(nest)):
                return
            owned += copies
    counters = _loop_variables(nest)
    if not any(_is_handed_on(address) for address in owned if address not in counters):
        for mark in ("nowait", LEFT_TO_THE_JOIN):
            loops[0].set_attribute(mark, unit.types.attribute("unit"))


def _has_plain_copies(unit: Unit, op: Op) -> bool:
    """Whether each private copy is its storage and no more, and only the region knows its address."""

    def is_plain(name: str) -> bool:
        each = Privatizer.named(unit, name, op)
        return not (each.init or each.dealloc or _keeps_address(each.copy))

    return all(
        unit.shared(("plain", name), partial(is_plain, name)) for name in op.symbols("private_syms")
    ) and not (
        any(op.items("reduction_byref"))
        or op.enum("reduction_mod") == "task"
        or op.positions("allocate_vars")
    )


def _may_create_tasks(nest: Op) -> bool:
    return not all(map(_is_library_call, nest.nested("llvm.call", "llvm.invoke", *TASKS)))


def _loop_variables(nest: Op) -> set[Value]:
    """Their copies change with each iteration, so a task that shared one would race with the loop."""
    targets = {
        user.operand(1)
        for value in nest.region.arguments
        for user in users(value)
        if user.name == "llvm.store"
    }
    return {address for address in targets if not is_used_by_a_task(address)}


def _is_library_call(op: Op) -> bool:
    return (op.callee or "").startswith(LIBRARY_PREFIX)


def _keeps_address(copy: Region) -> bool:
    return bool(copy) and _is_handed_on(copy.arguments[-1], "omp.yield")


def _is_handed_on(address: Value, *harmless: str) -> bool:
    for user, _ in stack.escapes(address):
        if user.name not in (*_WRAPPERS, *harmless) and not _is_library_call(user):
            return True
    return is_used_by_a_task(address)
