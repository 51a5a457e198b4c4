"""From MLIR's OpenMP dialect to LLVM IR, with a mode for each device kernel."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lowering.execution.device import Launch
    from lowering.execution.jit.library import CheckError, CompiledFunction, Library, jit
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
    "optimize_kernels",
    "translate",
    "translate_offloading",
]

# Loaded on first use: parts of the package run where MLIR and libLLVM are absent.
_HOMES = {
    "CheckError": "execution.jit.library",
    "CompiledFunction": "execution.jit.library",
    "Diagnostic": "support.diagnostics",
    "Kernel": "support.results",
    "Launch": "execution.device",
    "Library": "execution.jit.library",
    "LoweringError": "support.diagnostics",
    "Mode": "support.results",
    "Remark": "support.results",
    "Result": "report.result",
    "Sides": "report.result",
    "SourceLocation": "support.diagnostics",
    "Stage": "support.results",
    "jit": "execution.jit.library",
    "optimize_kernels": "kernel_pipeline",
    "translate": "pipeline",
    "translate_offloading": "pipeline",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    try:
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
    except ImportError as error:
        from lowering.support.installation import failed_import

        raise ImportError(failed_import(error).diagnostics[0].message, name=error.name) from None


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
