"""Locals and private copies with the allocator for constant, large or contention group memory.

Clang 22 makes each one global variable, which all threads share, or which is read-only. Here it becomes a
globalized local. The kernel optimizer must see that, so this comes before it, and not with the link.
"""

from collections.abc import Iterator

from lowering.abi.targets import NVPTX, AddressSpace
from lowering.llvm.opcodes import Opcode, ValueKind
from lowering.llvm.porting import Calculator
from lowering.llvm.values import Instruction, Program, Value
from lowering.runtime.adapting.shared_locals import reserve

_Use = tuple[Value, Value, int]
"""A user, the constant that it names, and that constant's offset in the variable."""


def localize_allocated_variables(program: Program) -> None:
    for variable in program.globals if NVPTX.matches(program.module.triple) else ():
        # No static variable starts as poison. One in shared memory is meant to be the team's.
        if not (variable.is_local and variable.initializer and variable.initializer.kind == ValueKind.POISON):
            continue
        if variable.type.address_space == AddressSpace.SHARED or not (uses := list(_uses(variable, 0))):
            continue
        functions = {user.function if isinstance(user, Instruction) else None for user, _, _ in uses}
        function = functions.pop()
        if not function or functions or any(constant.type.address_space for _, constant, _ in uses):
            continue
        memory = reserve(function, variable.value_type.size)
        for user, constant, offset in uses:
            assert isinstance(user, Instruction)
            user.replace_operand(constant, Calculator.after(memory).advance(memory, offset))


def _uses(constant: Value, offset: int) -> Iterator[_Use]:
    for user in constant.users:
        if user.kind == ValueKind.CONSTANT_EXPRESSION and user.opcode is Opcode.ADDRSPACE_CAST:
            yield from _uses(user, offset)
        elif user.kind == ValueKind.CONSTANT_EXPRESSION and user.opcode is Opcode.GEP:
            yield from _uses(user, offset + (user.constant_offset or 0))
        else:
            yield user, constant, offset
