"""The functions that an indirect call may reach, found by following its pointer back to constants."""

from collections.abc import Iterator

from lowering.abi.roles import Role
from lowering.kernel_opt.analyses.facts import Facts
from lowering.llvm.opcodes import Opcode, ValueKind
from lowering.llvm.values import Argument, Function, GlobalVariable, Instruction, Value

_NOT_CALLABLE = (ValueKind.NULL, ValueKind.UNDEF, ValueKind.POISON, ValueKind.ZERO_AGGREGATE)
_AGGREGATES = (ValueKind.CONSTANT_ARRAY, ValueKind.CONSTANT_STRUCT)
_ADDRESS_ARITHMETIC = (Opcode.GEP, Opcode.BITCAST, Opcode.ADDRSPACE_CAST)


class _Unknown(Exception):
    pass


def known_callees(call: Instruction, facts: Facts) -> list[Function] | None:
    """In a fixed order. None if the pointer may come from anywhere else."""
    found, pending = {call.operands[-1]: None}, [call.operands[-1]]
    try:
        while pending:
            fresh = [value for value in _sources(pending.pop(), facts) if value not in found]
            found |= dict.fromkeys(fresh)
            pending += fresh
    except _Unknown:
        return None
    return [value for value in found if isinstance(value, Function)]


def _sources(value: Value, facts: Facts) -> list[Value]:
    """Where a value comes from. That of a variable is all it may hold, in whichever of its parts."""
    if isinstance(value, Function) or value.kind in _NOT_CALLABLE:
        return []
    if value.opcode in (Opcode.PHI, Opcode.BITCAST, Opcode.ADDRSPACE_CAST) or value.kind in _AGGREGATES:
        return list(value.operands)
    if value.opcode is Opcode.SELECT:
        return list(value.operands[1:])
    if value.opcode is Opcode.LOAD:
        return list(_contents(_variable_at(value.operands[0]), facts))
    if isinstance(value, Argument):
        return _passed_for(value, facts)
    raise _Unknown


def _variable_at(address: Value) -> Value:
    while address.opcode in _ADDRESS_ARITHMETIC:
        address = address.operands[0]
    return address


def _contents(variable: Value, facts: Facts) -> Iterator[Value]:
    if isinstance(variable, GlobalVariable):
        # The host may write a variable that it can see.
        if (
            not variable.initializer
            or variable.is_replaceable
            or not (variable.is_read_only or variable.is_local)
        ):
            raise _Unknown
        yield variable.initializer
        if variable.is_read_only:
            return
    elif variable.opcode is not Opcode.ALLOCA and _role(variable, facts) is not Role.ALLOC_SHARED:
        raise _Unknown
    yield from _stored_through(variable, facts)


def _stored_through(address: Value, facts: Facts) -> Iterator[Value]:
    for user in address.users:
        role = _role(user, facts)
        if user.opcode in _ADDRESS_ARITHMETIC:
            yield from _stored_through(user, facts)
        elif user.opcode is Opcode.STORE and user.operands[0] is not address:
            yield user.operands[0]
        elif role is Role.COPY and user.operands[0] is address:
            source = _variable_at(user.operands[1])
            if not isinstance(source, GlobalVariable) or not source.is_read_only:
                raise _Unknown
            yield from _contents(source, facts)
        elif user.opcode is not Opcode.LOAD and role not in (Role.COPY, Role.LIFETIME, Role.FREE_SHARED):
            raise _Unknown


def _passed_for(parameter: Argument, facts: Facts) -> list[Value]:
    function = parameter.function
    if function in facts.open_functions or function in facts.kernels:
        raise _Unknown
    calls = [call for _, call in facts.callers[function]]
    if any(call.instruction.callee is not function for call in calls):  # The runtime passes a region's.
        raise _Unknown
    return [call.instruction.arguments[function.parameters.index(parameter)] for call in calls]


def _role(value: Value, facts: Facts) -> Role | None:
    return facts.bodies[value.function].role(value) if isinstance(value, Instruction) else None
