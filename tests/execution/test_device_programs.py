"""Every program in flang_fixtures/device, on the virtual GPU and through ptxas."""

import pytest

from lowering.execution.build.program import Build
from lowering.execution.bundle import Code
from lowering.execution.settings import BuildSettings, KernelSettings, RunSettings
from tests.execution.tools import packaged, ptxas, run_bundle
from tests.fixtures import flags_of, ignored_by
from tests.support import FIXTURES, require, succeed

SOURCES = sorted((FIXTURES / "device").glob("*.[fF]90"))
# Upstream's runtime shows that we call ours as others would. These have every construct that calls it.
FOR_UPSTREAM = """
    allocatable_reduction_across_teams automatic_array_shared_with_parallel barrier_in_call_between_branches
    combined_loop_with_computed_limit combined_loop_with_false_if composite_simd_reduces_arrays
    constructs_around_nested_tasks copyprivate_split_over_lines critical_in_kernel
    distribute_with_inner_parallel_do initial_device_is_the_host nested_parallel_in_kernel
    parallel_in_declare_target_routine reductions_combine_in_warps reductions_of_every_kind_in_kernel
    runtime_schedule_follows_setting scalar_reductions_across_teams scans_run_in_parallel sequential_kernel
    static_chunk_owner target_settings_stay_in_region tasks_and_scan_in_kernel
    team_local_shared_with_parallel work_arrays_beyond_the_stack worksharing_constructs_in_kernel
""".split()  # noqa: SIM905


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
    prints_ok(optimized, check=True, schedule_seed=2, ignored=ignored_by(source))
    # These are slow to compile, and about the Fortran library: neither order nor runtime matters.
    is_of_library = source.stem.startswith("library_")
    options = "-arch=sm_90", "-O0" if is_of_library else "-O3", "-o", tmp_path / "kernels.cubin"
    succeed(ptxas(), *options, optimized.verified_path(Code.PTX))
    if not is_of_library:
        prints_ok(bundle("plain", Code.OPTIMIZED, kernel_opt=False), schedule_seed=1)
    if source.stem in FOR_UPSTREAM:
        runtime = packaged("pyomp", "libomptarget-nvptx.bc")
        prints_ok(bundle("upstream", Code.OPTIMIZED, kernel_opt=False, device_runtime=runtime))


def test_the_programs_for_upstream_exist():
    assert set(FOR_UPSTREAM) <= {source.stem for source in SOURCES}
