"""Which host storage is present on a device, and where."""

from bisect import bisect_left, bisect_right, insort
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import chain

from lowering.execution.device import Origin
from lowering.execution.offload.blocks import Block


class Lifetime(Enum):
    COUNTED = auto()
    DECLARED = auto()
    """A `declare target` variable, whose reference count is infinite."""
    ASSOCIATED = auto()
    """Infinite too, until `omp_target_disassociate_ptr`."""


@dataclass(slots=True, eq=False)
class Mapping:
    """The host's bytes from `begin` up to `end`, and their copy at `address`."""

    begin: int
    end: int
    address: int
    origin: Origin
    lifetime: Lifetime = Lifetime.COUNTED
    padding: int = 0
    """How far the allocation starts before `address`."""
    parts: Sequence[Block] = ()
    """What is present, if not all. The gaps take room, but may be present in another mapping."""
    references: int = 0
    holds: int = 0
    """References from `ompx_hold`, which `delete` and unstructured exits cannot take away."""
    _attached: dict[int, bytes] = field(default_factory=dict)
    _attached_order: list[int] = field(default_factory=list)

    @property
    def is_unreferenced(self) -> bool:
        return self.lifetime is Lifetime.COUNTED and not self.references and not self.holds

    def contains(self, begin: int, size: int) -> bool:
        return self.begin <= begin and begin + size <= self.end

    def covers(self, block: Block) -> bool:
        if not self.parts:
            return self.contains(block.begin, block.end - block.begin)
        return any(part.covers(block) for part in self.parts)

    def meets(self, block: Block) -> bool:
        return any(part.meets(block) for part in self.parts or [Block(self.begin, self.end - self.begin)])

    def translate(self, host: int) -> int:
        return (self.address + host - self.begin) % 2**64

    @property
    def has_attached(self) -> bool:
        return bool(self._attached)

    def attached(self, pointer: int) -> bytes | None:
        """What the device was given for a pointer or a descriptor."""
        return self._attached.get(pointer)

    def mark_attached(self, pointer: int, value: bytes) -> None:
        if pointer not in self._attached:
            insort(self._attached_order, pointer)
        self._attached[pointer] = value

    def transferable(self, block: Block) -> Iterator[tuple[int, int]]:
        """The start and size of each piece that a copy moves: what is present, but for attached pointers."""
        if not self.parts and not block.steps:
            yield from self._between_attached(max(self.begin, block.begin), min(self.end, block.end))
            return
        for part in self.parts or [Block(self.begin, self.end - self.begin)]:
            for start, end in part.shared_with(block):
                yield from self._between_attached(start, end)

    def _between_attached(self, start: int, end: int) -> Iterator[tuple[int, int]]:
        order = self._attached_order
        for pointer in order[max(bisect_right(order, start) - 1, 0) : bisect_left(order, end)]:
            if start < pointer:
                yield start, pointer - start
            start = max(start, pointer + len(self._attached[pointer]))
        if start < end:
            yield start, end - start

    def __str__(self) -> str:
        size = self.end - self.begin
        name = self.origin.name
        return f"'{name}' ({size} bytes)" if name else f"{size} bytes at {self.begin:#x}"


class MappingTable:
    """Mappings, which share no byte. Those without gaps are kept in the order of their host addresses."""

    def __init__(self) -> None:
        self._begins: list[int] = []
        self._mappings: dict[int, Mapping] = {}
        self._with_gaps: list[Mapping] = []

    def __iter__(self) -> Iterator[Mapping]:
        return chain((self._mappings[begin] for begin in self._begins), self._with_gaps)

    def add(self, mapping: Mapping) -> None:
        if mapping.parts:
            self._with_gaps.append(mapping)
        else:
            insort(self._begins, mapping.begin)
            self._mappings[mapping.begin] = mapping

    def remove(self, mapping: Mapping) -> None:
        if mapping.parts:
            self._with_gaps.remove(mapping)
        else:
            del self._begins[bisect_left(self._begins, mapping.begin)]
            del self._mappings[mapping.begin]

    def find(self, begin: int, size: int = 0) -> Mapping | None:
        """The first mapping that overlaps a range, or that holds `begin` when the range is empty."""
        if exact := self._mappings.get(begin):
            return exact
        before, after = self._neighbours(begin)
        if before and begin < before.end:
            return before
        if after and after.begin < begin + size:
            return after
        return next((found for found in self._with_gaps if found.meets(Block(begin, size or 1))), None)

    def holding(self, begin: int, size: int) -> Mapping | None:
        """The mapping without gaps that has all of a range."""
        if not (mapping := self._mappings.get(begin)) and (index := bisect_right(self._begins, begin)):
            mapping = self._mappings[self._begins[index - 1]]
        return mapping if mapping and begin + size <= mapping.end and size else None

    def overlapping(self, block: Block) -> list[Mapping]:
        first = max(bisect_right(self._begins, block.begin) - 1, 0)
        starts = self._begins[first : bisect_left(self._begins, block.end)]
        candidates = chain((self._mappings[start] for start in starts), self._with_gaps)
        return [mapping for mapping in candidates if mapping.meets(block)]

    def find_for_pointer(self, pointer: int) -> Mapping | None:
        """Like `find`, but a pointer also matches from a section's base address up to its start."""
        if found := self.find(pointer):
            return found
        candidates = filter(None, (self._neighbours(pointer)[1], *self._with_gaps))
        return next(
            (later for later in candidates if 0 < later.origin.host_base <= pointer < later.begin), None
        )

    def _neighbours(self, address: int) -> tuple[Mapping | None, Mapping | None]:
        index = bisect_right(self._begins, address)
        return (
            self._mappings[self._begins[index - 1]] if index else None,
            self._mappings[self._begins[index]] if index < len(self._begins) else None,
        )
