"""PTX of a module, with the back end's faults worked around."""

from lowering.abi.targets import NVPTX
from lowering.llvm.capi import api
from lowering.llvm.codegen import Processor, emit_assembly, run_passes
from lowering.llvm.module import Module
from lowering.llvm.nvptx.atomics import mend_atomics
from lowering.llvm.nvptx.barriers import unalign_called_barriers
from lowering.llvm.nvptx.cycles import break_cycles, close_cycles
from lowering.llvm.values import Program
from lowering.support.diagnostics import LoweringError


def emit_ptx(module: Module, level: int, processor: Processor | None = None) -> str:
    """Changes the module. Without a `processor`, it is for the one that its functions name."""
    if not NVPTX.matches(module.triple):
        raise LoweringError(
            f"PTX needs an {NVPTX.architecture} module, and this is for {module.triple or 'the host'}"
        )
    prepare_for_ptx(module)
    return close_cycles(emit_assembly(module, level, processor))


def prepare_for_ptx(module: Module) -> None:
    unalign_called_barriers(Program(module))
    if helpers := mend_atomics(Program(module)):
        options = api.CreatePassBuilderOptions()
        for helper in helpers:
            api.RunPassesOnFunction(helper.handle, b"lower-atomic", None, options)
        api.DisposePassBuilderOptions(options)
        run_passes(module, "always-inline")
    break_cycles(Program(module))
