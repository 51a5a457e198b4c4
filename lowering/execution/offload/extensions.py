"""libomptarget's own routines, OpenMP 6.0's names for devices, and `interop`, which is refused."""

import ctypes
import sys
from typing import NoReturn

from lowering.abi.offload_library import INITIAL_DEVICE, INVALID_DEVICE, NO_INTEROP
from lowering.execution.offload import records
from lowering.execution.offload.items import OffloadError
from lowering.execution.offload.memory import DeviceMemory
from lowering.execution.offload.runtime import Runtime
from lowering.support.diagnostics import Diagnostic


def refuse_interop(ident: int, *_: int) -> NoReturn:
    """The drivers refuse it in their own sources. This is for code from elsewhere."""
    raise OffloadError(Diagnostic(NO_INTEROP, records.ident_location(ident)))


class Extensions:
    def __init__(self, runtime: Runtime, memory: DeviceMemory) -> None:
        self._runtime, self._memory = runtime, memory
        names = [f"DEVICE-{number}" for number in range(runtime.device_count())]
        self._names = [ctypes.create_string_buffer(name.encode()) for name in (*names, "HOST")]

    def alloc_for_both(self, size: int, number: int) -> int:
        """Memory that the host and the device both reach; none if the device cannot reach the host's."""
        if not INITIAL_DEVICE <= number <= self._runtime.device_count():
            return 0
        for accelerator in self._runtime.accelerators[number : number + 1]:
            with accelerator.lock:
                if not accelerator.device.share_host_memory():
                    return 0
        return self._memory.alloc(size, INITIAL_DEVICE)

    def free_for_both(self, address: int, _number: int) -> None:
        self._memory.free(address, INITIAL_DEVICE)

    def uid_of(self, number: int) -> int:
        return ctypes.addressof(self._names[number]) if INITIAL_DEVICE <= number < len(self._names) else 0

    def device_of(self, uid: int) -> int:
        names, name = [each.value.decode() for each in self._names], records.read_text(uid)
        return names.index(name) if name in names else INVALID_DEVICE

    def print_mappings(self) -> None:
        for number, accelerator in enumerate(self._runtime.accelerators):
            with accelerator.lock:
                for mapping in accelerator.data.table:
                    where = f"from {mapping.begin:#x} at {mapping.address:#x}"
                    print(f"device {number}: {mapping} {where}", file=sys.stderr, flush=True)
