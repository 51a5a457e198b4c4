"""What a pointer is computed from."""

from lowering.llvm.opcodes import Opcode
from lowering.llvm.values import Value


def derivation(pointer: Value) -> list[Value]:
    """The pointer, and those that it was computed from, down to its base."""
    chain = [pointer.stripped]
    while chain[-1].opcode is Opcode.GEP:
        chain.append(chain[-1].operands[0].stripped)
    return chain


def base_of(pointer: Value) -> tuple[Value, int | None]:
    """Also gives the pointer's offset there, if that is constant."""
    *steps, base = derivation(pointer)
    offsets = [offset for step in steps if (offset := step.constant_offset) is not None]
    return base, sum(offsets) if len(offsets) == len(steps) else None
