"""`frem`, which NVPTX computes from a rounded quotient, and so gets wrong when that is large."""

from lowering.abi.signature import signature
from lowering.llvm.builder import Builder
from lowering.llvm.codegen import run_passes
from lowering.llvm.module import Module
from lowering.llvm.opcodes import Opcode
from lowering.llvm.values import Instruction, Program

_EXACT = {
    "float": signature("__nv_fmodf", "float", "float float"),
    "double": signature("__nv_fmod", "double", "double double"),
}


def use_exact_remainders(module: Module) -> None:
    """Calls libdevice instead. It may run a pass, which ends any `Program` of the module."""
    remainders = _remainders(module)
    if any(each.type.element for each in remainders):
        run_passes(module, "scalarizer")
        remainders = _remainders(module)
    for remainder in remainders:
        if exact := _EXACT.get(str(remainder.type)):
            remainder.replace_uses_with(Builder(remainder).call(exact, *remainder.operands))
            remainder.erase()


def _remainders(module: Module) -> list[Instruction]:
    blocks = (block for function in Program(module).functions for block in function.blocks)
    return [each for block in blocks for each in block if each.opcode is Opcode.FREM]
