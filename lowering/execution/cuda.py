"""An NVIDIA GPU, through the CUDA driver.

Copies use the default stream. A running kernel has a stream of its own, which does not hold them up.
"""

import ctypes
import os
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from lowering.abi.device import CONFIGURATION_FIELDS, KERNEL_ENVIRONMENT_SUFFIX, Configuration, ExecutionMode
from lowering.abi.device_runtime import HEAP_BYTES, HEAP_VARIABLE, STACK_BYTES, STACK_LIMIT, STACK_VARIABLE
from lowering.execution.device import DeviceError, Global, Grid, Launch, Limits, Origin, mode_of
from lowering.execution.offload.records import layout
from lowering.support.diagnostics import Diagnostic

_USE_VGPU = "--device=vgpu runs kernels without a GPU"
_CONFIGURATION = layout(CONFIGURATION_FIELDS)
_LOG_SIZE = 1 << 14
_LONGEST_NAME = 256
_DEFAULT_STREAM = 0


def _size(variable: str, default: int) -> int:
    given = os.environ.get(variable, "")
    return int(given) if given.isdecimal() else default


class _DriverError(DeviceError):
    status = ""


class _Driver:
    """cuda-bindings, with every status checked."""

    def __init__(self) -> None:
        try:
            from cuda.bindings import driver
        except ImportError:
            raise DeviceError(
                f"--device=cuda needs cuda-bindings: pip install 'omp-lowering[cuda]'; {_USE_VGPU}"
            ) from None
        self.api: Any = driver
        try:
            self.call("cuInit", 0)
            count = self.call("cuDeviceGetCount")
        except DeviceError as error:
            raise DeviceError(f"no NVIDIA GPU can be used ({error.args[0]}); {_USE_VGPU}") from None
        except (RuntimeError, OSError):
            raise DeviceError(f"no NVIDIA GPU was found: there is no CUDA driver; {_USE_VGPU}") from None
        if not count:
            raise DeviceError(f"no NVIDIA GPU was found; {_USE_VGPU}")

    def call(self, name: str, *arguments: object) -> Any:
        """Gives the function's one result, or a list of several."""
        status, *results = getattr(self.api, name)(*arguments)
        if status != self.api.CUresult.CUDA_SUCCESS:
            _, meaning = self.api.cuGetErrorString(status)
            error = _DriverError(f"{name} gave {status.name}" + (f": {meaning.decode()}" if meaning else ""))
            error.status = status.name
            raise error
        return results[0] if len(results) == 1 else results


def require_gpu() -> None:
    """Raises what `CudaDevice` would on a machine without a GPU."""
    _Driver()


class CudaDevice:
    """The first GPU that the driver shows; `CUDA_VISIBLE_DEVICES` chooses it."""

    findings: Sequence[Diagnostic] = ()

    def __init__(self) -> None:
        self._driver = _Driver()
        self.api = self._driver.api
        self._handle = self._driver.call("cuDeviceGet", 0)
        self._context = self._driver.call("cuDevicePrimaryCtxRetain", self._handle)
        self._modules: list[object] = []
        self._allocations: set[int] = set()
        self.idle_streams: list[object] = []
        heap = self.api.CUlimit.CU_LIMIT_MALLOC_HEAP_SIZE
        self.call("cuCtxSetLimit", heap, _size(HEAP_VARIABLE, HEAP_BYTES))
        name = self.call("cuDeviceGetName", _LONGEST_NAME, self._handle)
        self.name: str = name.partition(b"\0")[0].decode(errors="replace")
        self.multiprocessors = self._attribute("MULTIPROCESSOR_COUNT")
        self.limits = Limits(
            warp_size=self._attribute("WARP_SIZE"),
            max_threads=self._attribute("MAX_THREADS_PER_BLOCK"),
            max_teams=self._attribute("MAX_GRID_DIM_X"),
            default_teams=self.multiprocessors,
            multiprocessors=self.multiprocessors,
        )

    def call(self, name: str, *arguments: object) -> Any:
        self._driver.call("cuCtxSetCurrent", self._context)  # Each host thread has a current context.
        return self._driver.call(name, *arguments)

    def load(self, code: bytes) -> "CudaImage":
        log = bytearray(_LOG_SIZE)
        option = self.api.CUjit_option
        options = [option.CU_JIT_ERROR_LOG_BUFFER, option.CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES]
        try:
            module = self.call("cuModuleLoadDataEx", code + b"\0", len(options), options, [log, _LOG_SIZE])
        except DeviceError as error:
            lines = log.partition(b"\0")[0].decode(errors="replace").splitlines()
            notes = tuple(Diagnostic(line, severity="note") for line in lines)
            message = f"the driver cannot load the kernels: {error.args[0]}"
            raise DeviceError(Diagnostic(message, notes=notes)) from None
        self._modules.append(module)
        image = CudaImage(self, module)
        self._provide_stack(image.find_global(STACK_LIMIT))
        return image

    def _provide_stack(self, limit: Global | None) -> None:
        """The driver reserves it for every thread that the card can hold, so only what is wanted is set."""
        size, kind = ctypes.c_int64(STACK_BYTES), self.api.CUlimit.CU_LIMIT_STACK_SIZE
        if limit:
            self.read(ctypes.addressof(size), limit.address, ctypes.sizeof(size))
        size.value = max(size.value, _size(STACK_VARIABLE, 0))
        if size.value > self.call("cuCtxGetLimit", kind):
            self.call("cuCtxSetLimit", kind, size.value)
        if limit:
            self.write(limit.address, ctypes.addressof(size), ctypes.sizeof(size))

    def take_stream(self) -> object:
        """One whose work follows all copies so far. A copy to the device may return before it has arrived."""
        self.call("cuStreamSynchronize", _DEFAULT_STREAM)
        if self.idle_streams:
            return self.idle_streams.pop()
        return self.call("cuStreamCreate", self.api.CUstream_flags.CU_STREAM_NON_BLOCKING.value)

    def allocate(self, size: int, origin: Origin) -> int:
        address = int(self.call("cuMemAlloc", size))
        self._allocations.add(address)
        return address

    def free(self, address: int) -> None:
        self._allocations.discard(address)
        self.call("cuMemFree", address)

    def write(self, address: int, host: int, size: int) -> None:
        self.call("cuMemcpyHtoD", address, host, size)

    def read(self, host: int, address: int, size: int) -> None:
        self.call("cuMemcpyDtoH", host, address, size)

    def copy(self, address: int, source: int, size: int) -> None:
        self.call("cuMemcpyDtoD", address, source, size)

    def lend(self, address: int) -> None:
        """A library that is aware of CUDA goes through the driver."""

    def share_host_memory(self) -> bool:
        return bool(self._attribute("PAGEABLE_MEMORY_ACCESS"))

    def close(self) -> None:
        try:
            while self._allocations:
                self.call("cuMemFree", self._allocations.pop())
            while self.idle_streams:
                self.call("cuStreamDestroy", self.idle_streams.pop())
            while self._modules:
                self.call("cuModuleUnload", self._modules.pop())
        finally:
            self._driver.call("cuDevicePrimaryCtxRelease", self._handle)

    def _attribute(self, name: str) -> int:
        attribute = getattr(self.api.CUdevice_attribute, f"CU_DEVICE_ATTRIBUTE_{name}")
        return int(self.call("cuDeviceGetAttribute", attribute, self._handle))


