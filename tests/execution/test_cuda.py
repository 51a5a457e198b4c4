"""The CUDA path, through the real cuda-bindings and a mock driver."""

import os
import shutil
import sys
from pathlib import Path

import pytest

from tests.execution.tools import PROGRAMS, launches, packaged
from tests.support import FIXTURES, ROOT, require, run, succeed

MOCK = Path(__file__).parent / "mock_cuda"


@pytest.fixture(scope="session")
def driver(tmp_path_factory):
    """Gives the environment in which a bundle finds the mock driver."""
    packaged("cuda-bindings", "METADATA")
    folder = tmp_path_factory.mktemp("driver")
    library = ("-shared", "-fPIC", "-Wl,-soname,libcuda.so.1", "-o", folder / "libcuda.so.1")
    succeed(require("clang-22"), MOCK / "libcuda.c", *library)
    return lambda bundle=None, failure="": {
        "LD_LIBRARY_PATH": str(folder),
        "PYTHONPATH": f"{MOCK}:{ROOT}",
        "MOCK_CUDA_IR": str(bundle / "device.ll") if bundle else "",
        "MOCK_CUDA_FAIL": failure,
    }


def test_launches(endings, driver, tmp_path):
    stats = tmp_path / "stats.json"
    output = succeed("omp-run", "--device=cuda", f"--stats={stats}", endings, env=driver(endings))
    assert output == "device 1 500500\n"
    launch = launches(stats)[1]
    assert (launch["mode"], launch["teams"], launch["threads"], launch["barriers"]) == ("spmd", 3, 64, None)


def test_a_long_loop_gets_as_many_teams_as_run_at_once(driver, tmp_path):
    bundle, stats = tmp_path / "bundle", tmp_path / "stats.json"
    succeed("omp-run", f"--save-bundle={bundle}", ROOT / "benchmarks" / "kernels" / "everyday_kernels.f90")
    assert succeed("omp-run", f"--stats={stats}", bundle, "--", 25, 1, env=driver(bundle)) == "ok\n"
    # Five teams of 96 threads fit on each of the mock's two multiprocessors.
    assert [(launch["teams"], launch["threads"]) for launch in launches(stats)] == [(10, 96)] * 10


@pytest.fixture(scope="module")
def streams(tmp_path_factory):
    succeed(
        "omp-run", f"--save-bundle={(bundle := tmp_path_factory.mktemp('streams'))}", PROGRAMS / "streams.f90"
    )
    return bundle


def test_a_launch_on_present_arrays_only_waits_for_its_streams(streams, driver, tmp_path):
    log = tmp_path / "calls"
    assert succeed("omp-run", streams, env=driver(streams) | {"MOCK_CUDA_LOG": str(log)}) == "ok\n"
    _, *between, _ = (set(calls.split()) for calls in log.read_text().split("cuLaunchKernel"))
    harmless = {"cuCtxSetCurrent", "cuStreamSynchronize", "cuOccupancyMaxActiveBlocksPerMultiprocessor"}
    assert between == [harmless] * 4


def test_nowait_regions_run_at_the_same_time(streams, driver):
    assert (
        succeed("omp-run", streams, "--", "nowait", env=driver(streams) | {"MOCK_CUDA_TOGETHER": "2"})
        == "ok\n"
    )


def test_only_kernels_that_need_more_stack_get_it(endings, driver, tmp_path):
    succeed("omp-run", f"--save-bundle={tmp_path}", PROGRAMS / "stack_use.f90")
    script = (
        "import sys; from lowering.execution import cuda; gpu = cuda.CudaDevice();"
        "gpu.load(open(sys.argv[1], 'rb').read());"
        "print(gpu.call('cuCtxGetLimit', gpu.api.CUlimit.CU_LIMIT_STACK_SIZE))"
    )

    def stack_for(ptx, **variables):
        return int(succeed(sys.executable, "-c", script, ptx, env=driver() | variables))

    assert stack_for(endings / "device.ptx") == 1024
    assert 8192 < stack_for(tmp_path / "device.ptx") < 16384
    assert stack_for(tmp_path / "device.ptx", LIBOMPTARGET_STACK_SIZE="50000") == 50000
    # The PTX of a bundle from release 0.1.0 does not say what it needs.
    (tmp_path / "stored.ptx").write_text(".version 7.3")
    assert stack_for(tmp_path / "stored.ptx") == 8192


