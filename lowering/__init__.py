"""From MLIR's OpenMP dialect to LLVM IR, with a mode for each device kernel."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lowering.calling.library import CheckError, CompiledFunction, Library, jit
    from lowering.diagnostics import Diagnostic, LoweringError, SourceLocation
    from lowering.execution.device import Launch
    from lowering.kernel_opt.driver import optimize_kernels
    from lowering.pipeline import translate, translate_offloading
    from lowering.results import Kernel, Mode, Remark, Result, Sides, Stage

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
    "CheckError": "calling.library",
    "CompiledFunction": "calling.library",
    "Diagnostic": "diagnostics",
    "Kernel": "results",
    "Launch": "execution.device",
    "Library": "calling.library",
    "LoweringError": "diagnostics",
    "Mode": "results",
    "Remark": "results",
    "Result": "results",
    "Sides": "results",
    "SourceLocation": "diagnostics",
    "Stage": "results",
    "jit": "calling.library",
    "optimize_kernels": "kernel_opt.driver",
    "translate": "pipeline",
    "translate_offloading": "pipeline",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    try:
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
    except ImportError as error:
        from lowering.installation import failed_import

        raise ImportError(failed_import(error).diagnostics[0].message, name=error.name) from None


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
