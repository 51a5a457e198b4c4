"""Handing a lowered module back to Flang, which optimizes it and makes code as it does for its own."""

from lowering.drivers.flang.jobs import Job
from lowering.llvm.module import Merge, Module

_CODE_MODELS = ("tiny", "small", "kernel", "medium", "large")


def bitcode_for(job: Job, module: Module) -> bytes:
    """`module` as the back end of `job` expects it. OpenMPOpt ignores it, also in a later LTO link."""
    _add_flags(job, module)
    with module.hidden_from_openmp_opt():
        return module.bitcode()


def _add_flags(job: Job, module: Module) -> None:
    """What Flang records about code generation after its translation, and not when it reads IR."""
    if level := int(job.value("-pic-level") or 0):
        module.add_flag("PIC Level", level, Merge.MIN)
        if "-pic-is-pie" in job.words:
            module.add_flag("PIE Level", level, Merge.MAX)
    settings = dict(word.split("=", 1) for word in job.words if word.startswith("-m") and "=" in word)
    if (model := settings.get("-mcmodel")) in _CODE_MODELS:
        module.add_flag("Code Model", _CODE_MODELS.index(model), Merge.MUST_AGREE)
        if (threshold := settings.get("-mlarge-data-threshold", "")).isdigit():
            module.add_flag("Large Data Threshold", int(threshold), Merge.MUST_AGREE, bits=64)
