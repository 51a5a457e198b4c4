"""The command: inputs, exit statuses, statistics and bundles."""

import json
import os
import shutil
import signal
import subprocess
import sys

import pytest

from lowering.cli.run import main
from tests.execution.tools import PROGRAMS, launches
from tests.support import require, run, succeed

OUTPUT = "device 1 500500\n"


@pytest.mark.parametrize(("how", "status"), [("return", 0), ("stop", 7), ("error-stop", 9), ("signal", 143)])
def test_status_and_statistics_however_the_program_ends(endings, tmp_path, how, status):
    result = run("omp-run", endings, f"-stats={tmp_path / 'stats.json'}", "--", how)
    assert (result.returncode, result.stdout) == (status, OUTPUT)
    assert "IEEE" not in result.stderr
    first, second = launches(tmp_path / "stats.json")
    assert first["teams"] == 1
    assert (second["mode"], second["teams"], second["threads"]) == ("spmd", 3, 64)
    assert second["kernel"].startswith("__omp_offloading_")
    assert second["instructions"] > 1000 > second["barriers"]


def test_finding_outranks_the_programs_status(endings):
    result = run("omp-run", "--check", endings, "--", "race")
    assert (result.returncode, result.stdout) == (66, OUTPUT)
    assert "endings.F90:57:" in result.stderr


def test_termination_reaches_the_program(endings, tmp_path):
    stats = tmp_path / "stats.json"
    command = [os.path.join(os.path.dirname(sys.executable), "omp-run"), endings, "--stats", stats]
    with subprocess.Popen([*command, "--", "wait"], stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout.readline() == OUTPUT
        process.send_signal(signal.SIGTERM)
        assert process.wait(30) == 143
    assert len(launches(stats)) == 2


@pytest.mark.parametrize(("device", "status"), [("host", 42), ("vgpu", 43)])
def test_mlir_runs_without_flang(device, status):
    text = (PROGRAMS / "where.mlir").read_text()
    result = run("omp-run", f"--device={device}", "-", input=text, env={"OMP_LOWERING_FLANG": "absent"})
    assert (result.returncode, result.stdout, result.stderr) == (status, "", "")


def test_a_kernel_divides_128_bit_numbers(tmp_path):
    (tmp_path / "divide.mlir").write_text("""
    llvm.func @main() -> i32 {
      %one = llvm.mlir.constant(1 : i64) : i64
      %p = llvm.alloca %one x i128 : (i64) -> !llvm.ptr
      %v = llvm.mlir.constant(77 : i128) : i128
      llvm.store %v, %p : i128, !llvm.ptr
      %m = omp.map.info var_ptr(%p : !llvm.ptr, i128) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr
      omp.target map_entries(%m -> %q : !llvm.ptr) {
        %x = llvm.load %q : !llvm.ptr -> i128
        %c = llvm.mlir.constant(1000 : i128) : i128
        %y = llvm.udiv %c, %x : i128
        llvm.store %y, %q : i128, !llvm.ptr
        omp.terminator
      }
      %r = llvm.load %p : !llvm.ptr -> i32
      llvm.return %r : i32
    }
    """)
    assert run("omp-run", "--device=vgpu", tmp_path / "divide.mlir").returncode == 1000 // 77


def test_main_that_returns_nothing_succeeds(tmp_path):
    (tmp_path / "void.mlir").write_text(
        "llvm.func @getpid() -> i32\nllvm.func @main() {\n%0 = llvm.call @getpid() : () -> i32 llvm.return }"
    )
    assert main([str(tmp_path / "void.mlir")]) == 0


def test_large_local_array_fits_on_the_stack(tmp_path):
    (tmp_path / "large.mlir").write_text("""
        llvm.func @main() -> i32 {
          %count = llvm.mlir.constant(5000000 : i32) : i32
          %array = llvm.alloca %count x i32 : (i32) -> !llvm.ptr
          %status = llvm.mlir.constant(5 : i32) : i32
          llvm.store volatile %status, %array : i32, !llvm.ptr
          llvm.return %status : i32
        }""")
    assert run("sh", "-c", "ulimit -Ss 8192 && omp-run -O0 large.mlir", cwd=tmp_path).returncode == 5


def test_flang_options_and_fixed_form(tmp_path):
    require("flang-22")
    (tmp_path / "include").mkdir()
    (tmp_path / "include" / "n.h").write_text("      INTEGER N\n")
    (tmp_path / "old.F").write_text(
        '#include "n.h"\nC$OMP TARGET MAP(FROM: N)\n      N = VALUE + _OPENMP\nC$OMP END TARGET\n'
        "      PRINT '(I0)', N\n      END\n"
    )
    options = ("--device=vgpu", "-O0", "-I", "include", "-DVALUE=1", "-fopenmp-version=45")
    assert succeed("omp-run", *options, "old.F", cwd=tmp_path) == "201512\n"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["include", "old.F"]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("absent.f90", None, "absent.f90"),
        ("syntax.f90", "program p\n  x = = 1\nend\n", "syntax.f90:2:"),
        ("library.mlir", "module {}", "there is nothing to run"),
        ("unlinked.f90", "call nowhere()\nend\n", "could not be linked"),
        ("text.o", "words", "is not a 64-bit ELF object"),
    ],
)
def test_bad_input(tmp_path, capfd, name, text, message):
    require("flang-22")
    if text:
        (tmp_path / name).write_text(text)
    stats = tmp_path / "stats.json"
    stats.write_text("earlier")
    assert main(["--device=vgpu", f"--stats={stats}", str(tmp_path / name)]) == 1
    output, errors = capfd.readouterr()
    assert (output, message in errors, stats.read_text()) == ("", True, "earlier")


@pytest.mark.parametrize(
    "arguments",
    [
        [],
        ["--device=host", "--check", "x.f90"],
        ["--device=cuda", "--schedule-seed=1", "x.f90"],
        ["--save-bundle=b", "--stats=s", "x.f90"],
        ["--no-kernel-opt", "."],
        ["--stats=x.f90", "x.f90"],
        ["x.f90", "-I"],
    ],
)
def test_bad_usage(arguments):
    with pytest.raises(SystemExit) as exit_:
        main(arguments)
    assert exit_.value.code == 2


def test_damaged_or_foreign_bundle_is_refused(endings, tmp_path, capfd):
    def refusal(folder):
        assert main([str(folder)]) == 1
        return capfd.readouterr().err

    assert "is not a bundle" in refusal(tmp_path)
    copy = shutil.copytree(endings, tmp_path / "copy")
    (copy / "program.so").write_bytes(b"")
    assert "program.so: error: this file has changed" in refusal(copy)
    manifest = json.loads((copy / "bundle.json").read_text())
    for text, message in [
        (json.dumps({**manifest, "version": 99}), "has format 99"),
        (json.dumps({**manifest, "machine": "vax"}), "for vax hosts"),
        ("[1", "not the manifest"),
    ]:
        (copy / "bundle.json").write_text(text)
        assert message in refusal(copy)


def test_saving_replaces_a_bundle_but_no_other_folder(tmp_path, capfd):
    (tmp_path / "notes").write_text("mine")
    source = str(PROGRAMS / "where.mlir")
    assert main([f"--save-bundle={tmp_path}", source]) == 1
    assert "holds other files" in capfd.readouterr().err
    for device, status in (("host", 42), ("vgpu", 43)):
        assert main([f"--save-bundle={tmp_path / 'bundle'}", f"--device={device}", source]) == 0
        assert main([str(tmp_path / "bundle")]) == status
