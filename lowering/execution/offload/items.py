"""The list items of one construct's map clauses."""

import ctypes
from collections.abc import Sequence
from dataclasses import dataclass

from lowering.abi.offload import MEMBER_OF_SHIFT, MapFlag
from lowering.abi.offload_library import DIMENSION_FIELDS
from lowering.execution.device import Origin
from lowering.execution.offload import records
from lowering.execution.offload.blocks import Block
from lowering.support.diagnostics import LoweringError

POINTER_SIZE = 8

_LITERAL, _TARGET_PARAMETER = MapFlag.LITERAL.value, MapFlag.TARGET_PARAMETER.value
_NOT_MAPPED = (MapFlag.LITERAL | MapFlag.PRIVATE).value
_INDIRECT = (MapFlag.POINTER_AND_OBJECT | MapFlag.ATTACH).value
_DIMENSION = records.layout(DIMENSION_FIELDS)
_MOST_DIMENSIONS = 16
_Mapper = ctypes.CFUNCTYPE(None, *[ctypes.c_uint64] * 6)


class OffloadError(LoweringError):
    """The program broke a rule of the specification that ends it, such as `present` on absent data."""


@dataclass(slots=True)
class Item:
    """`size` bytes of the host from `begin`, which are a part of the variable at `base`."""

    base: int
    begin: int
    size: int
    flags: int
    name: int = 0
    """The address of the compiler's description, which is read only when it is needed."""
    mapper: int = 0
    section: Block | None = None
    """Which of those bytes it names, if not all."""

    def __post_init__(self) -> None:
        if self.size >> 63:  # A section whose upper bound is below its lower bound is empty.
            self.size = 0

    @property
    def block(self) -> Block:
        return self.section or Block(self.begin, self.size)

    def has(self, flag: MapFlag) -> bool:
        return bool(self.flags & flag._value_)  # Arithmetic on flags is ten times slower than on integers.

    @property
    def is_member(self) -> bool:
        return bool(self.flags >> MEMBER_OF_SHIFT)

    @property
    def is_indirect(self) -> bool:
        return bool(self.flags & _INDIRECT)

    @property
    def object_base(self) -> int:
        """Where the variable that holds the item starts; `base` may only be the place of a pointer to it."""
        return records.read_word(self.base) if self.is_indirect else self.base

    def origin(self, padding: int = 0) -> Origin:
        name, location = records.variable(self.name)
        return Origin(name, self.begin - padding, self.object_base, self.flags, location)

    def __str__(self) -> str:
        name, _ = records.variable(self.name)
        return f"'{name}' ({self.size} bytes)" if name else f"{self.size} bytes at {self.begin:#x}"


def read_items(arrays: records.MapArrays) -> list[Item]:
    columns = (records.read_words(address, arrays.length) for address in arrays[1:])
    return [Item(*row) for row in zip(*columns, strict=True)]


def read_for_kernel(arrays: records.MapArrays) -> tuple[list[Item], list[Item | int], list[Item]]:
    """The items that are not literals, the kernel's parameters, mostly numbers, and lambdas' captures."""
    items: list[Item] = []
    parameters: list[Item | int] = []
    captures: list[Item] = []
    columns = [records.read_words(address, arrays.length) for address in arrays[1:]]
    for row in zip(*columns, strict=True):
        parameter, _, _, flags, _, _ = row
        if not flags & _LITERAL:
            items.append(parameter := Item(*row))
        elif flags & _INDIRECT:
            captures.append(Item(*row))
        if flags & _TARGET_PARAMETER:
            parameters.append(parameter)
    return items, parameters, captures


class Mappers:
    """Runs user-defined mappers, which call back with the components that an item stands for."""

    def __init__(self) -> None:
        self._running: dict[int, list[Item]] = {}

    def expand(self, items: Sequence[Item]) -> list[Item]:
        """The items that name storage to map, with those that have a mapper replaced by their components."""
        expanded: list[Item] = []
        for item in items:
            if item.flags & _NOT_MAPPED:
                continue
            if item.has(MapFlag.NON_CONTIGUOUS):
                expanded.append(_strided(item, items))
            elif item.mapper:
                expanded += self._components(item)
            else:
                expanded.append(item)
        return expanded

    def count(self, handle: int) -> int:
        return len(self._running[handle])

    def push(self, handle: int, base: int, begin: int, size: int, flags: int, name: int) -> None:
        item = Item(base, begin, size, flags % 2**64, name)
        if item.has(MapFlag.SECTION):
            item.begin, element, rank = records.read_words(begin, 3)
            shape = records.read_words(begin, 3 + 2 * rank)[3:]
            item.section = Block.of(item.begin, element, zip(shape[::2], shape[1::2], strict=True))
        self._running[handle].append(item)

    def _components(self, item: Item) -> list[Item]:
        components: list[Item] = []
        handle = id(components)
        self._running[handle] = components
        flags = item.flags | MapFlag.EXACT_RUNTIME.value
        try:
            _Mapper(item.mapper)(handle, item.base, item.begin, item.size, flags, item.name)
        finally:
            del self._running[handle]
        nameless = {name for name in {each.name for each in components} if not records.variable(name)[0]}
        for component in (each for each in components if each.name in nameless):
            component.name = item.name
        return components


def _strided(item: Item, items: Sequence[Item]) -> Item:
    """A strided section of `target update`. The last dimension describes one element.

    Offsets count in subscripts, and strides in bytes. What one subscript of an outer dimension spans is not
    recorded, so there it is taken to be the stride, as it is in libomptarget.
    """
    if not item.size:
        return Item(item.base, item.base, 0, 0)
    *dimensions, (_, _, size) = _dimensions(item)
    units = [stride for _, _, stride in dimensions[:-1]] + [size]
    start = item.base + sum(offset * unit for (offset, _, _), unit in zip(dimensions, units, strict=True))
    start = _start_of_member(item, items) if item.is_member else start
    block = Block.of(start, size, ((count, stride) for _, count, stride in dimensions))
    size = block.end - start if all(count for _, count, _ in dimensions) else 0
    return Item(
        item.base,
        start,
        size,
        item.flags & ~MapFlag.NON_CONTIGUOUS.value,
        item.name,
        section=block if size else None,
    )


def _dimensions(item: Item) -> list[tuple[int, ...]]:
    """The item's size is their number. If a length is not constant, Clang 22 gives that in bytes instead."""
    found: list[tuple[int, ...]] = []
    for index in range(_MOST_DIMENSIONS):
        found.append(records.read(_DIMENSION, item.begin + index * _DIMENSION.size))
        offset, count, size = found[-1]
        if index and (offset, count) == (0, 1) and item.size in (len(found), found[-2][1] * size):
            return found
    raise OffloadError("cannot update this strided section: Clang 22 does not record its rank")


def _start_of_member(item: Item, items: Sequence[Item]) -> int:
    """Its base is the structure's, and the structure's own item begins at the first member."""
    parent = item.flags >> MEMBER_OF_SHIFT
    if sum(other.flags >> MEMBER_OF_SHIFT == parent for other in items) > 1:
        raise OffloadError("a strided section of a structure's member needs a `target update` of its own")
    return items[parent - 1].begin
