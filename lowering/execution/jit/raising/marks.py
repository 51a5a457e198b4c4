"""Assertions, indices and clean-ups, before MLIR's passes turn them into aborts or drop them as dead."""

from mlir import ir

from lowering.abi import python_calls
from lowering.execution.jit.raising.checks import raise_if
from lowering.execution.jit.raising.cleanups import MARKS
from lowering.mlir_ir import modules
from lowering.mlir_ir.census import Census
from lowering.mlir_ir.nodes import Op, uses
from lowering.mlir_ir.types import Types, Value
from lowering.rewrite.emitter import Emitter, Int

_AFFINE_ACCESSES = ("affine.load", "affine.store", "affine.vector_load", "affine.vector_store")
_MEMREF_POSITIONS = {
    **dict.fromkeys(("memref.load", "memref.generic_atomic_rmw", "vector.load"), 0),
    **dict.fromkeys(("memref.store", "memref.atomic_rmw", "vector.store"), 1),
}
"""Where the memref is among the operands. The indices follow it."""


def raise_for_assertions(types: Types, ops: Census) -> None:
    assertions = ops.find("cf.assert")
    shown: dict[Op | None, list[tuple[str, Value]]] = {}
    for op in ops.find("llvm.freeze") if assertions else ():
        if kind := op.text(python_calls.SHOWN):
            shown[op.next] = [*shown.pop(op, []), (kind, op.operand(0))]
    for op in assertions:
        e, classes = Emitter.before(types, op), op.text(python_calls.RAISES) or AssertionError
        values = shown.get(op, [])[: python_calls.MOST_SHOWN]
        raise_if(e, e.compare("eq", op.operand(0), 0), classes, op.text("msg") or "", values)
        op.erase()


def keep_cleanups(types: Types, ops: Census) -> None:
    """Each mark becomes an operation of its name, which no pass knows."""
    for op in ops.find("llvm.freeze"):
        if name := next(filter(op.flag, MARKS[1:]), None):
            if guard := Op.defining(op.operand(0), "llvm.mlir.constant"):
                opaque = Emitter.before(types, guard).compute(python_calls.CLEANUP, types.i1)
                guard.result.replace_all_uses_with(opaque)
            Emitter.before(types, op).create(name, op.operands)
            op.result.replace_all_uses_with(op.operand(0))
            op.erase()


def check_accesses(types: Types, module: ir.Operation, *, in_kernels: bool) -> None:
    if Op.of(module).nested(*_AFFINE_ACCESSES):
        modules.run_passes(module, "lower-affine", "this module cannot be converted to the llvm dialect")
    for op in Op.of(module).nested("llvm.icmp", *_MEMREF_POSITIONS):
        if not in_kernels and any(outer.name == "omp.target" for outer in op.ancestors):
            continue
        e = Emitter.before(types, op)
        if op.name in _MEMREF_POSITIONS:
            _check_memref(e, op, _MEMREF_POSITIONS[op.name])
        elif (axis := op.text(python_calls.INDEX)) is not None:
            index, extent = op.operands
            later = _uses_after(op, index)
            harmless = _check_index(e, index, extent, extent, axis)
            for user, position in later:
                user.set_operand(position, harmless)
        elif op.flag(python_calls.DEREFERENCED):
            raise_if(e, e.compare("eq", *op.operands), ValueError, "this pointer is null")


def _check_index(e: Emitter, index: Value, end: Int, extent: Value, axis: str) -> Value:
    """Gives an index that does no harm in code that must go on."""
    is_outside = e.compare("uge", index, end)
    message = f"index {{}} is out of bounds for {axis.replace('{}', '{ }')}, with size {{}}"
    raise_if(e, is_outside, IndexError, message, [("i", index), ("i", extent)])
    return e.materialize(e.select(is_outside, 0, index))


def _uses_after(mark: Op, index: Value) -> list[tuple[Op, int]]:
    """Those that compute the address, which the builder puts just after the mark."""
    following = mark.next
    while following and following.name == "llvm.mlir.constant":
        following = following.next
    return [(user, position) for user, position in uses(index) if user == following]


def _check_memref(e: Emitter, op: Op, position: int) -> None:
    memref, *indices = op.operands[position:]
    moved = (op.operand(0) if position else op.result).type
    is_vector = op.name.startswith("vector.") and moved != ir.MemRefType(memref.type).element_type
    lanes = [*[1] * len(indices), *(ir.VectorType(moved).shape if is_vector else ())]
    for axis, index in enumerate(indices):
        number = e.compute("arith.constant", index.type, value=e.types.attribute(f"{axis} : index"))
        wide, extent = (
            e.compute("arith.index_cast", e.types.i64, each)
            for each in (index, e.compute("memref.dim", index.type, memref, number))
        )
        end = e.smax(e.sub(extent, lanes[axis - len(indices)] - 1), 0)
        harmless = _check_index(e, wide, end, extent, f"axis {axis}")
        op.set_operand(position + 1 + axis, e.compute("arith.index_cast", index.type, harmless))
