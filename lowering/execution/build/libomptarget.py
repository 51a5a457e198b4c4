"""The `DeviceLinker` of `omp-fc`: it makes the cubin that LLVM's libomptarget loads.

Each run of `omp-fc` imports this module, so the compiler is loaded only on use.
"""

import os
import sys
import tempfile
from collections.abc import Sequence

from lowering.drivers import toolchain
from lowering.drivers.jobs import Job
from lowering.support.diagnostics import LoweringError
from lowering.support.files import read_input, write_output
from lowering.support.formats import BITCODE_MAGIC
from lowering.support.installation import python_command


def command(level: int, startup: str) -> list[str]:
    return [*python_command(__name__), str(level), startup]


def main() -> int:
    from lowering.execution.build.nvptx_startup import startup_object

    level, startup, job = int(sys.argv[1]), sys.argv[2], Job((sys.argv[0], *sys.argv[3:]))
    try:
        files = (read_input(word) for word in job.without("-o").words[1:] if os.path.isfile(word))
        modules = [data for data in files if data.startswith(BITCODE_MAGIC)]
        gpu = job.value("-arch") or job.value("--arch")
        if not (modules and gpu and job.output):
            raise LoweringError("the device code of these objects was not compiled by omp-fc")
        write_output(job.output, _assemble(ptx(modules, gpu, level), gpu, level))
        write_output(startup, startup_object())
    except LoweringError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


def ptx(modules: Sequence[bytes], gpu: str, level: int) -> bytes:
    from lowering.execution.build.device import compile_device
    from lowering.execution.bundle import Code

    return compile_device(modules, Code.PTX, level, gpu)


def _assemble(code: bytes, gpu: str, level: int) -> bytes:
    from lowering.runtime.toolkit import find_in_toolkit

    if not (ptxas := find_in_toolkit("bin", "ptxas")):
        raise LoweringError("ptxas was not found: run `pip install nvidia-cuda-nvcc`, or install CUDA")
    with tempfile.TemporaryDirectory(prefix="omp-fc-") as folder:
        source, cubin = os.path.join(folder, "kernels.ptx"), os.path.join(folder, "kernels.cubin")
        write_output(source, code)
        if toolchain.run((ptxas, f"-arch={gpu}", f"-O{level}", "--disable-warnings", source, "-o", cubin)):
            raise LoweringError("ptxas refused the device code")
        return read_input(cubin)
