"""`omp-run --check` on the Fortran programs that are wrong on purpose."""

import re

import pytest

from tests.support import FIXTURES, require, run

FAULTY = FIXTURES / "faulty"
FINDINGS = {
    "barrier_in_branch": ([10, 7], "not the whole team reaches this barrier"),
    "component_not_mapped": ([13], "access to host memory"),
    "lock_never_released": ([10], "deadlock in team 0.*threads 1-7"),
    "map_from_meant_tofrom": ([10], r"read of 'a' that nothing wrote.*use map\(tofrom\)"),
    "map_too_short": ([8], r"out-of-bounds access to 'a'.*only a\(1:128\) is mapped"),
    "missing_barrier": ([10, 15], "data race on 'a'.*put a barrier between"),
    "race_between_teams": ([9, 8], "data race on 'a'.*of team 1 reads.*of team 0 writes"),
    "race_on_sum": ([8, 8], "data race on 'total': thread 1 of team 0.*add a reduction clause for 'total'"),
    "race_on_temporary": ([9, 9], "data race on 'scratch'.*make the variable private"),
    "used_after_unmap": ([16], "access to 'a' after it was unmapped"),
}


@pytest.mark.parametrize("source", sorted(FAULTY.glob("*.f90")), ids=lambda path: path.stem)
def test_the_fault_is_told_once_at_its_line(source):
    require("flang-22")
    lines, words = FINDINGS[source.stem]
    result = run("omp-run", "--check", source)
    assert result.returncode == 66, result.stderr
    assert result.stderr.count("error:") == 1, result.stderr
    assert [int(line) for line in re.findall(r"\.f90:(\d+):\d+: ", result.stderr)][: len(lines)] == lines
    assert re.search(words, result.stderr, re.DOTALL), result.stderr


@pytest.mark.parametrize("flags", [(), ("-g",)], ids=["plain", "debug"])
def test_a_fault_in_an_included_file_is_told_at_its_statement(flags, tmp_path):
    require("flang-22")
    (tmp_path / "whole.f90").write_text("include 'race_on_sum.f90'\n")
    result = run("omp-run", "--check", *flags, f"-I{FAULTY}", tmp_path / "whole.f90")
    assert "race_on_sum.f90:8:5: error: data race" in result.stderr


def test_an_ignored_kind_is_no_fault():
    require("flang-22")
    result = run("omp-run", "--check", "--ignore=uninitialized,data-race", FAULTY / "race_on_sum.f90")
    assert (result.returncode, result.stderr) == (0, "")


def test_an_unknown_kind_lists_the_known_ones():
    result = run("omp-run", "--check", "--ignore=races", FAULTY / "race_on_sum.f90")
    assert result.returncode == 2
    assert "'races': choose from data-race, " in result.stderr
