"""Telling the back end that an address which a kernel loads, as from a descriptor, is in global memory."""

from lowering.abi.targets import AddressSpace
from lowering.llvm.builder import Builder
from lowering.llvm.graphs import reached
from lowering.llvm.opcodes import Opcode
from lowering.llvm.values import Function, GlobalValue, Instruction, Program, Value

_DERIVING = (Opcode.GEP, Opcode.ADDRSPACE_CAST, Opcode.PHI, Opcode.SELECT)
_KEEPING_NOTHING = ("llvm.lifetime.", "llvm.memcpy.", "llvm.memmove.", "llvm.memset.")


def mark_loaded_addresses_global(program: Program) -> None:
    """That holds if no other address is ever stored. Those of stacks and shared memory die with a kernel."""
    leaking: set[Function] = set()
    for variable in program.globals:
        space = variable.type.address_space
        for user in _leaks(variable) if space in (AddressSpace.SHARED, AddressSpace.CONSTANT) else ():
            if space == AddressSpace.CONSTANT or not isinstance(user, Instruction):
                return
            leaking.add(user.function)
    for kernel in program.functions:
        if kernel.has_kernel_convention and kernel not in leaking and _is_closed(kernel):
            for load in kernel.instructions:
                if load.opcode is Opcode.LOAD and load.type is program.type("ptr"):
                    _mark(load)


def _is_closed(kernel: Function) -> bool:
    """Whether it calls nothing but intrinsics, and keeps the addresses of its stack to itself."""
    instructions = kernel.instructions
    callees = (call.callee for call in instructions if call.is_call)
    if kernel.users or not all(callee and callee.name.startswith("llvm.") for callee in callees):
        return False
    copies = [parameter for parameter in kernel.parameters if parameter.copied_type]
    return not any(map(_leaks, (*copies, *(i for i in instructions if i.opcode is Opcode.ALLOCA))))


def _leaks(storage: Value) -> list[Value]:
    """The users through which its address may get into memory."""
    derived = reached([storage], lambda value: [user for user in value.users if user.opcode in _DERIVING])
    found = [user for address in (storage, *derived) for user in address.users if _may_keep(user, address)]
    # A constant matters where it is used. Optimization leaves many that are not.
    found += reached(found, lambda user: () if isinstance(user, Instruction | GlobalValue) else user.users)
    return [user for user in found if isinstance(user, Instruction | GlobalValue)]


def _may_keep(user: Value, address: Value) -> bool:
    if user.opcode is Opcode.STORE:
        return user.operands[0] is address
    if user.opcode in (Opcode.ATOMIC_RMW, Opcode.CMPXCHG):
        return address in user.operands[1:]
    if isinstance(user, Instruction) and (callee := user.callee):
        return not callee.name.startswith(_KEEPING_NOTHING)
    return user.opcode not in (*_DERIVING, Opcode.LOAD, Opcode.ICMP)


def _mark(load: Instruction) -> None:
    """LLVM carries the space of a cast back to a generic pointer on to the accesses."""
    users, b = load.users, Builder.after(load)
    marked = b.pointer_cast(b.pointer_cast(load, load.program.pointer_type(AddressSpace.GLOBAL)), load.type)
    for user in users:
        if isinstance(user, Instruction) and user.opcode in (Opcode.GEP, Opcode.LOAD):
            user.replace_operand(load, marked)
