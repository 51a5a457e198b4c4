"""Makes one call of a kernel run a whole team: each phase becomes a loop over the threads.

That saves each thread its fiber, and lets what all threads compute alike move out of the loops. A value that
outlives a barrier is computed again, or else kept in an array with an element for each thread.
"""

from collections.abc import Collection
from graphlib import TopologicalSorter
from typing import NamedTuple

from lowering.execution.vgpu import retarget
from lowering.execution.vgpu.engine import thread_order
from lowering.execution.vgpu.phases import Phase, phases_of
from lowering.execution.vgpu.retarget import state_field
from lowering.llvm import porting
from lowering.llvm.opcodes import Opcode, Predicate
from lowering.llvm.porting import Calculator
from lowering.llvm.surgery import block_before
from lowering.llvm.values import Block, Function, Instruction, Value

_MOST_BYTES_FOR_A_THREAD = 1024
"""All the threads of a team now share one stack."""
_REPEATABLE = frozenset((*range(Opcode.ADD, Opcode.XOR + 1), *range(Opcode.GEP, Opcode.FCMP + 1))) | {
    Opcode.SELECT,
    Opcode.ADDRSPACE_CAST,
}
_BOUNDS = ("llvm.smax.", "llvm.smin.", "llvm.umax.", "llvm.umin.", "llvm.abs.")


class _Loop(NamedTuple):
    start: Instruction
    """What is inserted before this runs first in each thread's turn."""
    thread: Value


def loop_over_threads(kernel: Function, counts: Collection[tuple[Instruction, int]]) -> bool:
    """Tells whether it could. If so, the kernel also has its counters."""
    if not (phases := phases_of(kernel)):
        return False
    team = _Team(kernel, phases)
    if team.bytes_for_a_thread() > _MOST_BYTES_FOR_A_THREAD:
        return False
    team.rewrite(counts)
    return True


