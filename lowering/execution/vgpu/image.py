"""A compiled image, loaded."""

import ctypes
from collections.abc import Sequence
from typing import Any

from lowering.abi import device_runtime
from lowering.abi.device import CONFIGURATION_FIELDS, KERNEL_ENVIRONMENT_SUFFIX, Configuration, ExecutionMode
from lowering.execution.build.elf import Elf
from lowering.execution.build.loader import addresses_in
from lowering.execution.device import DeviceError, Global, Grid, Launch, mode_of
from lowering.execution.offload import records
from lowering.execution.vgpu import card_limits
from lowering.execution.vgpu.compiled import CompiledImage, Kernel, Variable
from lowering.execution.vgpu.core import Core
from lowering.execution.vgpu.engine.layout import Kind
from lowering.execution.vgpu.launching import Launcher, Start

_CONFIGURATION = records.layout(CONFIGURATION_FIELDS)
_TEAMS_FOR_LOOPS = 1001
"""More teams cost thread starts; with fewer, the long strides of each thread overflow the caches."""
_TEAMS_THAT_SHUFFLE = 101
"""Each shuffle switches between all the fibers of a warp, which outweighs the caches."""


class LoadedImage:
    def __init__(self, core: Core, launcher: Launcher, image: CompiledImage) -> None:
        if image.checks != core.checks:
            raise DeviceError(f"the device code was compiled {'with' if image.checks else 'without'} checks")
        self._core, self._launcher = core, launcher
        self._blocks: dict[str, Any] = {}
        self._shared_blocks = 0
        self._dynamic_shared: Any = None
        libm = addresses_in(ctypes.CDLL("libm.so.6"), image.math.values())
        imports = core.symbols | {symbol: libm[name] for symbol, name in image.math.items() if name in libm}
        places = {variable.symbol: self._place(variable) for variable in image.variables}
        if image.has_debug_info:  # A debugger looks for the variables in the object's own symbols.
            code = Elf(image.code).with_addresses(places)
        else:
            code, imports = image.code, imports | places
        initials = {v.initial_symbol: v for v in image.variables if v.initial_symbol}
        entries = [kernel.entry for kernel in image.kernels.values()]
        addresses = core.loader(image.has_debug_info).load(code, imports, [*initials, *entries])
        for symbol, variable in initials.items():
            ctypes.memmove(places[variable.symbol], addresses[symbol], variable.size or 0)
        environment = self.find_global(device_runtime.DEVICE_ENVIRONMENT)
        if environment and environment.size == len(image.device_environment):
            ctypes.memmove(environment.address, image.device_environment, environment.size)
        if limit := self.find_global(device_runtime.STACK_LIMIT):
            word = ctypes.c_int64.from_address(limit.address)
            word.value = card_limits.stack_bytes(word.value)
        tag = launcher.reporter.sites.add(image.sites)
        self._starts = {
            name: self._start(name, kernel, addresses[kernel.entry], tag)
            for name, kernel in image.kernels.items()
        }

    def _place(self, variable: Variable) -> int:
        if variable.size is None and self._dynamic_shared:  # All its names stand for one buffer.
            return int(self._dynamic_shared.start)
        size = card_limits.SHARED_BYTES if variable.size is None else variable.size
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
        return _TEAMS_THAT_SHUFFLE if self._starts[kernel].code.shuffles else _TEAMS_FOR_LOOPS

    def configuration(self, kernel: str) -> Configuration | None:
        return self._starts[kernel].configuration if kernel in self._starts else None

    def _start(self, name: str, kernel: Kernel, entry: int, tag: int) -> Start:
        configuration = Configuration(0, 0, ExecutionMode.BARE)
        found = self.find_global(name + KERNEL_ENVIRONMENT_SUFFIX)
        if found and found.size >= _CONFIGURATION.size:
            configuration = Configuration(*records.read(_CONFIGURATION, found.address))
        return Start(name, configuration, kernel, entry, self._shared_blocks, tag)

    def launch(self, kernel: str, grid: Grid, arguments: Sequence[int]) -> Launch:
        if not (start := self._starts.get(kernel)):
            raise DeviceError(f"the device code has no kernel {kernel}")
        if len(arguments) != start.code.parameter_count:
            raise DeviceError(f"{kernel} takes {start.code.parameter_count} arguments, not {len(arguments)}")
        fits = 0 < grid.threads <= device_runtime.MAX_BLOCK_THREADS and 0 < grid.teams < 2**31
        if (
            not fits
            or not 0 <= grid.dynamic_shared_bytes <= card_limits.SHARED_BYTES - start.code.shared_bytes
        ):
            raise DeviceError(f"the virtual GPU cannot launch {grid}")
        if self._dynamic_shared:
            self._dynamic_shared.usable = grid.dynamic_shared_bytes
        self._launcher.run(start, grid, arguments)
        s = self._core.state
        details = {"barrier_arrivals": s.arrivals}
        return Launch(
            kernel,
            mode_of(start.configuration),
            grid.teams,
            grid.threads,
            s.barriers,
            s.instructions,
            details,
        )
