"""Each repair is needed. When Flang mends a fault, its test here fails, and the repair can go."""

import pytest

from lowering.flang.repairs import registry
from tests.flang.repairs import fails_without
from tests.support import FIXTURES

PROGRAMS = {
    "wide_linear_step": "host/simd_int64_index",
}


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_program_fails_without_the_repair(name, tmp_path):
    assert fails_without(name, FIXTURES / f"{PROGRAMS[name]}.f90", tmp_path)


def test_every_repair_has_such_a_program():
    files = {repair.mend.__module__.removeprefix("lowering.flang.repairs.") for repair in registry.REPAIRS}
    assert {file for file in files if not file.startswith("offload.")} == set(PROGRAMS)