class _Team:
    def __init__(self, kernel: Function, phases: list[Phase]) -> None:
        self._kernel, self._phases, self._program = kernel, phases, kernel.program
        self._home: dict[Value, int] = {
            instruction: n for n, phase in enumerate(phases) for block in phase for instruction in block
        }
        self._instructions = kernel.instructions
        self._allocas = [i for i in self._instructions if i.opcode is Opcode.ALLOCA]
        self._apart = [a for a in self._allocas if any(self._home[u] < len(phases) - 1 for u in a.users)]
        """The variables that threads cannot use one after another."""
        self._needs = [self._needed_in(n) for n in range(len(phases))]
        self._kept = [i for i in self._instructions if _is_kept(i) and any(i in n for n in self._needs)]

    def bytes_for_a_thread(self) -> int:
        return sum(map(_stride, self._apart)) + sum(value.type.size for value in self._kept)

    def _needed_in(self, phase: int) -> dict[Instruction, list[Instruction]]:
        """The values of earlier phases that it needs, each with those that it is computed from."""
        own = (instruction for block in self._phases[phase] for instruction in block)
        pending = [v for i in own for v in _instructions_among(i.operands) if self._home[v] < phase]
        needs: dict[Instruction, list[Instruction]] = {}
        while pending:
            if (value := pending.pop()) not in needs:
                needs[value] = _instructions_among(value.operands) if _is_repeatable(value) else []
                pending += needs[value]
        return needs

    def rewrite(self, counts: Collection[tuple[Instruction, int]]) -> None:
        types = self._program.type
        b = Calculator(entry := block_before(self._kernel.entry, "team"))
        for alloca in self._allocas:
            b.move(alloca)
        counter = b.alloca(types("i64"), 8)
        b.store(self._program.integer(types("i64"), 0), counter)
        retarget.add_counters(counts, counter)
        threads = b.load(types("i32"), state_field(b, "threads"))
        arrays = {a: _array(b, threads, _stride(a), porting.alignment_of_local(a)) for a in self._apart}
        arrays |= {value: _array(b, threads, value.type.size, value.type.alignment) for value in self._kept}
        for instruction in self._instructions:
            if retarget.register_read_by(instruction) not in (None, "thread_id"):
                b.move(instruction)
            elif (callee := instruction.callee) and _may_ask_for_thread(callee):
                for claimant in (callee, instruction):  # The thread's number is in memory now, and changes.
                    claimant.drop_attribute("memory")
                    claimant.drop_attribute("speculatable")
        loops, before = [], entry
        for phase, following in zip(self._phases, [*self._phases[1:], None], strict=True):
            loop, before = self._add_loop(phase, following, before, threads, counter)
            loops.append(loop)
        for value in self._kept:
            is_phi = value.opcode is Opcode.PHI
            b = Calculator.after(value.block.phis[-1] if is_phi else value)
            b.store(value, _element(b, arrays[value], loops[self._home[value]], value.type.size))
        for number in reversed(range(len(loops))):  # A phase copies instructions that are still unchanged.
            self._connect(number, loops[number], arrays)

    def _add_loop(
        self, phase: Phase, following: Phase | None, before: Block, threads: Value, counter: Value
    ) -> tuple[_Loop, Block]:
        """Also gives the block after the loop, which is still open unless it ends the kernel."""
        i32 = self._program.type("i32")
        header, latch, after = (block_before(phase[0], name) for name in ("turn", "turn.end", "phase.end"))
        Calculator(before).jump(header)
        b = Calculator(header)
        turn = b.phi(i32, [(self._program.integer(i32, 0), before)])
        offset = b.binary(Opcode.MUL, b.resize(turn, "i64"), i32.size)
        thread = b.load(i32, b.advance(state_field(b, "thread_order"), offset))
        b.store(thread, state_field(b, "thread_id"))
        loop = _Loop(b.jump(phase[0]), thread)
        b = Calculator(latch)
        turn.add_incoming(turns := b.binary(Opcode.ADD, turn, 1), latch)
        b.branch(b.compare(Predicate.ULT, turns, threads), header, after)
        b = Calculator(after)
        if following:
            barrier = next(iter(following[0]))
            for block in phase:
                block.terminator.replace_operand(following[0], latch)
            b.call(thread_order.pass_barrier.signature)
            barrier.erase()
            return loop, after
        returns = [block.terminator for block in phase if block.terminator.opcode is Opcode.RET]
        retarget.count(b, b.load(self._program.type("i64"), counter))
        b.copy(returns[0])
        for end in returns:
            Calculator(end).jump(latch)
            end.erase()
        return loop, after

    def _connect(self, phase: int, loop: _Loop, arrays: dict[Instruction, Value]) -> None:
        """Gives a phase the running thread's own values."""
        b = Calculator(loop.start)
        own: dict[Value, Value] = {a: _element(b, arrays[a], loop, _stride(a)) for a in self._apart}
        own |= {i: loop.thread for i in self._instructions if _reads_thread_id(i)}
        for value in TopologicalSorter(self._needs[phase]).static_order():
            if _is_repeatable(value):
                own[value] = copy = b.copy(value)
                _substitute(copy, own)
            elif _is_kept(value):
                own[value] = b.load(value.type, _element(b, arrays[value], loop, value.type.size))
        for instruction in self._instructions:
            if self._home[instruction] == phase and not instruction.is_erased:
                if _marks_lifetime(instruction) and instruction.arguments[-1] in own:
                    instruction.erase()
                else:
                    _substitute(instruction, own)


def _substitute(instruction: Instruction, own: dict[Value, Value]) -> None:
    for index, operand in enumerate(instruction.operands):
        if operand in own:
            instruction.set_operand(index, own[operand])


def _instructions_among(values: Collection[Value]) -> list[Instruction]:
    return [value for value in values if isinstance(value, Instruction)]


def _is_repeatable(value: Instruction) -> bool:
    return value.opcode in _REPEATABLE or bool((callee := value.callee) and callee.name.startswith(_BOUNDS))


def _is_kept(value: Instruction) -> bool:
    """Whether a later phase can only get it from memory."""
    is_at_hand = _is_repeatable(value) or value.opcode is Opcode.ALLOCA
    return not is_at_hand and not retarget.register_read_by(value)


def _reads_thread_id(instruction: Instruction) -> bool:
    return not instruction.is_erased and retarget.register_read_by(instruction) == "thread_id"


def _may_ask_for_thread(callee: Function) -> bool:
    return not callee.is_declaration or callee.name.startswith("llvm.nvvm.")


def _marks_lifetime(instruction: Instruction) -> bool:
    return bool((callee := instruction.callee) and callee.name.startswith("llvm.lifetime."))


def _stride(alloca: Instruction) -> int:
    size = (alloca.operands[0].integer or 0) * alloca.allocated_type.size
    return size + -size % porting.alignment_of_local(alloca)


def _array(b: Calculator, threads: Value, stride: int, alignment: int) -> Value:
    return b.stack_bytes(b.binary(Opcode.MUL, threads, stride), alignment)


def _element(b: Calculator, array: Value, loop: _Loop, stride: int) -> Value:
    return b.advance(array, b.binary(Opcode.MUL, b.resize(loop.thread, "i64"), stride))
