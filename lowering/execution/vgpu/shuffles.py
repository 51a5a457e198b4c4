"""Finds the kernels whose threads exchange values within a warp, as a reduction's do when they end."""

from lowering.llvm.graphs import reached
from lowering.llvm.values import Function, Instruction, Program


def shuffling_kernels(program: Program) -> set[str]:
    shuffles = (function for function in program.functions if function.name.startswith("llvm.nvvm.shfl."))
    return {function.name for function in reached(shuffles, _naming) if function.has_kernel_convention}


def _naming(function: Function) -> list[Function]:
    """A parallel region is passed on, and not called."""
    return [user.function for user in function.users if isinstance(user, Instruction)]
