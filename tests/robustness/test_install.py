"""The package as it is installed, and what it says about missing parts."""

import os
import shutil
import sys
import zipfile
from pathlib import Path

import pytest

from lowering import __version__
from tests.robustness.samples import FORTRAN, PROGRAM
from tests.support import ROOT, require, run, succeed

COMMANDS = ("omp-translate", "omp-kernel-opt", "omp-run", "omp-fc")


def one_line(result):
    assert (result.returncode, result.stderr.count("\n")) == (1, 1), result.stderr
    return result.stderr


@pytest.mark.parametrize("command", COMMANDS)
def test_version_and_help(command):
    if command == "omp-fc":
        require("flang-22")
    assert succeed(command, "--version").splitlines()[-1].startswith(f"{command} {__version__} (LLVM 22.")
    assert f"\n  {command} " in succeed(command, "--help").partition("example")[2]


def test_missing_programs_and_libraries():
    Path("p.f90").write_text(FORTRAN)
    for command in ("omp-fc", "omp-run"):
        result = run(command, "p.f90", env={"OMP_LOWERING_FLANG": "no-such-flang"})
        assert "install Debian's flang-22" in one_line(result)
    assert "OMP_LOWERING_LIBOMP" in one_line(
        run("omp-run", "-", input=PROGRAM, env={"OMP_LOWERING_LIBOMP": "gone"})
    )
    without_gpu = run("omp-run", "--device=cuda", "-", input=PROGRAM, env={"CUDA_VISIBLE_DEVICES": ""})
    assert "--device=vgpu" in one_line(without_gpu)


@pytest.mark.parametrize(
    ("start", "message"),
    [
        ("sys.modules['mlir'] = None", "MLIR 22's Python bindings do not load"),
        ("import mlir.ir; mlir._mlir_libs.__path__.append('.')", "MLIR 19 is installed, and 22 is needed"),
    ],
    ids=["missing", "other version"],
)
def test_without_our_mlir(start, message):
    Path("libMLIRPythonCAPI.so.19.1").touch()
    script = f"import sys; {start}; from lowering.cli.translate import main; main()"
    line = one_line(run(sys.executable, "-c", script, input=PROGRAM))
    assert message in line and "pip install 'xtc-mlir-python-bindings==22" in line


def test_the_wheel_is_complete_and_runs_outside_the_checkout(tmp_path):
    shutil.copytree(ROOT / "lowering", "source/lowering", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, "source")
    expected = {str(p.relative_to("source")) for p in Path("source/lowering").rglob("*") if p.is_file()}
    succeed(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "./source", timeout=300)
    with zipfile.ZipFile(next(Path().glob("*.whl"))) as wheel:
        assert {name for name in wheel.namelist() if name.startswith("lowering/")} == expected
        wheel.extractall("site")
    script = "import sys, lowering; print(lowering.__file__, lowering.translate(sys.stdin.read()).llvm_ir)"
    output = succeed(sys.executable, "-c", script, input=PROGRAM, env={"PYTHONPATH": os.path.abspath("site")})
    assert output.startswith(str(tmp_path / "site")) and "@__kmpc_fork_call" in output
