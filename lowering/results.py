"""What a translation or a run of the kernel optimizer gives back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from lowering.diagnostics import Diagnostic, SourceLocation


class Mode(StrEnum):
    """How a kernel's threads run its code."""

    GENERIC = "generic"
    SPMD = "spmd"
    GENERIC_SPMD = "generic-spmd"
    SINGLETON_SPMD = "singleton-spmd"


@dataclass(frozen=True)
class Remark:
    """One decision of the kernel optimizer, or one refusal. `id` is of the form `OMP120`."""

    id: str
    message: str
    function: str
    location: SourceLocation | None = None

    def __str__(self) -> str:
        place = "" if self.location else f"in '{self.function}': "
        return Diagnostic(f"{place}{self.message} [{self.id}]", self.location, "remark").render()


@dataclass(frozen=True)
class Kernel:
    """A device kernel, and the mode it ends up in."""

    name: str
    mode: Mode
    initial_mode: Mode
    may_nest: bool
    guards: int = 0
    reasons: tuple[str, ...] = ()
    location: SourceLocation | None = None


@dataclass(frozen=True)
class Findings:
    """What the kernel optimizer found in a module."""

    kernels: tuple[Kernel, ...] = ()
    remarks: tuple[Remark, ...] = ()
    single_threaded_blocks: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    @staticmethod
    def merged(parts: Sequence["Findings"]) -> "Findings":
        return Findings(
            tuple(kernel for part in parts for kernel in part.kernels),
            tuple(remark for part in parts for remark in part.remarks),
            {name: blocks for part in parts for name, blocks in part.single_threaded_blocks.items()},
        )


@dataclass(frozen=True)
class Result(Findings):
    """LLVM IR as text, with the findings about its kernels."""

    llvm_ir: str = ""
