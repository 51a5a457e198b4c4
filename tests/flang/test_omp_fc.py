"""`omp-fc` as users and build systems call it."""

import os
import shutil
import sys
from pathlib import Path

import pytest

from lowering import __version__
from tests.support import require, run, succeed

PROJECT = Path(__file__).parent / "project"

SUM = """\
program sum_up
  integer :: i, total
  total = 0
  !$omp parallel do reduction(+:total)
  do i = 1, 100
    total = total + i
  end do
  print '(i0)', total
end program
"""

TWICE = """\
subroutine twice(n)
  use omp_lib
  n = omp_get_level() + omp_get_level()
  !$omp barrier
end subroutine
"""

SCALE = """\
subroutine scale(x, y, n)
  integer :: n, i
  real :: x(n), y(n)
  real, save :: factor = 2
  common /shared/ offset
  !$omp parallel do
  do i = 1, n
    y(i) = x(i) * factor + offset
  end do
end subroutine
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Runs each test in an empty folder, and checks that it leaves no temporary file anywhere."""
    require("flang-22")
    work, temporary = tmp_path / "work", tmp_path / "tmp"
    work.mkdir()
    temporary.mkdir()
    monkeypatch.chdir(work)
    monkeypatch.setenv("TMPDIR", str(temporary))
    yield work
    assert not list(temporary.iterdir())
    assert not list(work.rglob(".omp-*"))


def write(**files):
    for name, text in files.items():
        Path(".".join(name.rsplit("_", 1))).write_text(text)


def omp_fc():
    return shutil.which("omp-fc", path=os.path.dirname(sys.executable)) or require("omp-fc")


def test_cmake_builds_a_project_of_two_modules():
    require("make")
    log = succeed(require("cmake"), "-S", PROJECT, "-B", "build", env={"FC": omp_fc()}, timeout=600)
    assert "The Fortran compiler identification is LLVMFlang 22" in log
    assert "Found OpenMP_Fortran: -fopenmp" in log
    succeed("cmake", "--build", "build", "-j", "3", timeout=600)
    assert succeed("build/main") == "ok\n"


def test_make_builds_in_parallel():
    succeed(require("make"), "-j3", "-f", PROJECT / "Makefile", f"VPATH={PROJECT}", "FC=omp-fc")
    assert succeed("./main") == "ok\n"


def test_gdb_stops_in_a_parallel_region_and_prints_variables():
    write(
        debug_f90="""\
program debug
  integer :: mine, ours, row(3)
  ours = 42
  row = [7, 8, 9]
  !$omp parallel private(mine) num_threads(2)
  mine = ours + 100
  call use(mine, row)
  !$omp end parallel
contains
  subroutine use(a, b)
    integer :: a, b(3)
  end subroutine
end program
"""
    )
    succeed("omp-fc", "-fopenmp", "-g", "debug.f90")
    commands = ("break debug.f90:7", "run", "print mine", "print ours", "print row")
    log = succeed(require("gdb"), "-nx", "-batch", *(w for c in commands for w in ("-ex", c)), "./a.out")
    assert "call use(mine, row)" in log
    assert [line for line in log.splitlines() if line.startswith("$")] == [
        "$1 = 142",
        "$2 = 42",
        "$3 = (7, 8, 9)",
    ]


def test_sources_objects_and_libraries_keep_their_order():
    write(
        first_f90="integer function pick()\npick = 1\nend\n",
        second_f90="integer function pick()\npick = 2\nend\n",
        twice_f90="integer function twice(n)\ntwice = 2 * n\nend\n",
        old_F="""\
      MODULE OLD
#include "limit.h"
      CONTAINS
      INTEGER FUNCTION TOTAL()
      TOTAL = 0
C$OMP PARALLEL DO
C$OMP+REDUCTION(+:TOTAL)
      DO 10 I = 1, LIMIT
   10 TOTAL = TOTAL + STEP
      END FUNCTION
      END MODULE
""",
        main_f90="use old\ninteger, external :: pick, twice\nprint '(i0)', twice(total()) + pick()\nend\n",
    )
    os.mkdir("my headers")
    os.mkdir("modules")
    Path("my headers/limit.h").write_text("#define LIMIT 50\n")
    succeed("omp-fc", "-c", "first.f90", "second.f90", "twice.f90")
    for name in ("first", "second"):
        succeed(require("ar"), "rc", f"lib{name}.a", f"{name}.o")
    write(options_rsp='-fopenmp -DSTEP=3\n"-Imy headers" -J modules old.F\n')
    succeed("omp-fc", "@options.rsp", "main.f90", "twice.o", "-L.", "-lsecond", "-lfirst", "-o", "main")
    assert succeed("./main") == "302\n"
    assert os.listdir("modules") == ["old.mod"]


def test_code_generation_options_are_honoured():
    write(scale_f90=SCALE)
    if os.uname().machine != "x86_64":
        pytest.skip("the expected instructions are x86's")
    tuned = succeed("omp-fc", "-fopenmp", "-O2", "-march=haswell", "-fPIC", "-S", "-o-", "scale.f90")
    assert "__kmpc_fork_call" in tuned
    assert "ps\t" in tuned and "%ymm" in tuned and "vfmadd" in tuned
    assert "shared_@GOTPCREL" in tuned
    succeed("omp-fc", "-fopenmp", "-O1", "-ffast-math", "-mcmodel=medium", "-S", "-emit-llvm", "scale.f90")
    llvm_ir = Path("scale.ll").read_text()
    assert "fadd fast float" in llvm_ir
    assert '!"PIE Level", i32 2' in llvm_ir and '!"Code Model", i32 3' in llvm_ir


