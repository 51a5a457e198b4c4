"""What an address is derived from."""

from lowering.abi.notes import variable_in
from lowering.llvm.opcodes import Opcode
from lowering.llvm.pointers import base_of, derivation
from lowering.llvm.values import Instruction, Value


def local_variable(pointer: Value) -> tuple[Instruction | None, int | None]:
    base, offset = base_of(pointer)
    return (base if isinstance(base, Instruction) and base.opcode is Opcode.ALLOCA else None), offset


def length_of(local: Instruction) -> int | None:
    count = local.operands[0].integer
    return None if count is None else count * local.allocated_type.size


def name_of(pointer: Value) -> str:
    return next(filter(None, (variable_in(value.name) for value in derivation(pointer))), "")


def strides_of(pointer: Value, size: int) -> tuple[int, ...]:
    """The bytes of each subscript of C, outermost first. Empty for a scalar, or a structure's member."""
    strides: list[int] = []
    for address in reversed(derivation(pointer)[:-1]):
        steps = address.steps or []
        is_decay = len(steps) > 1 and steps[0][0] is not None and steps[0][0].integer == 0
        for index, stride in steps[is_decay:]:
            if index is None or stride < size:
                return tuple(strides)
            strides += [stride] * (not strides or stride < strides[-1])
    return tuple(strides)