def test_a_bundle_is_for_cuda_unless_told_otherwise(driver, tmp_path):
    succeed("omp-run", f"--save-bundle={tmp_path}", PROGRAMS / "device_memory.f90")
    assert succeed("omp-run", tmp_path, env=driver(tmp_path)) == "ok\n"
    assert "no NVIDIA GPU" in run("omp-run", tmp_path, env=driver(failure="cuInit:100")).stderr


def test_bundle_is_small_and_runs_elsewhere_without_the_compilers(endings, driver, tmp_path):
    moved = shutil.copytree(endings, tmp_path / "moved")
    assert sum(file.stat().st_size for file in moved.iterdir()) < 5 << 20
    for package in ("mlir", "llvm", "llvmlite", "numpy"):
        (tmp_path / f"{package}.py").write_text("raise ImportError")
    bare = {
        "PYTHONPATH": f"{MOCK}:{tmp_path}:{ROOT}",
        "PATH": os.path.dirname(sys.executable),
        "LD_DEBUG": "files",
    }
    result = run("omp-run", "--device=cuda", moved, env=driver() | bare)
    assert (result.returncode, result.stdout) == (0, "device 1 0\n")
    assert f"calling init: {moved}/libomp.so.5" in result.stderr
    assert "libLLVM" not in result.stderr


def test_another_host_thread_gets_the_context(endings, driver):
    result = run("omp-run", "--device=cuda", endings, "--", "threads", env=driver())
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize(
    ("failure", "messages"),
    [
        ("cuInit:100", ["CUDA_ERROR_NO_DEVICE", "--device=vgpu"]),
        ("cuModuleLoadDataEx:218", ["CUDA_ERROR_INVALID_PTX", "line 3: bad PTX"]),
        ("cuMemAlloc:2", ["endings.F90:21:", "cuMemAlloc gave CUDA_ERROR_OUT_OF_MEMORY: the mock says no"]),
        ("cuStreamSynchronize:700", ["endings.F90:21:", "CUDA_ERROR_ILLEGAL_ADDRESS", "--check"]),
        ("cuMemFree:1", ["cuMemFree gave CUDA_ERROR_INVALID_VALUE"]),
    ],
)
def test_driver_error(endings, driver, failure, messages):
    result = run("omp-run", "--device=cuda", endings, env=driver(failure=failure))
    assert (result.returncode, result.stdout) == (1, "")
    assert all(message in result.stderr for message in messages), result.stderr
    assert "Traceback" not in result.stderr


def test_closing_a_device_releases_what_it_holds(endings, driver):
    script = (
        "import sys; from lowering.execution import cuda, device; gpu = cuda.CudaDevice();"
        "gpu.load(open(sys.argv[1], 'rb').read()); gpu.allocate(8, device.Origin()); gpu.close()"
    )
    command = (sys.executable, "-c", script, endings / "device.ptx")
    succeed(*command, env=driver())
    assert "cuMemFree gave" in run(*command, env=driver(failure="cuMemFree:1")).stderr


def test_without_a_gpu_the_message_points_to_vgpu():
    result = run("omp-run", "--device=cuda", PROGRAMS / "where.mlir", env={"CUDA_VISIBLE_DEVICES": ""})
    assert (result.returncode, "--device=vgpu" in result.stderr) == (1, True)


def test_the_command_for_a_real_gpu(driver, tmp_path):
    script = (
        sys.executable,
        ROOT / "tests" / "run_on_gpu.py",
        tmp_path,
        FIXTURES / "device" / "sequential_kernel.f90",
    )
    bundle = tmp_path / "sequential_kernel"
    assert "2 of 2 passed" in succeed(*script, env=driver(bundle))
    result = run(*script, env=driver(failure="cuLaunchKernel:701"))
    assert (result.returncode, "0 of 2 passed" in result.stdout) == (1, True)
