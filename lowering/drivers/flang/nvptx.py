"""Offloading to NVIDIA GPUs through LLVM's libomptarget.

An object file carries its kernels as bitcode. At the link, `clang-linker-wrapper` gathers that from objects
and archives and hands it to a device linker. This module stands in for that linker, so that the whole
program shares one device runtime, and makes a cubin.
"""

import os
import shlex
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from lowering.drivers.flang import toolchain
from lowering.drivers.flang.jobs import Job
from lowering.support.diagnostics import LoweringError
from lowering.support.files import read_input, write_output
from lowering.support.formats import BITCODE_MAGIC

TRIPLE = "nvptx64-nvidia-cuda"

_DEVICE_LINKER = "clang-nvlink-wrapper"


def is_requested(words: Sequence[str]) -> bool:
    options = ("--offload-arch=", "-fopenmp-targets=", "--offload-targets=")
    return any(word.startswith(options) and ("sm_" in word or "nvptx" in word) for word in words)


def with_our_device_linker(job: Job, folder: str, level: int) -> Job:
    """A job of `clang-linker-wrapper`, made to find this module as its linker for NVPTX."""
    script = os.path.join(folder, _DEVICE_LINKER)
    root = str(Path(__file__).absolute().parents[3])
    # To the host's linker an empty file is an empty script. It becomes an object if there are kernels.
    write_output(startup := os.path.join(folder, "startup.o"), b"")
    call = f"main({level}, {startup!r})"
    program = f"import sys; sys.path.append({root!r}); from {__name__} import main; sys.exit({call})"
    command = shlex.join((sys.executable, "-P", "-c", program))
    write_output(script, os.fsencode(f'#!/bin/sh\nexec {command} "$@"\n'))
    os.chmod(script, 0o700)
    options = (f"--device-compiler={TRIPLE}={option}" for option in (f"-B{folder}", "-nogpulib"))
    inputs = job.words.index("-o")
    return Job((job.words[0], *options, *job.words[1:inputs], startup, *job.words[inputs:]))


def main(level: int, startup: str) -> int:
    """Takes the arguments of Clang's device linker, and also writes the host's object `startup`."""
    from lowering.drivers.flang.nvptx_startup import startup_object

    job = Job(tuple(sys.argv))
    try:
        files = (read_input(word) for word in job.without("-o").words[1:] if os.path.isfile(word))
        modules = [data for data in files if data.startswith(BITCODE_MAGIC)]
        gpu = job.value("-arch") or job.value("--arch")
        if not (modules and gpu and job.output):
            raise LoweringError("the device code of these objects was not compiled by omp-fc")
        write_output(job.output, _assemble(to_ptx(modules, gpu, level), gpu, level))
        write_output(startup, startup_object())
    except LoweringError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


def to_ptx(modules: Sequence[bytes], gpu: str, level: int) -> str:
    """Joins device modules, given as bitcode, with each other and with the runtime."""
    from lowering.runtime import link
    from lowering.runtime.workspace import Workspace

    with Workspace() as workspace:
        whole, *others = [workspace.parse(module) for module in modules]
        try:
            for other in others:
                whole.link_in(other)
        except RuntimeError as error:
            raise LoweringError(f"the device code cannot be linked: {error}") from None
        return link.emit_ptx(link.link(whole.as_bitcode(), level=level, gpu=gpu), gpu=gpu, level=level)


def _assemble(ptx: str, gpu: str, level: int) -> bytes:
    from lowering.runtime.toolkit import find_in_toolkit

    if not (ptxas := find_in_toolkit("bin", "ptxas")):
        raise LoweringError("ptxas was not found: run `pip install nvidia-cuda-nvcc`, or install CUDA")
    with tempfile.TemporaryDirectory(prefix="omp-fc-") as folder:
        source, cubin = os.path.join(folder, "kernels.ptx"), os.path.join(folder, "kernels.cubin")
        write_output(source, ptx.encode())
        if toolchain.run((ptxas, f"-arch={gpu}", f"-O{level}", "--disable-warnings", source, "-o", cubin)):
            raise LoweringError("ptxas refused the device code")
        return read_input(cubin)
