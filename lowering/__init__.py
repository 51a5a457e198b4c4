"""From MLIR's OpenMP dialect to LLVM IR, with a mode for each device kernel."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lowering.diagnostics import Diagnostic, LoweringError, SourceLocation
    from lowering.kernel_opt.driver import optimize_kernels
    from lowering.pipeline import translate, translate_offloading
    from lowering.results import Kernel, Mode, Remark, Result, Sides, Stage

__version__ = "0.1.0"

__all__ = [
    "Diagnostic",
    "Kernel",
    "LoweringError",
    "Mode",
    "Remark",
    "Result",
    "Sides",
    "SourceLocation",
    "Stage",
    "optimize_kernels",
    "translate",
    "translate_offloading",
]

# Loaded on first use: parts of the package run where MLIR and libLLVM are absent.
_HOMES = {
    "Diagnostic": "diagnostics",
    "Kernel": "results",
    "LoweringError": "diagnostics",
    "Mode": "results",
    "Remark": "results",
    "Result": "results",
    "Sides": "results",
    "SourceLocation": "diagnostics",
    "Stage": "results",
    "optimize_kernels": "kernel_opt.driver",
    "translate": "pipeline",
    "translate_offloading": "pipeline",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
