"""Where the `__nv_*` functions come from: NVIDIA's libdevice. The virtual GPU takes the host's libm."""

import os
from collections.abc import Sequence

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
