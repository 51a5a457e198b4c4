"""Variables that threads share, yet Clang leaves on a stack, which on a GPU is one thread's alone."""

from lowering.abi import device
from lowering.abi.device_runtime import COPYPRIVATE
from lowering.abi.signature import signature
from lowering.llvm.builder import Builder
from lowering.llvm.graphs import reached
from lowering.llvm.opcodes import Opcode
from lowering.llvm.surgery import erase_lifetime_marks
from lowering.llvm.values import Function, Instruction, Program, Value

_LIST_ARGUMENT = 3
_COPY = signature("llvm.memcpy.p0.p0.i64", "void", "ptr ptr i64 i1")


def globalize_shared_locals(program: Program) -> None:
    _globalize_copyprivate_variables(program)
    _globalize_structures_passed_by_value(program)


def _globalize_copyprivate_variables(program: Program) -> None:
    runtime = program.function(COPYPRIVATE)
    lists = [call.arguments[_LIST_ARGUMENT].stripped for call in runtime.calls] if runtime else []
    for local in dict.fromkeys(local for each in lists for local in (each, *_listed(each))):
        if isinstance(local, Instruction) and local.opcode is Opcode.ALLOCA and local.operands[0].integer:
            erase_lifetime_marks(local)
            size = local.allocated_type.size * (local.operands[0].integer or 1)
            local.replace_uses_with(reserve(local.function, size))
            local.erase()


def _listed(variables: Value) -> list[Value]:
    slots = [variables, *(user for user in variables.users if user.opcode is Opcode.GEP)]
    stores = (user for slot in slots for user in slot.users if user.opcode is Opcode.STORE)
    return [local for store in stores for local in _locals_behind(store.operands[0])]


def _locals_behind(pointer: Value) -> list[Value]:
    """It follows references, which are locals that hold an address."""

    def sources(value: Value) -> list[Value]:
        if value.opcode is Opcode.LOAD and (holder := value.operands[0]).opcode is Opcode.ALLOCA:
            return [
                u.operands[0] for u in holder.users if u.opcode is Opcode.STORE and u.operands[1] is holder
            ]
        return list(value.operands[:1]) if value.opcode in (Opcode.GEP, Opcode.ADDRSPACE_CAST) else []

    found = {pointer, *reached([pointer], sources)}
    return [i for i in pointer.function.entry if i in found] if isinstance(pointer, Instruction) else []


def _globalize_structures_passed_by_value(program: Program) -> None:
    """Only in functions that lead to a parallel region."""
    fork = program.function(device.PARALLEL.name)
    forking = reached([fork] if fork else [], lambda function: [call.function for call in function.calls])
    for function in filter(forking.__contains__, program.functions):
        for parameter in function.parameters:
            if (type := parameter.copied_type) and type.size and _is_handed_on(parameter):
                parameter.replace_uses_with(memory := reserve(function, type.size))
                Builder.after(memory).call(_COPY, memory, parameter, type.size, 0)


def _is_handed_on(pointer: Value) -> bool:
    return any(
        _is_handed_on(user) if user.opcode is Opcode.GEP else _keeps(user, pointer) for user in pointer.users
    )


def _keeps(user: Value, pointer: Value) -> bool:
    return user.operands[0] is pointer if user.opcode is Opcode.STORE else user.opcode is not Opcode.LOAD


def reserve(function: Function, size: int) -> Instruction:
    """Memory that is taken before, and freed after, the function's other globalized variables."""
    start = next(i for i in function.entry if i.opcode is not Opcode.ALLOCA)
    memory = Builder(start).call(device.ALLOC_SHARED, size)
    for end in (i for i in function.instructions if i.opcode is Opcode.RET):
        Builder(end).call(device.FREE_SHARED, memory, size)
    return memory
