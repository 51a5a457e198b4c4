"""Clang, whose own OpenMP code we keep. Its kernels go through our optimizer."""

import os
import subprocess
import tempfile
from collections.abc import Callable
from dataclasses import replace

from lowering.abi.carried import regions_in
from lowering.abi.device import KERNEL_PREFIX
from lowering.abi.offload_library import INTEROP, NO_INTEROP
from lowering.abi.targets import gpu_target
from lowering.drivers import toolchain
from lowering.drivers.clang_repairs.conditional_nowait import with_conditional_nowait
from lowering.drivers.clang_repairs.dependent_counters import refuse_dependent_counters
from lowering.drivers.clang_repairs.implied_maps import with_implied_maps
from lowering.drivers.compiler import Compiler, Goal, note_host_only
from lowering.drivers.jobs import Job
from lowering.drivers.options import asks_for_races
from lowering.drivers.toolchain import FrontEndError
from lowering.support.diagnostics import Diagnostic, LoweringError
from lowering.support.files import read_input, write_output
from lowering.support.isolation.forking import in_child
from lowering.support.results import Findings

_DEBUG_INFO = "-debug-info-kind="
_KEEP_PLACES = "-Rpass=^$"
"""Asking for remarks, here of no pass, gives constructs their places and maps their names."""
_MUST_VECTORIZE = "llvm.loop.vectorize.enable"
"""In a target region `simd` is only a hint, so LLVM should not warn where it leaves a loop as it is."""
_FIRST_WITH_IMPLIED_MAPS, _FIRST_WITH_CONDITIONAL_NOWAIT = 50, 60
_PTX_VERSION = "+ptx88"
"""In place of that of the installed CUDA, if any. The link chooses the one that the program needs."""


class Clang(Compiler):
    has_sanitizers = True

    def __init__(self, *, is_cxx: bool) -> None:
        self._is_cxx = is_cxx
        self.command = "omp-c++" if is_cxx else "omp-cc"

    def program(self) -> str:
        return toolchain.find_clang(is_cxx=self._is_cxx)

    def describe(self, job: Job) -> list[Job]:
        return [_to_bitcode(job, "-")]

    def front_end(self, job: Job, goal: Goal) -> Callable[[], tuple[bytes, Findings]]:
        bitcode = emit_bitcode(job)
        if job.host_output:
            return lambda: in_child(lambda: _device_side(job, bitcode, goal), job.input)
        if goal.is_for_virtual_gpu:
            refuse_interop(job, bitcode)
        if _is_host_side_finished(job, bitcode, goal):
            return lambda: (bitcode, Findings())
        return lambda: in_child(lambda: _host_side(job, bitcode, goal), job.input)


def emit_bitcode(job: Job) -> bytes:
    """The module that the front end makes. No pass has run on it, so OpenMPOpt has not."""
    with tempfile.TemporaryDirectory(prefix="omp-lowering-") as folder:
        output, source = os.path.join(folder, "output"), os.path.join(folder, "source")

        def result_of(step: Job) -> bytes:
            if toolchain.run(step.words):
                raise FrontEndError(f"{job.input} could not be compiled")
            return read_input(output)

        def errors_of(text: bytes) -> bytes:
            write_output(source, text)
            words = job.reading_preprocessed(source).checking_syntax().words
            with toolchain.start(words, stderr=subprocess.PIPE) as clang:
                return clang.communicate()[1]

        bitcode, version = result_of(_to_bitcode(job, output)), job.openmp_version
        implies_maps = KERNEL_PREFIX.encode() in bitcode and version >= _FIRST_WITH_IMPLIED_MAPS
        has_conditions = version >= _FIRST_WITH_CONDITIONAL_NOWAIT
        # A pipe cannot be read again, which also keeps Clang from compiling it for a device.
        if not os.path.isfile(job.input):
            return bitcode
        if not (implies_maps or has_conditions or (version and b"lastprivate" in read_input(job.input))):
            return bitcode
        mended = text = result_of(job.preprocessing(output))
        refuse_dependent_counters(text)
        if has_conditions:
            mended = with_conditional_nowait(mended)
        if implies_maps:
            mended = with_implied_maps(mended, errors_of if "++" in job.words[-2] else None)
        if mended == text:
            return bitcode
        write_output(source, mended)
        return result_of(_to_bitcode(job.reading_preprocessed(source), output))