class CudaImage:
    def __init__(self, device: CudaDevice, module: object) -> None:
        self._device = device
        self._module = module
        self._kernels: dict[str, tuple[object, Configuration]] = {}

    def find_global(self, name: str) -> Global | None:
        found = self._find("cuModuleGetGlobal", name)
        return None if found is None else Global(int(found[0]), found[1])

    def configuration(self, kernel: str) -> Configuration | None:
        if (function := self._find("cuModuleGetFunction", kernel)) is None:
            return None
        configuration = Configuration(0, 0, ExecutionMode.BARE)
        if environment := self.find_global(kernel + KERNEL_ENVIRONMENT_SUFFIX):
            data = ctypes.create_string_buffer(_CONFIGURATION.size)
            self._device.read(ctypes.addressof(data), environment.address, _CONFIGURATION.size)
            configuration = Configuration(*_CONFIGURATION.unpack(data))
        self._kernels[kernel] = function, configuration
        # A kernel that needs many registers fits fewer threads into a block than the device's limit.
        attribute = self._device.api.CUfunction_attribute.CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK
        fitting = self._device.call("cuFuncGetAttribute", attribute, function)
        if 0 < configuration.max_threads <= fitting:
            return configuration
        return configuration._replace(max_threads=fitting)

    def teams_for_loops(self, kernel: str, threads: int, dynamic_shared_bytes: int) -> int:
        """As many as run at once. Teams have equal shares, so a few more would run later on an idle GPU."""
        shape = self._kernels[kernel][0], threads, dynamic_shared_bytes
        at_once: int = self._device.call("cuOccupancyMaxActiveBlocksPerMultiprocessor", *shape)
        return max(at_once, 1) * self._device.multiprocessors

    def launch(self, kernel: str, grid: Grid, arguments: Sequence[int]) -> Launch:
        return self.start(kernel, grid, arguments)()

    def start(self, kernel: str, grid: Grid, arguments: Sequence[int]) -> Callable[[], Launch]:
        if kernel not in self._kernels and not self.configuration(kernel):
            raise DeviceError(f"the device code has no kernel {kernel}")
        function, configuration = self._kernels[kernel]
        values = (ctypes.c_uint64 * len(arguments))(*arguments)
        first, step = ctypes.addressof(values), ctypes.sizeof(ctypes.c_uint64)
        pointers = (ctypes.c_void_p * len(arguments))(*range(first, first + ctypes.sizeof(values), step))
        shape = (grid.teams, 1, 1, grid.threads, 1, 1, grid.dynamic_shared_bytes)
        stream, start = self._device.take_stream(), time.perf_counter()
        with _failure_of(kernel):
            self._device.call("cuLaunchKernel", function, *shape, stream, ctypes.addressof(pointers), 0)

        def wait() -> Launch:
            with _failure_of(kernel):
                self._device.call("cuStreamSynchronize", stream)
            details = {"seconds": time.perf_counter() - start}
            self._device.idle_streams.append(stream)
            return Launch(kernel, mode_of(configuration), grid.teams, grid.threads, details=details)

        return wait

    def _find(self, function: str, name: str) -> Any:
        try:
            return self._device.call(function, self._module, name.encode())
        except _DriverError as error:
            if error.status != "CUDA_ERROR_NOT_FOUND":
                raise
            return None


@contextmanager
def _failure_of(kernel: str) -> Iterator[None]:
    try:
        yield
    except DeviceError as error:
        hint = Diagnostic("--device=vgpu --check looks for the cause", severity="note")
        raise DeviceError(Diagnostic(f"{kernel} failed: {error.args[0]}", notes=(hint,))) from None
