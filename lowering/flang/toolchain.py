"""Finding Flang 22."""

import os
import shutil

from lowering.diagnostics import LoweringError

FLANG_VARIABLE = "OMP_LOWERING_FLANG"


def find_flang() -> str:
    """The program that `OMP_LOWERING_FLANG` names, or else `flang-22` on the path."""
    name = os.environ.get(FLANG_VARIABLE) or "flang-22"
    if found := shutil.which(name):
        return found
    raise LoweringError(
        f"{name} was not found: install Debian's flang-22 and libomp-22-dev, or set {FLANG_VARIABLE}"
    )
