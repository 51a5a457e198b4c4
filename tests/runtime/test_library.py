"""The device library, beyond what the programs `flang_fixtures/device/library_*` check."""

import ctypes
import re
import subprocess
from pathlib import Path

import numpy
import pytest
from llvmlite import binding

from lowering import LoweringError
from lowering.runtime import library, link
from lowering.runtime.library import libdevice, math
from lowering.runtime.toolkit import find_in_toolkit
from tests.support import require, run, succeed
from tests.vgpu.tools import ptx_of

HERE = Path(__file__).parent
KERNEL = """
target triple = "nvptx64-nvidia-cuda"
define ptx_kernel void @kernel(ptr %p) {{
  %x = load double, ptr %p
  %y = call double @{name}(double %x)
  store double %y, ptr %p
  ret void
}}
declare double @{name}(double)
"""

ORACLES = {
    **{
        name: getattr(numpy, name)
        for name in ["exp", "exp2", "log", "log2", "log10", "sin", "cos", "tan", "sinh", "cosh", "tanh"]
    },
    **{name: getattr(numpy, f"arc{name[1:]}") for name in ("asin", "acos", "atan", "atan2")},
    "pow": numpy.power,
    "exp10": lambda x: 10**x,
}


def test_each_math_symbol_computes_its_own_function():
    binding.initialize_native_target()
    binding.initialize_native_asmprinter()
    module = binding.parse_assembly(library.library_ir(entry.name for entry in math.ENTRIES))
    for function in module.functions:
        if function.is_declaration and function.name.startswith(math.PREFIX):
            own = ctypes.CDLL("libm.so.6")[math.c_name(function.name)]
            binding.add_symbol(function.name, ctypes.cast(own, ctypes.c_void_p).value)
    engine = binding.create_mcjit_compiler(
        module, binding.Target.from_default_triple().create_target_machine()
    )
    engine.finalize_object()
    for real, c_type, letter, bits in (
        (numpy.float32, ctypes.c_float, "f", "f32"),
        (numpy.float64, ctypes.c_double, "", "f64"),
    ):
        for name, oracle in ORACLES.items():
            count = 2 if name in ("atan2", "pow") else 1
            points = numpy.random.default_rng(1).uniform(0.01, 0.99, (count, 50)).astype(real)
            for symbol in (name + letter, f"llvm.{name}.{bits}"):
                address = engine.get_function_address(math.RENAMED + symbol)
                function = ctypes.CFUNCTYPE(c_type, *[c_type] * count)(address)
                found = numpy.array([function(*point) for point in points.T], real)
                numpy.testing.assert_array_max_ulp(found, oracle(*points.astype(float)).astype(real), 4)


def test_libdevice_has_every_function_with_the_type_that_we_call():
    find_in_toolkit("nvvm", "libdevice", "libdevice.10.bc") or require("nvcc")
    theirs = binding.parse_bitcode(libdevice.read_libdevice([]))
    ours = binding.parse_assembly(library.library_ir(entry.name for entry in math.ENTRIES))
    called = [f for f in ours.functions if f.is_declaration and f.name.startswith(math.PREFIX)]
    assert len(called) > 100
    for function in called:
        assert str(theirs.get_function(function.name).global_value_type) == str(function.global_value_type)


@pytest.mark.parametrize("name", ["llvm.sin.f64", "erf", "__nv_exp"])
def test_ptx_holds_its_math(name):
    ptxas = find_in_toolkit("bin", "ptxas") or require("ptxas")
    ptx = ptx_of(link.link(KERNEL.format(name=name), gpu="sm_90"), gpu="sm_90")
    assert ".extern" not in ptx and "fma.rn.f64" in ptx
    subprocess.run([ptxas, "-arch=sm_90", "-", "-o", "/dev/null"], input=ptx, text=True, check=True)


def test_math_without_libdevice_is_named(monkeypatch):
    monkeypatch.delenv(libdevice.LIBDEVICE_VARIABLE, raising=False)
    monkeypatch.setattr(libdevice, "find_in_toolkit", lambda *_: None)
    with pytest.raises(LoweringError, match="cannot supply '__nv_exp' without NVIDIA's libdevice"):
        ptx_of(link.link(KERNEL.format(name="llvm.exp.f64")))


@pytest.mark.parametrize("name", ["_FortranARandomNumber", "__nv_absent", "_FortranAAssign", "expf"])
def test_a_symbol_that_the_library_lacks_is_named(name):
    with pytest.raises(LoweringError, match=f"the device cannot supply '{name}'"):
        link.link(KERNEL.format(name=name))


@pytest.mark.parametrize("program", ["output.f90", "formats.f90"])
def test_output_is_that_of_the_library_of_flang(program):
    require("flang-22")
    host, device = succeed("omp-run", "--device=vgpu", "-O0", HERE / program).split("-- device\n")
    assert host.count("\n") > 30
    assert device == host


def test_errors_end_the_kernel_with_their_message(tmp_path):
    require("flang-22")
    succeed("omp-run", "--device=vgpu", "-O0", f"--save-bundle={tmp_path}/bundle", HERE / "failures.f90")
    messages = (
        "Fortran ERROR STOP: gave up",
        "Fortran STOP: code 3",
        "the two sides of an assignment differ in shape",
        "failures.f90:12:1: error: fatal Fortran runtime error on the device: a kernel can write only to",
        "failures.f90:13:1: error: fatal Fortran runtime error on the device: an internal write runs past",
    )
    for choice, message in enumerate(messages, 1):
        result = run("omp-run", tmp_path / "bundle", "--", choice)
        assert result.returncode != 0
        assert message in result.stdout + result.stderr
        assert "survived" not in result.stdout


def test_what_the_library_lacks_is_an_error_at_its_line(tmp_path):
    require("flang-22")
    (source := tmp_path / "draw.f90").write_text(
        "!$omp target\ncall random_number(x)\n!$omp end target\nend\n"
    )
    result = run("omp-run", "--device=vgpu", source)
    assert result.returncode == 1
    assert re.search(
        r"draw.f90:2:\d+: error: the device cannot supply '_FortranARandomNumber'", result.stderr
    )


@pytest.mark.parametrize("type", ["double", "<2 x float>"])
def test_a_remainder_is_not_computed_from_a_rounded_quotient(type):
    linked = link.link(f"""target triple = "nvptx64-nvidia-cuda"
      define ptx_kernel void @kernel(ptr %p, {type} %x, {type} %y) {{
        %rest = frem {type} %x, %y
        store {type} %rest, ptr %p
        ret void
      }}""")
    assert "frem" not in linked and "@__nv_fmod" in linked
