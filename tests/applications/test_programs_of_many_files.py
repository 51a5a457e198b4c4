"""Objects and libraries for the virtual GPU, and what may not escape it."""

import json
import re
import shutil
import sys

import pytest

from tests.fixtures import CHECK_BUT_OLD_COPIES
from tests.support import require, run, succeed

VGPU = ("-fopenmp", "--offload-arch=vgpu")
FILES = {
    "scale.f90": """module scaling
  integer :: factor = 2
  !$omp declare target(factor)
contains
  integer function scaled(i) bind(c)
    !$omp declare target
    integer, value :: i
    scaled = factor * i
  end function
end module
""",
    "sum.c": """#pragma omp begin declare target
int scaled(int);
#pragma omp end declare target
int sum(int n) {
  int total = 0;
#pragma omp target teams distribute parallel for reduction(+ : total)
  for (int i = 1; i <= n; i++) total += scaled(i);
  return total;
}
""",
    "main.f90": """program main
  use omp_lib
  use scaling
  interface
    integer function sum(n) bind(c)
      integer, value :: n
    end function
  end interface
  integer :: first
  print '(a)', 'host'
  !$omp target map(from: first)
  first = scaled(1)
  print '(a)', 'device'
  !$omp end target
  factor = 3
  print '(4(i0, :, x))', omp_get_num_devices(), first, sum(4)
end program
""",
    "racy.cpp": """#include <vector>
extern "C" int count(int n) {
  std::vector<int> cells(1);
  int *first = cells.data();
#pragma omp target teams distribute parallel for map(first[0 : 1])
  for (int i = 0; i < n; i++) first[0] += 1;
  return cells[0];
}
""",
    "caller.c": "int count(int);\nint main(void) { return count(100) > 100; }\n",
    "alone.f90": "subroutine alone(x)\n  !$omp target map(x)\n  x = 1\n  !$omp end target\nend\n",
    "uses_alone.f90": "call alone(x)\nend\n",
}
ON_DEVICE = "host\ndevice\n1 2 20\n"
"""The device's `factor` is never updated."""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    require("flang-22")
    require("clang-22")
    folder = tmp_path_factory.mktemp("many files")
    for name, text in FILES.items():
        (folder / name).write_text(text)
    succeed("omp-fc", *VGPU, "-O2", "-c", "scale.f90", "main.f90", cwd=folder)
    succeed("omp-cc", *VGPU, "--cuda-path=/nowhere", "-O2", "-c", "sum.c", cwd=folder)
    succeed("ar", "rcs", "libparts.a", "sum.o", "scale.o", cwd=folder)
    succeed("omp-fc", *VGPU, "main.o", "libparts.a", "-o", "app", cwd=folder)
    succeed("omp-c++", *VGPU, "-shared", "racy.cpp", "-o", "libracy.so", cwd=folder)
    return folder


@pytest.fixture
def folder(built, tmp_path):
    return shutil.copytree(built, tmp_path / "copy")


def test_an_executable_runs_by_itself_and_compiles_nothing_twice(folder):
    def kept():
        return {path.name: path.stat().st_mtime_ns for path in cache.glob("omp-lowering/kernels-*")}

    cache = folder / "cache"
    options = {"cwd": folder, "env": {"XDG_CACHE_HOME": str(cache), "PYTHONHOME": "/nowhere"}}
    assert succeed("./app", **options) == ON_DEVICE
    assert not kept()
    del options["env"]["PYTHONHOME"]
    assert succeed("omp-run", *CHECK_BUT_OLD_COPIES, "app", **options) == ON_DEVICE
    assert len(first := kept()) == 1
    assert succeed("omp-run", *CHECK_BUT_OLD_COPIES, "app", **options) == ON_DEVICE
    assert kept() == first
    assert succeed("omp-run", "--device=host", "app", **options) == "host\ndevice\n0 2 30\n"


def test_another_compiler_may_link_and_strip_the_objects(folder):
    succeed(
        "flang-22",
        "-fopenmp",
        "main.o",
        "libparts.a",
        "-no-pie",
        "-Wl,--gc-sections,-s",
        "-o",
        "other",
        cwd=folder,
    )
    assert succeed("./other", cwd=folder) == ON_DEVICE


def test_an_executable_finds_another_installation(folder):
    moved = {"OMP_LOWERING_PYTHON": "/gone/libpython.so\n/gone/python\n/gone/lowering\npass"}
    assert succeed("./app", cwd=folder, env=moved) == ON_DEVICE
    lost = run("./app", cwd=folder, env=moved | {"PATH": "/nowhere"})
    assert (lost.returncode, lost.stdout) == (1, "")
    assert "needs omp-lowering" in lost.stderr


@pytest.mark.parametrize(
    "inputs",
    [
        ("scale.f90", "sum.c", "main.f90", "-cpp", "-std=c11"),
        ("main.o", "libparts.a"),
        ("main.f90", "-L.", "-lparts"),
    ],
    ids=["sources", "objects", "a library by name"],
)
def test_omp_run_takes_several_inputs(folder, inputs):
    assert succeed("omp-run", *CHECK_BUT_OLD_COPIES, *inputs, cwd=folder) == ON_DEVICE


def test_the_kernels_of_a_shared_library_are_checked(folder):
    succeed("omp-cc", "caller.c", "-L.", "-lracy", "-Wl,-rpath,$ORIGIN", "-o", "caller", cwd=folder)
    for inputs in (["caller.c", "-L.", "-lracy"], ["caller"]):
        result = run("omp-run", "--check", *inputs, cwd=folder)
        assert result.returncode == 66
        assert "racy.cpp:6:" in result.stderr.partition(" error: data race")[0]
    refused = run("omp-run", "--save-bundle=bundle", "caller.c", "libracy.so", cwd=folder)
    assert "link that library statically" in refused.stderr


