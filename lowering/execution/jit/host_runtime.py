"""Which libomp compiled code uses. A second copy in one process ends it, so we take a neighbour's."""

import ctypes
import os
import re
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from lowering.execution.libomp import LIBOMP_VARIABLE, find_libomp
from lowering.support.diagnostics import LoweringError

_NAME = re.compile(r"lib(omp|iomp5)(-\w+)?\.so[.\d]*")


def open_libomp() -> ctypes.CDLL:
    neighbours = None if os.environ.get(LIBOMP_VARIABLE) else _loaded() or _of_pyomp()
    try:
        return ctypes.CDLL(neighbours or find_libomp())
    except OSError as error:
        raise LoweringError(f"libomp cannot be loaded: {error}") from None


def _loaded() -> str | None:
    with suppress(OSError), open("/proc/self/maps", errors="surrogateescape") as maps:
        paths = (line.rstrip("\n").split(maxsplit=5)[-1] for line in maps if "omp" in line)
        return next((path for path in paths if _NAME.fullmatch(os.path.basename(path))), None)
    return None


def _of_pyomp() -> str | None:
    """It loads its own when it is imported, which may be later."""
    with suppress(ValueError):
        if (numba := find_spec("numba")) and numba.origin:
            return next(map(str, Path(numba.origin).parent.glob("openmp/libs/**/libomp.so")), None)
    return None
