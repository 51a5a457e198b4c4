"""Starting and ending a command quickly. A command owns its process, so it may do what a library must not."""

import gc
import os
import sys
from types import ModuleType
from typing import NoReturn

_OBJECTS_BETWEEN_COLLECTIONS = 200_000


def import_mlir_lightly() -> None:
    """Keeps MLIR's bindings from importing what lowering never uses, which would double a small run."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    sys.modules.setdefault("numpy", None)  # type: ignore[arg-type]
    for dialect in ("builtin", "llvm", "omp"):  # Their operations stay generic, without a class for each.
        sys.modules.setdefault(f"mlir.dialects.{dialect}", ModuleType(dialect))


def exit_now(status: int) -> NoReturn:
    """Ends the process without tearing down LLVM and the interpreter."""
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(status)
