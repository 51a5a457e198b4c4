"""The hooks for loads and stores."""

from collections.abc import Sequence
from typing import cast

from lowering.abi import watch
from lowering.execution.checker.instrument.hooks import Hooks
from lowering.llvm import porting
from lowering.llvm.opcodes import Opcode
from lowering.llvm.pointers import base_of
from lowering.llvm.values import GlobalVariable, Instruction, Value

_FARTHEST_STORE = 64


def instrument_accesses(hooks: Hooks, instructions: Sequence[Instruction]) -> None:
    loads = [each for each in instructions if each.opcode is Opcode.LOAD and _may_be_mapped(each.operands[0])]
    copies = {store: load for load in loads if (store := _copying_store(load))}
    copied = set(copies.values())
    for load in loads:
        if load not in copied:
            _read(hooks, load)
    for each in instructions:
        if each.opcode is Opcode.STORE and _may_be_mapped(address := each.operands[1]):
            size = porting.stored_size(each.operands[0].type)
            if source := copies.get(each):
                hooks.call(watch.COPIED, each.next, source, address, source.operands[0], size)
            else:
                hooks.call(watch.WRITE, each, each, address, size)
        elif each.opcode in (Opcode.ATOMIC_RMW, Opcode.CMPXCHG) and _may_be_mapped(each.operands[0]):
            for hook in (watch.READ, watch.WRITE)[porting.is_exchange(each) and not each.users :]:
                hooks.call(hook, each, each, each.operands[0], porting.stored_size(each.operands[1].type))


def _may_be_mapped(address: Value) -> bool:
    base, _ = base_of(address)
    return not address.type.address_space and not (isinstance(base, GlobalVariable) and base.is_read_only)


def _read(hooks: Hooks, load: Instruction) -> None:
    """Of the two values that `merge` loads, one is not used."""
    address, size = load.operands[0], porting.stored_size(load.type)
    choice, *others = load.users or [load]
    if choice.opcode is Opcode.SELECT and not others and _soon_after(load, choice):
        condition, first, second = choice.operands
        if condition.type.width == 1 and condition is not load and first is not second:
            program, place = load.program, cast(Instruction, choice)
            sizes = [program.integer(program.type("i64"), size * (each is load)) for each in (first, second)]
            hooks.call(watch.READ, place, load, address, porting.Calculator(place).select(condition, *sizes))
            return
    hooks.call(watch.READ, load, load, address, size)


def _copying_store(load: Instruction) -> Instruction | None:
    """The store that is the value's only use. One to a local scalar may be an argument, and so is a use."""
    store, *others = load.users or [load]
    if (
        others
        or store.opcode is not Opcode.STORE
        or store.operands[1] is load
        or not _soon_after(load, store)
    ):
        return None
    base, offset = base_of(store.operands[1])
    is_argument = base.opcode is Opcode.ALLOCA and offset is not None
    return None if is_argument or not _may_be_mapped(store.operands[1]) else cast(Instruction, store)


def _soon_after(load: Instruction, user: Value) -> bool:
    """Whether nothing can change memory between the two."""
    following = load.next
    for _ in range(_FARTHEST_STORE):
        if following is None or following is user or following.is_call or following.opcode is Opcode.STORE:
            break
        following = following.next
    return following is user