def test_openmp_opt_does_not_run():
    write(twice_f90=TWICE)
    arguments = ("-fopenmp", "-O2", "-Rpass=openmp-opt", "-c", "twice.f90")
    assert "deduplicated" in run("flang-22", *arguments).stderr
    result = run("omp-fc", *arguments)
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize(
    "arguments",
    [
        ("-E", "-cpp", "-fopenmp", "sum.f90"),
        ("-fsyntax-only", "-fopenmp", "-pedantic", "warns.f90"),
        ("-c", "-fopenmp", "-fopenmp-version=52", "-pedantic", "-lm", "warns.f90"),
        ("-c", "-fopenmp", "-pedantic", "-Werror", "warns.f90"),
        ("-fopenmp", "wrong.f90"),
        ("-fopenmp", "absent.f90"),
        ("--no-such-option", "sum.f90"),
        ("-dumpmachine",),
        (),
    ],
    ids=" ".join,
)
def test_messages_are_those_of_flang(arguments):
    # More warnings than a pipe holds.
    warns = "subroutine s\n" + "".join(f"real*8 x{i}\n" for i in range(700)) + "end\n"
    write(sum_f90=SUM, warns_f90=warns, wrong_f90="implicit none\nx = 1\nend\n")
    ours, theirs = run("omp-fc", *arguments), run("flang-22", *arguments)
    assert theirs.stdout or theirs.stderr
    assert (ours.returncode, ours.stdout, ours.stderr) == (theirs.returncode, theirs.stdout, theirs.stderr)


def test_a_refusal_in_the_translation_of_flang_is_not_seen():
    write(order_f90=SUM.replace("parallel do", "parallel do order(concurrent)"))
    arguments = ("-fopenmp", "-fopenmp-version=52", "order.f90")
    assert "not yet implemented" in run("flang-22", *arguments).stderr
    result = run("omp-fc", *arguments)
    assert result.stderr == "warning: OpenMP support for version 52 in flang is still incomplete\n"
    assert succeed("./a.out") == "5050\n"


def test_version_and_dry_run(folder):
    lines = succeed("omp-fc", "--version").splitlines()
    assert "flang version 22" in lines[0] and lines[-1].startswith(f"omp-fc {__version__} (LLVM 22.")
    write(sum_f90=SUM)
    result = run("omp-fc", "-###", "-fopenmp", "sum.f90")
    assert result.returncode == 0
    assert "omp-fc lowers" in result.stderr and "-lomp" in result.stderr
    assert os.listdir(folder) == ["sum.f90"]


def test_a_failure_leaves_earlier_output(folder):
    write(wrong_f90="x = \n", unlinked_f90="call absent\nend\n", good_f90="end\n", wrong_o="old", a_out="old")
    assert run("omp-fc", "-c", "wrong.f90", "good.f90").returncode == 1
    assert run("omp-fc", "-fopenmp", "-c", "wrong.f90").returncode == 1
    result = run("omp-fc", "unlinked.f90")
    assert result.returncode == 1 and "absent_" in result.stderr
    assert Path("wrong.o").read_text() == Path("a.out").read_text() == "old"
    assert Path("good.o").exists()
    result = run("omp-fc", "-c", "good.f90", "-o", "absent/good.o")
    assert result.returncode == 1
    assert result.stderr == "absent/good.o: error: cannot write this file: No such file or directory\n"


def test_odd_file_names_and_standard_input():
    names = ['a "b" $c\\.x.f90', ".f90", os.fsdecode(b"caf\xe9\n.f90")]
    for index, name in enumerate(names):
        Path(name).write_text(
            f"subroutine s{index}\n!$omp parallel\n!$omp barrier\n!$omp end parallel\nend\n"
        )
    main = SUM.replace("  total = 0", "call s0; call s1; call s2; total = 0")
    succeed("omp-fc", "-fopenmp", "-g", *names, "-ffree-form", "-x", "f95", "-", "-o", "odd name", input=main)
    assert succeed("./odd name") == "5050\n"


def test_openmp_opt_does_not_run_on_llvm_ir():
    write(twice_f90=TWICE)
    succeed("flang-22", "-fopenmp", "-S", "-emit-llvm", "twice.f90")
    arguments = ("-O2", "-Rpass=openmp-opt", "-c", "twice.ll")
    assert "deduplicated" in run("flang-22", *arguments).stderr
    result = run("omp-fc", *arguments)
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize("options", [(), ("-fopenmp", "-g")], ids=" ".join)
def test_temporary_files_can_be_saved(options):
    write(sum_f90=SUM)
    succeed("omp-fc", *options, "-save-temps", "-c", "sum.f90")
    assert {"sum.i", "sum-llvmir.mlir", "sum.bc", "sum.s", "sum.o"} <= set(os.listdir())
    succeed("omp-fc", *options, "sum.o")
    assert succeed("./a.out") == "5050\n"
