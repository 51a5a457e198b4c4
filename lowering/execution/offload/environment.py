"""A device data environment: what entering, leaving and updating do to mappings.

The rules are those of the specification's `map` clause. A construct changes a reference count once,
however many of its items share the storage, so neither their order nor their nesting matters.
"""

import ctypes
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from lowering.abi.fortran import ADDENDUM_SIZE, ATTRIBUTE_OFFSET, Attribute, descriptor_size
from lowering.abi.offload import MapFlag
from lowering.execution.device import Device
from lowering.execution.offload.blocks import Block, joined
from lowering.execution.offload.constants import HostConstants
from lowering.execution.offload.items import POINTER_SIZE, Item, OffloadError
from lowering.execution.offload.observer import Observer
from lowering.execution.offload.table import Lifetime, Mapping, MappingTable

_STRUCTURE_ALIGNMENT = 16
_IDLE_DESCRIPTORS = 256
_FEW_PIECES = 64
_COST_OF_A_COPY = 1 << 15
"""Starting a transfer takes about as long as moving this many bytes."""

_Group = tuple[list[Item], list[Block]]


class DataEnvironment:
    def __init__(self, device: Device, observer: Observer, outer: MappingTable | None = None) -> None:
        """Pointers may also be attached to what is present in `outer`."""
        self.device, self.observer = device, observer
        self._outer = outer or MappingTable()
        self._idle: dict[tuple[int, int], Mapping] = {}
        """Copies of descriptors that have left. The next launch most often brings the same again."""
        self.table = MappingTable()
        self.host_constants = HostConstants()
        self.shares_host_memory = False
        """Under `requires unified_shared_memory`, only `close` makes a copy."""

    def enter(self, items: Sequence[Item], *, for_kernel: bool = False) -> None:
        storage = _storage(items)
        self._require_present(storage)
        created = self._revive(items) | self._create_missing(storage, for_kernel)
        found = self._find_all(storage)
        for mapping, is_hold in {(mapping, item.has(MapFlag.HOLD)) for item, mapping in found}:
            mapping.holds += is_hold
            mapping.references += not is_hold
        attachments = self._attachments(items, created)
        for item, mapping in found:
            is_attached = item.begin in attachments and len(attachments[item.begin][1]) == item.size
            if item.has(MapFlag.TO) and (mapping in created or item.has(MapFlag.ALWAYS)) and not is_attached:
                self._copy_in(item, mapping)
        for pointer, (holder, value) in attachments.items():
            if holder.attached(pointer) != value:
                self._write(holder.translate(pointer), value)
                holder.mark_attached(pointer, value)
                self.observer.attached(pointer, len(value))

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
                self._release(mapping)

    def update(self, items: Sequence[Item]) -> None:
        self._require_present(items)
        for item in items:
            for mapping in () if item.has(MapFlag.ATTACH) else self.table.overlapping(item.block):
                if item.has(MapFlag.FROM):
                    self._copy_out(item, mapping)
                if item.has(MapFlag.TO):
                    self._copy_in(item, mapping)

    def plain_base(self, item: Item) -> int | None:
        """`device_base`, if the item is no pointer's and lies in one mapping."""
        mapping = None if item.is_indirect or item.section else self.table.holding(item.begin, item.size)
        return mapping.translate(item.base) if mapping else None

    def device_base(self, item: Item) -> int:
        """The device's address for the item's variable. What is not mapped keeps its host address."""
        size = 0 if item.has(MapFlag.ATTACH) else item.size
        mapping = self._find(item) if size else self.table.find_for_pointer(item.begin)
        mapping = mapping or self._outer.find(item.begin)
        return mapping.translate(item.object_base) if mapping else item.object_base

    @contextmanager
    def private_copy(self, item: Item) -> Iterator[int]:
        """The base address of storage that is one kernel's alone."""
        address = self.device.allocate(max(item.size, 1), item.origin())
        try:
            if item.has(MapFlag.ATTACH):
                self._write(address, self._device_pointer(item, item.size))
                yield address
            else:
                if item.has(MapFlag.TO) and item.size:
                    self.device.write(address, item.begin, item.size)
                yield (address + item.base - item.begin) % 2**64
        finally:
            self.device.free(address)

    def is_scattered(self, item: Item) -> bool:
        """Whether a structure's components came one by one, and so lie in several allocations."""
        parts = self.table.overlapping(item.block) if item.size else []
        return len(parts) > 1 and any(part.has_attached for part in parts)

    @contextmanager
    def assembled(self, item: Item) -> Iterator[int]:
        """The base address of a scattered structure in one piece. The rest has the host's values."""
        parts = [
            (part.translate(start), start - item.base, min(part.end, item.begin + item.size) - start)
            for part in self.table.overlapping(item.block)
            for start in [max(part.begin, item.begin)]
        ]
        with self.private_copy(replace(item, flags=MapFlag.TO.value)) as base:
            for address, offset, size in parts:
                self.device.copy(base + offset, address, size)
            yield base
            for address, offset, size in parts:
                self.device.copy(address, base + offset, size)
                self.observer.exposed(address)

    @contextmanager
    def apart(self, items: Sequence[Item]) -> Iterator["DataEnvironment"]:
        """An environment that holds nothing but these items."""
        own = DataEnvironment(self.device, Observer(), self.table)
        own.shares_host_memory = self.shares_host_memory
        own.enter(items)
        try:
            yield own
        finally:
            for mapping in own.table:
                self.device.free(mapping.address - mapping.padding)

    def _require_present(self, items: Sequence[Item]) -> None:
        for item in items:
            if not item.has(MapFlag.PRESENT) or not item.begin or self.shares_host_memory:
                continue
            if item.is_member and not item.has(MapFlag.POINTER_AND_OBJECT):
                continue  # Its parent carries the modifier too.
            mapping = self._find(item)
            if not mapping or not (item.has(MapFlag.IMPLICIT) or mapping.covers(item.block)):
                raise OffloadError(f"{item} has the 'present' modifier, but is not on the device")

    def _release(self, mapping: Mapping) -> None:
        self.observer.unmapping(mapping)
        self.table.remove(mapping)
        size = mapping.end - mapping.begin
        if _is_fixed_descriptor(mapping.attached(mapping.begin) or b"", size):
            self._idle[mapping.begin, size], replaced = mapping, self._idle.get((mapping.begin, size))
            if replaced is None and len(self._idle) <= _IDLE_DESCRIPTORS:
                return
            mapping = replaced or self._idle.pop(next(iter(self._idle)))
        self.device.free(mapping.address - mapping.padding)

    def _revive(self, items: Sequence[Item]) -> set[Mapping]:
        """Brings back the idle descriptors that the construct maps and attaches."""
        revived = set()
        spans = [(item.begin, item.size) for item in items if (item.begin, item.size) in self._idle]
        attached = {(item.base, item.size) for item in items if item.has(MapFlag.ATTACH)} if spans else set()
        for span in attached.intersection(spans):
            if not self.table.find(*span):
                self.table.add(mapping := self._idle.pop(span))
                self.observer.mapped(mapping)
                self.observer.attached(*span)
                revived.add(mapping)
        return revived

    def _create_missing(self, items: Sequence[Item], for_kernel: bool) -> set[Mapping]:
        missing = []
        for item in items:
            if not item.size or not item.begin:
                continue
            while (mapping := self._find(item)) and _is_dead_descriptor(mapping, item):
                mapping.references = 0
                self._release(mapping)
            if mapping:
                # An implicit map of something partly present means just that part.
                if item.has(MapFlag.IMPLICIT) or mapping.covers(item.block):
                    continue
                if not (for_kernel and _only_spans_members(item) and mapping.has_attached):
                    raise OffloadError(
                        f"cannot map {item}: it overlaps {mapping}, which is already on the device, "
                        "and a mapping cannot grow"
                    )
            elif not self.shares_host_memory or item.has(MapFlag.CLOSE):
                missing.append(item)
        return {self._create(group, parts) for group, parts in _sharing_storage(missing)}

    def _create(self, items: Sequence[Item], parts: Sequence[Block]) -> Mapping:
        first, end = items[0], max(part.end for part in parts)
        # Part of a structure may start at a member that needs less alignment than a later one.
        is_part = first.begin != first.object_base and any(item.is_member for item in items[1:])
        padding = first.begin % _STRUCTURE_ALIGNMENT if is_part else 0
        origin = first.origin(padding)
        address = self.device.allocate(padding + end - first.begin, origin) + padding
        has_gaps = len(parts) > 1 or parts[0].steps
        mapping = Mapping(first.begin, end, address, origin, padding=padding, parts=parts if has_gaps else ())
        self.table.add(mapping)
        self.observer.mapped(mapping)
        return mapping

    def _find(self, item: Item) -> Mapping | None:
        if item.section:
            return next(iter(self.table.overlapping(item.section)), None)
        return self.table.find(item.begin, item.size)

    def _find_all(self, items: Sequence[Item]) -> list[tuple[Item, Mapping]]:
        return [(item, mapping) for item in items if (mapping := self._find(item))]

    def _copy_in(self, item: Item, mapping: Mapping) -> None:
        self.observer.copying_in(item, mapping)
        # The gaps can go along where the device has no use for them.
        if _is_cheaper_whole(item, mapping) and list(mapping.parts) == [item.section]:
            self.device.write(mapping.address, item.begin, item.size)
            return
        for host, size in mapping.transferable(item.block):
            self.device.write(mapping.translate(host), host, size)

    def _copy_out(self, item: Item, mapping: Mapping) -> None:
        if item.begin in self.host_constants:
            return
        self.observer.copying_out(item, mapping)
        if _is_cheaper_whole(item, mapping) and mapping.covers(item.block):
            span = ctypes.create_string_buffer(item.size)
            self.device.read(ctypes.addressof(span), mapping.translate(item.begin), item.size)
            item.block.fill_from(ctypes.addressof(span))
            return
        for host, size in mapping.transferable(item.block):
            self.device.read(host, mapping.translate(host), size)

    def _attachments(self, items: Sequence[Item], created: set[Mapping]) -> dict[int, tuple[Mapping, bytes]]:
        """For each pointer that the construct attaches: what holds it, and its value on the device."""
        due: dict[int, tuple[Mapping, bytes]] = {}
        for item in items:
            if not item.is_indirect:
                continue
            size = item.size if item.has(MapFlag.ATTACH) else POINTER_SIZE
            holder = self.table.find(item.base)
            if not holder or not holder.contains(item.base, size):
                continue
            if not item.has(MapFlag.ATTACH):
                due[item.base] = holder, self._device_pointer(item, size)
            elif target := self.table.find(item.begin) or self._outer.find(item.begin):
                if item.has(MapFlag.ALWAYS) or target in created or holder in created:
                    due[item.base] = holder, self._device_pointer(item, size)
            elif item.base in due:  # A later section is present.
                due[item.base] = holder, due[item.base][1] + self._device_pointer(item, size)[POINTER_SIZE:]
            elif item.has(MapFlag.ALWAYS) and holder.attached(item.base):
                # Without a target, a pointer that was attached follows the host's: it may be deallocated.
                due[item.base] = holder, self._device_pointer(item, size)
        return due

    def _device_pointer(self, item: Item, size: int) -> bytes:
        """The item's pointer, or its descriptor, whose first field is the pointer."""
        rest = ctypes.string_at(item.base + POINTER_SIZE, max(size - POINTER_SIZE, 0))
        return bytes(ctypes.c_uint64(self.device_base(item))) + rest

    def _write(self, address: int, value: bytes) -> None:
        buffer = ctypes.create_string_buffer(value)
        self.device.write(address, ctypes.addressof(buffer), len(value))


