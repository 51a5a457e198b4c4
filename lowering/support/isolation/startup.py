"""Starting and ending a process of our own, such as a command's, which may do what a library must not."""

import gc
import os
import signal
import sys
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

from lowering.support import limits
from lowering.support.isolation.signals import uninterrupted

_OBJECTS_BETWEEN_COLLECTIONS = 200_000


def allow_deep_recursion() -> None:
    sys.setrecursionlimit(max(sys.getrecursionlimit(), limits.PYTHON_FRAMES))


def own_the_process() -> None:
    """Makes being terminated leave no temporary file or child behind, and stands in for closed streams."""
    allow_deep_recursion()
    for number in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, lambda received, _: sys.exit(128 + received))
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)  # Where it is ignored, no child's status can be had.
    # Otherwise the next file opened would take a stream's number. Reading and writing data still fail.
    for name, mode, flags in (
        ("stdin", "r", os.O_WRONLY),
        ("stdout", "w", os.O_RDONLY),
        ("stderr", "w", os.O_WRONLY),
    ):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, flags), mode, errors="replace"))


def import_mlir_lightly() -> None:
    """Loads MLIR's bindings without what lowering never uses, which would double the time of a small run."""
    if "mlir.ir" in sys.modules or "numpy" in sys.modules:
        return  # The process is a caller's, who may want all of them.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    with uninterrupted():
        sys.modules["numpy"] = None  # type: ignore[assignment]  # Declines their optional import of it.
        flags = sys.getdlopenflags()
        sys.setdlopenflags(os.RTLD_LAZY)  # A run calls few of their 23,000 imports.
        try:
            import_module("mlir.ir")
        finally:
            sys.setdlopenflags(flags)
            del sys.modules["numpy"]
    import_module("mlir._mlir_libs._mlir").globals.dialect_search_modules = []  # No class for each operation.


def exit_now(status: int) -> NoReturn:
    """Ends the process without tearing down LLVM and the interpreter."""
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError):  # Whatever mattered was flushed, and its failure reported, when written.
            stream.flush()
    os._exit(status)
