"""Adding to the compiler: patterns that rewrite MLIR operations, and passes over device kernels."""

from lowering.abi.signature import Signature, signature
from lowering.kernel_opt.added_passes import DeviceModule, KernelPass
from lowering.llvm.builder import Builder as InstructionBuilder
from lowering.llvm.opcodes import Opcode, Predicate
from lowering.llvm.values import Block, Function, Instruction, Program
from lowering.patterns import PATTERNS
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.pattern import Pattern

__all__ = [
    "Block",
    "Builder",
    "Construct",
    "DeviceModule",
    "Function",
    "Instruction",
    "InstructionBuilder",
    "KernelPass",
    "Opcode",
    "Pattern",
    "Predicate",
    "Program",
    "Signature",
    "builtin_pattern",
    "signature",
]


def builtin_pattern(op_name: str) -> Pattern:
    """Our own pattern for an operation, for a replacement that adds to it."""
    for pattern in PATTERNS:
        if pattern.op_name == op_name:
            return pattern
    raise KeyError(f"there is no built-in pattern for '{op_name}'")
