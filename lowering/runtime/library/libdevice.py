"""Where the `__nv_*` functions come from: NVIDIA's libdevice on a GPU, the host's libm on the virtual one."""

import ctypes
import os
import sys
from collections.abc import Sequence

from lowering.runtime.library.math import c_name
from lowering.runtime.toolkit import find_in_toolkit
from lowering.support.diagnostics import Diagnostic, LoweringError
from lowering.support.files import read_input

LIBDEVICE_VARIABLE = "OMP_LOWERING_LIBDEVICE"


def read_libdevice(wanted: Sequence[str]) -> bytes:
    """The bitcode of libdevice. Its absence is an error that names the `wanted` functions."""
    if path := os.environ.get(LIBDEVICE_VARIABLE) or find_in_toolkit("nvvm", "libdevice", "libdevice.10.bc"):
        return read_input(path)
    advice = f"run `pip install nvidia-nvvm`, install the CUDA toolkit, or set {LIBDEVICE_VARIABLE}"
    raise LoweringError(
        Diagnostic(
            f"the device cannot supply {', '.join(map(repr, wanted))} without NVIDIA's libdevice",
            notes=(Diagnostic(advice, None, "note"),),
        )
    )


def host_address(symbol: str) -> int | None:
    """The address of the host's function for a `__nv_*` symbol, or None."""
    if not (name := c_name(symbol)):
        return None
    libm = ctypes.CDLL("libm.so.6" if sys.platform == "linux" else None)
    return ctypes.cast(libm[name], ctypes.c_void_p).value if hasattr(libm, name) else None
