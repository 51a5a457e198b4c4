"""Handing a lowered module back to Flang, which optimizes it and makes code as it does for its own."""

from lowering.drivers.flang.jobs import Job
from lowering.llvm.merged_flags import Merge, add_merged_flag
from lowering.llvm.module import Module

_CODE_MODELS = ("tiny", "small", "kernel", "medium", "large")


def bitcode_for(job: Job, module: Module) -> bytes:
    """`module` as the back end of `job` expects it. OpenMPOpt ignores it, also in a later LTO link."""
    _add_flags(job, module)
    with module.hidden_from_openmp_opt():
        return module.bitcode()


def _add_flags(job: Job, module: Module) -> None:
    """What Flang records about code generation after its translation, and not when it reads IR."""
    if level := int(job.value("-pic-level") or 0):
        add_merged_flag(module, Merge.MIN, "PIC Level", level)
        if "-pic-is-pie" in job.words:
            add_merged_flag(module, Merge.MAX, "PIE Level", level)
    settings = dict(word.split("=", 1) for word in job.words if word.startswith("-m") and "=" in word)
    if (model := settings.get("-mcmodel")) in _CODE_MODELS:
        add_merged_flag(module, Merge.MUST_AGREE, "Code Model", _CODE_MODELS.index(model))
        if (threshold := settings.get("-mlarge-data-threshold", "")).isdigit():
            add_merged_flag(module, Merge.MUST_AGREE, "Large Data Threshold", int(threshold), bits=64)
