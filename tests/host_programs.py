"""Building the Fortran fixtures with `omp-fc`, and running them on the host."""

import shutil

from lowering.cli.fc import main
from tests.fixtures import flags_of
from tests.support import require, succeed

_QUICK_LINKER = ("-fuse-ld=gold",) if shutil.which("ld.gold") else ()
"""The default one reads all of LLVM's symbols for libomptarget. The tests of the drivers use that one."""


def build_with_omp_fc(source, folder, *options):
    """In this process, since starting Python takes as long as a fixture's whole build."""
    require("flang-22")
    program = folder / "program"
    own = "-fopenmp", "-fopenmp-version=52", "-module-dir", str(folder), *_QUICK_LINKER
    assert main([*own, *options, *flags_of(source), str(source), "-o", str(program)]) == 0
    return program


def check_on_any_team(program, **environment):
    for threads in ("1", "3", "8"):
        for cancellation in ("false", "true"):
            settings = {"OMP_NUM_THREADS": threads, "OMP_CANCELLATION": cancellation, **environment}
            assert succeed(program, env=settings) == "ok\n", settings
