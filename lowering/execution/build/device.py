"""The device sides of a program's inputs, as the code that one kind of device loads."""

from collections.abc import Sequence

from lowering.execution.bundle import Code
from lowering.llvm.capi import encode
from lowering.runtime import link


def compile_device(
    sides: Sequence[str | bytes], form: Code, level: int, gpu: str, device_runtime: str | None = None
) -> bytes:
    """Joins LLVM modules, as text or bitcode, with each other and with one copy of the runtime."""
    with link.joined(sides) as module:
        if form is Code.PTX:
            module.strip_debug_info()  # Even line tables make the driver compile for a debugger.
        link.add_runtime(module, 0 if form is Code.CHECKABLE else level, gpu, device_runtime)
        return encode(link.emit_ptx(module, level, gpu) if form is Code.PTX else str(module))
