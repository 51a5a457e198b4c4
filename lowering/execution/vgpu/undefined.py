"""Finds uses of private variables that have no value.

Before the code is simplified, each variable is filled from a global that stands for "no value". Where that
leaves a variable in registers, loads of the global show exactly which values may be undefined. Where it stays
in memory, it holds a pattern, and the loads that may reach it compare with that. Either way a value gets a
shadow, which follows it to where it has an effect. Code that plainly sets its variables first pays nothing.

A shadow is 0, or the site that names the variable, with the site of the first use in its upper half.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import reduce

from lowering.abi import device
from lowering.abi.notes import variable_in
from lowering.abi.signature import signature
from lowering.abi.targets import AddressSpace
from lowering.execution.vgpu.engine import inline_hooks, source_hooks
from lowering.execution.vgpu.engine.layout import NO_VALUE, SITE_MASK, UNDEFINED_BYTES
from lowering.execution.vgpu.source.addresses import name_of
from lowering.llvm import porting
from lowering.llvm.graphs import reached
from lowering.llvm.opcodes import Opcode, Predicate
from lowering.llvm.pointers import base_of, derivation
from lowering.llvm.porting import Calculator
from lowering.llvm.types import Type
from lowering.llvm.values import Function, Instruction, Program, Value

SEED_PREFIX = "vgpu.undefined."
_COPIED = "copied:"
"""Marks the seed of a structure. Copying one that is defined in part is no use of the rest."""
_COPY = signature("llvm.memcpy.p0.p0.i64", "void", "ptr ptr i64 i1")
_LARGER = signature("llvm.umax.i32", "i32", "i32 i32")
_PASSING = (Opcode.PHI, Opcode.SELECT, Opcode.BITCAST, Opcode.PTR_TO_INT, Opcode.INT_TO_PTR, Opcode.FREEZE)
_COMPUTING = frozenset(
    (*range(Opcode.ADD, Opcode.XOR + 1), *range(Opcode.GEP, Opcode.FCMP + 1), Opcode.FNEG, *_PASSING)
) | {Opcode.ADDRSPACE_CAST}
_ADDRESSING = (Opcode.GEP, Opcode.ADDRSPACE_CAST, Opcode.PHI, Opcode.SELECT)
_REGION, _REGION_ARGUMENTS = 5, 7

SiteOf = Callable[[Instruction, str], int]


def seed(program: Program) -> None:
    for function in program.functions:
        for local in (i for i in function.instructions if i.opcode is Opcode.ALLOCA):
            if not (name := variable_in(local.name)) or local.type.address_space:
                continue
            is_copied = _is_structure(local.allocated_type) or _is_copied(local)
            symbol = SEED_PREFIX + _COPIED * is_copied + name
            if not (source := program.global_variable(symbol)):
                source = program.add_variable(
                    symbol, program.bytes_type(UNDEFINED_BYTES), AddressSpace.GENERIC, 16
                )
                porting.import_variable(source, symbol)
            births = [user for user in local.users if _calls(user, "llvm.lifetime.start")]
            for birth in births or [local]:
                assert isinstance(birth, Instruction)
                b = Calculator.after(birth)
                size = b.binary(Opcode.MUL, b.resize(local.operands[0], "i64"), local.allocated_type.size)
                size = b.select(b.compare(Predicate.ULT, size, UNDEFINED_BYTES), size, UNDEFINED_BYTES)
                b.call(_COPY, local, source, size, 0)


def _calls(value: Value, *prefixes: str) -> bool:
    return isinstance(value, Instruction) and bool(
        (callee := value.callee) and callee.name.startswith(prefixes)
    )


def _is_complex(type: Type) -> bool:
    return type.is_struct and str(type) in ("{ float, float }", "{ double, double }")


def _is_structure(type: Type) -> bool:
    return _is_structure(type.element) if type.element else type.is_struct and not _is_complex(type)


def _is_copied(local: Value) -> bool:
    addresses = {local} | reached([local], lambda value: (u for u in value.users if u.opcode in _ADDRESSING))
    return any(
        (_calls(user, "llvm.memcpy", "llvm.memmove") and user.operands[1] is address)
        or (user.opcode is Opcode.LOAD and _is_structure(user.type))
        for address in addresses
        for user in address.users
    )


def track(program: Program, site_of: SiteOf) -> None:
    """`site_of` numbers the place of an instruction together with a variable's name."""
    in_registers: dict[Instruction, str] = {}
    in_memory: dict[Value, str] = {}
    for source in (each for each in program.globals if each.name.startswith(SEED_PREFIX)):
        name = source.name.removeprefix(SEED_PREFIX)
        for user in _readers(source):
            if user.opcode is Opcode.LOAD:
                in_registers[user] = name
            else:
                target, _, size = user.arguments[:3]
                in_memory[derivation(target)[-1]] = name
                b = Calculator(user)
                b.call(source_hooks.undefine.signature, b.generic(target), b.resize(size, "i64"))
                user.erase()
    starts: dict[Function, dict[Instruction, str]] = defaultdict(dict)
    for load, name in (_loads_of(in_memory) | in_registers).items():
        starts[load.function][load] = name
    for function, loads in starts.items():
        _Shadows(function, loads, set(in_registers), site_of).add()
    for load in in_registers:
        load.replace_uses_with(_no_value(load))
        load.erase()