def refuse_interop(job: Job, bitcode: bytes) -> None:
    """For host code that will run on our offloading layer."""
    if any(routine.name.encode() in bitcode for routine in INTEROP):
        located = emit_bitcode(Job((*job.words[:2], "-w", _KEEP_PLACES, *job.words[2:])))
        if problems := in_child(lambda: _interop_constructs(located), job.input):
            raise LoweringError(*problems)


def _interop_constructs(bitcode: bytes) -> list[Diagnostic]:
    from lowering.llvm.module import Module
    from lowering.llvm.values import Program

    with Module.parse(bitcode) as module:
        functions = filter(None, (Program(module).function(routine.name) for routine in INTEROP))
        places = {call.location for function in functions for call in function.calls}
    return [
        Diagnostic(NO_INTEROP, place)
        for place in sorted(places, key=lambda place: place.line if place else 0)
    ]


def _to_bitcode(job: Job, path: str) -> Job:
    more = ["-disable-llvm-passes"]
    if _is_for_gpu(job):
        job = job.without_words("-fno-threadsafe-statics")  # Our runtime has the guards of local statics.
        job = job.without_words("-discard-value-names")  # Findings name variables.
        job = Job(tuple(_PTX_VERSION if word.startswith("+ptx") else word for word in job.words))
        # At -O0 the front end forbids inlining and optimizing, which the link decides here.
        more += ["-disable-O0-optnone"] if job.is_for_debugger else ["-O2"]
        if not job.has_debug_info:
            more.append(f"{_DEBUG_INFO}line-tables-only")  # Remarks and findings name source lines.
    elif job.launches_kernels:
        more.append(_KEEP_PLACES)
    if asks_for_races(job.words) and not any(word.startswith(_DEBUG_INFO) for word in job.words):
        more.append(f"{_DEBUG_INFO}line-tables-only")
    return job.emitting_bitcode(path, *more)


def _is_for_gpu(job: Job) -> bool:
    return gpu_target(job.value("-triple") or "") is not None


def _is_host_side_finished(job: Job, bitcode: bytes, goal: Goal) -> bool:
    """Most files are, and then need not wait for LLVM to load."""
    edits_regions = not job.launches_kernels or _MUST_VECTORIZE.encode() in bitcode
    return not goal.finds_races and not (edits_regions and KERNEL_PREFIX.encode() in bitcode)


def _host_side(job: Job, bitcode: bytes, goal: Goal) -> tuple[bytes, Findings]:
    from lowering.llvm.loop_hints import withdraw_hint
    from lowering.llvm.module import Module
    from lowering.llvm.values import Program

    with Module.parse(bitcode, job.input) as module:
        regions = [each for each in Program(module).functions if each.name.startswith(KERNEL_PREFIX)]
        for function in regions:
            withdraw_hint(function, _MUST_VECTORIZE)
        if not job.launches_kernels:
            names = regions_in(function.name for function in regions)
            note_host_only(module, (f"{job.input}:{name.rpartition('_l')[2]}:1" for name in names))
        if goal.finds_races:
            from lowering.drivers.sanitizer.ordering import show_order

            show_order(module)
        with module.hidden_from_openmp_opt():
            return module.bitcode(), Findings()


def _device_side(job: Job, bitcode: bytes, goal: Goal) -> tuple[bytes, Findings]:
    from lowering.kernel_opt.passes import Pass
    from lowering.kernel_pipeline import optimize_source
    from lowering.llvm.loop_hints import withdraw_hint
    from lowering.llvm.module import Module
    from lowering.llvm.values import Program
    from lowering.report.reasons import note_reasons

    code, found, is_for_gpu = bitcode, Findings(), _is_for_gpu(job)
    if is_for_gpu:
        found = result = optimize_source(bitcode, job.input, tuple(Pass) if goal.kernel_opt else ())
        code = result.llvm_ir.encode(errors="surrogateescape")
    with Module.parse(code, job.input) as module:
        for function in Program(module).functions:
            if is_for_gpu or function.name.startswith(KERNEL_PREFIX):
                withdraw_hint(function, _MUST_VECTORIZE)
        if goal.is_for_virtual_gpu:
            note_reasons(module, found.kernels)
        if not goal.keeps_debug_info:
            module.strip_debug_info()
        with module.hidden_from_openmp_opt():
            return module.bitcode(), found if goal.keeps_analyzed_ir else replace(found, analyzed_ir="")
