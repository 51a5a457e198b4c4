"""Finding LLVM's host OpenMP runtime without a compiler's help."""

import glob
import os
import sys
import sysconfig

from lowering.support.diagnostics import LoweringError

LIBOMP_VARIABLE = "OMP_LOWERING_LIBOMP"

_NAMES = ("libomp.so.5", "libomp.so")


def find_libomp() -> str:
    """The file that `OMP_LOWERING_LIBOMP` names, or else the first in the usual places."""
    if named := os.environ.get(LIBOMP_VARIABLE):
        if not os.path.isfile(named):
            raise LoweringError(f"{LIBOMP_VARIABLE} names {named}, which is not a file")
        return os.path.abspath(named)
    folders = [
        *filter(None, os.environ.get("LD_LIBRARY_PATH", "").split(os.pathsep)),
        f"/usr/lib/{sysconfig.get_config_var('MULTIARCH')}",
        *sorted(glob.glob("/usr/lib/llvm-*/lib"), reverse=True),
        *(os.path.join(sys.prefix, "lib"), "/usr/lib64", "/usr/lib", "/usr/local/lib"),
    ]
    for folder in folders:
        for name in _NAMES:
            if os.path.isfile(path := os.path.join(folder, name)):
                return os.path.abspath(path)
    raise LoweringError(f"libomp was not found: install Debian's libomp-22-dev, or set {LIBOMP_VARIABLE}")
