"""From a device module to machine code for the host."""

from functools import partial

from lowering.abi.signature import signature
from lowering.abi.targets import NVPTX
from lowering.execution.device import DeviceError
from lowering.execution.vgpu import instrument, machine_code, retarget
from lowering.execution.vgpu.compiled import CompiledImage, Kernel, Variable
from lowering.execution.vgpu.engine.build import entry_points
from lowering.execution.vgpu.sites import SiteNumbers
from lowering.llvm.module import Module
from lowering.llvm.reading import read_module
from lowering.llvm.values import Program
from lowering.runtime import code
from lowering.runtime.api import ONLY_DEVICE
from lowering.runtime.library.math import c_name


def compile_module(llvm_ir: str | bytes, checks: bool) -> CompiledImage:
    with read_module(llvm_ir, "the device code") as module:
        if not NVPTX.matches(module.triple):
            actual = module.triple or "the host"
            raise DeviceError(f"the virtual GPU runs {NVPTX.architecture} code, and this is for {actual}")
        sites = SiteNumbers()
        program, variables = _port_bodies(module, sites if checks else None)
        declared = [function.name for function in program.functions if function.is_declaration]
        math = {symbol: name for symbol in declared if (name := c_name(symbol))}
        ported = retarget.port_functions(program, {*entry_points(checks), *math})
        module.strip_debug_info()
        launchers = {name: _launcher_of(kernel) for name, kernel in ported.items()}
        compiled = machine_code.compile_kernels(module, str(code.Program().define(*launchers.values())))
    kernels = {
        name: Kernel(launchers[name].name, len(kernel.parameters), kernel.calls_runtime)
        for name, kernel in ported.items()
    }
    return CompiledImage(compiled, checks, variables, kernels, math, sites.table, ONLY_DEVICE)


def _port_bodies(module: Module, sites: SiteNumbers | None) -> tuple[Program, list[Variable]]:
    """With `sites`, the checker's hooks go in too."""
    if sites:
        instrument.simplify(module)
    program = Program(module)
    defined = [function for function in program.functions if not function.is_declaration]
    for function in defined:
        retarget.move_large_arrays(function)
    bodies = {function: function.instructions for function in defined}
    counts = list(retarget.count_instructions(defined))
    variables = retarget.move_variables(program)
    instructions = [instruction for body in bodies.values() for instruction in body]
    retarget.add_polls(instructions)
    if sites:
        instrument.instrument(bodies, sites)
    retarget.add_counters(counts)
    retarget.port_calls([instruction for instruction in instructions if not instruction.is_erased])
    return program, variables


def _launcher_of(kernel: retarget.PortedKernel) -> code.Routine:
    return code.Routine(
        signature(f"launch.{kernel.symbol}", "void", "ptr"), partial(_call_with_words, kernel)
    )


def _call_with_words(kernel: retarget.PortedKernel, f: code.Code, words: code.Value) -> None:
    f.call_named(
        kernel.symbol, "void", *((words + 8 * i).at(t).get() for i, t in enumerate(kernel.parameters))
    )
