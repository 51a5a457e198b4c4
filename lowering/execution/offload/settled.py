"""Which of a kernel's maps can be left out, as they only raise and lower the count of something present.

In a loop of launches that is most of them, and going through the motions would cost more than a small kernel.
"""

import ctypes
from collections.abc import Sequence

from lowering.abi.offload import MapFlag
from lowering.execution.offload import records
from lowering.execution.offload.items import POINTER_SIZE, Item
from lowering.execution.offload.table import Mapping, MappingTable

_FORCED = (MapFlag.ALWAYS | MapFlag.DELETE).value
_ATTACH, _POINTER_AND_OBJECT = MapFlag.ATTACH.value, MapFlag.POINTER_AND_OBJECT.value


def unsettled(items: Sequence[Item], table: MappingTable) -> list[Item]:
    """The items that concern one descriptor stay or go together."""
    descriptors = {item.base: item.size for item in items if item.flags & _ATTACH}
    changing, undecided = set(), []
    for item in items:
        if item.base not in descriptors:
            if item.flags & _POINTER_AND_OBJECT or not _is_only_counted(item, table):
                undecided.append(item)
            continue
        undecided.append(item)
        if not _leaves_descriptor(item, descriptors[item.base], table):
            changing.add(item.base)
    return [item for item in undecided if item.base in changing or item.base not in descriptors]


def _lasting(table: MappingTable, begin: int, size: int) -> Mapping | None:
    mapping = table.holding(begin, size)
    return mapping if mapping and not mapping.is_unreferenced else None


def _is_only_counted(item: Item, table: MappingTable) -> bool:
    mapping = None if item.flags & _FORCED or item.section else _lasting(table, item.begin, item.size)
    return mapping is not None and not mapping.has_attached


def _leaves_descriptor(item: Item, size: int, table: MappingTable) -> bool:
    if item.flags & _ATTACH:
        return _is_attached_already(item, table)
    if item.flags & _POINTER_AND_OBJECT:
        return _is_only_counted(item, table)
    # No copy touches what is attached.
    return item.begin == item.base and item.size == size and not item.has(MapFlag.DELETE)


def _is_attached_already(item: Item, table: MappingTable) -> bool:
    holder, target = _lasting(table, item.base, item.size), _lasting(table, item.begin, 1)
    if not holder or not target or (holder.begin, holder.end) != (item.base, item.base + item.size):
        return False
    pointer = ctypes.c_uint64(target.translate(records.read_word(item.base)))
    return (
        holder.attached(item.base) == bytes(pointer) + ctypes.string_at(item.base, item.size)[POINTER_SIZE:]
    )
