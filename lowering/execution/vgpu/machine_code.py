"""Compiling the engine and the kernels for the host's processor."""

from collections.abc import Collection

from lowering.llvm import codegen, porting
from lowering.llvm.module import Module
from lowering.llvm.values import Program


def processor() -> codegen.Processor:
    # A kernel's variables lie in device memory, far from its code.
    return codegen.host_processor()._replace(has_absolute_addresses=True)


def compile_engine(code: str) -> bytes:
    with Module.parse(code) as module:
        codegen.run_passes(module, "default<O2>", 2, codegen.host_processor(), {"LoopUnrolling": False})
        return codegen.emit_object(module, 2, codegen.host_processor())


def compile_kernels(module: Module, launchers: str, looped: Collection[str], level: int) -> bytes:
    """Takes a ported module. It is not optimized, but that the `looped` kernels do less in each turn."""
    porting.set_target(module, codegen.host_triple(), "")
    codegen.complete_layout(module)
    for function in Program(module).functions:
        function.drop_attribute("alwaysinline")  # Only the hooks that come with the launchers are inlined.
    module.link_in(launchers, "the launchers")
    codegen.run_passes(module, "always-inline")
    codegen.run_passes(module, "lower-atomic")  # Fibers take turns, so plain instructions are atomic.
    for kernel in [function for function in Program(module).functions if function.name in looped]:
        codegen.run_passes(module, "mem2reg,early-cse,loop-mssa(licm)", 2, processor(), only=kernel)
    return codegen.emit_object(module, level, processor())
