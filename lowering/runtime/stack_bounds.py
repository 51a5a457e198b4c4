"""Keeping kernels within a card's stack, which is small and has no guard.

The driver provides the stack of a kernel whose frames are all fixed. For the others the module says what the
host should ask for. Arrays sized at run time and very large ones go to the heap when they do not fit, and
recursion that goes too deep stops with a message.
"""

from typing import NamedTuple

from lowering.abi.device_runtime import STACK_BYTES, STACK_LIMIT
from lowering.abi.targets import AddressSpace
from lowering.llvm import porting
from lowering.llvm.graphs import cut_cycles, reached
from lowering.llvm.opcodes import Opcode
from lowering.llvm.porting import Calculator
from lowering.llvm.surgery import erase_lifetime_marks
from lowering.llvm.values import Function, Instruction, Program
from lowering.runtime import stack
from lowering.runtime.code import Routine

_LARGEST_FRAME = 64 << 10
"""The driver reserves a frame for every thread that the card can hold: 17 GB of these on an H100."""
_SAVED_REGISTERS = 512
"""An allowance for each frame, since only ptxas knows."""
_SPILLS_AND_DRIVER_CALLS = 2048
_PLACEHOLDER_BYTES = 16


class _Frame(NamedTuple):
    fixed_bytes: int
    unbounded: list[Instruction]
    callees: set[Function]


def bound_stacks(program: Program) -> bool:
    """Gives whether the module now calls the routines of `stack`."""
    defined = [function for function in program.functions if not function.is_declaration]
    pointed_to = [function for function in defined if _is_pointed_to(function)]
    frames = {function: _frame_of(function, pointed_to) for function in defined}
    callees_first, checked = cut_cycles({function: frame.callees for function, frame in frames.items()})
    depths: dict[Function, int] = {}
    may_grow = {function for function in defined if function in checked or frames[function].unbounded}
    for function in callees_first:
        unchecked = frames[function].callees.difference(checked)
        depths[function] = frames[function].fixed_bytes + max((depths[each] for each in unchecked), default=0)
        if not may_grow.isdisjoint(frames[function].callees):
            may_grow.add(function)
    wanted = 0
    for function in (function for function in defined if function in may_grow):
        if frames[function].unbounded:
            spill_to_heap(function, frames[function].unbounded, stack.holds, stack.place, stack.release)
        if function in checked:
            _at_start(function).call(stack.check.signature, porting.add_string(program, function.name))
        if function.has_kernel_convention:
            called = reached([function], lambda caller: frames[caller].callees)
            # ptxas folds callees' frames into the kernel's, and more may follow the last check.
            reserved = depths[function] + max(map(depths.__getitem__, called), default=0)
            reserved += _SPILLS_AND_DRIVER_CALLS
            _at_start(function).call(stack.begin.signature, reserved)
            wanted = max(wanted, reserved + STACK_BYTES)
    limit = program.add_variable("", program.type("i64"), AddressSpace.GENERIC, 8)
    limit.initialize(program.integer(limit.value_type, wanted))
    porting.export(limit, STACK_LIMIT)
    return bool(may_grow)


def _is_pointed_to(function: Function) -> bool:
    calls = function.calls
    return len(calls) < len(function.users) or any(function in call.arguments for call in calls)


def _frame_of(function: Function, pointed_to: list[Function]) -> _Frame:
    instructions = function.instructions
    callees: set[Function] = set()
    for call in (i for i in instructions if i.is_call and porting.assembly_text(i) is None):
        targets = (
            [call.callee] if call.callee else [f for f in pointed_to if f.value_type is call.called_type]
        )
        callees.update(target for target in targets if not target.is_declaration)
    allocas = [i for i in instructions if i.opcode is Opcode.ALLOCA]
    sizes = {
        alloca: count * alloca.allocated_type.size
        for alloca in allocas
        if alloca.block is function.entry and (count := alloca.operands[0].integer) is not None
    }
    while sum(sizes.values()) > _LARGEST_FRAME:
        del sizes[max(sizes, key=sizes.__getitem__)]
    return _Frame(sum(sizes.values()) + _SAVED_REGISTERS, [a for a in allocas if a not in sizes], callees)


def _at_start(function: Function) -> Calculator:
    return Calculator(next(iter(function.entry)))


def spill_to_heap(
    function: Function, allocas: list[Instruction], holds: Routine, place: Routine, release: Routine
) -> None:
    """Makes each of `allocas` use the heap when it does not fit. The routines are like those of `stack`."""
    program, b = function.program, _at_start(function)
    b.store(program.null(program.type("ptr")), newest := b.alloca(program.type("ptr"), 8))
    for alloca in allocas:
        b, alignment = Calculator(alloca), porting.alignment_of_local(alloca)
        size = b.binary(Opcode.MUL, b.resize(alloca.operands[0], "i64"), alloca.allocated_type.size)
        fits = b.call(holds.signature, size)
        on_stack = b.stack_bytes(b.select(fits, size, _PLACEHOLDER_BYTES), alignment)
        erase_lifetime_marks(alloca)
        alloca.replace_uses_with(b.call(place.signature, fits, on_stack, size, alignment, newest))
    for instruction in function.instructions:
        if instruction.opcode is Opcode.RET:
            Calculator(instruction).call(release.signature, newest, None)
        elif instruction.callee and instruction.callee.name.startswith("llvm.stackrestore"):
            b = Calculator(instruction)
            b.call(release.signature, newest, b.generic(instruction.arguments[0]))
    for alloca in allocas:
        alloca.erase()
