"""A compiled image, loaded."""

import ctypes
from collections.abc import Sequence
from typing import Any

from lowering.abi import device_runtime
from lowering.abi.device import CONFIGURATION_FIELDS, KERNEL_ENVIRONMENT_SUFFIX, Configuration, ExecutionMode
from lowering.execution.build.loader import addresses_in
from lowering.execution.device import DeviceError, Global, Grid, Launch, mode_of
from lowering.execution.offload import records
from lowering.execution.vgpu.compiled import CompiledImage, Variable
from lowering.execution.vgpu.core import Core
from lowering.execution.vgpu.engine.layout import Kind
from lowering.execution.vgpu.launching import Launcher, Start

_CONFIGURATION = records.layout(CONFIGURATION_FIELDS)
MAX_DYNAMIC_SHARED_BYTES = 227 << 10
_TEAMS_FOR_LOOPS = 1001
"""More teams cost thread starts; with fewer, the long strides of each thread overflow the caches."""


class LoadedImage:
    def __init__(self, core: Core, launcher: Launcher, image: CompiledImage) -> None:
        if image.checks != core.checks:
            raise DeviceError(f"the device code was compiled {'with' if image.checks else 'without'} checks")
        self._core, self._launcher, self._kernels = core, launcher, image.kernels
        self._blocks: dict[str, Any] = {}
        self._shared_blocks = 0
        self._dynamic_shared: Any = None
        self._tag = launcher.reporter.sites.add(image.sites)
        libm = addresses_in(ctypes.CDLL("libm.so.6"), image.math.values())
        imports = core.symbols | {symbol: libm[name] for symbol, name in image.math.items() if name in libm}
        imports |= {variable.symbol: self._place(variable) for variable in image.variables}
        initials = {v.initial_symbol: self._blocks[v.name] for v in image.variables if v.initial_symbol}
        entries = [kernel.entry for kernel in image.kernels.values()]
        self._addresses = core.loader.load(image.code, imports, [*initials, *entries])
        for symbol, block in initials.items():
            ctypes.memmove(block.start, self._addresses[symbol], block.size)
        environment = self.find_global(device_runtime.DEVICE_ENVIRONMENT)
        if environment and environment.size == len(image.device_environment):
            ctypes.memmove(environment.address, image.device_environment, environment.size)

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
        if not found or found.size < _CONFIGURATION.size:
            return Configuration(0, 0, ExecutionMode.BARE)
        return Configuration(*records.read(_CONFIGURATION, found.address))

    def launch(self, kernel: str, grid: Grid, arguments: Sequence[int]) -> Launch:
        configuration = self.configuration(kernel)
        if configuration is None:
            raise DeviceError(f"the device code has no kernel {kernel}")
        described = self._kernels[kernel]
        if len(arguments) != described.parameter_count:
            raise DeviceError(f"{kernel} takes {described.parameter_count} arguments, not {len(arguments)}")
        fits = 0 < grid.threads <= device_runtime.MAX_BLOCK_THREADS and 0 < grid.teams < 2**31
        if not fits or not 0 <= grid.dynamic_shared_bytes <= MAX_DYNAMIC_SHARED_BYTES:
            raise DeviceError(f"the virtual GPU cannot launch {grid}")
        if self._dynamic_shared:
            self._dynamic_shared.usable = grid.dynamic_shared_bytes
        entry = self._addresses[described.entry]
        self._launcher.run(
            Start(
                kernel,
                configuration,
                described.calls_runtime,
                described.loops_over_threads,
                entry,
                self._shared_blocks,
                self._tag,
            ),
            grid,
            arguments,
        )
        s = self._core.state
        details = {"barrier_arrivals": s.arrivals}
        return Launch(
            kernel, mode_of(configuration), grid.teams, grid.threads, s.barriers, s.instructions, details
        )
