"""`lowering.translate` and `omp-translate` on what Flang really emits."""

import json
import shutil

import pytest
from mlir import ir

import lowering
from lowering.drivers.flang.front_end import emit_mlir
from lowering.drivers.sources import host_mlir
from lowering.llvm.module import Module
from tests.support import FIXTURES, ROOT, require, run, succeed

HOST, DEVICE = FIXTURES / "modules" / "private_copies.mlir", FIXTURES / "modules" / "kernels.mlir"

# The copy's size comes from a descriptor that exists only inside the target region.
PRIVATE_ARRAY_IN_TARGET = """
subroutine fill(values)
  integer :: values(:), k
  !$omp target map(from: values)
  !$omp do private(values)
  do k = 1, 10
    values(k) = k
  end do
  !$omp end target
end subroutine
"""


def test_every_form_of_input_gives_the_same_code(tmp_path):
    context = ir.Context()
    context.allow_unregistered_dialects = True
    module = ir.Module.parse(HOST.read_text(), context)
    before = str(module)
    with open(tmp_path / "module.mlirbc", "wb") as stream:
        module.operation.write_bytecode(stream)
    forms = str(HOST), HOST.read_text(), HOST.read_bytes(), module, tmp_path / "module.mlirbc"
    assert {lowering.translate(form).llvm_ir for form in forms} == {lowering.translate(HOST).llvm_ir}
    assert str(module) == before


def test_one_kernel_becomes_spmd_and_one_stays_generic_with_its_reason():
    combined, rows, _, unknown = lowering.translate(DEVICE).kernels
    assert (combined.initial_mode, combined.mode) == ("spmd", "spmd")
    assert (rows.initial_mode, rows.mode) == ("generic", "generic-spmd")
    assert unknown.mode == "generic"
    assert "'prepare_'" in unknown.reasons[0]
    assert "kernels.f90:40" in unknown.reasons[0]
    assert [k.mode for k in lowering.translate(DEVICE, kernel_opt=False).kernels] == [
        "spmd",
        *["generic"] * 3,
    ]


def device_mlir(source, arguments, folder):
    """What Flang makes when it compiles for the device itself."""
    device = ("-triple", "nvptx64-nvidia-cuda", "-target-cpu", "sm_90", "-fopenmp-is-target-device")
    return emit_mlir(source, ("-fopenmp", "-fopenmp-version=52", "-module-dir", folder, *device, *arguments))


@pytest.mark.parametrize("emit", [host_mlir, device_mlir])
def test_an_init_region_reads_a_value_of_the_target_region(emit, tmp_path):
    require("flang-22")
    (tmp_path / "fill.f90").write_text(PRIVATE_ARRAY_IN_TARGET)
    text = lowering.translate(emit(str(tmp_path / "fill.f90"), [], str(tmp_path))).llvm_ir
    assert text.index("\nomp.alloc:") < text.index("\nomp.private.init:")
    with Module.parse(text) as module:
        module.verify()


@pytest.mark.parametrize("name", ["do_private_assumed_shape", "distribute_with_inner_parallel_do"])
def test_device_modules_verify_and_compile_to_ptx(name, tmp_path):
    require("flang-22")
    module = tmp_path / "device.mlir"
    module.write_bytes(device_mlir(str(FIXTURES / "device" / f"{name}.f90"), [], str(tmp_path)))
    with Module.parse(lowering.translate(module).llvm_ir) as parsed:
        parsed.verify()
    assert ".entry __omp_offloading_" in succeed("omp-translate", module, "--emit=ptx")


def test_llvm_pipelines_leave_kernel_modes_alone():
    def environments(level):
        text = lowering.translate(DEVICE, kernel_opt=False, optimization_level=level).llvm_ir
        return [
            line.split("} { i8 ")[1][:13] for line in text.splitlines() if "_kernel_environment =" in line
        ]

    assert len(environments(None)) == 4
    assert environments(2) == environments(None)


def test_options_with_one_dash_and_a_report(tmp_path):
    report = tmp_path / "report.json"
    result = run(
        "omp-translate", "-mlir-to-llvmir", f"-report={report}", "-remarks", input=DEVICE.read_text()
    )
    assert result.returncode == 0
    assert "ptx_kernel" in result.stdout
    assert "[OMP121]" in result.stderr
    kernel = json.loads(report.read_text())["kernels"][1]
    assert (kernel["mode"], kernel["may_nest"], kernel["guards"]) == ("generic-spmd", False, 1)


def test_output_dir_goes_on_past_a_bad_file_and_keeps_its_earlier_output(tmp_path):
    (tmp_path / "bad.mlir").write_text("llvm.func @f() {\n  omp.nonsense\n}\n")
    (tmp_path / "bad.bc").write_text("earlier")
    shutil.copy(HOST, tmp_path / "good.mlir")
    result = run("omp-translate", "bad.mlir", "good.mlir", "--emit=bitcode", "--output-dir=.", cwd=tmp_path)
    assert result.returncode == 1
    assert result.stderr.startswith("bad.mlir:2:3: error: ")
    assert "\n  omp.nonsense\n  ^\n" in result.stderr
    assert (tmp_path / "bad.bc").read_text() == "earlier"
    assert (tmp_path / "good.bc").read_bytes().startswith(b"BC")


def test_bad_usage_has_status_2():
    assert run("omp-translate", "--emit=nothing").returncode == 2


def test_demo_shows_the_blocks_and_the_modes():
    output = succeed("python", ROOT / "examples" / "demo.py")
    assert output.index("omp.alloc") < output.index("omp.private.init") < output.index("omp.private.copy")
    assert "generic -> generic-spmd" in output
