"""Reads the notes that lowering leaves in device code, and takes them out."""

from dataclasses import dataclass, field
from typing import NamedTuple

from lowering.abi.notes import NOTE_INTRINSIC, Note
from lowering.llvm.opcodes import Opcode
from lowering.llvm.values import Block, Instruction, Program, Value

ADDRESS_POSITIONS = {Opcode.LOAD: 0, Opcode.STORE: 1, Opcode.ATOMIC_RMW: 0, Opcode.CMPXCHG: 0}


class Designator(NamedTuple):
    text: str
    is_dummy: bool
    bounds: tuple[Value, ...]
    """Each subscript, with its lower bound and its extent."""


@dataclass
class Notes:
    designators: dict[Instruction, Designator] = field(default_factory=dict)
    counters: dict[str, set[str]] = field(default_factory=dict)
    """For each function."""
    updates: dict[Instruction, tuple[str, Value | None]] = field(default_factory=dict)
    """Each note of a team's update, with the variable and its address."""
    calls: list[Instruction] = field(default_factory=list)
    """The notes themselves."""
    own_loads: set[Value] = field(default_factory=set)
    """Of extents, which the program does not read."""


def _read(call: Instruction) -> tuple[str, str]:
    is_note = (callee := call.callee) and callee.name == NOTE_INTRINSIC
    kind, _, text = ((is_note and call.operands[1].text) or "").partition(":")
    return (kind, text) if kind in set(Note) else ("", "")


def _notes_in(program: Program) -> list[Instruction]:
    intrinsic = program.function(NOTE_INTRINSIC)
    return [call for call in intrinsic.calls if _read(call)[0]] if intrinsic else []


def keep(program: Program) -> None:
    """LLVM deletes them only while their condition is known to be true."""
    for call in _notes_in(program):
        call.set_operand(0, program.poison(call.operands[0].type))


def read_notes(program: Program) -> Notes:
    notes = Notes(calls=_notes_in(program))
    every_note: set[Value] = set(notes.calls)
    for call in notes.calls:
        (kind, text), values = _read(call), call.operands[2:-1]
        if kind == Note.COUNTER:
            notes.counters.setdefault(call.function.name, set()).add(text)
        elif kind == Note.TEAM_UPDATE:
            notes.updates[call] = text, values[0] if values else None
        elif access := _access_after(call, values[0] if values else None):
            notes.designators[access] = Designator(text, kind == Note.ACCESS_OF_DUMMY, values[1:])
        loads = (extent for extent in values[3::3] if extent.opcode is Opcode.LOAD)
        notes.own_loads.update(load for load in loads if every_note.issuperset(load.users))
    return notes


def _access_after(note: Instruction, offset: Value | None) -> Instruction | None:
    """None if the access was simplified away."""
    following = note.next
    if following and following.opcode in ADDRESS_POSITIONS and (offset is None or offset.is_constant):
        return following
    while offset and following and not _read(following)[0]:
        if following.opcode in ADDRESS_POSITIONS and _adds(
            following.operands[ADDRESS_POSITIONS[following.opcode]], offset
        ):
            return following
        following = following.next or _guarded_part(following.block)
    return None


def _guarded_part(block: Block) -> Instruction | None:
    """The kernel optimizer may have put the access under a condition."""
    first = next(iter(block.successors), None)
    return next(iter(first)) if first and first.users == [block.terminator] and first is not block else None


def _adds(pointer: Value, offset: Value) -> bool:
    while (pointer := pointer.stripped).opcode is Opcode.GEP:
        if offset in pointer.operands[1:]:
            return True
        pointer = pointer.operands[0]
    return False
