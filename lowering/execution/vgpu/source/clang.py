"""What Clang's own names of values tell about the source. It must be read before the code is simplified."""

import re
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from lowering.abi import device
from lowering.abi.notes import value_name
from lowering.llvm.graphs import reached
from lowering.llvm.opcodes import Opcode
from lowering.llvm.values import Function, Instruction, Program, Value

_IDENTIFIER = re.compile(r"[^\W\d]\w*")
_TEMPORARY = re.compile(r"(retval|coerce|captured_vars_addrs|saved_stack|vla|nrvo|dyn_ptr|__\w+)\d*")
_PARAMETER_SLOT = re.compile(r"(\w+)\.addr\d*")
_MOVED_TO_SHARED = re.compile(r"(\w+)_shared[.\d]*")
_ITERATION_NUMBER = ".omp.iv"
_OUTLINED = "omp_outlined"
_COMPUTING = frozenset((*range(Opcode.ADD, Opcode.XOR + 1), *range(Opcode.TRUNC, Opcode.FCMP + 1)))


class ClangFacts(NamedTuple):
    counters: set[str]
    """The variables that count the function's OpenMP loops."""
    lost_updates: dict[Instruction, str]
    """Stores that update a variable of which Clang gave each thread a copy, for no one to read."""


def name_variables(program: Program) -> dict[Function, ClangFacts]:
    """Gives values the names that lowering would have."""
    found = {}
    for function in program.functions:
        if not function.is_declaration and function.location and function.entry.name == "entry":
            found[function] = _Namer(function).run()
    return found


def _split(name: str, names: Collection[str]) -> tuple[str, str]:
    """Into another of the names, and the number that LLVM may have added to a repeated one."""
    cuts = range(len(name.rstrip("0123456789")), len(name))
    cut = next((cut for cut in cuts if name[cut] != "0" and name[:cut] in names), len(name))
    return name[:cut], name[cut:]


class _Namer:
    def __init__(self, function: Function) -> None:
        self._function, self._instructions = function, function.instructions
        values = (*function.parameters, *function.blocks, *self._instructions)
        self._names = {value.name for value in values}
        self._names |= {
            match[1] for value in self._shared() if (match := _MOVED_TO_SHARED.fullmatch(value.name))
        }
        self._numbers = Counter(_split(name, self._names)[1] for name in self._names)
        self._spelled: dict[Value, str] = {}

    def _shared(self) -> set[Value]:
        return {
            o.stripped for i in self._instructions for o in i.operands if o.is_constant and o.type.is_pointer
        }

    def _declared(self, name: str) -> str:
        """LLVM gives each number once in a function, so one that occurs twice is in part the user's."""
        stem, number = _split(name, self._names)
        name = stem if self._numbers[number] == 1 else name
        return name if _IDENTIFIER.fullmatch(name) and not _TEMPORARY.fullmatch(name) else ""

    def run(self) -> ClangFacts:
        spelled, slots = self._spelled, dict[Value, str]()
        spelled |= {each: each.name for each in self._function.parameters if _IDENTIFIER.fullmatch(each.name)}
        for variable in self._shared():
            if match := _MOVED_TO_SHARED.fullmatch(variable.name):
                spelled[variable] = self._declared(match[1])
        for instruction in self._instructions:
            is_globalized = (callee := instruction.callee) and callee.name == device.ALLOC_SHARED.name
            if instruction.opcode is Opcode.ALLOCA and (match := _PARAMETER_SLOT.fullmatch(instruction.name)):
                slots[instruction] = spelled[instruction] = match[1]
            elif instruction.opcode is Opcode.ALLOCA or is_globalized:
                spelled[instruction] = self._declared(instruction.name)
            elif instruction.opcode is Opcode.LOAD and instruction.type.is_pointer:
                spelled[instruction] = spelled.get(instruction.operands[0].stripped, "")
            elif instruction.opcode is Opcode.GEP:
                spelled[instruction] = self._part(instruction)
        facts = ClangFacts(self._counters(), self._lost_updates(slots))
        for value, name in spelled.items():
            if name:
                value.name = value_name(name)
        return facts

    def _part(self, step: Instruction) -> str:
        whole = self._spelled.get(step.operands[0].stripped, "")
        is_member = [index for index, _ in step.steps or ()][1:] == [None]
        if not whole or not is_member or not (member := self._declared(step.name)):
            return whole
        return f"{whole}{'->' if whole == 'this' else '.'}{member}"

    def _counters(self) -> set[str]:
        numbers = [i for i in self._instructions if i.name.startswith(_ITERATION_NUMBER)]
        stores = _stores_fed_by([user for number in numbers for user in number.users])
        addresses = (store.operands[1] for store in stores if store.operands[1].opcode is Opcode.ALLOCA)
        return {name for address in addresses if (name := self._spelled.get(address))}

    def _lost_updates(self, slots: dict[Value, str]) -> dict[Instruction, str]:
        lost: dict[Instruction, str] = {}
        for slot, name in slots.items() if _OUTLINED in self._function.name else ():
            loads = [user for user in slot.users if user.opcode is Opcode.LOAD]
            stores = _stores_fed_by(loads)
            ends = [value for value in _computed_from(loads) if value.opcode not in _COMPUTING]
            is_apart = all(user.opcode in (Opcode.LOAD, Opcode.STORE) for user in slot.users)
            if is_apart and len(ends) == len(stores) and all(store.operands[1] is slot for store in stores):
                lost |= dict.fromkeys(stores, name)
        return lost


def _computed_from(loads: Collection[Value]) -> set[Value]:
    """Up to the first instructions that do more than compute."""
    starts = [load for load in loads if load.opcode is Opcode.LOAD]
    return reached(starts, lambda value: value.users if value in starts or value.opcode in _COMPUTING else ())


def _stores_fed_by(loads: Collection[Value]) -> list[Instruction]:
    fed = _computed_from(loads)
    return [value for value in fed if isinstance(value, Instruction) and value.opcode is Opcode.STORE]
