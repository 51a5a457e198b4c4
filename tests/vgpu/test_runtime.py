"""The device runtime, under kernels from Clang, and linking it."""

import pytest

from lowering import LoweringError
from lowering.execution.vgpu import VirtualGpu
from lowering.runtime.link import link
from tests.execution.tools import ptxas
from tests.support import require, succeed
from tests.vgpu.tools import KERNELS, UNOPTIMIZED, Kernels, clang, functions_of, linked, ptx_of

CALLER = """
target triple = "nvptx64-nvidia-cuda"
@table = external global i32
declare void @helper(ptr)
declare void @only_on_the_host()
define void @unused() { call void @only_on_the_host()  ret void }
define ptx_kernel void @kernel() { call void @helper(ptr @table)  ret void }
"""


@pytest.mark.parametrize(
    ("flags", "level", "options"),
    [(UNOPTIMIZED, 0, {"check": True}), (UNOPTIMIZED, 2, {"schedule_seed": 1}), (("-O2",), 0, {})],
    ids=["checked", "optimized-and-shuffled", "after-upstream"],
)
def test_kernels_meet_their_expectations(flags, level, options):
    with VirtualGpu(**options) as gpu:
        # Under another name the software barrier is checked too, and not replaced.
        code = linked(clang("runtime.c", flags), level).replace("software_barrier", "checked_barrier")
        kernels = Kernels(gpu, code)
        results = {name: kernels.run(name, teams=3) for name in functions_of("runtime.c")}
        assert [finding.render() for finding in gpu.findings] == []
    assert results.pop("reduction_across_teams")[2] == 499500
    assert {name: out[0] for name, out in results.items() if out[0] or not out[1]} == {}
    assert (results["distribute"][1], results["false_if_runs_once"][1]) == (1001, 3)


def test_ptxas_accepts_the_runtime(tmp_path):
    ptx = ptx_of(linked(clang("runtime.c"), 2))
    assert all(word in ptx for word in ("fence.acq_rel.gpu", "fence.acq_rel.cta", "nanosleep", "shfl.sync"))
    (tmp_path / "kernels.ptx").write_text(ptx)
    succeed(ptxas(), "-O0", "-arch=sm_90", tmp_path / "kernels.ptx", "-o", tmp_path / "kernels.cubin")


def test_linking_leaves_a_kernels_mode_to_us():
    with VirtualGpu() as gpu:
        kernels = Kernels(gpu, linked(clang("stale_read.c"), 2))
        assert not kernels.run("stale_read")[:32].any()
    assert kernels.launch.mode == "generic"


def test_symbols_that_kernels_need_and_the_device_lacks_are_named():
    with pytest.raises(LoweringError) as error:
        link(CALLER)
    assert [problem.message for problem in error.value.diagnostics] == [
        "the device cannot supply 'helper'",
        "the device cannot supply 'table'",
    ]
    assert "kernel uses it" in str(error.value)


@pytest.mark.parametrize(
    ("code", "options", "message"),
    [
        ("define", {}, "not valid LLVM IR"),
        (b"BC\xc0\xde\0\0", {}, "not valid LLVM IR"),
        ('target triple = "amdgcn-amd-amdhsa"', {}, "this is for amdgcn"),
        (CALLER, {"gpu": "sm_60"}, "sm_70 or newer"),
        (CALLER, {"device_runtime": "no-such.bc"}, "cannot read the device runtime"),
        (CALLER, {"device_runtime": __file__}, "not valid LLVM IR"),
    ],
)
def test_bad_input_is_an_error(code, options, message):
    with pytest.raises(LoweringError, match=message):
        link(code, **options)


def test_flangs_own_kernels_run(tmp_path):
    target = (
        "-triple",
        "nvptx64-nvidia-cuda",
        "-target-cpu",
        "sm_70",
        "-fopenmp",
        "-fopenmp-is-target-device",
    )
    source = KERNELS / "flangs_own.f90"
    code = succeed(require("flang-22"), "-fc1", *target, "-emit-llvm", "-o", "-", source, cwd=tmp_path)
    with VirtualGpu(schedule_seed=1) as gpu:
        kernels = Kernels(gpu, linked(code, 2))
        for name, teams in (("combined_", 3), ("teams_only_", 3), ("region_without_wrapper_", 1)):
            assert list(kernels.run(name, teams, scalars=[0])[:1002]) == [*range(1, 1002), 0], name


def test_a_failed_link_leaves_nothing_that_the_collector_can_crash_on():
    script = """
import gc
from lowering.runtime.link import link
try:
    link('target triple = "x86_64"')
except Exception as error:
    error.itself = error
    print(error)
gc.collect()
"""
    assert "is for nvptx64" in succeed("python", "-c", script)
