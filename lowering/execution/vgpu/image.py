"""A device module, compiled for the host and loaded."""

import ctypes
from collections.abc import Sequence
from functools import partial
from typing import Any

from lowering.abi import device_runtime
from lowering.abi.device import KERNEL_ENVIRONMENT_SUFFIX, Configuration, ExecutionMode
from lowering.abi.signature import signature
from lowering.abi.targets import NVPTX
from lowering.execution.device import DeviceError, Global, Grid, Launch, mode_of
from lowering.execution.vgpu import instrument, machine_code, retarget
from lowering.execution.vgpu.core import Core
from lowering.execution.vgpu.engine.layout import Kind
from lowering.execution.vgpu.launching import Launcher, Start
from lowering.execution.vgpu.retarget import Kernel, Variable
from lowering.llvm.module import Module
from lowering.llvm.reading import read_module
from lowering.llvm.values import Program
from lowering.runtime import code
from lowering.runtime.api import ONLY_DEVICE
from lowering.runtime.kernel import CONFIGURATION
from lowering.runtime.library.libdevice import host_address

MAX_DYNAMIC_SHARED_BYTES = 227 << 10
_TEAMS_FOR_LOOPS = 1001
"""More teams cost thread starts; with fewer, the long strides of each thread overflow the caches."""


class LoadedImage:
    def __init__(self, core: Core, launcher: Launcher, llvm_ir: str | bytes) -> None:
        self._core, self._launcher = core, launcher
        self._blocks: dict[str, Any] = {}
        self._shared_blocks = 0
        self._dynamic_shared: Any = None
        self._imports = dict(core.symbols)
        with read_module(llvm_ir, "the device code") as module:
            variables, self._kernels = self._port(module)
            launchers = {kernel.symbol: _launcher_of(kernel) for kernel in self._kernels.values()}
            compiled = machine_code.compile_kernels(module, str(code.Program().define(*launchers.values())))
        imports = self._imports | {variable.symbol: self._place(variable) for variable in variables}
        initials = {v.initial_symbol: self._blocks[v.name] for v in variables if v.initial_symbol}
        addresses = core.loader.load(compiled, imports, [*initials, *(r.name for r in launchers.values())])
        self._entries = {symbol: addresses[routine.name] for symbol, routine in launchers.items()}
        for symbol, block in initials.items():
            ctypes.memmove(block.start, addresses[symbol], block.size)
        environment = self.find_global(device_runtime.DEVICE_ENVIRONMENT)
        if environment and environment.size == len(ONLY_DEVICE):
            ctypes.memmove(environment.address, ONLY_DEVICE, environment.size)

    def _port(self, module: Module) -> tuple[list[Variable], dict[str, Kernel]]:
        if not NVPTX.matches(module.triple):
            actual = module.triple or "the host"
            raise DeviceError(f"the virtual GPU runs {NVPTX.architecture} code, and this is for {actual}")
        if self._core.checks:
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
        if self._core.checks:
            instrument.instrument(bodies, self._launcher.reporter.sites)
        retarget.add_counters(counts)
        retarget.port_calls([instruction for instruction in instructions if not instruction.is_erased])
        declared = [function.name for function in program.functions if function.is_declaration]
        self._imports |= {name: address for name in declared if (address := host_address(name))}
        kernels = retarget.port_functions(program, self._imports)
        module.strip_debug_info()
        return variables, kernels

    def _place(self, variable: Variable) -> int:
        if variable.size is None and self._dynamic_shared:  # All its names stand for one buffer.
            return int(self._dynamic_shared.start)
        size = MAX_DYNAMIC_SHARED_BYTES if variable.size is None else variable.size
        block = self._blocks[variable.name] = self._core.allocate(size, variable.kind)
        self._launcher.reporter.names.add_variable(block.start, variable.name)
        if variable.kind is Kind.SHARED:
            block.next, self._shared_blocks = self._shared_blocks, ctypes.addressof(block)
            self._dynamic_shared = block if variable.size is None else self._dynamic_shared
        else:
            self._core.clear(block)
        return int(block.start)

    def find_global(self, name: str) -> Global | None:
        block = self._blocks.get(name)
        return Global(block.start, block.size) if block and block.kind != Kind.SHARED else None

    def teams_for_loops(self, kernel: str, threads: int, dynamic_shared_bytes: int) -> int:
        return _TEAMS_FOR_LOOPS

    def configuration(self, kernel: str) -> Configuration | None:
        if kernel not in self._kernels:
            return None
        found = self.find_global(kernel + KERNEL_ENVIRONMENT_SUFFIX)
        if not found or found.size < CONFIGURATION.size:
            return Configuration(0, 0, ExecutionMode.BARE)
        stored = CONFIGURATION.ctype.from_address(found.address)
        return Configuration(*(getattr(stored, field) for field in Configuration._fields))

    def launch(self, kernel: str, grid: Grid, arguments: Sequence[int]) -> Launch:
        configuration = self.configuration(kernel)
        if configuration is None:
            raise DeviceError(f"the device code has no kernel {kernel}")
        described = self._kernels[kernel]
        if len(arguments) != len(described.parameters):
            raise DeviceError(f"{kernel} takes {len(described.parameters)} arguments, not {len(arguments)}")
        fits = 0 < grid.threads <= device_runtime.MAX_BLOCK_THREADS and 0 < grid.teams < 2**31
        if not fits or not 0 <= grid.dynamic_shared_bytes <= MAX_DYNAMIC_SHARED_BYTES:
            raise DeviceError(f"the virtual GPU cannot launch {grid}")
        if self._dynamic_shared:
            self._dynamic_shared.usable = grid.dynamic_shared_bytes
        entry = self._entries[described.symbol]
        self._launcher.run(
            Start(kernel, configuration, described.calls_runtime, entry, self._shared_blocks), grid, arguments
        )
        s = self._core.state
        details = {"barrier_arrivals": s.arrivals}
        return Launch(
            kernel, mode_of(configuration), grid.teams, grid.threads, s.barriers, s.instructions, details
        )


def _launcher_of(kernel: Kernel) -> code.Routine:
    return code.Routine(
        signature(f"launch.{kernel.symbol}", "void", "ptr"), partial(_call_with_words, kernel)
    )


def _call_with_words(kernel: Kernel, f: code.Code, words: code.Value) -> None:
    f.call_named(
        kernel.symbol, "void", *((words + 8 * i).at(t).get() for i, t in enumerate(kernel.parameters))
    )
