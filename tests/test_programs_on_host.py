"""Every self-checking Fortran program, built by omp-fc and run on the host."""

import pytest

from tests.fixtures import flags_of
from tests.support import FIXTURES, require, succeed

PROGRAMS = sorted(
    path for folder in ("host", "beyond", "device") for path in (FIXTURES / folder).glob("*.f90")
)


@pytest.mark.parametrize("level", ["-O0", "-O2"])
@pytest.mark.parametrize("program", PROGRAMS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_program_prints_ok(program, level, tmp_path):
    require("flang-22")
    options = ("-fopenmp", "-fopenmp-version=52", level, *flags_of(program))
    succeed("omp-fc", *options, program, "-o", "program", cwd=tmp_path)
    for threads in ("1", "3", "8"):
        for cancellation in ("false", "true"):
            environment = {"OMP_NUM_THREADS": threads, "OMP_CANCELLATION": cancellation}
            assert succeed(tmp_path / "program", env=environment) == "ok\n", environment
