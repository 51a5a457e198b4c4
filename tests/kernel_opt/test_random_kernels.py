"""Random kernels give the same results optimized and not, and the checker finds no fault in them."""

import os

import numpy
import pytest

from lowering import Mode, optimize_kernels
from lowering.execution.device import Grid
from lowering.execution.vgpu import VirtualGpu
from lowering.kernel_opt.passes import Pass
from lowering.runtime.link import link
from tests.kernel_opt import random_kernels
from tests.support import require, succeed

SEED = int(os.environ.get("KERNEL_SEED", "0"))
DEVICE_IR = "-w -fopenmp --offload-arch=sm_70 -nogpulib -nogpuinc --offload-device-only -S -emit-llvm"
FORMS = {
    "debug": "-g",
    "plain": "-O1 -Xclang -disable-llvm-passes",
    "optimized": "-O2 -mllvm -openmp-opt-disable",
}


def compile_kernels(folder, form, count, seed=SEED):
    source = folder / "kernels.c"
    source.write_text(random_kernels.program(f"{form}{seed}", count))
    return succeed(require("clang-22"), *DEVICE_IR.split(), *FORMS[form].split(), source, "-o", "-")


def results(optimized, check):
    found = {}
    with VirtualGpu(check=check, schedule_seed=SEED) as gpu:
        image = gpu.load(link(optimized.llvm_ir, level=0))
        for kernel in optimized.kernels:
            words = numpy.arange(random_kernels.TEAMS * random_kernels.WORDS, dtype=numpy.uint32) * 7
            memory = gpu.allocate(words.nbytes)
            gpu.write(memory, words.ctypes.data, words.nbytes)
            grid = Grid(random_kernels.TEAMS, image.configuration(kernel.name).max_threads)
            image.launch(kernel.name, grid, [0, memory])
            gpu.read(words.ctypes.data, memory, words.nbytes)
            found[kernel.name] = words.tolist()
            assert not gpu.findings, f"{kernel.name}: {gpu.findings[0].render()}"
    return found


def differing(first, second):
    return [name for name in first if first[name] != second[name]]


@pytest.mark.parametrize("form", FORMS)
def test_all_passes(form, tmp_path):
    code = compile_kernels(tmp_path, form, 6)
    optimized = optimize_kernels(code)
    assert [kernel.reasons for kernel in optimized.kernels if kernel.mode is Mode.GENERIC] == []
    assert not differing(results(optimize_kernels(code, passes=[]), False), results(optimized, True))
    assert (
        optimize_kernels(optimized.llvm_ir).llvm_ir == optimize_kernels(optimized.llvm_ir, passes=[]).llvm_ir
    )


def test_each_pass_alone(tmp_path):
    code = compile_kernels(tmp_path, "plain", 2)
    unoptimized = optimize_kernels(code, passes=[])
    expected = results(unoptimized, False)
    for passes in (*([name] for name in Pass), set(Pass) - {Pass.SPMDIZE}):
        if (optimized := optimize_kernels(code, passes=passes)).llvm_ir != unoptimized.llvm_ir:
            assert not differing(expected, results(optimized, True)), passes
