"""Finds kernels that need no fibers: all threads pass the same barriers once, and wait for nothing else."""

from lowering.execution.vgpu.engine import intrinsics, scheduler
from lowering.llvm.graphs import reached
from lowering.llvm.opcodes import Opcode
from lowering.llvm.surgery import split_before
from lowering.llvm.values import Block, Function, Instruction

Phase = list[Block]
"""The code from one barrier up to the next. Its first block starts the kernel, or starts with the barrier."""

_BARRIERS = ("llvm.nvvm.barrier.cta.sync.aligned.all", "llvm.nvvm.barrier.cta.sync.all")
_POLLS = (scheduler.poll.name, intrinsics.fence.name)


def phases_of(kernel: Function) -> list[Phase] | None:
    """Takes a kernel that has its polls. It splits blocks at barriers, whatever the answer."""
    instructions = kernel.instructions
    barriers = [i for i in instructions if (callee := i.callee) and callee.name in _BARRIERS]
    if kernel.users or any(barrier.arguments[0].integer is None for barrier in barriers):
        return None
    if any(_grows_stack(i) for i in instructions) or _may_wait(
        [i for i in instructions if i not in barriers]
    ):
        return None
    for barrier in barriers:
        split_before(barrier, "")
    starts = {barrier.block for barrier in barriers}
    blocks, phases, seen = kernel.blocks, [], set[Block]()
    first: Block | None = kernel.entry
    while first:
        inside = {first} | reached([first], lambda block: set(block.successors) - starts)
        exits = {following for block in inside for following in block.successors} & starts
        returns = any(block.terminator.opcode is Opcode.RET for block in inside)
        if len(exits) + returns != 1 or inside & seen:
            return None
        seen |= inside
        phases.append([first, *(block for block in blocks if block in inside and block is not first)])
        first = next(iter(exits), None)
    return phases if len(seen) == len(blocks) else None


def _grows_stack(instruction: Instruction) -> bool:
    if instruction.opcode is not Opcode.ALLOCA:
        return False
    return instruction.operands[0].integer is None or instruction.block is not instruction.function.entry


def _may_wait(instructions: list[Instruction]) -> bool:
    pending, seen = [instructions], set()
    while pending:
        for call in (instruction for instruction in pending.pop() if instruction.is_call):
            if not (callee := call.callee) or _waits(callee.name):
                return True
            if callee not in seen:
                seen.add(callee)
                pending.append(callee.instructions)
    return False


def _waits(name: str) -> bool:
    return name in _POLLS or (
        name.startswith("llvm.nvvm.") and not name.startswith("llvm.nvvm.read.ptx.sreg.")
    )
