"""What a device module needs from the host between being loaded and its first target region."""

import ctypes
from collections.abc import Iterator, Sequence

from lowering.abi import device_runtime
from lowering.abi.offload import EntryFlag
from lowering.execution.device import Device, Grid, Image, Origin
from lowering.execution.offload import records
from lowering.execution.offload.items import POINTER_SIZE
from lowering.execution.offload.records import Entry, Request

TRANSLATED = EntryFlag.INDIRECT | EntryFlag.VIRTUAL_TABLE
"""The entries whose host addresses kernels look up."""

_ENVIRONMENT = records.layout(list(device_runtime.DEVICE_ENVIRONMENT_FIELDS.values()))
_PAIR = records.layout(list(device_runtime.INDIRECT_CALL_FIELDS.values()))
_TEAM_SETTINGS = records.layout(list(device_runtime.TEAM_SETTINGS_FIELDS.values()))


def list_indirect_calls(device: Device, image: Image, entries: Sequence[Entry]) -> None:
    environment = image.find_global(device_runtime.DEVICE_ENVIRONMENT)
    if not environment or not (pairs := sorted(dict(_addresses(device, image, entries)).items())):
        return
    table = b"".join(_PAIR.pack(*pair) for pair in pairs)
    _write(device, address := device.allocate(len(table), Origin("indirect calls")), table)
    values = _ENVIRONMENT.unpack(_read(device, environment.address, _ENVIRONMENT.size))
    fields = dict(zip(device_runtime.DEVICE_ENVIRONMENT_FIELDS, values, strict=True))
    fields |= {"indirect_calls": address, "indirect_call_count": len(pairs)}
    _write(device, environment.address, _ENVIRONMENT.pack(*fields.values()))


def _addresses(device: Device, image: Image, entries: Sequence[Entry]) -> Iterator[tuple[int, int]]:
    """The host's and the device's. An object may point to any word of a table, or just past it."""
    found = [
        (entry, int.from_bytes(_read(device, holder.address, POINTER_SIZE), "little"))
        for entry in entries
        if entry.flags & TRANSLATED and (holder := image.find_global(entry.name))
    ]
    for entry, address in found:
        is_table = entry.flags & EntryFlag.VIRTUAL_TABLE
        for offset in range(POINTER_SIZE, entry.size + 1, POINTER_SIZE) if is_table else (0,):
            yield entry.address + offset, address + offset


def run_constructors(image: Image) -> None:
    if image.configuration(device_runtime.CONSTRUCTORS_KERNEL):
        image.launch(device_runtime.CONSTRUCTORS_KERNEL, Grid(1, 1), [])


class TeamSettings:
    """A device's default grid, which its kernels may ask for and change."""

    def __init__(self, device: Device, image: Image, defaults: Request) -> None:
        self._device, self._variable = device, image.find_global(device_runtime.TEAM_SETTINGS)
        if self._variable:
            numbers = (min(number, 2**31 - 1) for number in (defaults.teams, defaults.threads))
            _write(device, self._variable.address, _TEAM_SETTINGS.pack(*numbers))

    def current(self, defaults: Request) -> Request:
        if not self._variable:
            return defaults
        numbers = _TEAM_SETTINGS.unpack(_read(self._device, self._variable.address, _TEAM_SETTINGS.size))
        return Request(*(max(number, 0) for number in numbers))


def _read(device: Device, address: int, size: int) -> bytes:
    buffer = ctypes.create_string_buffer(size)
    device.read(ctypes.addressof(buffer), address, size)
    return buffer.raw


def _write(device: Device, address: int, data: bytes) -> None:
    buffer = ctypes.create_string_buffer(data)
    device.write(address, ctypes.addressof(buffer), len(data))
