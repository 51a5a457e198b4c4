"""Calls through the host's addresses: of `indirect` functions, and of a mapped object's table of virtuals.

Clang 22 tells the host about both, but its kernels use the address as it is. Here they look it up first.
"""

from lowering.abi.device import KERNEL_PREFIX
from lowering.abi.device_runtime import INDIRECT_CALL_LOOKUP
from lowering.llvm import porting
from lowering.llvm.builder import Builder
from lowering.llvm.opcodes import Opcode
from lowering.llvm.values import Function, GlobalVariable, Instruction, Program, Value


def translate_host_addresses(program: Program) -> None:
    listed = [
        v.initializer.stripped for v in program.globals if v.name.startswith(KERNEL_PREFIX) and v.initializer
    ]
    has_functions = any(isinstance(value, Function) for value in listed)
    has_tables = any(isinstance(value, GlobalVariable) for value in listed)
    if not (has_functions or has_tables):
        return
    instructions = [instruction for function in program.functions for instruction in function.instructions]
    calls = [i for i in instructions if i.is_call and not i.callee and porting.assembly_text(i) is None]
    if has_tables:
        slots = [call.operands[-1] for call in calls] + list(filter(_may_find_virtual_base, instructions))
        for table in dict.fromkeys(filter(None, map(_table_of, slots))):
            users, found = table.users, Builder.after(table).call(INDIRECT_CALL_LOOKUP, table)
            for user in users:
                assert isinstance(user, Instruction)
                user.replace_operand(table, found)
    for call in calls if has_functions else ():
        found = Builder(call).call(INDIRECT_CALL_LOOKUP, call.operands[-1])
        call.set_operand(len(call.operands) - 1, found)


def _may_find_virtual_base(instruction: Instruction) -> bool:
    """Its offset lies before the place in the table that objects point to."""
    if instruction.opcode is not Opcode.LOAD or (address := instruction.operands[0]).opcode is not Opcode.GEP:
        return False
    counts_bytes = [size for _, size in address.steps or ()] == [1]
    return instruction.type.width == 64 and counts_bytes and (address.constant_offset or 0) < 0


def _table_of(slot: Value) -> Instruction | None:
    """The loaded pointer that `slot` is read through. It does no harm if that is no table."""
    if slot.opcode is Opcode.PHI:  # A pointer to a member function, which may be virtual.
        return next(filter(None, (_table_of(v) for v in slot.operands if v.opcode is Opcode.LOAD)), None)
    if slot.opcode is not Opcode.LOAD:
        return None
    address = slot.operands[0]
    table = address.operands[0] if address.opcode is Opcode.GEP else address
    is_loaded = table.opcode is Opcode.LOAD
    return table if isinstance(table, Instruction) and is_loaded and not table.type.address_space else None
