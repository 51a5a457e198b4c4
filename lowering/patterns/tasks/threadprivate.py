"""Giving a task the threadprivate variables of the thread that runs it.

Flang looks their addresses up once for a routine or a parallel region, and lets tasks inside use those.
"""

from itertools import zip_longest

from lowering.abi import libomp
from lowering.mlir_ir.nodes import Op, users
from lowering.mlir_ir.types import Value
from lowering.patterns.tasks.snapshots import temporary_descriptor
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.strategies import runtime_of

_DERIVING = ("llvm.getelementptr", "llvm.addrspacecast", "llvm.insertvalue")
_THREAD_ID_OPERAND = 1
_DEEPEST_DERIVATION = 100


def look_up_again(task: Builder, op: Construct) -> None:
    """Recomputes, where `task` is, each address of a threadprivate variable that `op` uses from outside."""
    unit = task.unit
    if libomp.THREADPRIVATE.name not in unit.symbols:
        return
    inside = dict.fromkeys(op.nested())
    known: dict[Value, Value | None] = {}

    def renewed(value: Value, depth: int = 0) -> Value | None:
        if value not in known:
            known[value] = None
            source = Op.defining(value)
            if source and source not in inside and depth < _DEEPEST_DERIVATION:
                known[value] = renew(value, source, depth + 1)
        return known[value]

    def renew(value: Value, source: Op, depth: int) -> Value | None:
        name, operands = source.name, list[Value | None]()
        if name == "llvm.alloca" and temporary_descriptor(unit, value) is not None:
            stores = [user for user in users(value) if user.name == "llvm.store"]
            descriptor = renewed(stores[0].operand(0), depth) if stores else None
            return None if descriptor is None else task.spill(descriptor)
        if name in _DERIVING:
            operands = [renewed(operand, depth) for operand in source.operands]
        elif source.callee == libomp.THREADPRIVATE.name:
            operands = [*[None] * _THREAD_ID_OPERAND, runtime_of(task).thread_id()]
        if all(operand is None for operand in operands):
            return None
        pairs = zip_longest(operands, source.operands)
        return task.repeat(source, [old if new is None else new for new, old in pairs])

    for user in inside:
        for position, value in enumerate(user.operands):
            if (replacement := renewed(value)) is not None:
                user.set_operand(position, replacement)
