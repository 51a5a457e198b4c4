"""Stale data, the lives of maps and `nowait` races. Each program marks the findings that it must have."""

import re
from pathlib import Path

import pytest

from tests.support import require, run, succeed

PROGRAMS = Path(__file__).parent / "programs"
VIRTUAL = ("-fopenmp", "-fopenmp-version=52", "--offload-arch=vgpu")


def marked(source):
    lines = enumerate(source.read_text().splitlines(), 1)
    marks = ((number, re.search(r"finds: ([a-z-]+) (\S+)$", line)) for number, line in lines)
    return [(number, *mark.groups()) for number, mark in marks if mark]


def found(result):
    errors = re.findall(
        r"^(?:.*:(\d+):\d+: )?error: (?:.*?'(.*?)')?.* \[(.*)\]$", result.stderr, re.MULTILINE
    )
    return sorted((int(line or 0), kind, variable) for line, variable, kind in errors)


def assert_finds_what_is_marked(source, *inputs):
    result = run("omp-run", "--check", *inputs)
    assert (found(result), result.stdout, result.returncode) == (marked(source), "done\n", 66), result.stderr
    return result.stderr


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    folder = tmp_path_factory.mktemp("library")
    succeed(require("flang-22"), "-fPIC", "-c", PROGRAMS / "library.f90", cwd=folder)
    return folder / "library.o"


def test_data_in_an_executable(library, tmp_path):
    source, app = PROGRAMS / "data_mistakes.f90", tmp_path / "app"
    succeed("omp-fc", *VIRTUAL, "-O2", "-I", library.parent, source, library, "-o", app, cwd=tmp_path)
    told = assert_finds_what_is_marked(source, app)
    first = told[: told.index("error:", told.index("error:") + 1)]
    assert re.findall(r":(\d+):\d+: note: (\w+ \w+)", first) == [("17", "a kernel"), ("29", "it is")]
    assert "add `target update from(a)` between the write and the read" in first

    left = run("omp-run", "--check", "--ignore=stale-data,map-out-of-bounds", app)
    assert [kind for _, kind, _ in found(left)] == ["freed-while-mapped"]
    assert succeed(app) == "done\n"


def test_data_through_the_fortran_runtime(library):
    source = PROGRAMS / "data_mistakes.f90"
    assert_finds_what_is_marked(source, "-O0", "-I", library.parent, source, library)


def test_nowait():
    require("flang-22")
    assert_finds_what_is_marked(source := PROGRAMS / "nowait_mistakes.f90", source)


def test_cxx(tmp_path):
    require("clang++-22")
    source, app = PROGRAMS / "mistakes.cpp", tmp_path / "app"
    succeed("omp-c++", *VIRTUAL, "-O2", source, "-o", app)
    assert_finds_what_is_marked(source, app)
