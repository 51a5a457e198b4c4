"""A short run of the comparison with gfortran, with fixed seeds, and checks of the means."""

import re

import pytest

from tests.differential.fortran import comparison
from tests.differential.fortran.generator import generate
from tests.differential.fortran.packs import outcomes
from tests.differential.fortran.printer import to_fortran
from tests.differential.fortran.shrinking import variants
from tests.differential.fortran.tree import Line
from tests.differential.shrinking import smallest
from tests.support import require


def _text(program):
    return "".join(to_fortran(program, 0))


@pytest.fixture(autouse=True)
def _compilers():
    require("gfortran")
    require("flang-22")


@pytest.mark.parametrize(
    ("configuration", "seeds"),
    [
        (comparison.HOST, range(20)),
        (comparison.HOST_OPTIMIZED, range(30, 36)),
        (comparison.BOTH, range(50, 80)),
        (comparison.BOTH_OPTIMIZED, range(90, 95)),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_programs_give_what_gfortran_does(configuration, seeds):
    assert not comparison.Oracle({seed: generate(seed) for seed in seeds}).problems(configuration)


def test_a_failure_in_a_pack_is_charged_to_its_own_program():
    programs = {seed: generate(seed) for seed in range(4)}
    programs[0].entry.body.append(Line("undeclared = 1"))
    programs[2].entry.body.append(Line("error stop"))
    found = outcomes(programs, comparison.SERIAL)
    kinds = [outcome.problem.partition(":")[0] for n in programs for outcome in found[n].values()]
    assert kinds == ["refusal", "", "crash", ""]


def test_shrinking_keeps_the_failure_and_a_valid_program():
    def fails(program):
        return "!$omp task" in _text(program)

    large = max(filter(fails, map(generate, range(50))), key=lambda program: len(_text(program)))
    small = smallest(large, variants, fails)
    assert fails(small)
    assert len(_text(small)) < len(_text(large)) / 2
    assert not any(outcome.problem for outcome in outcomes({0: small}, comparison.GFORTRAN)[0].values())


def test_the_programs_have_the_shapes_that_the_manual_names():
    text = "".join(_text(generate(seed)) for seed in range(400))
    shapes = [
        r"subroutine .*\n(?:.*::.*\n)+ *!\$omp (do|single)",
        r"optional :: z",
        r"allocatable :: d",
        r"pointer :: d",
        r"value :: d",
        r"character\(\*\)",
        r"class\(",
        r"call s\d+\(.*:\d+:2",
        r"do i\d+ = .*\n *!\$omp task",
        r"copyin\(/",
        r"target update",
        r"target .*nowait",
    ]
    assert [shape for shape in shapes if not re.search(shape, text)] == []
