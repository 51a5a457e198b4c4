"""Simplifies a module for the checker, and keeps what it said about the source."""

import zlib

from lowering.abi import common, device
from lowering.abi.notes import SUBSCRIPT, variable_in, without_subscripts
from lowering.execution.vgpu import lock_calls, undefined
from lowering.execution.vgpu.engine import source_hooks
from lowering.execution.vgpu.engine.layout import MOST_SUBSCRIPTS, NULL_PAGES
from lowering.execution.vgpu.sites import Site, SiteNumbers
from lowering.execution.vgpu.source import clang, notes
from lowering.execution.vgpu.source.addresses import name_of, strides_of
from lowering.llvm import codegen, porting
from lowering.llvm.module import Module
from lowering.llvm.opcodes import Opcode
from lowering.llvm.pointers import derivation
from lowering.llvm.porting import Calculator
from lowering.llvm.values import Instruction, Program, Value

_ALLOCATORS = (device.ALLOC_SHARED.name, common.MALLOC.name)
_FORTRAN_SUFFIXES = (".f", ".for", ".ftn", ".f77", ".f90", ".f95", ".f03", ".f08", ".f18", ".inc", ".fpp")


class Source:
    def __init__(self, module: Module, sites: SiteNumbers) -> None:
        """Takes private variables out of memory. It neither moves accesses to other memory nor adds any."""
        self.sites = sites
        self._counters: dict[str, set[str]] = {}
        before = Program(module)
        for function, facts in clang.name_variables(before).items():
            self._counters[function.name] = facts.counters
            for store, name in facts.lost_updates.items():
                self._add_update(store, name, None, is_by_thread=True)
        for function in before.functions:
            function.drop_attribute("optnone")
        notes.keep(before)
        undefined.seed(before)
        codegen.run_passes(module, "function(sroa<preserve-cfg>,dce,dse,early-cse<memssa>)")
        self.program = Program(module)
        self.critical_names = lock_calls.critical_names(self.program)
        self._notes = notes.read_notes(self.program)
        self.own_loads = self._notes.own_loads
        for name, counters in self._notes.counters.items():
            self._counters.setdefault(name, set()).update(counters)

    def add_hooks(self) -> None:
        """Those that are not for an access. The notes go."""
        for call, (name, address) in self._notes.updates.items():
            self._add_update(call, name, address, is_by_thread=False)
        for call in self._notes.calls:
            call.erase()
        undefined.track(self.program, self._site_of)

    def _site_of(self, instruction: Instruction, variable: str) -> int:
        location = instruction.location or instruction.function.location
        return self.sites.number(
            Site(location, "" if location else instruction.function.name, designator=variable)
        )

    def _add_update(
        self, place: Instruction, name: str, address: Value | None, *, is_by_thread: bool
    ) -> None:
        b, program = Calculator(place), place.program
        if address is None:
            number = program.integer(program.type("i64"), zlib.crc32(name.encode()) % NULL_PAGES)
            address = b.reinterpret(number, program.type("ptr"))
        b.call(
            source_hooks.update_by_team.signature,
            b.generic(address),
            self._site_of(place, name),
            is_by_thread,
        )

    def bounds(self, access: Instruction) -> tuple[Value, ...]:
        """Each subscript of an access in Fortran, with its lower bound and its extent."""
        found = self._notes.designators.get(access)
        return found.bounds if found and len(found.bounds) <= 3 * MOST_SUBSCRIPTS else ()

    def described(self, instruction: Instruction) -> Site:
        """What an instruction accesses or allocates. The site has no place yet."""
        if callee := instruction.callee:
            if callee.name.startswith("llvm.mem"):
                return Site(designator=name_of(instruction.operands[0]), is_dummy=True)
            return Site(designator=variable_in(instruction.name) if callee.name in _ALLOCATORS else "")
        if instruction.opcode not in notes.ADDRESS_POSITIONS:
            return Site()
        pointer = instruction.operands[notes.ADDRESS_POSITIONS[instruction.opcode]]
        is_store = instruction.opcode is Opcode.STORE
        counters = tuple(sorted(self._counters.get(instruction.function.name, ()))) if is_store else ()
        if found := self._notes.designators.get(instruction):
            text = found.text if self.bounds(instruction) else without_subscripts(found.text)
            return Site(designator=text, is_dummy=found.is_dummy, counters=counters)
        strides: tuple[int, ...] = ()
        if (place := instruction.location) and not place.file.lower().endswith(_FORTRAN_SUFFIXES):
            value = instruction if instruction.opcode is Opcode.LOAD else instruction.operands[not is_store]
            strides = strides_of(pointer, porting.stored_size(value.type))
        is_local = derivation(pointer)[-1].opcode is Opcode.ALLOCA
        name = name_of(pointer).replace(SUBSCRIPT, "")
        return Site(designator=name, is_dummy=not is_local, strides=strides, counters=counters)
