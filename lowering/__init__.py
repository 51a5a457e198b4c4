"""From MLIR's OpenMP dialect to LLVM IR, with a mode for each device kernel."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lowering.execution.device import Launch
    from lowering.execution.jit.library import CheckError, CompiledFunction, Library, jit, load
    from lowering.kernel_pipeline import optimize_kernels
    from lowering.pipeline import translate, translate_offloading
    from lowering.report.result import Result, Sides
    from lowering.support.diagnostics import Diagnostic, LoweringError, SourceLocation
    from lowering.support.results import Kernel, Mode, Remark, Stage

__version__ = "0.1.0"

__all__ = [
    "CheckError",
    "CompiledFunction",
    "Diagnostic",
    "Kernel",
    "Launch",
    "Library",
    "LoweringError",
    "Mode",
    "Remark",
    "Result",
    "Sides",
    "SourceLocation",
    "Stage",
    "jit",
    "load",
    "optimize_kernels",
    "translate",
    "translate_offloading",
]

# Loaded on first use: parts of the package run where MLIR and libLLVM are absent.
_HOMES = {
    "execution.device": ("Launch",),
    "execution.jit.library": ("CheckError", "CompiledFunction", "Library", "jit", "load"),
    "kernel_pipeline": ("optimize_kernels",),
    "pipeline": ("translate", "translate_offloading"),
    "report.result": ("Result", "Sides"),
    "support.diagnostics": ("Diagnostic", "LoweringError", "SourceLocation"),
    "support.results": ("Kernel", "Mode", "Remark", "Stage"),
}


def __getattr__(name: str) -> object:
    if not (home := next((home for home, names in _HOMES.items() if name in names), None)):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    try:
        return getattr(import_module(f"{__name__}.{home}"), name)
    except ImportError as error:
        from lowering.support.installation import failed_import

        raise ImportError(failed_import(error).diagnostics[0].message, name=error.name) from None


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