def test_python_can_load_a_library(folder):
    program = "import ctypes; print(ctypes.CDLL('./libracy.so').count(1))"
    assert succeed(sys.executable, "-c", program, cwd=folder) == "1\n"


@pytest.mark.parametrize(
    ("compiler", "message"),
    [
        ("omp-fc", "alone.f90:2:9: error: this target construct would run on the host"),
        ("gfortran", "libalone.so: error: this holds no device code for its target regions"),
        (
            "flang-22",
            "libalone.so: error: this holds no device code for its target region at line 2 of alone_",
        ),
    ],
)
def test_a_region_without_device_code_is_named(folder, compiler, message):
    require("gfortran")
    succeed(compiler, "-fopenmp", "-fPIC", "-shared", "alone.f90", "-o", "libalone.so", cwd=folder)
    before = (folder / "app").read_bytes()
    for command in (("omp-run", "--check"), ("omp-fc", *VGPU, "-o", "app")):
        result = run(*command, "uses_alone.f90", "-L.", "-lalone", cwd=folder)
        assert (result.returncode, message in result.stderr) == (1, True), result.stderr
    assert (folder / "app").read_bytes() == before


def test_a_c_region_without_device_code_is_named(folder):
    succeed("omp-cc", "-fopenmp", "-O2", "-c", "sum.c", cwd=folder)
    result = run("omp-fc", *VGPU, "main.o", "sum.o", "scale.o", cwd=folder)
    assert "sum.c:6:1: error: this target construct would run on the host" in result.stderr
    assert not (folder / "a.out").exists()
    succeed("flang-22", "-fopenmp", "main.o", "sum.o", "scale.o", cwd=folder)
    result = run("./a.out", cwd=folder)
    assert (result.returncode, "sum.c:6:1: error: this target" in result.stderr) == (1, True)


def test_the_link_names_a_procedure_that_the_device_lacks(folder):
    (folder / "plain.c").write_text("int scaled(int i) { return i; }\nint sum(int);\nint main() { sum(1); }")
    result = run("omp-cc", *VGPU, "plain.c", "sum.o", cwd=folder)
    assert result.returncode == 1
    assert "sum.c:7:41: error: the device cannot supply 'scaled'" in result.stderr


def test_device_code_of_another_format_is_refused(folder):
    program = (folder / "app").read_bytes()
    (folder / "app").write_bytes(program.replace(b"OMPLVGPU\1", b"OMPLVGPU\2"))
    for command in (["./app"], ["omp-run", "app"]):
        result = run(*command, cwd=folder)
        assert (result.returncode, "its device code has format 2, not 1" in result.stderr) == (1, True)


@pytest.mark.parametrize(
    "command",
    [
        ("omp-fc", *VGPU, "-c", "alone.f90"),
        ("omp-cc", "-fopenmp", "--offload-arch=sm_90", "-c", "sum.c"),
        ("omp-c++", *VGPU, "-c", "racy.cpp"),
        ("omp-run", "alone.f90", "uses_alone.f90"),
    ],
    ids=lambda command: command[0],
)
def test_each_driver_tells_of_its_kernels(folder, command):
    def report(*options):
        result = run(*command, "--remarks", "--report=kernels.json", *options, cwd=folder)
        assert result.returncode == 0, result.stderr
        (kernel,) = json.loads((folder / "kernels.json").read_text())["kernels"]
        return kernel["mode"], "remark:" in result.stderr

    if "alone.f90" not in command:  # A kernel that is not SPMD by its form.
        (folder / command[-1]).write_text("void f(int *x) {\n#pragma omp target map(x[:1])\n  *x = 1;\n}\n")
    assert report() == ("singleton-spmd", True)
    assert report("--no-kernel-opt") == ("generic", False)


def test_c_and_fortran_kernels_link_for_nvidia(folder):
    card = "-fopenmp", "--offload-arch=sm_90", "-O2"
    succeed("omp-cc", *card, "-c", "sum.c", cwd=folder)
    succeed("omp-fc", *card, "scale.f90", "main.f90", "sum.o", "-o", "card", cwd=folder)
    assert (folder / "card").read_bytes().count(b".text.__omp_offloading_") >= 2
    assert succeed("./card", cwd=folder, env={"OMP_TARGET_OFFLOAD": "disabled"}).endswith(" 2 30\n")


def test_clang_never_runs_its_own_openmp_optimizer(tmp_path):
    require("clang-22")
    (tmp_path / "idle.c").write_text("void f(void) {\n#pragma omp parallel\n  {}\n}\n")
    options = "-fopenmp", "-O2", "-Rpass=openmp-opt", "-c", "idle.c"
    assert "OMP160" in run("clang-22", *options, cwd=tmp_path).stderr
    for more in ((), ("--offload-arch=vgpu",)):
        result = run("omp-cc", *options, *more, cwd=tmp_path)
        assert (result.returncode, result.stderr) == (0, "")


def test_one_program_cannot_be_for_two_kinds_of_device(tmp_path):
    result = run("omp-fc", "-fopenmp", "--offload-arch=vgpu,sm_90", "main.f90", cwd=tmp_path)
    assert (result.returncode, "both the virtual GPU and sm_90" in result.stderr) == (1, True)


@pytest.mark.parametrize(("driver", "source"), [("omp-fc", "main.f90"), ("omp-cc", "sum.c")])
def test_preprocessing_compiles_nothing(folder, driver, source):
    """CMake's Ninja generator does this before the modules exist."""
    (folder / "scaling.mod").unlink()
    assert re.search(r"omp +target", succeed(driver, *VGPU, "-E", source, cwd=folder), re.IGNORECASE)
