"""The optimizer's remarks. Numbers below 200 are those of LLVM's OpenMPOpt."""

from enum import StrEnum

from lowering.llvm.opcodes import Opcode, ValueKind
from lowering.llvm.values import Instruction


class Id(StrEnum):
    REGION_WITHOUT_WRAPPER = "OMP101"
    MOVED_TO_STACK = "OMP110"
    MOVED_TO_SHARED = "OMP111"
    STILL_GLOBALIZED = "OMP112"
    CAPTURED = "OMP113"
    MADE_SPMD = "OMP120"
    STAYS_GENERIC = "OMP121"
    STATE_MACHINE_REMOVED = "OMP130"
    STATE_MACHINE_SPECIALIZED = "OMP131"
    STATE_MACHINE_WITH_FALLBACK = "OMP132"
    HIDES_REGIONS = "OMP133"
    REPLACEABLE = "OMP140"
    DEDUPLICATED = "OMP170"
    FOLDED = "OMP180"
    BARRIER_REMOVED = "OMP190"
    UNRECOGNIZED = "OMP200"
    GUARDED = "OMP201"
    CLONED = "OMP202"
    NESTING = "OMP203"
    NOT_FOLDED = "OMP204"
    ALREADY_SPMD = "OMP205"
    MADE_DIRECT = "OMP206"


_NOUNS = {Opcode.ALLOCA: "variable", Opcode.ATOMIC_RMW: "atomic update", Opcode.CMPXCHG: "atomic exchange"}


def describe(instruction: Instruction) -> str:
    """Such as `the call to 'f'` or `the store to 'x'`."""
    assert instruction.opcode is not None
    if callee := instruction.callee:
        return f"the call to '{callee.name}'"
    if instruction.is_call:
        is_assembly = instruction.operands[-1].kind == ValueKind.INLINE_ASM
        return "the inline assembly" if is_assembly else "the indirect call"
    noun = _NOUNS.get(instruction.opcode, instruction.opcode.name.lower().replace("_", ""))
    if instruction.opcode is Opcode.STORE:
        address = instruction.operands[1].stripped
        while address.opcode is Opcode.GEP:
            address = address.operands[0].stripped
        return f"the store to '{address.name}'" if address.name else "the store"
    return f"the {noun} '%{instruction.name}'" if instruction.name else f"the {noun}"


def counted(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun}{'' if number == 1 else 's'}"
