"""Offloading to NVIDIA GPUs through LLVM's libomptarget.

An object file carries its kernels as bitcode. At the link, `clang-linker-wrapper` gathers that from objects
and archives and hands it to a device linker. Ours stands in, so that the program has one device runtime.
"""

import os
import shlex
from collections.abc import Sequence
from typing import Protocol

from lowering.abi.targets import NVPTX
from lowering.drivers.jobs import Job
from lowering.support.files import write_output

_DEVICE_LINKER = "clang-nvlink-wrapper"


class DeviceLinker(Protocol):
    def ptx(self, modules: Sequence[bytes], gpu: str, level: int) -> bytes:
        """Joins device modules, given as bitcode, with each other and with the runtime."""

    def command(self, level: int, startup: str) -> list[str]:
        """Takes the arguments of Clang's device linker, and also writes the host's object `startup`."""


def with_our_device_linker(job: Job, linker: DeviceLinker, folder: str, level: int) -> Job:
    """A job of `clang-linker-wrapper`, made to find `linker` as its linker for NVPTX."""
    script = os.path.join(folder, _DEVICE_LINKER)
    # A linker script that does nothing; gold refuses an empty one. With kernels it becomes an object.
    write_output(startup := os.path.join(folder, "startup.o"), b"/* No kernels */")
    command = shlex.join(linker.command(level, startup))
    write_output(script, os.fsencode(f'#!/bin/sh\nexec {command} "$@"\n'))
    os.chmod(script, 0o700)
    options = (f"--device-compiler={NVPTX.triple}={option}" for option in (f"-B{folder}", "-nogpulib"))
    inputs = job.words.index("-o")
    return Job((job.words[0], *options, *job.words[1:inputs], startup, *job.words[inputs:]))