def _readers(source: Value) -> list[Instruction]:
    found = reached(
        [source], lambda value: value.users if value.is_constant or value.opcode in _ADDRESSING else ()
    )
    return [value for value in found if isinstance(value, Instruction) and value.opcode not in _ADDRESSING]


def _no_value(load: Instruction) -> Value:
    """The pattern, so that a copy in memory is known to have no value either."""
    program = load.program
    if load.type.size not in (4, 8) or load.type.fields or load.type.element or load.type.width % 32:
        return program.null(load.type)
    bits = program.integer(program.type(f"i{8 * load.type.size}"), NO_VALUE)
    return Calculator(load).reinterpret(bits, load.type)


def _loads_of(variables: dict[Value, str]) -> dict[Instruction, str]:
    """The loads of numbers that may read these, each with a name: the variable's, or else the pointer's."""
    names: dict[tuple[Value, bool], set[str]] = defaultdict(set)
    pending = [(variable, False, name) for variable, name in variables.items()]
    while pending:
        pointer, is_holder, name = pending.pop()
        if name not in names[pointer, is_holder]:
            names[pointer, is_holder].add(name)
            pending += ((*each, name) for each in _flows(pointer, is_holder))
    found = {}
    for (pointer, is_holder), candidates in names.items():
        for load in () if is_holder else (user for user in pointer.users if user.opcode is Opcode.LOAD):
            type = load.type
            if isinstance(load, Instruction) and (_is_word(type) or _is_complex(type)) and load.users:
                mark = _COPIED * any(name.startswith(_COPIED) for name in candidates)
                found[load] = (
                    mark + name_of(pointer) if len(candidates) > 1 and name_of(pointer) else min(candidates)
                )
    return found


def _is_word(type: Type) -> bool:
    return type.size in (4, 8) and not (type.fields or type.element or type.width % 32)


def _flows(pointer: Value, is_holder: bool) -> Iterator[tuple[Value, bool]]:
    """Where an address goes. A holder, such as a descriptor, points to where the address is kept."""
    for user in pointer.users:
        if not isinstance(user, Instruction):
            continue
        if user.opcode in _ADDRESSING or user.opcode is Opcode.INSERT_VALUE:
            yield user, is_holder
        elif user.opcode is Opcode.LOAD and is_holder and user.type.is_pointer:
            yield user, False
        elif user.opcode is Opcode.STORE and user.operands[0] is pointer:
            home, offset = base_of(user.operands[1])
            if parameter := _region_parameter(home, offset):
                yield parameter, is_holder
            elif home.opcode is Opcode.ALLOCA and not is_holder:
                yield home, True
        elif _calls(user, "llvm.memcpy") and is_holder and user.operands[1] is pointer:
            yield derivation(user.operands[0])[-1], True
        elif (callee := user.callee) and callee.location:
            pairs = zip(user.arguments, callee.parameters, strict=False)
            yield from ((parameter, is_holder) for argument, parameter in pairs if argument is pointer)


