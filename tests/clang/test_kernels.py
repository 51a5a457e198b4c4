"""Clang's C and C++ kernels on our optimizer, device runtime and offloading layer."""

from pathlib import Path

import pytest

from lowering.execution.build.carried import LinkedProgram
from lowering.execution.build.device import compile_device
from lowering.execution.bundle import Code
from tests.execution.tools import ptxas
from tests.fixtures import ignored_by
from tests.support import require, run, succeed

PROGRAMS = Path(__file__).parent / "programs"
NAMES = "tasks.c", "routines.c", "math.c", "math.cpp", "objects.cpp", "last_values.cpp"


def build(name, folder):
    require("clang-22")
    driver, executable = "omp-c++" if name.endswith(".cpp") else "omp-cc", folder / "program"
    flags = "-fopenmp", "-fopenmp-version=52", "--offload-arch=vgpu", "-w"
    succeed(driver, *flags, PROGRAMS / name, "-lm", "-latomic", "-o", executable)
    return executable


@pytest.mark.parametrize("name", NAMES)
def test_program_is_right_optimized_and_checked_and_assembles(name, tmp_path):
    executable = build(name, tmp_path)
    assert succeed(executable) == "ok\n"
    ignored = (f"--ignore={kind}" for kind in ignored_by(PROGRAMS / name))
    assert succeed("omp-run", "--check", *ignored, "--schedule-seed=1", executable) == "ok\n"
    sides = [part.code for part in LinkedProgram.of(str(executable)).parts]
    (ptx := tmp_path / "kernels.ptx").write_bytes(compile_device(sides, Code.PTX, 1, "sm_90"))
    succeed(ptxas(), "-arch=sm_90", "-O0", ptx, "-o", tmp_path / "kernels.cubin")


@pytest.fixture(scope="module")
def endings(tmp_path_factory):
    return build("endings.cpp", tmp_path_factory.mktemp("endings"))


@pytest.mark.parametrize(
    ("choice", "messages"),
    [
        ("error", ["endings.cpp:16:1: warning: first", "endings.cpp:17:1: error: second"]),
        (
            "virtual",
            ["the device cannot supply '_ZSt", "which a virtual call needs", "endings.cpp:20:1: error"],
        ),
        ("throw", ["fatal C++ error on the device: std::out_of_range", "endings.cpp:24:1: error"]),
    ],
)
def test_what_cannot_go_on_ends_with_its_place(endings, choice, messages):
    result = run(endings, choice)
    assert result.returncode == 1
    for message in messages:
        assert message in result.stdout + result.stderr


def test_checker_finds_a_call_through_the_hosts_pointer(endings):
    result = run("omp-run", "--check", endings, "--", "host")
    assert result.returncode == 66
    assert "endings.cpp:30:5: error: call of host code" in result.stderr


def test_interop_is_refused_at_its_line_when_the_program_is_built(tmp_path):
    require("clang-22")
    source = tmp_path / "queue.c"
    directive = "#pragma omp interop init(targetsync : object)"
    source.write_text(f"#include <omp.h>\nvoid unused(omp_interop_t object) {{\n{directive}\n}}\n")
    for command in (("omp-cc", "-fopenmp", "--offload-arch=vgpu", "-c"), ("omp-run",)):
        result = run(*command, source, cwd=tmp_path)
        assert result.returncode == 1
        assert "queue.c:3:1: error: 'interop' is not supported" in result.stderr


def test_nowait_follows_its_condition(tmp_path):
    require("clang-22")
    flags = "-fopenmp", "-fopenmp-version=60", "--offload-arch=vgpu"
    succeed("omp-cc", *flags, PROGRAMS / "conditional_nowait.c", cwd=tmp_path)
    assert succeed(tmp_path / "a.out") == "ok\n"


def test_function_that_the_device_lacks_is_an_error_at_its_call(tmp_path):
    require("clang-22")
    source = tmp_path / "random.c"
    source.write_text("int rand(void);\nint main(void) {\n#pragma omp target\n  rand();\n}\n")
    result = run("omp-run", "--device=vgpu", source)
    assert result.returncode == 1
    assert "random.c:4:3: error: the device cannot supply 'rand'" in result.stderr


@pytest.mark.parametrize("flags", [(), ("--offload-arch=vgpu", "-g")], ids=str)
def test_only_a_loop_of_the_host_warns_that_it_is_not_vectorized(flags, tmp_path):
    require("clang-22")
    loop = "  for (int i = 0; i < n; i++) advance(i);\n"
    directives = "#pragma omp target teams distribute parallel for simd\n", "#pragma omp simd\n"
    source = tmp_path / "step.c"
    source.write_text(f"void advance(int);\nvoid step(int n) {{\n{loop.join(directives)}{loop}}}\n")
    result = run("omp-cc", "-fopenmp", "-O2", "-c", *flags, source, cwd=tmp_path)
    assert (result.returncode, result.stderr.count("loop not vectorized")) == (0, 1)
