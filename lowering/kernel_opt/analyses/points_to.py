"""Which objects each pointer may refer to, in one function and everything that it runs.

The analysis is inclusion-based and ignores the order of instructions. It tells an object's 8-byte slots
apart, which follows pointers through Flang's descriptors and a region's argument list. A pointer that
becomes a number, or goes where the analysis cannot follow, makes its object part of the outside.

A set of objects is an integer with one bit for each.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from lowering.abi import roles
from lowering.abi.roles import Role
from lowering.kernel_opt.analyses.calls import Call
from lowering.kernel_opt.analyses.facts import Facts
from lowering.kernel_opt.lattice import post_order
from lowering.llvm.opcodes import Opcode, ValueKind
from lowering.llvm.types import Type
from lowering.llvm.values import Function, GlobalVariable, Instruction, Value

OUTSIDE = 1
"""Globals, mapped data and whatever has escaped."""
READ_ONLY = 2

_SLOT = 8
_LONGEST_TRACKED_RANGE = 512
_MOST_OFFSETS = 8
_REGION_ID_PARAMETERS = 2
_FORWARDING = (
    Opcode.BITCAST,
    Opcode.ADDRSPACE_CAST,
    Opcode.PHI,
    Opcode.SELECT,
    Opcode.FREEZE,
    Opcode.INSERT_VALUE,
    Opcode.EXTRACT_VALUE,
    Opcode.INSERT_ELEMENT,
    Opcode.EXTRACT_ELEMENT,
    Opcode.SHUFFLE_VECTOR,
)
_ACCESSES = (Opcode.LOAD, Opcode.STORE, Opcode.ATOMIC_RMW, Opcode.CMPXCHG, Opcode.VA_ARG)
_EXPOSING = (Opcode.PTR_TO_INT, Opcode.PTR_TO_ADDR)
_KEEPING_NO_POINTER = (
    Role.FILL,
    Role.LIFETIME,
    Role.STACK,
    Role.FREE,
    Role.FREE_SHARED,
    Role.ARGUMENT_MEMORY,
    Role.TEAM_BARRIER,
    Role.BLOCK_BARRIER,
)


class _Pointer(NamedTuple):
    object: int
    offset: int | None


_Pointers = frozenset[_Pointer]
_NOWHERE: _Pointers = frozenset()
_ANYWHERE: _Pointers = frozenset({_Pointer(OUTSIDE, None)})
_CONSTANTS: _Pointers = frozenset({_Pointer(READ_ONLY, None)})


def members(objects: int) -> Iterator[int]:
    while objects:
        yield (lowest := objects & -objects)
        objects ^= lowest


def union(sets: Iterable[int]) -> int:
    result = 0
    for objects in sets:
        result |= objects
    return result


class PointsTo:
    def __init__(self, facts: Facts, root: Function) -> None:
        self.functions = _analyzed_functions(facts, root)
        self.sites: dict[int, Instruction] = {}
        """The alloca or the allocating call of each object."""
        self.escaped = OUTSIDE
        self.escapes: dict[int, Instruction] = {}
        """Where each escaped object was first lost."""
        self._facts, self._root = facts, root
        self._values: dict[Value, _Pointers] = dict.fromkeys(root.parameters, _ANYWHERE)
        self._cells: dict[int, dict[int | None, _Pointers]] = {}
        self._parts: dict[Type, list[tuple[int, int, bool]]] = {}
        self._returned: dict[Function, _Pointers] = {}
        steps = [step for function in reversed(self.functions) for step in self._steps(function)]
        self._changed = True
        while self._changed:
            self._changed = False
            for function, self._current, call in steps:
                self._visit_call(call) if call else self._visit(function, self._current)

    def objects(self, pointer: Value) -> int:
        objects = 0
        for object, _ in self._of(pointer):
            objects |= object
        return objects

    def contents(self, objects: int) -> int:
        """What pointers stored in `objects` refer to."""
        cells = (cell for object in members(objects) for cell in self._cells.get(object, {}).values())
        return union(pointer.object for cell in cells for pointer in cell)

    def reachable(self, objects: int) -> int:
        found = objects
        while objects := self.contents(objects) & ~found:
            found |= objects
        return found

    def with_aliases(self, objects: int) -> int:
        """A pointer from outside may refer to any object that has escaped."""
        return (objects | self.escaped if objects & self.escaped else objects) & ~READ_ONLY

    def _steps(self, function: Function) -> Iterator[tuple[Function, Instruction, Call | None]]:
        body = self._facts.bodies[function]
        for instruction in body:
            call, opcode = body.calls.get(instruction), instruction.opcode
            if opcode is Opcode.ALLOCA or (call and call.role in (Role.ALLOC_SHARED, Role.MALLOC)):
                object = READ_ONLY << (len(self.sites) + 1)
                self.sites[object], self._cells[object] = instruction, {}
                self._values[instruction] = frozenset({_Pointer(object, 0)})
            elif opcode in _EXPOSING:
                if not _is_only_compared(instruction):
                    yield function, instruction, None
            elif call or opcode in _ACCESSES or opcode is Opcode.RET or instruction.type.holds_pointers:
                yield function, instruction, call

    def _visit(self, function: Function, instruction: Instruction) -> None:
        opcode, operands = instruction.opcode, instruction.operands
        if opcode is Opcode.GEP:
            is_growing = len(self._of(instruction)) >= _MOST_OFFSETS
            self._add(
                instruction,
                _moved(self._of(operands[0]), None if is_growing else instruction.constant_offset),
            )
        elif opcode is Opcode.LOAD:
            self._load(instruction, self._of(operands[0]))
        elif opcode is Opcode.STORE:
            self._store(operands[0], self._of(operands[1]))
        elif opcode in _FORWARDING:
            for operand in operands:
                self._add(instruction, self._of(operand))
        elif opcode is Opcode.RET:
            returned = self._of(operands[0]) if operands else _NOWHERE
            if function is self._root:
                self._escape(returned)
            if not returned <= (known := self._returned.get(function, _NOWHERE)):
                self._returned[function], self._changed = known | returned, True
        elif opcode in (Opcode.ATOMIC_RMW, Opcode.CMPXCHG):
            self._load(instruction, self._of(operands[0]))
            self._store(operands[-1], self._of(operands[0]))
        else:
            for operand in operands:
                self._escape(self._of(operand))
            self._add(instruction, _ANYWHERE)

    def _visit_call(self, call: Call) -> None:
        instruction, role = call.instruction, call.role
        arguments = [self._of(argument) for argument in instruction.arguments]
        if role is Role.FORK:
            self._fork(call, arguments[roles.FORK_ARGUMENTS])
        elif role is Role.LOOP and call.target:
            self._bind(call.target, [_NOWHERE, arguments[roles.LOOP_ARGUMENT]])
        elif call.target:
            self._bind(call.target, arguments)
            self._add(instruction, self._returned.get(call.target, _NOWHERE))
        elif role is Role.COPY:
            self._copy(arguments[0], arguments[1], instruction.arguments[2].integer)
        elif role in (Role.TEAMS_REDUCTION, Role.PARALLEL_REDUCTION):
            for pointers in arguments:  # The callbacks copy the listed variables between threads as numbers.
                self._expose_contents(self._read(_moved(pointers, None), None))
        else:
            for index, pointers in enumerate(() if role in _KEEPING_NO_POINTER else arguments):
                if pointers and self._keeps_no_pointer(call, index, pointers):
                    self._expose_contents(pointers)
                else:
                    self._escape(pointers)
            self._add(instruction, _ANYWHERE)

    def _keeps_no_pointer(self, call: Call, index: int, pointers: _Pointers) -> bool:
        if call.role is Role.AMENABLE:  # Each thread may as well keep a pointer to its own stack.
            sites = (self.sites.get(pointer.object) for pointer in pointers)
            if all(site and site.opcode is Opcode.ALLOCA for site in sites):
                return True
        return call.instruction.attribute("captures", index + 1) == 0

    def _fork(self, call: Call, arguments: _Pointers) -> None:
        if call.target is None:
            self._escape(self._read(arguments, None))
            return
        count = len(call.target.parameters) - _REGION_ID_PARAMETERS
        words = [self._read(_moved(arguments, index * _SLOT), _SLOT) for index in range(count)]
        self._bind(call.target, [_CONSTANTS] * _REGION_ID_PARAMETERS + words)

    def _bind(self, function: Function, arguments: Sequence[_Pointers]) -> None:
        parameters = function.parameters
        for index, pointers in enumerate(arguments):
            if index < len(parameters) and parameters[index].type.holds_pointers:
                self._add(parameters[index], pointers)
            else:
                self._escape(pointers)

    def _load(self, result: Instruction, address: _Pointers) -> None:
        for offset, size, is_pointer in self._parts_of(result.type):
            found = self._read(_moved(address, offset), size)
            self._add(result, found) if is_pointer else self._escape(found)

    def _store(self, value: Value, address: _Pointers) -> None:
        for offset, size, is_pointer in self._parts_of(value.type):
            # A number may be read back as a pointer.
            self._write(_moved(address, offset), size, self._of(value) if is_pointer else _ANYWHERE)
            if is_pointer and size > _SLOT:
                self._escape(self._of(value))

    def _copy(self, targets: _Pointers, sources: _Pointers, size: int | None) -> None:
        for object, start in sources:
            if start is None or size is None or object & (self.escaped | READ_ONLY):
                self._write(targets, size, self._read(frozenset({_Pointer(object, start)}), size))
                continue
            for slot, pointers in list(self._cells[object].items()):
                if slot is None:
                    self._write(targets, size, pointers)
                elif -_SLOT < slot * _SLOT - start < size:
                    self._write(_moved(targets, slot * _SLOT - start), _SLOT, pointers)

    def _read(self, address: _Pointers, size: int | None) -> _Pointers:
        found = _NOWHERE
        for object, offset in address:
            if object & (self.escaped | READ_ONLY):
                found = found | _ANYWHERE if found else _ANYWHERE
                continue
            cells, slots = self._cells[object], _slots(offset, size)
            for slot in (*slots, None) if slots else cells:
                if cell := cells.get(slot):
                    found = found | cell if found else cell
        return found

    def _write(self, address: _Pointers, size: int | None, pointers: _Pointers) -> None:
        for object, offset in address:
            if object & (self.escaped | READ_ONLY):
                self._escape(pointers)
                continue
            cells = self._cells[object]
            for slot in _slots(offset, size) or [None]:
                if not pointers <= (known := cells.get(slot, _NOWHERE)):
                    cells[slot], self._changed = known | pointers if known else pointers, True

    def _expose_contents(self, pointers: _Pointers) -> None:
        self._escape(self._read(pointers, None))
        self._write(pointers, None, _ANYWHERE)

    def _escape(self, pointers: _Pointers) -> None:
        if pointers is _ANYWHERE or not pointers:
            return
        if objects := union(pointer.object for pointer in pointers) & ~(self.escaped | READ_ONLY):
            objects = self.reachable(objects) & ~(self.escaped | READ_ONLY)
            self.escapes.update(dict.fromkeys(members(objects), self._current))
            self.escaped |= objects
            self._changed = True

    def _add(self, value: Value, pointers: _Pointers) -> None:
        if value.type.holds_pointers and not pointers <= (known := self._values.get(value, _NOWHERE)):
            self._values[value], self._changed = known | pointers if known else pointers, True

    def _of(self, value: Value) -> _Pointers:
        found = self._values.get(value)
        if found is None:
            if value.kind in (ValueKind.INSTRUCTION, ValueKind.ARGUMENT):
                return _NOWHERE
            found = self._values[value] = self._of_constant(value)
        return found

    def _of_constant(self, value: Value) -> _Pointers:
        if isinstance(value, Function) or (isinstance(value, GlobalVariable) and value.is_read_only):
            return _CONSTANTS
        if value.kind in (ValueKind.NULL, ValueKind.UNDEF, ValueKind.POISON, ValueKind.ZERO_AGGREGATE):
            return _NOWHERE
        if value.operands and value.opcode is not Opcode.INT_TO_PTR:
            return _NOWHERE.union(*map(self._of, value.operands))
        return _ANYWHERE if value.type.holds_pointers else _NOWHERE

    def _parts_of(self, type: Type) -> list[tuple[int, int, bool]]:
        """The offset and size of each part of a value, and whether it holds pointers."""
        if type not in self._parts:
            parts = [(0, type.size, type.holds_pointers)]
            if type.is_struct and type.holds_pointers:
                parts = [
                    (type.offset_of(index) + offset, size, is_pointer)
                    for index, field in enumerate(type.fields)
                    for offset, size, is_pointer in self._parts_of(field)
                ]
            elif type.element and type.holds_pointers:  # Too rare to follow: its pointers escape.
                parts.append((0, type.size, False))
            self._parts[type] = parts
        return self._parts[type]


def _analyzed_functions(facts: Facts, root: Function) -> list[Function]:
    """A fork's arguments are bound to its region directly, so wrappers are left out."""
    return post_order([root], lambda f: [c.target for c in facts.bodies[f].calls.values() if c.target])


def _moved(pointers: _Pointers, distance: int | None) -> _Pointers:
    if distance == 0 or pointers is _ANYWHERE:
        return pointers
    return frozenset(
        _Pointer(object, None if offset is None or distance is None else offset + distance)
        for object, offset in pointers
    )


def _slots(offset: int | None, size: int | None) -> Sequence[int | None]:
    """Empty if the range is unknown or too long to follow."""
    if offset is None or size is None or not 0 <= offset < offset + size <= _LONGEST_TRACKED_RANGE:
        return ()
    return range(offset // _SLOT, (offset + size - 1) // _SLOT + 1)


def _is_only_compared(number: Value, depth: int = 3) -> bool:
    return all(
        user.opcode is Opcode.ICMP
        or (depth > 0 and user.opcode in (Opcode.ADD, Opcode.SUB) and _is_only_compared(user, depth - 1))
        for user in number.users
    )
