"""Every self-checking Fortran program for the host. `flang/test_offloading.py` runs the others there."""

import pytest

from tests.host_programs import build_with_omp_fc, check_on_any_team
from tests.support import FIXTURES

PROGRAMS = sorted(path for folder in ("host", "beyond") for path in (FIXTURES / folder).glob("*.f90"))


@pytest.mark.parametrize("level", ["-O0", "-O2"])
@pytest.mark.parametrize("program", PROGRAMS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_program_prints_ok(program, level, tmp_path):
    check_on_any_team(build_with_omp_fc(program, tmp_path, level))