def _only_spans_members(item: Item) -> bool:
    return item.has(MapFlag.TARGET_PARAMETER) and not (item.has(MapFlag.TO) or item.has(MapFlag.FROM))


def _is_dead_descriptor(mapping: Mapping, item: Item) -> bool:
    """Whether the item has taken the place of a local pointer that entered the device and never left."""
    value, size = mapping.attached(mapping.begin), mapping.end - mapping.begin
    if not value or len(value) < descriptor_size(0) or size - len(value) not in (0, ADDENDUM_SIZE):
        return False
    if mapping.lifetime is not Lifetime.COUNTED or mapping.origin.map_type & MapFlag.ALWAYS.value == 0:
        return False
    if not (item.begin <= mapping.begin and mapping.end <= item.begin + item.size):
        return not item.is_member
    # A structure around it still holds it.
    return item.size != size and not ctypes.string_at(mapping.begin, len(value)).endswith(
        value[POINTER_SIZE:]
    )


def _is_fixed_descriptor(value: bytes, size: int) -> bool:
    """Whether it is a whole descriptor that no kernel can change: of neither a pointer nor an allocatable."""
    return len(value) == size >= descriptor_size(1) and value[ATTRIBUTE_OFFSET] == Attribute.OTHER


def _is_cheaper_whole(item: Item, mapping: Mapping) -> bool:
    """Whether to move a section's span in one transfer."""
    count = item.section.piece_count if item.section and not mapping.has_attached else 0
    return count > _FEW_PIECES and item.size < count * _COST_OF_A_COPY


