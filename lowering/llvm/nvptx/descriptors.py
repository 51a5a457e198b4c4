"""Flang copies descriptors without saying how they are aligned, so a GPU would read them a byte at a time."""

from lowering.abi.fortran import DESCRIPTOR_FIELDS
from lowering.llvm import porting
from lowering.llvm.opcodes import Opcode
from lowering.llvm.values import Instruction, Program, Value

_ALIGNMENT = 8


def align_descriptor_copies(program: Program) -> None:
    """What is copied to or from a local descriptor is a descriptor too."""
    fields = tuple(map(program.type, DESCRIPTOR_FIELDS.values()))

    def is_descriptor(pointer: Value) -> bool:
        local = pointer.stripped
        if not isinstance(local, Instruction) or local.opcode is not Opcode.ALLOCA:
            return False
        return local.allocated_type.fields[: len(fields)] == fields

    for function in program.functions:
        for call in function.calls if function.name.startswith("llvm.memcpy.") else ():
            if any(map(is_descriptor, call.arguments[:2])):
                for parameter in (1, 2):
                    porting.add_call_attribute(call, "align", parameter, _ALIGNMENT)
