"""Keeps 32-bit arithmetic in 32 bits. A GPU takes two to five instructions for an operation on 64."""

from collections.abc import Iterator
from contextlib import contextmanager

from lowering.abi.signature import signature
from lowering.llvm.module import Module
from lowering.llvm.opcodes import Opcode
from lowering.llvm.porting import Calculator, index_without_extension
from lowering.llvm.values import Function, Instruction, Program, Value

_LOW_WORD = signature("omp.low.word", "i32", "i64")


@contextmanager
def narrow_parameters_hidden(module: Module) -> Iterator[None]:
    """For LLVM's pipeline, which would compute with a 4-byte number in all 8 bytes of its parameter."""
    kernels = (function for function in Program(module).functions if function.has_kernel_convention)
    for cut in [cut for kernel in kernels for cut in _low_words(kernel)]:
        stand_in = cut.program.declare(_LOW_WORD)
        for promise in ("memory", "speculatable", "willreturn", "nosync"):  # `memory` is then `memory(none)`.
            stand_in.add_attribute(promise)
        cut.replace_uses_with(Calculator(cut).call(_LOW_WORD, cut.operands[0]))
        cut.erase()
    yield
    if function := Program(module).function(_LOW_WORD.name):
        for call in function.calls:
            call.replace_uses_with(Calculator(call).resize(call.arguments[0], "i32"))
            call.erase()
        function.erase()


def index_with_words(function: Function) -> None:
    """One machine instruction extends an index, scales it and adds it."""
    for instruction in function.instructions:
        if instruction.opcode is Opcode.GEP:
            index_without_extension(instruction)


def hide_variable_steps(function: Function) -> None:
    """For the back end, which would give a loop a running 64-bit address and step for each of its arrays.

    Setting those up takes longer than a thread's few trips of a shared loop, and takes twice the registers.
    """
    for phi in [phi for block in function.blocks for phi in block.phis if phi.type.width == 32]:
        for position, step in enumerate(phi.operands):
            is_step = isinstance(step, Instruction) and step.opcode is Opcode.ADD and phi in step.operands
            if is_step and not any(operand.is_constant for operand in step.operands):
                phi.set_operand(position, Calculator(phi.incoming[position][1].terminator).freeze(step))


def _low_words(kernel: Function) -> list[Instruction]:
    numbers = [number for parameter in kernel.parameters for number in _casts(parameter, Opcode.PTR_TO_INT)]
    wide = (number for number in (*numbers, *kernel.parameters) if number.type.width == 64)
    return [cut for number in wide for cut in _casts(number, Opcode.TRUNC) if cut.type.width == 32]


def _casts(value: Value, opcode: Opcode) -> list[Instruction]:
    return [user for user in value.users if isinstance(user, Instruction) and user.opcode is opcode]
