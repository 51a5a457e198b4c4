"""Running single kernels on the virtual GPU, with no host program."""

import re
from functools import cache
from pathlib import Path

import numpy

from lowering.abi.device import ExecutionMode
from lowering.abi.targets import NVPTX
from lowering.execution.device import Grid, Origin
from lowering.runtime.link import emit_ptx, joined, link
from tests.support import require, succeed

KERNELS = Path(__file__).parent / "kernels"
WORDS = 2048
UNOPTIMIZED = ("-O1", "-Xclang", "-disable-llvm-passes")


@cache
def clang(name, flags=UNOPTIMIZED):
    """The device IR of a C file. With `-O2`, upstream's OpenMPOpt has been at it."""
    target = ("-fopenmp-targets=nvptx64-nvidia-cuda", "--offload-arch=sm_70", "-nogpulib", "-nogpuinc")
    output = ("--offload-device-only", "-gline-tables-only", "-S", "-emit-llvm", "-o", "-", "-w")
    return succeed(
        require("clang-22"), "-fopenmp", "-fopenmp-version=52", *target, *output, *flags, KERNELS / name
    )


@cache
def linked(llvm_ir, level=0, device_runtime=None):
    return link(llvm_ir, level=level, device_runtime=device_runtime)


def functions_of(name):
    """The lines of each function in a C file, with their numbers."""
    found, current = {}, []
    for number, line in enumerate((KERNELS / name).read_text().splitlines(), 1):
        if match := re.match(r"void (\w+)\(int \*out\)", line):
            current = found[match[1]] = []
        current.append((number, line))
    return found


def lines_of(finding):
    return {part.location.line for part in (finding, *finding.notes) if part.location}


class Kernels:
    """A module whose kernels take the launch environment and `out`, an array of zeros."""

    def __init__(self, gpu, llvm_ir):
        self.gpu, self.image = gpu, gpu.load(llvm_ir)
        self._names = re.findall(r'ptx_kernel void @"?([\w.]+)', llvm_ir)

    def run(self, function, teams=1, threads=64, scalars=()):
        """Gives `out`. A generic kernel gets a warp more than `threads`."""
        gpu = self.gpu
        kernel = next(name for name in self._names if name == function or f"_{function}_l" in name)
        configuration = self.image.configuration(kernel)
        threads += 32 * (configuration.mode == ExecutionMode.GENERIC)
        records = gpu.allocate(configuration.reduction_data_size * configuration.reduction_buffer_length)
        out = numpy.zeros(WORDS, numpy.int32)
        arguments = self._upload(numpy.array([0, records], numpy.uint64), ""), self._upload(out, "out")
        self.launch = self.image.launch(kernel, Grid(teams, threads), [*arguments, *scalars])
        gpu.read(out.ctypes.data, arguments[1], out.nbytes)
        for address in (records, *arguments):
            gpu.free(address)
        return out

    def _upload(self, array, name):
        address = self.gpu.allocate(array.nbytes, Origin(name))
        self.gpu.write(address, array.ctypes.data, array.nbytes)
        return address


def ptx_of(linked_ir, gpu=NVPTX.default_cpu, level=2):
    with joined([linked_ir]) as module:
        return emit_ptx(module, level, gpu)
