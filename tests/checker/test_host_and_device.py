"""Stale data, the lives of maps and `nowait` races. Each program marks the findings that it must have."""

import re
from pathlib import Path

import numpy as np
import pytest

import lowering
from lowering.frontend import Array, Builder, Module, f64, i64
from tests.support import MPI_SETTINGS, require, run, succeed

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


def assert_finds_what_is_marked(source, *inputs, **options):
    result = run("omp-run", "--check", *inputs, **options)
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
    assert [kind for _, kind, _ in found(left)] == ["freed-while-mapped"] * 3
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


def test_mpi():
    require("clang-22")
    flags = succeed(require("mpicc"), "--showme:compile") + succeed("mpicc", "--showme:link")
    flags = [flag for flag in flags.split() if flag.startswith(("-I", "-L", "-l"))]
    settings = {**MPI_SETTINGS, "OMPI_MCA_ess_singleton_isolated": "1"}
    assert_finds_what_is_marked(source := PROGRAMS / "halo.c", source, *flags, env=settings)


def test_jit():
    module = Module()

    @module.function
    def dropped(b: Builder, x: Array[f64], reads: i64) -> f64:
        with b.target(to=[x]):
            x[1] = x[0] + 1
        return x[reads] + 1

    @module.function
    def enter(b: Builder, x: Array[f64]) -> None:
        b.target_enter_data(to=[x])

    @module.function
    def first(b: Builder, x: Array[f64]) -> f64:
        seen = b.variable(f64, 0)
        with b.target(to=[x], tofrom=[seen]):
            seen.value = x[0]
        return seen.value

    library, x = lowering.jit(module, device="vgpu", check=True), np.zeros(2)
    assert library.dropped(x, 0) == library.dropped(x, 0) == 1
    with pytest.raises(lowering.CheckError, match=r"stale read of 'x': the host reads") as caught:
        library.dropped(x, 1)
    assert "return x[reads] + 1" in str(caught.value)

    library.enter(x)
    assert library.first(x) == 0
    x[0] = 5
    with pytest.raises(lowering.CheckError, match=r"stale read of 'x': a kernel reads"):
        library.first(x)

    assert lowering.jit(module, device="vgpu", check=True, ignore=["stale-data"]).dropped(x, 1) == 1
