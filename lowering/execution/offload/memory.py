"""The specification's device memory routines. As it asks, they report misuse by their result."""

import ctypes
from collections.abc import Callable
from contextlib import nullcontext
from itertools import product
from math import prod

from lowering.abi.offload_library import DEPENDENCE_FIELDS, INITIAL_DEVICE
from lowering.execution.device import DeviceError, Origin
from lowering.execution.offload import records
from lowering.execution.offload.accelerator import Accelerator
from lowering.execution.offload.items import OffloadError
from lowering.execution.offload.runtime import Runtime
from lowering.execution.offload.table import Lifetime, Mapping

_SUCCESS, _FAILURE = 0, -1
_MAX_DIMENSIONS = 2**31 - 1
_DEPENDENCE = records.layout(DEPENDENCE_FIELDS)


class DeviceMemory:
    """Each method is the routine `omp_target_<name>`, with its arguments as integers."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._libc = ctypes.CDLL(None)
        self._libc.malloc.restype = ctypes.c_uint64

    def alloc(self, size: int, number: int) -> int:
        if size <= 0 or not self._exists(number):
            return 0
        if not (accelerator := self._accelerator(number)):
            return int(self._libc.malloc(ctypes.c_size_t(size)))
        with accelerator.lock:
            try:
                address = accelerator.device.allocate(size, Origin())
            except DeviceError:
                return 0
            accelerator.allocations.add(address)
            accelerator.device.lend(address)
            return address

    def free(self, address: int, number: int) -> None:
        if not address or not self._exists(number):
            return
        if not (accelerator := self._accelerator(number)):
            self._libc.free(ctypes.c_void_p(address))
            return
        with accelerator.lock:
            if address not in accelerator.allocations:
                raise OffloadError(
                    f"omp_target_free: {address:#x} is freed already, or did not come from omp_target_alloc"
                )
            accelerator.allocations.remove(address)
            accelerator.device.free(address)

    def is_present(self, host: int, number: int) -> int:
        return self.mapped_pointer(host, number) != 0

    def is_accessible(self, _host: int, _size: int, number: int) -> int:
        accelerator = self._accelerator(number)
        return accelerator.data.shares_host_memory if accelerator else self._exists(number)

    def mapped_pointer(self, host: int, number: int) -> int:
        """`omp_get_mapped_ptr`."""
        if not (accelerator := self._accelerator(number)):
            return host if self._exists(number) else 0
        with accelerator.lock:
            if mapping := accelerator.data.table.find(host):
                accelerator.lend(host)
                return mapping.translate(host)
            return host if accelerator.data.shares_host_memory else 0

    def associate(self, host: int, address: int, size: int, offset: int, number: int) -> int:
        if not (accelerator := self._accelerator(number)) or not host or not address or size <= 0:
            return _FAILURE
        wanted = Mapping(host, host + size, address + offset, Origin(host=host), Lifetime.ASSOCIATED)
        with accelerator.lock:
            if old := accelerator.data.table.find(host, size):
                is_same = (old.begin, old.end, old.address) == (wanted.begin, wanted.end, wanted.address)
                return _SUCCESS if is_same else _FAILURE
            accelerator.data.table.add(wanted)
            return _SUCCESS

    def disassociate(self, host: int, number: int) -> int:
        if not (accelerator := self._accelerator(number)):
            return _FAILURE
        with accelerator.lock:
            mapping = accelerator.data.table.find(host)
            if not mapping or mapping.begin != host or mapping.lifetime is not Lifetime.ASSOCIATED:
                return _FAILURE
            if mapping.holds:
                return _FAILURE
            accelerator.data.table.remove(mapping)
            return _SUCCESS

    def memcpy(
        self, to: int, source: int, size: int, to_offset: int, offset: int, to_number: int, number: int
    ) -> int:
        if size < 0 or not (self._exists(to_number) and self._exists(number)):
            return _FAILURE
        if not size:
            return _SUCCESS
        if not to or not source:
            return _FAILURE
        _copy(self._accelerator(to_number), to + to_offset, self._accelerator(number), source + offset, size)
        return _SUCCESS

    def memcpy_rect(self, to: int, source: int, element: int, rank: int, *rest: int) -> int:
        *arrays, to_number, number = rest
        if not to and not source:
            return _MAX_DIMENSIONS
        if not (to and source and element > 0 and rank > 0 and all(arrays)):
            return _FAILURE
        volume, to_offsets, offsets, to_shape, shape = (records.read_words(a, rank) for a in arrays)
        for row in product(*map(range, volume[:-1])):
            to_offset = _flat_index((*row, 0), to_offsets, to_shape) * element
            offset = _flat_index((*row, 0), offsets, shape) * element
            if self.memcpy(to, source, volume[-1] * element, to_offset, offset, to_number, number):
                return _FAILURE
        return _SUCCESS

    def memset(self, address: int, value: int, size: int, number: int) -> int:
        if address and size > 0 and self._exists(number):
            pattern = ctypes.create_string_buffer(bytes([value % 256]) * size, size)
            _copy(self._accelerator(number), address, None, ctypes.addressof(pattern), size)
        return address

    def asynchronous(self, routine: Callable[..., int]) -> Callable[..., int]:
        """The `_async` form of a routine. Its task is undeferred: it waits for its dependences, then runs."""

        def run(*arguments: int) -> int:
            *own, count, objects = arguments
            if count > 0 and objects:
                pointers = records.read_words(objects, count)
                dependences = b"".join(ctypes.string_at(pointer, _DEPENDENCE.size) for pointer in pointers)
                libomp = self._runtime.libomp
                thread = libomp["__kmpc_global_thread_num"](None)
                libomp["__kmpc_omp_wait_deps"](
                    None, thread, count, ctypes.create_string_buffer(dependences), 0, None
                )
            return routine(*own)

        return run

    def _exists(self, number: int) -> bool:
        return INITIAL_DEVICE <= number <= self._runtime.device_count()

    def _accelerator(self, number: int) -> Accelerator | None:
        return self._runtime.accelerators[number] if 0 <= number < self._runtime.device_count() else None


def _flat_index(position: tuple[int, ...], offsets: list[int], shape: list[int]) -> int:
    return sum((at + offsets[axis]) * prod(shape[axis + 1 :]) for axis, at in enumerate(position))


def _copy(receiver: Accelerator | None, to: int, sender: Accelerator | None, source: int, size: int) -> None:
    """None is the host."""
    if receiver and sender and receiver is not sender:
        staging = ctypes.create_string_buffer(size)
        _copy(None, ctypes.addressof(staging), sender, source, size)
        _copy(receiver, to, None, ctypes.addressof(staging), size)
        return
    accelerator = receiver or sender
    with accelerator.lock if accelerator else nullcontext():
        if receiver and sender:
            receiver.device.copy(to, source, size)
        elif receiver:
            receiver.device.write(to, source, size)
        elif sender:
            sender.device.read(to, source, size)
        else:
            ctypes.memmove(to, source, size)
        if receiver:
            receiver.observer.exposed(to)
