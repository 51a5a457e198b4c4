"""The stages of a translation, and what the kernel optimizer finds."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from enum import StrEnum

from lowering.support.diagnostics import Diagnostic, SourceLocation


class Mode(StrEnum):
    """How a kernel's threads run its code."""

    GENERIC = "generic"
    SPMD = "spmd"
    GENERIC_SPMD = "generic-spmd"
    SINGLETON_SPMD = "singleton-spmd"


class Stage(StrEnum):
    """The steps of a translation, in order. The first three give MLIR, and the others LLVM IR."""

    PARSE = "parse"
    CONVERT = "convert"
    """Other dialects have become the llvm dialect; `omp` operations remain."""
    REWRITE = "rewrite"
    """The patterns have run."""
    EXPORT = "export"
    KERNEL_OPT = "kernel-opt"
    OPTIMIZE = "optimize"
    """LLVM's own pipeline has run, if a level was given."""

    @property
    def gives_mlir(self) -> bool:
        return self in (Stage.PARSE, Stage.CONVERT, Stage.REWRITE)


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
    _: KW_ONLY
    diagnostics: tuple[Diagnostic, ...] = ()
    """Warnings. Errors are raised."""
    sources: Mapping[str, str] = field(default_factory=dict, repr=False)
    """The texts that locations name and that are not on disk."""
    analyzed_ir: str = field(default="", repr=False)
    """The IR whose blocks the findings name: as it was before LLVM's own pipeline."""

    @staticmethod
    def merged(parts: Sequence["Findings"]) -> "Findings":
        return Findings(
            tuple(kernel for part in parts for kernel in part.kernels),
            tuple(remark for part in parts for remark in part.remarks),
            {name: blocks for part in parts for name, blocks in part.single_threaded_blocks.items()},
        )
