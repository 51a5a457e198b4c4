"""Every program in flang_fixtures/device, on the virtual GPU and through ptxas."""

import pytest

from lowering.execution.build.program import Build
from lowering.execution.bundle import Code
from lowering.execution.settings import BuildSettings, KernelSettings, RunSettings
from tests.execution.tools import packaged, ptxas, run_bundle
from tests.fixtures import flags_of
from tests.support import FIXTURES, require, succeed

SOURCES = sorted((FIXTURES / "device").glob("*.[fF]90"))


@pytest.mark.parametrize("source", SOURCES, ids=lambda path: path.stem)
def test_program(source, tmp_path):
    """One test, so that Flang compiles the program once however tests are spread over processes."""
    require("flang-22")
    build = Build([str(source)], str(tmp_path), BuildSettings(flang_arguments=flags_of(source)))

    def prints_ok(bundle, **settings):
        result, events = run_bundle(bundle, RunSettings("vgpu", **settings), tmp_path)
        assert (result.returncode, result.stdout, events.findings) == (0, "ok\n", []), result.stderr
        assert events.launches

    def bundle(name, *forms, **settings):
        return build.bundle(str(tmp_path / name), "vgpu", forms, KernelSettings(**settings))

    optimized = bundle("optimized", Code.CHECKABLE, Code.PTX)
    prints_ok(optimized, check=True, schedule_seed=2)
    succeed(ptxas(), "-arch=sm_90", optimized.verified_path(Code.PTX), "-o", tmp_path / "kernels.cubin")
    if source.stem.startswith("library_"):
        return  # These are slow to compile, and about the Fortran library: neither order nor runtime matters.

    plain = bundle("plain", Code.OPTIMIZED, kernel_opt=False)
    prints_ok(plain)
    prints_ok(plain, schedule_seed=1)

    if source.stem == "task_queries_in_kernel":
        return  # Upstream's `omp_in_final` is always true.
    runtime = packaged("pyomp", "libomptarget-nvptx.bc")
    prints_ok(bundle("upstream", Code.OPTIMIZED, kernel_opt=False, device_runtime=runtime))
