"""Leaving out the barrier of a loop that ends a parallel region, whose join waits for the team anyway."""

from lowering.abi.fortran import LIBRARY_PREFIX
from lowering.patterns.cancel import may_cancel
from lowering.patterns.privatization import Privatizer
from lowering.rewrite import native, stack
from lowering.rewrite.construct import Construct, Region
from lowering.rewrite.native import Handle
from lowering.rewrite.unit import Unit

_WRAPPERS = ("omp.distribute", "omp.wsloop", "omp.simd")
_OUTERMOST = ("omp.parallel", "omp.private", "llvm.func")


def leave_barrier_to_the_join(unit: Unit, parallel: Handle) -> None:
    """Marks the loop `nowait` if nothing of a thread's own could still be in use when that thread returns.

    The join comes after the return. A deferred task or another thread may hold the address of one of
    the region's locals or private copies, and count on the barrier to keep that memory alive.
    """
    region = Region(parallel, 0)
    blocks, ops = region.blocks, region.ops
    if len(blocks) != 1 or len(ops) < 2:
        return
    nest, loop = ops[-2], None
    while (name := unit.op_name(nest)) in _WRAPPERS:
        loop = nest if name == "omp.wsloop" else loop
        nest = native.first_op(native.first_block(native.region(nest, 0)))
    if loop is None or may_cancel(unit, region, Region(nest, 0)):
        return
    copies = native.arguments(blocks[0])
    if copies and not _has_plain_copies(unit, Construct(parallel)):
        return
    owned = [native.result(op, 0) for op in unit.of_kind(ops, "llvm.alloca")]
    if not any(_is_handed_on(unit, address) for address in (*owned, *copies)):
        native.set_attribute(loop, b"nowait", native.handle(unit.types.attribute("unit")))


def _has_plain_copies(unit: Unit, parallel: Construct) -> bool:
    """Whether each private copy is its storage and no more, and only the region knows its address."""
    privatizers = [Privatizer.named(unit, name, parallel) for name in parallel.symbols("private_syms")]
    return not (
        any(each.init or each.dealloc or _keeps_address(unit, each.copy) for each in privatizers)
        or any(parallel.items("reduction_byref"))
        or parallel.enum("reduction_mod") == "task"
        or parallel.positions("allocate_vars")
    )


def _keeps_address(unit: Unit, copy: Region) -> bool:
    return bool(copy) and _is_handed_on(unit, native.arguments(copy.blocks[0])[-1], "omp.yield")


def _is_handed_on(unit: Unit, address: Handle, *harmless: str) -> bool:
    for user, _ in stack.escapes(unit, address):
        is_library_call = (unit.callee(user) or "").startswith(LIBRARY_PREFIX)
        if unit.op_name(user) not in (*_WRAPPERS, *harmless) and not is_library_call:
            return True
    return _is_used_by_a_task(unit, address)


def _is_used_by_a_task(unit: Unit, address: Handle) -> bool:
    pending = [address]
    while pending:
        for user, _ in native.uses(pending.pop()):
            if unit.op_name(user) == "llvm.getelementptr":
                pending.append(native.result(user, 0))
            while (name := unit.op_name(user := native.parent_op(user))) not in _OUTERMOST:
                if name in ("omp.task", "omp.taskloop"):
                    return True
    return False
