"""From a device module to machine code for the host."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from lowering.abi.signature import signature
from lowering.abi.targets import NVPTX
from lowering.execution.device import DeviceError
from lowering.execution.vgpu import instrument, machine_code, refusals, retarget
from lowering.execution.vgpu.compiled import CompiledImage, Kernel, Variable
from lowering.execution.vgpu.engine import inline_hooks, machine
from lowering.execution.vgpu.engine.build import entry_points
from lowering.execution.vgpu.shuffles import shuffling_kernels
from lowering.execution.vgpu.sites import SiteNumbers
from lowering.execution.vgpu.source.reading import Source
from lowering.execution.vgpu.thread_loops import loop_over_threads
from lowering.llvm import porting
from lowering.llvm.module import Module
from lowering.llvm.reading import read_module
from lowering.llvm.values import Program
from lowering.runtime import code
from lowering.runtime.api import ONLY_DEVICE
from lowering.runtime.library.math import c_name
from lowering.runtime.link import limit_stacks

Prober = Callable[[Program], None]
"""Adds the profile's calls, which are neither checked nor counted."""


def compile_module(llvm_ir: str | bytes, checks: bool, probe: Prober | None = None) -> CompiledImage:
    with read_module(llvm_ir, "the device code") as module:
        if not NVPTX.matches(module.triple):
            actual = module.triple or "the host"
            raise DeviceError(f"the virtual GPU runs {NVPTX.architecture} code, and this is for {actual}")
        shuffling = shuffling_kernels(Program(module))
        has_debug_info = _has_full_debug_info(module)
        entries = (function for function in Program(module).functions if function.has_kernel_convention)
        is_unoptimized = any(map(retarget.calls_runtime, entries))
        has_cards_stack = not checks and not is_unoptimized  # Other frames say little about a card's.
        if has_cards_stack:
            limit_stacks(module, NVPTX.default_cpu)
        sites = SiteNumbers()
        source = Source(module, sites) if checks else None
        program = source.program if source else Program(module)
        shared = Counter[str]() if checks else refusals.static_shared_bytes(program)
        refusals.refuse_oversized_kernels(program, shared)
        if source:
            source.add_hooks()
        for function in () if has_cards_stack else program.functions:
            retarget.move_large_arrays(function)
        variables, looped = _port_bodies(program, sites, source, probe)
        declared = [function.name for function in program.functions if function.is_declaration]
        math = {symbol: name for symbol in declared if (name := c_name(symbol))}
        ported = retarget.port_functions(program, {*entry_points(checks), *math})
        if not has_debug_info:
            module.strip_debug_info()
        launchers = {name: _launcher_of(kernel) for name, kernel in ported.items()}
        compiled = machine_code.compile_kernels(
            module,
            str(code.Program().define(*launchers.values(), *inline_hooks.used_among(set(declared)))),
            [ported[name].symbol for name in looped],
            level=0 if has_debug_info and is_unoptimized and not checks else 1,
        )
    kernels = {
        name: Kernel(
            launchers[name].name,
            len(kernel.parameters),
            shared[name],
            kernel.calls_runtime,
            name in looped,
            name in shuffling,
        )
        for name, kernel in ported.items()
    }
    return CompiledImage(compiled, checks, has_debug_info, variables, kernels, math, sites.table, ONLY_DEVICE)


def _has_full_debug_info(module: Module) -> bool:
    located = (function for function in Program(module).functions if function.location)
    return any(
        porting.describes_variables(i) for function in located for block in function.blocks for i in block
    )


def _port_bodies(
    program: Program, sites: SiteNumbers, source: Source | None, probe: Prober | None
) -> tuple[list[Variable], list[str]]:
    """Also names the kernels that now loop over their threads. With a `source`, the checker's hooks go in."""
    defined = [function for function in program.functions if not function.is_declaration]
    bodies = {function: function.instructions for function in defined}
    counts = {function: retarget.count_instructions(function) for function in defined}
    faultless = instrument.faultless_accesses(program)
    variables = retarget.move_variables(program)
    instructions = [instruction for body in bodies.values() for instruction in body]
    if probe:
        probe(program)
    retarget.add_polls(instructions)
    if source:
        instrument.instrument(bodies, faultless, source)
    else:
        refusals.add_guards(program, bodies, sites)
    looped = []
    for function in defined:
        if not source and function.has_kernel_convention and loop_over_threads(function, counts[function]):
            looped.append(function.name)
        else:
            retarget.add_counters(counts[function])
    retarget.port_calls([instruction for instruction in instructions if not instruction.is_erased])
    return variables, looped


def _launcher_of(kernel: retarget.PortedKernel) -> code.Routine:
    return code.Routine(
        signature(f"launch.{kernel.symbol}", "void", "ptr"), partial(_call_with_words, kernel)
    )


def _call_with_words(kernel: retarget.PortedKernel, f: code.Code, words: code.Value) -> None:
    machine.end_backtrace(f)
    f.call_named(
        kernel.symbol, "void", *((words + 8 * i).at(t).get() for i, t in enumerate(kernel.parameters))
    )
