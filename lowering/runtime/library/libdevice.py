"""Where the `__nv_*` functions come from: NVIDIA's libdevice on a GPU, the host's libm on the virtual one."""

import ctypes
import os
import shutil
import sys
from collections.abc import Iterator, Sequence
from glob import escape, glob

from lowering.diagnostics import Diagnostic, LoweringError
from lowering.files import read_input
from lowering.runtime.library.math import c_name

LIBDEVICE_VARIABLE = "OMP_LOWERING_LIBDEVICE"

_IN_TOOLKIT = os.path.join("nvvm", "libdevice", "libdevice.10.bc")


def read_libdevice(wanted: Sequence[str]) -> bytes:
    """The bitcode of libdevice. Its absence is an error that names the `wanted` functions."""
    if path := os.environ.get(LIBDEVICE_VARIABLE) or next(filter(os.path.isfile, _candidates()), None):
        return read_input(path)
    advice = f"run `pip install nvidia-nvvm`, install the CUDA toolkit, or set {LIBDEVICE_VARIABLE}"
    raise LoweringError(
        Diagnostic(
            f"the device cannot supply {', '.join(map(repr, wanted))} without NVIDIA's libdevice",
            notes=(Diagnostic(advice, None, "note"),),
        )
    )


def _candidates() -> Iterator[str]:
    for folder in sys.path:
        yield from sorted(glob(os.path.join(escape(folder), "nvidia", "*", _IN_TOOLKIT)), reverse=True)
    toolkits = [os.environ.get(variable) for variable in ("CUDA_HOME", "CUDA_PATH")]
    for program in filter(None, map(shutil.which, ("nvcc", "ptxas"))):
        toolkits.append(os.path.dirname(os.path.dirname(os.path.realpath(program))))
    for toolkit in (*filter(None, toolkits), "/usr/local/cuda", "/opt/cuda", "/usr/lib/cuda"):
        yield os.path.join(toolkit, _IN_TOOLKIT)


def host_address(symbol: str) -> int | None:
    """The address of the host's function for a `__nv_*` symbol, or None."""
    name = c_name(symbol)
    libm = ctypes.CDLL("libm.so.6" if sys.platform == "linux" else None)
    return ctypes.cast(libm[name], ctypes.c_void_p).value if name and hasattr(libm, name) else None
