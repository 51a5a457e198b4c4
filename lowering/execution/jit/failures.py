"""Python's side of the failures of one loaded library."""

import ctypes
from collections.abc import Mapping, Sequence

from lowering.execution.device import Device
from lowering.execution.jit.raising import state
from lowering.execution.offload.records import Entry


class Failures:
    def __init__(self, sites: Sequence[state.Site]) -> None:
        self.sites = sites
        self.errors: list[BaseException] = []
        """Those of the offloading layer and of signal handlers, which cannot cross compiled code."""
        self.shared_word = ctypes.c_int32()
        self._from_device = ctypes.c_int32()
        self.device_word: tuple[Device, int] | None = None

    def connect(self, addresses: Mapping[str, int]) -> None:
        if state.SHARED_WORD in addresses:
            self.shared_word = ctypes.c_int32.from_address(addresses[state.SHARED_WORD])
        if state.KEY in addresses:
            ctypes.c_uint.from_address(addresses[state.KEY]).value = state.posix_key()

    @property
    def entry(self) -> Entry:
        """Pairs the device's word with one on the host, as if it were `declare target`."""
        return Entry(state.SHARED_WORD, ctypes.addressof(self._from_device), ctypes.sizeof(self._from_device))

    def stop(self, error: BaseException) -> None:
        """Makes the running call leave."""
        self.errors.append(error)
        self.shared_word.value = self.shared_word.value or state.OUTSIDE

    def collect_from_device(self) -> None:
        """After a launch: a failure in the kernel becomes the call's."""
        if self.device_word is None:
            return
        (device, address), copy = self.device_word, self._from_device
        device.read(ctypes.addressof(copy), address, ctypes.sizeof(copy))
        if copy.value:
            self.shared_word.value, copy.value = self.shared_word.value or copy.value, 0
            device.write(address, ctypes.addressof(copy), ctypes.sizeof(copy))
