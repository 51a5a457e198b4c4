"""Python's side of the failures of one loaded library."""

import ctypes
from collections.abc import Mapping
from functools import cache

from lowering.execution.device import Device
from lowering.execution.jit.record import ALARM, OUTSIDE, RECORD_KEY, SHARED_RECORD, STACK_KEY, Failure
from lowering.execution.offload.records import Entry

VARIABLES = frozenset((SHARED_RECORD, ALARM, RECORD_KEY, STACK_KEY))
"""Code that cannot fail has none of these."""


@cache
def posix_key(purpose: str) -> int:
    """One for all libraries: a process has few, and a thread works for one call at a time."""
    key = ctypes.c_uint()
    if ctypes.CDLL(None).pthread_key_create(ctypes.byref(key), None):
        raise MemoryError("this process has no POSIX key left")
    return key.value


class Failures:
    def __init__(self) -> None:
        self.errors: list[BaseException] = []
        """Those of the offloading layer and of signal handlers, which cannot cross compiled code."""
        self.shared = Failure()
        self.alarm = 0
        """The address of the count of failed calls, or 0."""
        self._from_device = Failure()
        self.on_device: tuple[Device, int] | None = None

    def connect(self, addresses: Mapping[str, int]) -> None:
        if SHARED_RECORD in addresses:
            self.shared = Failure.from_address(addresses[SHARED_RECORD])
        self.alarm = addresses.get(ALARM, 0)
        for name in addresses.keys() & {RECORD_KEY, STACK_KEY}:
            ctypes.c_uint.from_address(addresses[name]).value = posix_key(name)

    @property
    def entry(self) -> Entry:
        """Pairs the device's record with one on the host, as if it were `declare target`."""
        return Entry(SHARED_RECORD, ctypes.addressof(self._from_device), ctypes.sizeof(Failure))

    def stop(self, error: BaseException) -> None:
        """Makes the running call leave."""
        self.errors.append(error)
        self.shared.site = self.shared.site or OUTSIDE

    def take_shared(self) -> Failure:
        """While no call runs."""
        taken, self.shared.site = Failure.from_buffer_copy(self.shared), 0
        if taken.site and self.alarm:
            ctypes.c_int32.from_address(self.alarm).value = 0
        return taken

    def collect_from_device(self) -> None:
        """After a launch: a failure in the kernel becomes the call's."""
        if self.on_device is None:
            return
        (device, address), copy = self.on_device, self._from_device
        device.read(ctypes.addressof(copy), address, ctypes.sizeof(copy))
        if copy.site:
            if not self.shared.site:
                self.shared.site, self.shared.values = copy.site, copy.values
            copy.site = 0
            device.write(address, ctypes.addressof(copy), ctypes.sizeof(copy))
