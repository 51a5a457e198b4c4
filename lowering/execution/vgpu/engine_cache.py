"""The engine's machine code, kept on disk: compiling it takes longer than most programs run."""

from functools import cache

from lowering.execution.vgpu.compatibility import image_key
from lowering.support.cache import cached


def _build(checks: bool) -> bytes:
    from lowering.execution.vgpu.engine.build import machine_code  # It loads LLVM.

    return machine_code(checks)


@cache
def engine_code(checks: bool) -> bytes:
    return cached("engine", f"{'checked' if checks else 'plain'}-{image_key()}", lambda: _build(checks))
