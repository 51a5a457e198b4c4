"""Adds the calls that count each block and each access of a device module.

A context is a hash of the calls that led to a place, and of the trip of each loop around it. Lanes of a warp
that reach a block in the same context would run it together on a card.
"""

import os
import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from lowering.abi.targets import AddressSpace
from lowering.execution.profile import counting
from lowering.execution.profile.counting import MIXER, WIDEST_ACCESS, WORD, Use
from lowering.execution.profile.nests import Nest, nests_of
from lowering.execution.profile.trace import Site, place_of
from lowering.execution.vgpu.retarget import ATOMIC_UPDATES, count_instructions
from lowering.llvm import porting
from lowering.llvm.inlining import locations_of
from lowering.llvm.opcodes import Opcode
from lowering.llvm.porting import Calculator
from lowering.llvm.values import Block, Function, Instruction, Program, Value
from lowering.support.diagnostics import SourceLocation

_NOT_GLOBAL = (AddressSpace.SHARED, AddressSpace.STACK)
_SYSTEM_HEADER = re.compile(r"^/usr/(include|lib)|/include/c\+\+/")
_KINDS = {Use.READ: "read", Use.WRITE: "write", Use.ATOMIC: "atomic"}


class _Access(NamedTuple):
    instruction: Instruction
    pointer: Value
    size: Value | int
    use: Use


def add_probes(program: Program, sites: list[Site]) -> None:
    """Site numbers are positions in `sites`, which this extends."""
    for function in program.functions:
        if not function.is_declaration:
            _Prober(function, sites).run()


class _Prober:
    def __init__(self, function: Function, sites: list[Site]) -> None:
        self._function, self._sites, self._word = function, sites, function.program.type("i64")
        self._counts = {end.block: count for end, count in count_instructions(function)}

    def run(self) -> None:
        nests = nests_of(self._function)
        bodies = {block: block.instructions for block in self._counts}
        b = Calculator(bodies[self._function.entry][0])
        contexts: dict[Nest, Value] = {nest: b.alloca(self._word, WORD) for nest in nests}
        for nest in nests:
            for header in nest.headers:
                start = next(i for i in bodies[header] if i.opcode not in (Opcode.PHI, Opcode.ALLOCA))
                self._begin_trip(Calculator(start), nest, contexts, is_loop=nest is not nests[0])
            for block in nest.blocks:
                self._probe(block, bodies[block], contexts[nest])

    def _begin_trip(self, b: Calculator, nest: Nest, contexts: dict[Nest, Value], is_loop: bool) -> None:
        if is_loop:
            context = b.binary(Opcode.ADD, b.load(self._word, contexts[nest]), 1)
        elif self._function.has_kernel_convention:
            context = b.program.integer(self._word, 1)
        else:
            context = b.call(counting.context_of_call.signature)
        b.store(context, contexts[nest])
        for inner in nest.inner:
            b.store(b.binary(Opcode.MUL, context, MIXER), contexts[inner])

    def _probe(self, block: Block, body: list[Instruction], context: Value) -> None:
        """Probes wait for a call or the block's end, so that the checker finds a statement in one piece."""
        accesses = {instruction: list(_accesses(instruction)) for instruction in body}
        requests = sum(1 + (access.use is Use.ATOMIC) for each in accesses.values() for access in each)
        places = list(map(_place_of, body))
        latest = next(filter(None, places), None)
        own = self._site(latest, "code", self._counts[block])
        visit, index = None, 0
        waiting: list[tuple[_Access, SourceLocation | None]] = []
        for instruction, place in zip(body, places, strict=True):
            latest = place or latest  # An access that has left its loop has no line, but its address may.
            waiting += [
                (access, place or _place_of(access.pointer) or latest) for access in accesses[instruction]
            ]
            if instruction is not body[-1] and not _may_act(instruction):
                continue
            b = Calculator(instruction)
            here = b.load(self._word, context)
            visit = visit or b.call(counting.visit.signature, own, here, requests, self._counts[block])
            for (_, pointer, size, use), location in waiting:
                width = size if isinstance(size, int) else size.integer or WORD
                site = self._site(location, _KINDS[use], width if width <= WIDEST_ACCESS else WORD)
                size = size if isinstance(size, int) else b.resize(size, "i64")
                b.call(counting.access.signature, visit, index, site, b.generic(pointer), size, use)
                index += 1 + (use is Use.ATOMIC)
            waiting.clear()
            if instruction.is_call and not ((callee := instruction.callee) and callee.is_declaration):
                path = b.binary(
                    Opcode.ADD, b.binary(Opcode.MUL, here, MIXER), self._site(None, "call", 0) << 40
                )
                b.call(counting.before_call.signature, b.binary(Opcode.MUL, path, MIXER))

    def _site(self, location: SourceLocation | None, kind: str, size: int) -> int:
        self._sites.append(Site(place_of(location), kind, size))
        return len(self._sites) - 1


def _accesses(instruction: Instruction) -> Iterator[_Access]:
    operands, name = instruction.operands, callee.name if (callee := instruction.callee) else ""
    found: list[tuple[Value, Value | int, Use]] = []
    if instruction.opcode is Opcode.LOAD:
        found = [(operands[0], porting.stored_size(instruction.type), Use.READ)]
    elif instruction.opcode is Opcode.STORE:
        found = [(operands[1], porting.stored_size(operands[0].type), Use.WRITE)]
    elif instruction.opcode in ATOMIC_UPDATES:
        found = [(operands[0], porting.stored_size(operands[1].type), Use.ATOMIC)]
    elif name.startswith(("llvm.memcpy", "llvm.memmove")):
        found = [(operands[1], operands[2], Use.READ), (operands[0], operands[2], Use.WRITE)]
    elif name.startswith("llvm.memset"):
        found = [(operands[0], operands[2], Use.WRITE)]
    return (_Access(instruction, *each) for each in found if _may_be_global(each[0]))


def _may_be_global(pointer: Value) -> bool:
    while pointer.opcode in (Opcode.GEP, Opcode.ADDRSPACE_CAST):
        pointer = pointer.operands[0]
    return pointer.opcode is not Opcode.ALLOCA and pointer.type.address_space not in _NOT_GLOBAL


def _may_act(instruction: Instruction) -> bool:
    """Whether it may run other probes, let other threads run, free memory or never return."""
    name = callee.name if (callee := instruction.callee) else ""
    is_plain = name.startswith("llvm.") and not name.startswith(("llvm.nvvm.", "llvm.trap"))
    return instruction.is_call and not is_plain and not name.startswith("llvm.nvvm.read.")


def _place_of(value: Value) -> SourceLocation | None:
    """In the user's own source, if it came from a header of the system's."""
    places = list(locations_of(value)) if isinstance(value, Instruction) else []
    own = (place for place in places if not _SYSTEM_HEADER.search(os.path.normpath(place.file)))
    return next(chain(own, places), None)
