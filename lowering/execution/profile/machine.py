"""Registers, stack and shared memory, as NVIDIA's assembler gives them."""

import hashlib
import os
import re
import subprocess
import tempfile
from collections.abc import Sequence

from lowering.abi.carried import DevicePart
from lowering.abi.targets import NVPTX
from lowering.execution.build.images import linked
from lowering.execution.bundle import Bundle, Code
from lowering.execution.profile.card import ARCHITECTURE
from lowering.execution.settings import BuildSettings
from lowering.report.profile.model import Machine
from lowering.runtime.toolkit import find_in_toolkit
from lowering.support.cache import cached
from lowering.support.diagnostics import LoweringError
from lowering.support.isolation.forking import in_child


def machine_code(code: Bundle | Sequence[DevicePart], name: str) -> dict[str, Machine]:
    """For each kernel. Empty without `ptxas`, or if the kernels cannot be compiled for a card."""
    if not code or not (ptxas := find_in_toolkit("bin", "ptxas")):
        return {}
    try:
        ptx = in_child(lambda: _ptx_of(code) if isinstance(code, Bundle) else linked(code, Code.PTX), name)
        key = hashlib.sha256(f"{ptxas} {os.path.getmtime(ptxas)} {ARCHITECTURE} ".encode() + ptx).hexdigest()
        log = cached("ptxas", key, lambda: _assemble(ptxas, ptx)).decode(errors="replace")
    except (LoweringError, OSError, subprocess.CalledProcessError):
        return {}
    entries = (entry.partition("'") for entry in log.split("Compiling entry function '")[1:])
    return {kernel: _described(text) for kernel, _, text in entries}


def _ptx_of(bundle: Bundle) -> bytes:
    if Code.PTX in bundle.checksums:
        return bundle.read(Code.PTX)
    from lowering.llvm.module import Module
    from lowering.runtime.link import emit_ptx

    with Module.parse(bundle.read(Code.OPTIMIZED)) as module:
        module.strip_debug_info()
        return emit_ptx(module, BuildSettings.level, NVPTX.default_cpu).encode()


def _assemble(ptxas: str, ptx: bytes) -> bytes:
    with tempfile.NamedTemporaryFile(suffix=".ptx") as file, tempfile.NamedTemporaryFile() as output:
        file.write(ptx)
        file.flush()
        command = [ptxas, "-v", "-arch", ARCHITECTURE, file.name, "-o", output.name]
        return subprocess.run(command, capture_output=True, check=True).stderr


def _described(text: str) -> Machine:
    def number(unit: str) -> int:
        return int(found[1]) if (found := re.search(rf"(\d+) {unit}", text)) else 0

    stack = max(number("bytes stack frame"), number("bytes cumulative stack size"))
    return Machine(
        ARCHITECTURE, number("registers"), stack, number("bytes spill stores"), number("bytes smem")
    )
