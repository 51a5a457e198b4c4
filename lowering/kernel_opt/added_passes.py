"""A caller's own passes over device kernels."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import ClassVar

from lowering.llvm.module import Module
from lowering.llvm.values import Function, Instruction, Program
from lowering.support.diagnostics import LoweringError
from lowering.support.results import Kernel, Remark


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


def run_added(passes: Iterable[KernelPass], module: Module, kernels: tuple[Kernel, ...]) -> list[Remark]:
    remarks: list[Remark] = []
    for each in passes:
        program = Program(module)
        try:
            each.run(DeviceModule(program, kernels, remarks))
        finally:
            program.expire()
        try:
            module.verify()
        except LoweringError as error:
            raise LoweringError(f"{type(each).__name__} left {error.diagnostics[0].message}") from None
    return remarks