def _region_parameter(arguments: Value, offset: int | None) -> Value | None:
    """It follows the two thread ids."""
    for fork in arguments.users if offset is not None and arguments.opcode is Opcode.ALLOCA else ():
        if _calls(fork, device.PARALLEL.name) and fork.operands[_REGION_ARGUMENTS] is arguments:
            region, position = fork.operands[_REGION].stripped, 2 + (offset or 0) // 8
            if isinstance(region, Function) and position < len(region.parameters):
                return region.parameters[position]
    return None


def _computes(value: Value) -> bool:
    if value.opcode in (Opcode.AND, Opcode.OR) and value.type.width != 1:
        return False  # A mask picks or sets some bits, as for a bit field.
    if value.opcode is Opcode.INSERT_VALUE:
        return _is_complex(value.type)
    if value.opcode is Opcode.EXTRACT_VALUE:
        return value.operands[0].opcode is Opcode.LOAD
    is_pure = _calls(value, "llvm.") and not _calls(value, "llvm.nvvm.") and not value.type.is_void
    return is_pure or value.opcode in _COMPUTING


class _Shadows:
    """Those of one function."""

    def __init__(
        self,
        function: Function,
        loads: dict[Instruction, str],
        in_registers: set[Instruction],
        site_of: SiteOf,
    ) -> None:
        self._function, self._loads, self._in_registers, self._site_of = (
            function,
            loads,
            in_registers,
            site_of,
        )
        self._zero = function.program.integer(function.program.type("i32"), 0)
        self._suspects = _with(loads, lambda value: filter(_computes, value.users))
        structures = [load for load, name in loads.items() if name.startswith(_COPIED)]
        self._of_structures = _with(structures, _copies)
        self._copied = _with(loads, _copies)
        self._shadows: dict[Value, Value] = {}
        self._open_phis: list[Instruction] = []

    def add(self) -> None:
        for instruction in self._function.instructions:
            if not _computes(instruction) and not self._suspects.isdisjoint(instruction.operands):
                self._check(instruction)
        while self._open_phis:
            shadow = self._shadows[phi := self._open_phis.pop()]
            assert isinstance(shadow, Instruction)
            for value, block in phi.incoming:
                shadow.add_incoming(self._of(value), block)

    def _check(self, user: Instruction) -> None:
        used = [value for value in _used_by(user) if value in self._suspects]
        b = Calculator(user)
        if user.opcode is Opcode.STORE and (value := user.operands[0]) in used and value in self._copied:
            used.remove(value)
            if (
                value not in self._of_structures
                and derivation(user.operands[1])[-1].opcode is not Opcode.ALLOCA
            ):
                target = b.generic(user.operands[1])
                b.call(inline_hooks.use.signature, self._of(value), self._site_of(user, ""), target)
        if used:
            shadow = self._merged(b, [self._of(value) for value in used])
            b.call(inline_hooks.use.signature, shadow, self._site_of(user, ""), None)

    def _of(self, value: Value) -> Value:
        pending = [value]
        while pending:
            top = pending[-1]
            inputs = () if top in self._loads or top.opcode is Opcode.PHI else top.operands
            if top not in self._suspects or top in self._shadows:
                pending.pop()
            elif missing := [each for each in inputs if each in self._suspects and each not in self._shadows]:
                pending += missing
            else:
                assert isinstance(top, Instruction)
                self._shadows[top] = self._make(top)
        return self._shadows.get(value, self._zero)

    def _make(self, value: Instruction) -> Value:
        if value in self._loads:
            return self._of_load(value)
        if value.opcode is Opcode.PHI:
            self._open_phis.append(value)
            return Calculator(value).phi(self._zero.type)
        b = Calculator.after(value)
        if value.opcode is Opcode.SELECT and value.operands[0].type.width == 1:
            condition, chosen, otherwise = value.operands
            either = b.select(condition, self._of(chosen), self._of(otherwise))
            return self._merged(b, [self._used(b, condition, value), either])
        if value.opcode is Opcode.EXTRACT_VALUE:
            return self._of_number(b, value, self._of(value.operands[0]))
        if value.opcode in (*_PASSING, Opcode.INSERT_VALUE):
            return self._merged(b, [self._of(operand) for operand in value.operands])
        shadows = [self._used(b, operand, value) for operand in value.operands]
        if value.opcode in (Opcode.AND, Opcode.OR):  # One side that has a value may decide.
            for own, other in ((0, 1), (1, 0)):
                is_open = b.compare(Predicate.EQ, value.operands[other], int(value.opcode is Opcode.AND))
                is_open = b.binary(
                    Opcode.OR, is_open, b.compare(Predicate.NE, self._of(value.operands[other]), 0)
                )
                shadows[own] = b.select(is_open, shadows[own], 0)
        return self._merged(b, shadows)

    def _of_load(self, load: Instruction) -> Value:
        site = self._site_of(load, self._loads[load].removeprefix(_COPIED))
        if load in self._in_registers:
            return load.program.integer(self._zero.type, site)
        b, shadow = Calculator.after(load), load.program.integer(self._zero.type, site << 16 | site)
        numbers = [b.field(load, index) for index in range(len(load.type.fields))] or [load]
        return self._merged(b, [self._of_number(b, number, shadow) for number in numbers])

    def _of_number(self, b: Calculator, number: Value, shadow: Value) -> Value:
        bits = b.reinterpret(number, b.program.type(f"i{8 * number.type.size}"))
        return b.select(b.compare(Predicate.EQ, bits, NO_VALUE), shadow, 0)

    def _used(self, b: Calculator, operand: Value, user: Instruction) -> Value:
        """The operand's shadow, with this place as that of its first use unless it has one."""
        shadow = self._of(operand)
        if operand not in self._copied or (operand in self._loads and operand not in self._in_registers):
            return shadow
        is_first = b.compare(Predicate.ULT, b.binary(Opcode.SUB, shadow, 1), SITE_MASK)
        return b.select(is_first, b.binary(Opcode.OR, shadow, self._site_of(user, "") << 16), shadow)

    def _merged(self, b: Calculator, shadows: list[Value]) -> Value:
        distinct = [shadow for shadow in dict.fromkeys(shadows) if shadow is not self._zero]
        return reduce(lambda one, other: b.call(_LARGER, one, other), distinct) if distinct else self._zero


def _copies(value: Value) -> list[Value]:
    return [u for u in value.users if u.opcode in (*_PASSING, Opcode.INSERT_VALUE) and _computes(u)]


def _used_by(user: Instruction) -> list[Value]:
    """The operands that decide what an instruction does."""
    if user.opcode is Opcode.RET:
        return list(user.operands) if any(call.users for call in user.function.calls) else []
    if user.is_call:
        if _calls(user, "llvm.assume", "llvm.lifetime.", "vgpu."):
            return []
        if (callee := user.callee) and not callee.is_declaration and not callee.value_type.is_variadic:
            pairs = zip(user.arguments, callee.parameters, strict=False)
            return [argument for argument, parameter in pairs if parameter.users]
        return list(user.operands)
    effects = (Opcode.BR, Opcode.SWITCH, Opcode.LOAD, Opcode.STORE, Opcode.ATOMIC_RMW, Opcode.CMPXCHG)
    return list(user.operands) if user.opcode in effects else []


def _with(starts: Collection[Value], following: Callable[[Value], Iterable[Value]]) -> set[Value]:
    return {*starts, *reached(starts, following)}
