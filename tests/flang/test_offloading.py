"""Executables for LLVM's own libomptarget, which checks our maps against a runtime that is not ours."""

import os
from pathlib import Path

import pytest

from lowering.cli.fc import main
from lowering.runtime.toolkit import find_in_toolkit
from tests.host_programs import build_with_omp_fc, check_on_any_team
from tests.support import FIXTURES, require, run, succeed

HOST_PLUGIN = ("-fopenmp", "-fopenmp-version=52", f"-fopenmp-targets={os.uname().machine}-pc-linux-gnu")
NVIDIA = ("-fopenmp", "-fopenmp-version=50", "--offload-arch=sm_90")
MANDATORY = {"OMP_TARGET_OFFLOAD": "mandatory"}

LIBRARY = """\
module scaling
  real :: factor = 2
  !$omp declare target(factor)
  integer, parameter :: primes(3) = [2, 3, 5]
  integer :: only_there = 4
  !$omp declare target to(only_there) device_type(nohost)
contains
  integer function measure(text, z)
    !$omp declare target
    character(*) :: text
    complex, value :: z
    measure = len(text) + nint(abs(sqrt(z))) + only_there
  end function

  subroutine scale_row(row)
    !$omp declare target
    real :: row(:)
    integer :: i
    !$omp parallel do
    do i = 1, size(row)
      row(i) = factor * exp(row(i))
    end do
  end subroutine

  subroutine clear(x)
    real :: x(8)
    !$omp target teams distribute parallel do map(from: x)
    do i = 1, 8
      x(i) = 0
    end do
  end subroutine
end module
"""

PROGRAM = """\
use omp_lib
use scaling
real :: x(8)
logical :: on_host
call clear(x)
!$omp target map(tofrom: x) map(from: on_host)
call scale_row(x)
x(1) = x(1) + primes(nint(x(2))) + measure('abc', (0., 4.))
on_host = omp_is_initial_device()
!$omp end target
print '(f0.1,1x,l1)', sum(x), on_host
end
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    require("flang-22")
    require("clang-linker-wrapper-22")
    monkeypatch.chdir(tmp_path)


def build_from_object_and_archive(options):
    Path("scaling.f90").write_text(LIBRARY)
    Path("program.f90").write_text(PROGRAM)
    assert main([*options, "-O1", "-g", "-c", "scaling.f90", "program.f90"]) == 0
    succeed(require("ar"), "rc", "libscaling.a", "scaling.o")
    assert main([*options, "program.o", "-L.", "-lscaling"]) == 0


@pytest.mark.parametrize("source", sorted(FIXTURES.glob("device/*.f90")), ids=lambda path: path.stem)
def test_device_program_on_the_host_plugin_and_on_the_host(source, tmp_path):
    program = build_with_omp_fc(source, tmp_path, HOST_PLUGIN[-1])
    assert succeed(program, env=MANDATORY) == "ok\n"
    check_on_any_team(program, OMP_TARGET_OFFLOAD="disabled")


def test_separate_compilation_for_the_host_plugin():
    build_from_object_and_archive(HOST_PLUGIN)
    assert succeed("./a.out", env=MANDATORY) == "28.0 F\n"
    assert succeed("./a.out", env={"OMP_TARGET_OFFLOAD": "disabled"}) == "28.0 T\n"


def test_the_host_plugin_cannot_unload_code_that_threads_still_run():
    build_from_object_and_archive(HOST_PLUGIN)
    succeed(require("llvm-offload-binary-22"), "a.out", "--image=kind=openmp,file=image.so")
    assert "NODELETE" in succeed(require("llvm-readelf-22"), "--dynamic", "image.so")


def test_separate_compilation_gives_one_cubin():
    find_in_toolkit("bin", "ptxas") or require("ptxas")
    build_from_object_and_archive(NVIDIA)
    assert succeed("./a.out", env={"OMP_TARGET_OFFLOAD": "disabled"}) == "28.0 T\n"
    succeed(require("llvm-offload-binary-22"), "a.out", "--image=arch=sm_90,file=kernels.cubin")
    listing = succeed(require("llvm-readelf-22"), "--file-header", "--symbols", "--wide", "kernels.cubin")
    assert "NVIDIA CUDA" in listing
    assert listing.count("_kernel_environment") == 2
    assert "_QMscalingEfactor" in listing


@pytest.mark.parametrize("options", [HOST_PLUGIN, NVIDIA], ids=["plugin", "nvidia"])
def test_flang_reads_a_file_once(options, monkeypatch):
    Path("scaling.f90").write_text(LIBRARY)
    Path("flang").write_text('#!/bin/sh\necho "$@" >> commands\nexec flang-22 "$@"\n')
    Path("flang").chmod(0o700)
    monkeypatch.setenv("OMP_LOWERING_FLANG", "./flang")
    assert main([*options, "-c", "scaling.f90"]) == 0
    assert [line.split()[0] for line in Path("commands").read_text().splitlines()].count("-fc1") == 1


def test_a_routine_without_device_code_is_named_at_the_link():
    Path("lost.f90").write_text("!$omp target\ncall lost()\n!$omp end target\nend\n")
    result = run("omp-fc", *NVIDIA, "lost.f90")
    assert result.returncode == 1
    assert "the device cannot supply 'lost_'" in result.stderr
    assert os.listdir() == ["lost.f90"]


def test_device_only_assembly_is_complete_ptx():
    Path("scaling.f90").write_text(LIBRARY)
    assert main([*NVIDIA, "--offload-device-only", "-S", "scaling.f90", "-o", "scaling.ptx"]) == 0
    ptx = Path("scaling.ptx").read_text()
    assert ".target sm_90" in ptx and ".entry __omp_offloading_" in ptx
    assert ".extern .func __kmpc" not in ptx


def test_debug_info_for_variables_that_enter_a_region_with_teams():
    assert main([*HOST_PLUGIN, "-g", str(FIXTURES / "device" / "scalar_reductions_across_teams.f90")]) == 0
    assert succeed("./a.out", env=MANDATORY) == "ok\n"
