"""Giving a task the threadprivate variables of the thread that runs it.

Flang looks their addresses up once for a routine or a parallel region, and lets tasks inside use those.
"""

from lowering.abi import libomp
from lowering.mlir_ir import native
from lowering.mlir_ir.native import Handle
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
    inside = dict.fromkeys(native.nested_ops(op.handle))
    known: dict[Handle, Value | None] = {}

    def renewed(value: Handle, depth: int = 0) -> Value | None:
        if value not in known:
            known[value] = None
            source = native.defining_op(value)
            if source and source not in inside and depth < _DEEPEST_DERIVATION:
                known[value] = renew(value, source, depth + 1)
        return known[value]

    def renew(value: Handle, source: Handle, depth: int) -> Value | None:
        name, operands = unit.op_name(source), list[Value | None]()
        if name == "llvm.alloca" and temporary_descriptor(unit, native.wrap_value(value)) is not None:
            stores = [user for user, _ in native.uses(value) if unit.op_name(user) == "llvm.store"]
            descriptor = renewed(native.operand(stores[0], 0), depth) if stores else None
            return None if descriptor is None else task.spill(descriptor)
        if name in _DERIVING:
            operands = [renewed(operand, depth) for operand in native.operands(source)]
        elif unit.callee(source) == libomp.THREADPRIVATE.name:
            operands = [*[None] * _THREAD_ID_OPERAND, runtime_of(task).thread_id()]
        if all(operand is None for operand in operands):
            return None
        copy = native.wrap_op(source).clone(task.point)
        copy.location = task.location
        for position, operand in enumerate(operands):
            if operand is not None:
                copy.operands[position] = operand
        return copy.result

    for user in inside:
        for position, value in enumerate(native.operands(user)):
            if (replacement := renewed(value)) is not None:
                native.set_operand(user, position, native.handle(replacement))
