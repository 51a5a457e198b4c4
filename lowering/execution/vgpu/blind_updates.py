"""Finds updates whose old value goes nowhere else, which the checker takes for one access."""

from lowering.abi.notes import NOTE_INTRINSIC
from lowering.execution.vgpu.engine.layout import PREFIX
from lowering.llvm.opcodes import Opcode
from lowering.llvm.values import Instruction

_ARITHMETIC = frozenset(
    (*range(Opcode.ADD, Opcode.XOR + 1), *range(Opcode.TRUNC, Opcode.FCMP + 1), Opcode.SELECT)
)
_PURE_INTRINSICS = ("llvm.fmuladd", "llvm.fma.", "llvm.smax", "llvm.smin", "llvm.maxnum", "llvm.minnum")


def blind_store(load: Instruction) -> Instruction | None:
    """The store that ends an update such as `n = n + 1`, if the old value is used for nothing else.

    The store must follow on the same line, with no call between them that might synchronize.
    """
    fed, pending = {load}, set(load.users)
    following = None if load.is_ordered else load.next
    while following and pending:
        callee = following.callee
        is_pure = following.opcode in _ARITHMETIC or bool(callee and callee.name.startswith(_PURE_INTRINSICS))
        if following.opcode is Opcode.STORE:
            value, address = following.operands
            is_update = pending == {following} and value in fed and address is load.operands[0]
            is_alike = value.type is load.type and _line(following) == _line(load)
            return following if is_update and is_alike and not following.is_ordered else None
        if following in pending and is_pure:
            fed.add(following)
            pending = pending - {following} | set(following.users)
        elif not is_pure and not _is_quiet(following):
            return None
        following = following.next
    return None


def _is_quiet(instruction: Instruction) -> bool:
    if callee := instruction.callee:
        return callee.name.startswith((NOTE_INTRINSIC, PREFIX))
    return instruction.opcode is Opcode.GEP or (
        instruction.opcode is Opcode.LOAD and not instruction.is_ordered
    )


def _line(instruction: Instruction) -> int:
    return location.line if (location := instruction.location) else 0
