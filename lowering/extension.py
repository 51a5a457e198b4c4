"""Adding to the compiler: patterns that rewrite MLIR operations, and passes over device kernels."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import ClassVar

from lowering.abi.signature import Signature, signature
from lowering.llvm.builder import Builder as InstructionBuilder
from lowering.llvm.opcodes import Opcode
from lowering.llvm.values import Block, Function, Instruction, Program
from lowering.patterns import PATTERNS
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.pattern import Pattern
from lowering.support.results import Kernel, Remark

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


@dataclass(frozen=True)
class DeviceModule:
    """What a kernel pass works on. Nothing in it may be kept after the pass returns."""

    program: Program
    kernels: tuple[Kernel, ...]
    remarks: list[Remark] = field(default_factory=list)

    def function(self, kernel: Kernel) -> Function:
        """A kernel's entry point."""
        function = self.program.function(kernel.name)
        assert function is not None
        return function

    def remark(self, id: str, place: Instruction | Function, message: str) -> None:
        """Adds to the result's remarks, at the source line of `place`."""
        function = place.function if isinstance(place, Instruction) else place
        self.remarks.append(Remark(id, message, function.name, place.location or function.location))


class KernelPass(ABC):
    """Reads or changes the LLVM IR of a GPU module. The module is verified afterwards."""

    runs_first: ClassVar[bool] = False
    """Run before the kernel optimizer, rather than on its result."""

    @abstractmethod
    def run(self, module: DeviceModule) -> None: ...
