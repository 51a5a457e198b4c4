"""Options for LLVM, where its own choices lose on Fortran. None changes a floating-point result."""

from lowering.drivers.jobs import Job

_LIMITS = (
    # A loop of a few hundred accesses is common. Past these counts LLVM reads its invariants in every trip.
    "-memssa-check-limit=500",
    "-licm-mssa-optimization-cap=2000",
    # A check for a whole nest fails wherever two columns of one array interleave.
    "-hoist-runtime-checks=false",
)
_SLOW_AT_GATHERS = (
    *("znver", "x86-64-v"),
    # Since their microcode was mended against Gather Data Sampling.
    *("skylake", "skx", "cascadelake", "cooperlake", "icelake", "tigerlake", "rocketlake"),
)
_WITH_HALF_WIDTH_UNITS = ("znver4",)
"""LLVM prices their 512-bit operations like 256-bit ones."""


def tuned(job: Job) -> Job:
    """Ours come first, so that the user's options override them."""
    if job.level < 2 or job.architecture != "x86_64":
        return job
    processor = job.value("-tune-cpu") or job.value("-target-cpu") or ""
    features = ["+prefer-no-gather", "+prefer-no-scatter"] * processor.startswith(_SLOW_AT_GATHERS)
    features += ["+prefer-256-bit"] * (processor in _WITH_HALF_WIDTH_UNITS)
    pairs = *(("-mllvm", limit) for limit in _LIMITS), *(("-target-feature", each) for each in features)
    return Job((*job.words[:2], *(word for pair in pairs for word in pair), *job.words[2:]))
