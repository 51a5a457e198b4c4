"""Scalars that a target region gets by value, and writes for nobody: most often a `map(from)` is missing.

Our lowering has marked those of Fortran and MLIR. Clang's show in the region's host version, before any pass.
"""

from collections.abc import Iterator

from lowering.abi import libomp, offload, watch
from lowering.abi.device import KERNEL_PREFIX
from lowering.abi.offload import MapFlag
from lowering.execution.offload.records import layout
from lowering.llvm import porting
from lowering.llvm.builder import Builder
from lowering.llvm.graphs import reached
from lowering.llvm.opcodes import Opcode
from lowering.llvm.pointers import base_of
from lowering.llvm.twins import can_have_twin
from lowering.llvm.values import Function, GlobalVariable, Instruction, Program, Value
from lowering.support.diagnostics import SourceLocation

_BY_DEFAULT_RULE = MapFlag.LITERAL | MapFlag.IMPLICIT | MapFlag.TARGET_PARAMETER
_FORKS = (libomp.FORK_CALL.name, libomp.FORK_TEAMS.name)
_OUTLINED = 2
_EFFECTS = (Opcode.CALL, Opcode.INVOKE, Opcode.RET, Opcode.SWITCH, Opcode.ATOMIC_RMW, Opcode.CMPXCHG)


def mark_dropped_results(program: Program) -> None:
    launches = program.function(offload.TARGET_KERNEL.name)
    for launch in (each for each in (launches.calls if launches else ()) if can_have_twin(each.function)):
        blocks = launch.block.successors
        fallback = next((each for each in blocks[0] if each.is_call), None) if len(blocks) == 2 else None
        if not fallback or not (region := fallback.callee) or not region.name.startswith(KERNEL_PREFIX):
            continue
        for (flags, name), argument, parameter in zip(
            _parameters(launch), fallback.arguments, region.parameters, strict=False
        ):
            if flags != _BY_DEFAULT_RULE or not (read := _original(argument)):
                continue
            assert isinstance(read, Instruction)
            variable, (may_write, write) = (
                (read.operands[0], porting.stored_size(read.type)),
                _writes(parameter),
            )
            if may_write:
                Builder(read).call(watch.DROPPED_RESULT_NOTE, *variable, None, 0, 0)
            if write:
                place = write.location or SourceLocation("")
                Builder.after(launch).call(
                    watch.DROPPED_RESULT_NOTE, *variable, name, place.line, place.column
                )


def _parameters(launch: Instruction) -> Iterator[tuple[int, Value]]:
    """The map type and the name of each."""
    stores = (each for each in launch.block if each.opcode is Opcode.STORE)
    fields = {base_of(store.operands[1]): store.operands[0] for store in stores}
    types, names = (fields.get((launch.arguments[-1], _offset_of(field))) for field in ("types", "names"))
    if (
        isinstance(types, GlobalVariable)
        and isinstance(names, GlobalVariable)
        and types.initializer
        and names.initializer
    ):
        for flags, name in zip(types.initializer.elements, names.initializer.elements, strict=False):
            if (flags.integer or 0) & MapFlag.TARGET_PARAMETER:
                yield flags.integer or 0, name


def _offset_of(field: str) -> int:
    return layout(offload.KERNEL_ARGUMENTS_FIELDS[: offload.KernelArguments._fields.index(field)]).size


def _original(argument: Value) -> Value | None:
    """The load of the variable, whose value Clang passes through a word on the stack."""
    word = argument.operands[0] if argument.opcode is Opcode.LOAD else None
    stored = [each.operands[0] for each in word.users if each.opcode is Opcode.STORE] if word else []
    read = _uncast(stored[0]) if len(stored) == 1 else None
    return read if read and read.opcode is Opcode.LOAD else None


def _uncast(value: Value) -> Value:
    while value.opcode in (Opcode.ZEXT, Opcode.TRUNC):
        value = value.operands[0]
    return value


def _passed_to(value: Value, call: Value) -> list[Value]:
    """The parameters of an outlined region that receive a value."""
    if not isinstance(call, Instruction) or not call.callee or call.callee.name not in _FORKS:
        return []
    region, arguments = call.arguments[_OUTLINED], call.arguments[_OUTLINED + 1 :]
    parameters = region.parameters[2:] if isinstance(region, Function) else []
    return [parameter for parameter, each in zip(parameters, arguments, strict=False) if each is value]


def _writes(parameter: Value) -> tuple[bool, Instruction | None]:
    """Whether the region may write the variable; and a write, if the values go nowhere else."""
    values, addresses, writes = {parameter}, set[Value](), list[Instruction]()
    pending: list[Value] = [parameter]

    def add(found: set[Value], more: list[Value]) -> None:
        pending.extend(each for each in more if each not in found)
        found.update(more)

    while pending:
        current = pending.pop()
        for user in current.users:
            assert isinstance(user, Instruction)
            is_store = user.opcode is Opcode.STORE
            if passed := _passed_to(current, user):
                add(values if current in values else addresses, passed)
            elif is_store and user.operands[0] is current and user.operands[1].opcode is Opcode.ALLOCA:
                slot = user.operands[1]
                add(
                    addresses,
                    [slot] if current in values else [e for e in slot.users if e.opcode is Opcode.LOAD],
                )
            elif current in values:
                if user.opcode in (Opcode.ZEXT, Opcode.TRUNC):
                    add(values, [user])
            elif user.opcode is Opcode.LOAD:
                add(values, [user])
            elif (is_store and user.operands[1] is current) or user.opcode is Opcode.ATOMIC_RMW:
                writes.append(user)
            elif not (user.callee and user.callee.name.startswith("llvm.lifetime.")):
                return True, None
    fed = reached(values, lambda value: (user for user in value.users if not _passed_to(value, user)))
    changes = [each for each in writes if each.operands[0] not in values]
    is_dropped = all(_serves_only(each, addresses) for each in fed) and not any(each.users for each in writes)
    return bool(changes), changes[-1] if changes and is_dropped else None


def _serves_only(user: Value, addresses: set[Value]) -> bool:
    assert isinstance(user, Instruction)
    if user.opcode is Opcode.BR:  # As in `if (x > most) most = x`.
        then, after = user.block.successors
        return then.successors == [after] and all(
            _serves_only(each, addresses) for each in then.instructions[:-1]
        )
    if user.opcode is Opcode.STORE:
        return user.operands[1] in addresses
    return user.opcode not in _EFFECTS or bool(user.callee and user.callee.name.startswith("llvm.fmuladd"))