def _sharing_storage(items: Sequence[Item]) -> list[_Group]:
    """Groups of items that overlap, as arguments or pointers may, each with all that it names.

    The first item of a group starts lowest, and is the largest of those that do.
    """
    done: list[_Group] = []
    growing: list[_Group] = []
    for item in sorted(items, key=lambda item: (item.begin, -item.size)):
        group, parts = [item], [item.block]
        apart: list[_Group] = []
        for others, theirs in reversed(growing):
            if any(part.meets(item.block) for part in theirs):
                others += group
                group, parts = others, joined(theirs + parts)
            else:
                (apart if any(part.end > item.begin for part in theirs) else done).append((others, theirs))
        growing = sorted([*apart, (group, parts)], key=lambda found: found[0][0].begin)
    return done + growing


def _storage(items: Sequence[Item]) -> list[Item]:
    """The items that take room on the device. A pointer that is in no mapped structure needs its own."""
    storage = []
    for item in items:
        if not item.is_indirect:
            storage.append(item)
            continue
        if item.has(MapFlag.POINTER_AND_OBJECT) and not item.is_member:
            storage.append(Item(item.base, item.base, POINTER_SIZE, item.flags & MapFlag.HOLD.value))
        if not item.has(MapFlag.ATTACH):
            storage.append(item)
    return storage
