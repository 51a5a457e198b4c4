"""Keeping LLVM from overlooking a fence in a function that it does not inline.

It sums a function up by the memory that the function names, and its caller then keeps other variables in
registers across the call. An empty piece of assembly beside the fence makes the summary "anything".
"""

from lowering.abi.signature import signature
from lowering.llvm.builder import Builder
from lowering.llvm.capi import api
from lowering.llvm.module import Module
from lowering.llvm.opcodes import Opcode
from lowering.llvm.porting import Ordering, ordering
from lowering.llvm.values import Program

_ORDERED = (Opcode.FENCE, Opcode.LOAD, Opcode.STORE, Opcode.ATOMIC_RMW, Opcode.CMPXCHG)
_CLOBBER = b"~{memory}"


def show_fences_to_callers(module: Module) -> None:
    program = Program(module)
    type = program.function_type(signature("", "void"))
    nothing = program.wrap(
        api.GetInlineAsm(type.handle, b"", 0, _CLOBBER, len(_CLOBBER), True, False, 0, False)
    )
    for block in (block for function in program.functions for block in function.blocks):
        for instruction in block.instructions:
            if instruction.opcode in _ORDERED and ordering(instruction) > Ordering.MONOTONIC:
                Builder(instruction).call_value(type, nothing)
