"""A device data environment: what entering, leaving and updating do to mappings.

The rules are those of the specification's `map` clause. A construct changes a reference count once,
however many of its items share the storage, so neither their order nor their nesting matters.
"""

import ctypes
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from lowering.abi.offload import MapFlag
from lowering.execution.device import Device
from lowering.execution.offload.items import POINTER_SIZE, Item, OffloadError
from lowering.execution.offload.table import Mapping, MappingTable

_STRUCTURE_ALIGNMENT = 16


class DataEnvironment:
    def __init__(self, device: Device) -> None:
        self.device = device
        self.table = MappingTable()
        self.shares_host_memory = False
        """Under `requires unified_shared_memory`, only `close` makes a copy."""

    def enter(self, items: Sequence[Item]) -> None:
        storage = _storage(items)
        self._require_present(storage)
        created = self._create_missing(storage)
        found = self._find_all(storage)
        for mapping, is_hold in {(mapping, item.has(MapFlag.HOLD)) for item, mapping in found}:
            mapping.holds += is_hold
            mapping.references += not is_hold
        for item, mapping in found:
            if item.has(MapFlag.TO) and (mapping in created or item.has(MapFlag.ALWAYS)):
                self._copy_in(item, mapping)
        for item in items:
            if item.has(MapFlag.POINTER_AND_OBJECT) or item.has(MapFlag.ATTACH):
                self._attach(item, created)

    def exit(self, items: Sequence[Item], *, check_present: bool = True) -> None:
        storage = _storage(items)
        if check_present:
            self._require_present(storage)
        found = self._find_all(storage)
        for mapping, is_hold in {(mapping, item.has(MapFlag.HOLD)) for item, mapping in found}:
            mapping.holds = max(mapping.holds - is_hold, 0)
            mapping.references = max(mapping.references - (not is_hold), 0)
        for item, mapping in found:
            if item.has(MapFlag.DELETE):
                mapping.references = 0
        for item, mapping in found:
            if item.has(MapFlag.FROM) and (mapping.is_unreferenced or item.has(MapFlag.ALWAYS)):
                self._copy_out(item, mapping)
        for mapping in dict.fromkeys(mapping for _, mapping in found):
            if mapping.is_unreferenced:
                self.table.remove(mapping)
                self.device.free(mapping.address - mapping.padding)

    def update(self, items: Sequence[Item]) -> None:
        self._require_present(items)
        for item in items:
            for mapping in () if item.has(MapFlag.ATTACH) else self.table.overlapping(item.begin, item.size):
                if item.has(MapFlag.FROM):
                    self._copy_out(item, mapping)
                if item.has(MapFlag.TO):
                    self._copy_in(item, mapping)

    def device_base(self, item: Item) -> int:
        """The device's address for the item's variable. What is not mapped keeps its host address."""
        size = 0 if item.has(MapFlag.ATTACH) else item.size
        mapping = self.table.find(item.begin, size) if size else self.table.find_for_pointer(item.begin)
        return mapping.translate(item.object_base) if mapping else item.object_base

    @contextmanager
    def private_copy(self, item: Item) -> Iterator[int]:
        """The base address of storage that is one kernel's alone."""
        address = self.device.allocate(max(item.size, 1), item.origin())
        try:
            if item.has(MapFlag.ATTACH):
                self._write_pointer(address, item, item.size)
                yield address
            else:
                if item.has(MapFlag.TO) and item.size:
                    self.device.write(address, item.begin, item.size)
                yield (address + item.base - item.begin) % 2**64
        finally:
            self.device.free(address)

    def _require_present(self, items: Sequence[Item]) -> None:
        for item in items:
            if not item.has(MapFlag.PRESENT) or not item.begin or self.shares_host_memory:
                continue
            if item.is_member and not item.has(MapFlag.POINTER_AND_OBJECT):
                continue  # Its parent carries the modifier too.
            mapping = self.table.find(item.begin, item.size)
            if not mapping or not (item.has(MapFlag.IMPLICIT) or mapping.contains(item.begin, item.size)):
                raise OffloadError(f"{item} has the 'present' modifier, but is not on the device")

    def _create_missing(self, items: Sequence[Item]) -> set[Mapping]:
        created = set()
        # The largest first, so that a part finds the whole that the same construct maps.
        for index in sorted(range(len(items)), key=lambda index: -items[index].size):
            item = items[index]
            if not item.size or not item.begin:
                continue
            if mapping := self.table.find(item.begin, item.size):
                # An implicit map of something partly present means just that part.
                if not mapping.contains(item.begin, item.size) and not item.has(MapFlag.IMPLICIT):
                    raise OffloadError(
                        f"cannot map {item}: it overlaps {mapping}, which is already on the device, "
                        "and a mapping cannot grow"
                    )
            elif not self.shares_host_memory or item.has(MapFlag.CLOSE):
                has_members = index + 1 < len(items) and items[index + 1].is_member
                created.add(self._create(item, has_members))
        return created

    def _create(self, item: Item, has_members: bool) -> Mapping:
        # Part of a structure may start at a member that needs less alignment than a later one.
        is_part = has_members and item.begin != item.base and not item.has(MapFlag.POINTER_AND_OBJECT)
        padding = item.begin % _STRUCTURE_ALIGNMENT if is_part else 0
        origin = item.origin(padding)
        address = self.device.allocate(padding + item.size, origin) + padding
        mapping = Mapping(item.begin, item.begin + item.size, address, origin, padding=padding)
        self.table.add(mapping)
        return mapping

    def _find_all(self, items: Sequence[Item]) -> list[tuple[Item, Mapping]]:
        return [(item, mapping) for item in items if (mapping := self.table.find(item.begin, item.size))]

    def _copy_in(self, item: Item, mapping: Mapping) -> None:
        for host, size in mapping.transferable(item.begin, item.size):
            self.device.write(mapping.translate(host), host, size)

    def _copy_out(self, item: Item, mapping: Mapping) -> None:
        for host, size in mapping.transferable(item.begin, item.size):
            self.device.read(host, mapping.translate(host), size)

    def _attach(self, item: Item, created: set[Mapping]) -> None:
        size = item.size if item.has(MapFlag.ATTACH) else POINTER_SIZE
        holder = self.table.find(item.base)
        if not holder or not holder.contains(item.base, size):
            return
        if item.has(MapFlag.ATTACH):
            target = self.table.find(item.begin)
            if item.has(MapFlag.ALWAYS):
                # Without a target, a pointer that was attached follows the host's: it may be deallocated.
                is_due = bool(target) or holder.is_attached(item.base)
            else:
                is_due = bool(target) and (target in created or holder in created)
            if not is_due:
                return
        self._write_pointer(holder.translate(item.base), item, size)
        holder.mark_attached(item.base, size)

    def _write_pointer(self, address: int, item: Item, size: int) -> None:
        """Gives the device the item's pointer, or its descriptor, whose first field is the pointer."""
        value = (ctypes.c_char * max(size, POINTER_SIZE))()
        ctypes.memmove(value, item.base, size)
        ctypes.c_uint64.from_buffer(value).value = self.device_base(item)
        self.device.write(address, ctypes.addressof(value), size)


def _storage(items: Sequence[Item]) -> list[Item]:
    """The items that take room on the device. A pointer that is in no mapped structure needs its own."""
    storage = []
    for item in items:
        if item.has(MapFlag.POINTER_AND_OBJECT) and not item.is_member:
            storage.append(Item(item.base, item.base, POINTER_SIZE, item.flags & MapFlag.HOLD.value))
        if not item.has(MapFlag.ATTACH):
            storage.append(item)
    return storage
