"""Flang, with our lowering in place of its translation of OpenMP. It then makes code as for its own."""

import os
import sys
from collections.abc import Callable
from dataclasses import replace
from importlib import import_module
from typing import TYPE_CHECKING

from lowering.drivers import toolchain
from lowering.drivers.compiler import Compiler, Goal, note_host_only
from lowering.drivers.flang import front_end, tuning
from lowering.drivers.flang.held_run import stem
from lowering.drivers.jobs import Job
from lowering.support.files import write_output
from lowering.support.isolation.forking import in_child
from lowering.support.isolation.signals import uninterrupted
from lowering.support.isolation.startup import import_mlir_lightly
from lowering.support.results import Findings

if TYPE_CHECKING:
    from lowering.llvm.module import Module

_CODE_MODELS = ("tiny", "small", "kernel", "medium", "large")


class Flang(Compiler):
    command = "omp-fc"
    has_sanitizers = False

    def __init__(self) -> None:
        self._host_modules: dict[str, tuple[Job, bytes]] = {}

    def program(self) -> str:
        return toolchain.find_flang()

    def describe(self, job: Job) -> list[Job]:
        return [] if job.host_output else [Job((*job.words[:2], *job.front_end_arguments, job.input))]

    def tuned(self, job: Job) -> Job:
        return tuning.tuned(job)

    def run_without_openmp(self, words: tuple[str, ...], job: Job) -> int:
        return front_end.run_to_its_end(words, job.input, job.front_end_arguments)

    def front_end(self, job: Job, goal: Goal) -> Callable[[], tuple[bytes, Findings]]:
        """A job for a device has no front end of its own: it takes the module of the host's job."""
        host, mlir = self._host_modules.get(job.host_output or "") or (job, self._module_of(job))
        return lambda: in_child(lambda: _lower(job, host, mlir, goal), job.input)

    def _module_of(self, job: Job) -> bytes:
        mlir = front_end.emit_mlir(
            job.input,
            job.front_end_arguments,
            warn_of_version=True,
            is_only_for_host=not job.launches_kernels,
            meanwhile=_load_lowering,
        )
        for word in job.words:
            if word.startswith("-save-temps"):
                folder = os.path.dirname(job.output or "") if word.endswith("=obj") else ""
                write_output(os.path.join(folder, f"{stem(job.input)}-llvmir.mlir"), mlir)
        if job.launches_kernels and job.output:
            self._host_modules[job.output] = job, mlir
        return mlir


def _load_lowering() -> None:
    """That takes as long as Flang does for a few hundred lines."""
    import_mlir_lightly()
    with uninterrupted():
        import_module("lowering.pipeline")


def _lower(job: Job, host: Job, mlir: bytes, goal: Goal) -> tuple[bytes, Findings]:
    from lowering import pipeline
    from lowering.input.source import Source
    from lowering.rewrite.sides import TargetConstructs

    constructs = TargetConstructs()
    options = pipeline.Options(
        kernel_opt=goal.kernel_opt,
        line_tables=goal.is_for_virtual_gpu,
        offload=host.launches_kernels,
        adapter=constructs if not host.launches_kernels and b"omp.target" in mlir else None,
        names_accesses=goal.finds_races,
        tunes_fortran=job is host and job.level > 1 and not (goal.finds_races or goal.is_for_virtual_gpu),
    )
    if job is not host:
        cpu = None if job.architecture == host.architecture else job.value("-target-cpu")
        options = replace(
            options,
            device_triple=job.value("-triple"),
            device_cpu=cpu,
            keeps_analyzed_ir=goal.keeps_analyzed_ir,
        )
    with pipeline.compiled(Source(mlir, f"<MLIR of {host.input}>"), options) as (module, found):
        for warning in found.diagnostics:
            print(warning.render(), file=sys.stderr, flush=True)
        if goal.is_for_virtual_gpu:
            from lowering.report.reasons import note_reasons

            note_reasons(module, found.kernels)
        if not goal.keeps_debug_info:
            module.strip_debug_info()
        if goal.finds_races:
            from lowering.drivers.sanitizer.accesses import instrument

            instrument(module, job.level)
        note_host_only(module, map(str, constructs.places))
        _add_flags(job, module)
        with module.hidden_from_openmp_opt():  # Also in a later LTO link.
            return module.bitcode(), found


def _add_flags(job: Job, module: "Module") -> None:
    """What Flang records about code generation after its translation, and not when it reads IR."""
    from lowering.llvm.module import Merge

    if level := int(job.value("-pic-level") or 0):
        module.add_flag("PIC Level", level, Merge.MIN)
        if "-pic-is-pie" in job.words:
            module.add_flag("PIE Level", level, Merge.MAX)
    settings = dict(word.split("=", 1) for word in job.words if word.startswith("-m") and "=" in word)
    if (model := settings.get("-mcmodel")) in _CODE_MODELS:
        module.add_flag("Code Model", _CODE_MODELS.index(model), Merge.MUST_AGREE)
        if (threshold := settings.get("-mlarge-data-threshold", "")).isdigit():
            module.add_flag("Large Data Threshold", int(threshold), Merge.MUST_AGREE, bits=64)
