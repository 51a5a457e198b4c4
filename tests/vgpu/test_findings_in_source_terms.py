"""Findings name their variable and their statement as the source does, once for each cause."""

import re
from dataclasses import replace

from lowering.execution.build.device import compile_device
from lowering.execution.build.inputs import open_inputs
from lowering.execution.bundle import Code
from lowering.execution.settings import BuildSettings
from tests.support import require, run, succeed
from tests.vgpu.tools import KERNELS

FORTRAN, CXX = KERNELS / "mistakes.f90", KERNELS / "mistakes.cpp"


def assert_is_as_marked(source, *program):
    result = run("omp-run", "--check", "--ignore=stale-data", *program)
    assert result.returncode == 66, result.stderr
    errors = re.findall(r":(\d+):\d+: error: (.*)", result.stderr)
    found = sorted(
        (int(line), re.sub(r"(the main )?thread (\d+ )?of team \d+ ", "", text)) for line, text in errors
    )
    lines = enumerate(source.read_text().splitlines(), 1)
    marks = [(number, line.partition(" expect: ")[2]) for number, line in lines]
    expected = sorted((number, text) for number, texts in marks if texts for text in texts.split("; "))
    assert [number for number, _ in found] == [number for number, _ in expected], result.stderr
    assert [
        (number, text[: len(start)]) for (number, text), (_, start) in zip(found, expected, strict=True)
    ] == expected
    return result.stderr


def test_fortran():
    require("flang-22")
    assert "note: also, thread 63 of team 0 reads h(65) outside h(1:64)" in assert_is_as_marked(
        FORTRAN, FORTRAN
    )


def test_an_executable_for_an_older_openmp(tmp_path):
    """There, Flang makes the variable of a `simd` loop linear."""
    require("flang-22")
    flags = "-fopenmp", "-O2", "--offload-arch=vgpu", "-module-dir", tmp_path
    succeed("omp-fc", *flags, FORTRAN, "-o", tmp_path / "program")
    assert_is_as_marked(FORTRAN, tmp_path / "program")


def test_cxx():
    require("clang++-22")
    assert_is_as_marked(CXX, CXX)


def test_the_notes_leave_no_trace_in_ptx(tmp_path):
    require("flang-22")
    (input,) = open_inputs([str(KERNELS / "debugged.f90")], str(tmp_path), BuildSettings())
    plain = replace(input, options=replace(input.options, line_tables=False))
    noted, bare = (each.device_side(kernel_opt=True).llvm_ir for each in (input, plain))
    assert "access:" in noted and "access:" not in bare
    first, second = (compile_device([side], Code.PTX, 2, BuildSettings.gpu) for side in (noted, bare))
    assert re.findall(rb"^\t[a-z][\w.]+", first, re.MULTILINE) == re.findall(
        rb"^\t[a-z][\w.]+", second, re.MULTILINE
    )
