"""Leaving out the barrier of a loop that ends a parallel region, whose join waits for the team anyway."""

from lowering.abi.fortran import LIBRARY_PREFIX
from lowering.mlir_ir import native
from lowering.mlir_ir.native import Handle
from lowering.patterns.cancel import may_cancel
from lowering.patterns.data.privatization import Privatizer
from lowering.patterns.data.shared_copies import TASKS, is_used_by_a_task
from lowering.rewrite import stack
from lowering.rewrite.construct import Construct, Region
from lowering.rewrite.unit import Unit

_WRAPPERS = ("omp.distribute", "omp.wsloop", "omp.simd")


def leave_barrier_to_the_join(unit: Unit, parallel: Handle) -> None:
    """Marks the loop `nowait` if nothing of a thread's own could still be in use when that thread returns.

    The join comes after the return. A deferred task or another thread may hold the address of one of
    the region's locals or private copies, and count on the barrier to keep that memory alive.
    """
    region = Region(parallel, 0)
    blocks, ops = region.blocks, region.ops
    if len(blocks) != 1 or len(ops) < 2:
        return
    nest, wrappers = ops[-2], []
    while unit.op_name(nest) in _WRAPPERS:
        wrappers.append(nest)
        nest = native.first_op(native.first_block(native.region(nest, 0)))
    loops = unit.of_kind(wrappers, "omp.wsloop")
    if not loops or may_cancel(unit, region, Region(nest, 0)):
        return
    owned = [native.result(op, 0) for op in unit.of_kind(ops, "llvm.alloca")]
    for construct in (parallel, *wrappers):
        if copies := native.arguments(native.first_block(native.region(construct, 0))):
            # Where a copy points to further memory, its own uses do not tell who knows of that.
            if not _has_plain_copies(unit, Construct(construct)) and (
                construct == parallel or _may_create_tasks(unit, nest)
            ):
                return
            owned += copies
    counters = _loop_variables(unit, nest)
    if not any(_is_handed_on(unit, address) for address in owned if address not in counters):
        native.set_attribute(loops[0], b"nowait", native.handle(unit.types.attribute("unit")))


def _has_plain_copies(unit: Unit, op: Construct) -> bool:
    """Whether each private copy is its storage and no more, and only the region knows its address."""
    privatizers = [Privatizer.named(unit, name, op) for name in op.symbols("private_syms")]
    return not (
        any(each.init or each.dealloc or _keeps_address(unit, each.copy) for each in privatizers)
        or any(op.items("reduction_byref"))
        or op.enum("reduction_mod") == "task"
        or op.positions("allocate_vars")
    )


def _may_create_tasks(unit: Unit, nest: Handle) -> bool:
    ops = native.nested_ops(nest)
    calls = unit.of_kind(ops, "llvm.call", "llvm.invoke")
    return bool(unit.of_kind(ops, *TASKS)) or not all(_is_library_call(unit, call) for call in calls)


def _loop_variables(unit: Unit, nest: Handle) -> set[Handle]:
    """Their copies change with each iteration, so a task that shared one would race with the loop."""
    uses = (use for value in native.arguments(Region(nest, 0).blocks[0]) for use in native.uses(value))
    targets = {native.operand(user, 1) for user, _ in uses if unit.op_name(user) == "llvm.store"}
    return {address for address in targets if not is_used_by_a_task(unit, address)}


def _is_library_call(unit: Unit, op: Handle) -> bool:
    return (unit.callee(op) or "").startswith(LIBRARY_PREFIX)


def _keeps_address(unit: Unit, copy: Region) -> bool:
    return bool(copy) and _is_handed_on(unit, native.arguments(copy.blocks[0])[-1], "omp.yield")


def _is_handed_on(unit: Unit, address: Handle, *harmless: str) -> bool:
    for user, _ in stack.escapes(unit, address):
        if unit.op_name(user) not in (*_WRAPPERS, *harmless) and not _is_library_call(unit, user):
            return True
    return is_used_by_a_task(unit, address)
