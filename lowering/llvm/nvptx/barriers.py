"""Aligned barriers, which every thread of a block must reach together, in code that has been inlined."""

from lowering.abi.signature import signature
from lowering.llvm.graphs import reached
from lowering.llvm.opcodes import Opcode
from lowering.llvm.values import Function, Instruction, Program

_BARRIER = "llvm.nvvm.barrier.cta.sync.aligned.all"
_UNALIGNED = signature("llvm.nvvm.barrier.cta.sync.all", "void", "i32", convergent=True)
_ACCESSES = (Opcode.LOAD, Opcode.STORE, Opcode.ATOMIC_RMW, Opcode.CMPXCHG, Opcode.FENCE, Opcode.VA_ARG)
_NOTES = ("llvm.lifetime.", "llvm.assume", "llvm.experimental.noalias.")
_NO_MEMORY = 0


def unalign_called_barriers(program: Program) -> None:
    """Threads may come to a function by different calls, and ptxas may then give each its own copy."""
    aligned = program.function(_BARRIER)
    for call in aligned.calls if aligned else ():
        if aligned and not call.function.has_kernel_convention:
            call.replace_operand(aligned, program.declare(_UNALIGNED))


def trim_barriers(kernel: Function) -> None:
    """A barrier orders nothing if no access can come before it, or none after it."""
    blocks = kernel.blocks
    busy = [block for block in blocks if any(map(_accesses_memory, block))]
    after_access = reached(busy, lambda block: block.successors)
    before_access = reached(busy, lambda block: [u.block for u in block.users if isinstance(u, Instruction)])
    for block in blocks:
        instructions = block.instructions
        accesses = [index for index, instruction in enumerate(instructions) if _accesses_memory(instruction)]
        for index, barrier in enumerate(instructions):
            has_earlier = block in after_access or bool(accesses and accesses[0] < index)
            has_later = block in before_access or bool(accesses and accesses[-1] > index)
            if _is_barrier(barrier) and not (has_earlier and has_later):
                barrier.erase()


def _is_barrier(instruction: Instruction) -> bool:
    return (callee := instruction.callee) is not None and callee.name == _BARRIER


def _accesses_memory(instruction: Instruction) -> bool:
    if not instruction.is_call:
        return instruction.opcode in _ACCESSES
    is_note = (callee := instruction.callee) is not None and callee.name.startswith(_NOTES)
    return not (is_note or _is_barrier(instruction) or instruction.attribute("memory") == _NO_MEMORY)
