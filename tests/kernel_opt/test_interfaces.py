"""`lowering.optimize_kernels` and `omp-kernel-opt`, on what Clang makes for both kinds of GPU."""

import json

import pytest

from lowering import LoweringError, Mode, optimize_kernels
from tests.support import ROOT, require, run, succeed

SHAPES = ROOT / "benchmarks/programs/kernel_shapes.c"
DEVICE_BITCODE = "-fopenmp -nogpulib -nogpuinc --offload-device-only -c -emit-llvm -gline-tables-only"
UNUSUAL = {"combined_loop": Mode.SPMD, "indirect_call": Mode.GENERIC, "no_region": Mode.SINGLETON_SPMD}
INVALID = """
define void @f() {
  %x = add i8 %x, 1
  ret void
}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
"""


@pytest.fixture(scope="module", params=["sm_70", "gfx90a"])
def bitcode(request, tmp_path_factory):
    path = tmp_path_factory.mktemp("shapes") / "shapes.bc"
    options = *DEVICE_BITCODE.split(), f"--offload-arch={request.param}", "-Xclang", "-disable-llvm-passes"
    succeed(require("clang-22"), *options, SHAPES, "-o", path)
    return path


def test_each_shape_gets_its_mode(bitcode):
    result = optimize_kernels(bitcode)
    kernels = {kernel.name.split("_", 6)[-1].rpartition("_l")[0]: kernel for kernel in result.kernels}
    assert len(kernels) == 12
    assert {name: k.mode for name, k in kernels.items() if k.mode is not Mode.GENERIC_SPMD} == UNUSUAL
    assert {name for name, kernel in kernels.items() if kernel.may_nest} == {
        "indirect_call",
        "nested_regions",
    }
    assert "the indirect call at" in kernels["indirect_call"].reasons[0]
    assert {remark.location.file for remark in result.remarks if remark.id < "OMP170"} == {str(SHAPES)}
    assert optimize_kernels(result.llvm_ir).llvm_ir == optimize_kernels(result.llvm_ir, passes=[]).llvm_ir


def test_the_command_agrees_with_the_function(bitcode, tmp_path):
    report = tmp_path / "report.json"
    printed = succeed("omp-kernel-opt", bitcode, f"-report={report}", "--no-singleton-spmd")
    result = optimize_kernels(bitcode, singleton_spmd=False)
    assert printed == result.llvm_ir
    written = json.loads(report.read_text())
    assert [kernel["mode"] for kernel in written["kernels"]] == [kernel.mode for kernel in result.kernels]
    assert written["single_threaded_blocks"] == {f: list(b) for f, b in result.single_threaded_blocks.items()}


@pytest.mark.parametrize("source", ["not IR", b"BC\xc0\xde", INVALID])
def test_bad_input_raises(source):
    with pytest.raises(LoweringError):
        optimize_kernels(source)


def test_a_failed_run_keeps_earlier_output(tmp_path):
    output = tmp_path / "out.ll"
    output.write_text("earlier")
    result = run("omp-kernel-opt", "-", "-o", output, input="not IR")
    assert (result.returncode, output.read_text()) == (1, "earlier")
    assert result.stderr.startswith("<stdin>:1:1: error: ")
