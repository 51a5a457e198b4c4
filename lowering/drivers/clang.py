"""Clang, whose own OpenMP code we keep. Its kernels go through our optimizer."""

import os
import tempfile
from collections.abc import Callable
from dataclasses import replace

from lowering.abi.carried import regions_in
from lowering.abi.device import KERNEL_PREFIX
from lowering.abi.targets import gpu_target
from lowering.drivers import toolchain
from lowering.drivers.compiler import Compiler, Goal, note_host_only
from lowering.drivers.jobs import Job
from lowering.drivers.toolchain import FrontEndError
from lowering.support.files import read_input
from lowering.support.isolation.forking import in_child
from lowering.support.results import Findings

_DEBUG_INFO = "-debug-info-kind="
_PTX_VERSION = "+ptx88"
"""In place of that of the installed CUDA, if any. The link chooses the one that the program needs."""


class Clang(Compiler):
    def __init__(self, *, is_cxx: bool) -> None:
        self._is_cxx = is_cxx
        self.command = "omp-c++" if is_cxx else "omp-cc"

    def program(self) -> str:
        return toolchain.find_clang(is_cxx=self._is_cxx)

    def describe(self, job: Job) -> list[Job]:
        return [_to_bitcode(job, "-")]

    def front_end(self, job: Job, goal: Goal) -> Callable[[], tuple[bytes, Findings]]:
        bitcode = emit_bitcode(job)
        is_host_only = not job.launches_kernels and KERNEL_PREFIX.encode() in bitcode
        if not job.host_output and not is_host_only:
            return lambda: (bitcode, Findings())
        return lambda: in_child(lambda: _finish(job, bitcode, goal), job.input)


def emit_bitcode(job: Job) -> bytes:
    """The module that the front end makes. No pass has run on it, so OpenMPOpt has not."""
    with tempfile.TemporaryDirectory(prefix="omp-lowering-") as folder:
        if toolchain.run(_to_bitcode(job, path := os.path.join(folder, "module.bc")).words):
            raise FrontEndError(f"{job.input} could not be compiled")
        return read_input(path)


def _to_bitcode(job: Job, path: str) -> Job:
    more = ["-disable-llvm-passes"]
    if _is_for_gpu(job):
        job = job.without_words("-fno-threadsafe-statics")  # Our runtime has the guards of local statics.
        job = Job(tuple(_PTX_VERSION if word.startswith("+ptx") else word for word in job.words))
        # At -O0 the front end forbids inlining and optimizing, which the link decides here.
        more += ["-disable-O0-optnone"] if job.is_for_debugger else ["-O2"]
        if not job.has_debug_info:
            more.append(f"{_DEBUG_INFO}line-tables-only")  # Remarks and findings name source lines.
    elif job.launches_kernels:
        # Asking for remarks, here of no pass, gives constructs their places and maps their names.
        more.append("-Rpass=^$")
    return job.emitting_bitcode(path, *more)


def _is_for_gpu(job: Job) -> bool:
    return gpu_target(job.value("-triple") or "") is not None


def _finish(job: Job, bitcode: bytes, goal: Goal) -> tuple[bytes, Findings]:
    from lowering.kernel_opt.passes import Pass
    from lowering.kernel_pipeline import optimize_source
    from lowering.llvm.module import Module
    from lowering.llvm.values import Program

    code, found = bitcode, Findings()
    if _is_for_gpu(job):
        found = result = optimize_source(bitcode, job.input, tuple(Pass) if goal.kernel_opt else ())
        code = result.llvm_ir.encode(errors="surrogateescape")
    with Module.parse(code, job.input) as module:
        if not job.host_output:
            regions = regions_in(function.name for function in Program(module).functions)
            note_host_only(module, (f"{job.input}:{name.rpartition('_l')[2]}:1" for name in regions))
        if not goal.keeps_debug_info:
            module.strip_debug_info()
        with module.hidden_from_openmp_opt():
            return module.bitcode(), found if goal.keeps_analyzed_ir else replace(found, analyzed_ir="")
