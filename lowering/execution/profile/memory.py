"""One allocation of the device, and which copy brought each of its bytes."""

import ctypes
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from lowering.abi.fortran import (
    ADDENDUM_SIZE,
    DESCRIPTOR_FIELDS,
    DESCRIPTOR_VERSION,
    MAX_RANK,
    TYPE_DESCRIPTION_MARKS,
    descriptor_size,
)
from lowering.abi.offload import MapFlag
from lowering.execution.device import Origin
from lowering.execution.offload import records
from lowering.execution.offload.blocks import Block
from lowering.execution.offload.table import Mapping
from lowering.execution.profile.counters import UNDEFINED, Counters
from lowering.execution.profile.spelling import variable_of

_PRIVATE = (MapFlag.PRIVATE | MapFlag.OWN_COPY).value
_DESCRIPTOR = records.layout(list(DESCRIPTOR_FIELDS.values()))
_MEMCMP = ctypes.PyDLL(None).memcmp
_MEMCMP.argtypes = ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t


class Piece(NamedTuple):
    host: int
    device: int
    size: int


def pieces_of(block: Block, mapping: Mapping) -> list[Piece]:
    pieces = [Piece(host, mapping.translate(host), size) for host, size in mapping.transferable(block)]
    return [] if len(pieces) == 1 and is_descriptor(pieces[0].host, pieces[0].size) else pieces


def is_descriptor(address: int, size: int) -> bool:
    """Of Fortran's; even one that is attached to nothing is the compiler's, and not the program's data."""
    if not descriptor_size(0) <= size <= descriptor_size(MAX_RANK) + ADDENDUM_SIZE:
        return False
    _, _, version, rank, *_ = records.read(_DESCRIPTOR, address)
    return version == DESCRIPTOR_VERSION and size - descriptor_size(rank) in (0, ADDENDUM_SIZE)


def are_equal(pieces: Sequence[Piece]) -> bool:
    return not any(_MEMCMP(*piece) for piece in pieces)


def checksum(pieces: Sequence[Piece], *, of_device: bool = False) -> int:
    total = 0
    for host, device, size in pieces:
        total = zlib.crc32((ctypes.c_char * size).from_address(device if of_device else host), total)
    return total


@dataclass(eq=False)
class Memory:
    counters: Counters
    origin: Origin
    address: int
    size: int
    mapping: Mapping | None = None
    construct: int = 0
    """That which began its stay."""
    stay: int | None = None
    """Given when there is first something to tell of it."""
    is_exposed: bool = False
    has_changed: bool = False
    has_changed_since_copy: bool = False
    agreed: set[Block] = field(default_factory=set)
    """Parts whose checksum is remembered, until the device changes."""
    _unused: dict[int, int] = field(default_factory=dict)
    """The copy that each mark stands for, oldest first."""

    @property
    def is_private(self) -> bool:
        return bool(self.origin.map_type & _PRIVATE) and not self.origin.map_type & MapFlag.ATTACH.value

    @property
    def is_from_routine(self) -> bool:
        """Whether `omp_target_alloc` gave it."""
        return self.origin == Origin()

    @property
    def name(self) -> str:
        return "(omp_target_alloc)" if self.is_from_routine else variable_of(self.origin.name)

    def holds_data(self, address: int) -> bool:
        """Whether what lies there is the program's own: no descriptor, and no buffer of the runtime's."""
        if is_descriptor(self.address, self.size) or any(
            each in self.origin.name for each in TYPE_DESCRIPTION_MARKS
        ):
            return False
        if not (mapping := self.mapping):
            return self.is_private or self.is_from_routine
        host = mapping.begin + address - mapping.address
        return not mapping.has_attached or any(mapping.transferable(Block(host, 1)))

    def is_defined(self, pieces: Sequence[Piece]) -> bool:
        return not self._has(pieces, UNDEFINED)

    def receive(self, pieces: Sequence[Piece], copy: int) -> list[int]:
        """Marks bytes as this copy's. Gives an old copy that is no longer followed, and may yet be used."""
        given_up = []
        if not (mark := next((mark for mark in range(1, UNDEFINED) if mark not in self._unused), 0)):
            given_up = [self._unused.pop(mark := next(iter(self._unused)))]
            given_up *= self.counters.has_mark(self.address, self.size, mark)
        self._unused[mark] = copy
        for _, device, size in pieces:
            self.counters.mark(device, size, mark)
        return given_up

    def use(self, marks: int = -1) -> Iterator[int]:
        """The copies that these marks, a bit for each, show to be used for the first time."""
        return (self._unused.pop(mark) for mark in list(self._unused) if marks >> mark & 1)

    def marks_in(self, pieces: Sequence[Piece]) -> int:
        return sum(1 << mark for mark in self._unused if self._has(pieces, mark))

    def _has(self, pieces: Sequence[Piece], mark: int) -> bool:
        return any(self.counters.has_mark(device, size, mark) for _, device, size in pieces)
