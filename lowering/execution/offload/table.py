"""Which host storage is present on a device, and where."""

from bisect import bisect_left, bisect_right, insort
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto

from lowering.execution.device import Origin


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
    references: int = 0
    holds: int = 0
    """References from `ompx_hold`, which `delete` and unstructured exits cannot take away."""
    _attached: dict[int, int] = field(default_factory=dict)
    _attached_order: list[int] = field(default_factory=list)

    @property
    def is_unreferenced(self) -> bool:
        return self.lifetime is Lifetime.COUNTED and not self.references and not self.holds

    def contains(self, begin: int, size: int) -> bool:
        return self.begin <= begin and begin + size <= self.end

    def translate(self, host: int) -> int:
        return (self.address + host - self.begin) % 2**64

    def is_attached(self, pointer: int) -> bool:
        return pointer in self._attached

    def mark_attached(self, pointer: int, size: int) -> None:
        if pointer not in self._attached:
            insort(self._attached_order, pointer)
        self._attached[pointer] = size

    def transferable(self, begin: int, size: int) -> Iterator[tuple[int, int]]:
        """The start and size of each piece of a range that a copy moves: all but attached pointers."""
        start, end = max(begin, self.begin), min(begin + size, self.end)
        order = self._attached_order
        for pointer in order[max(bisect_right(order, start) - 1, 0) : bisect_left(order, end)]:
            if start < pointer:
                yield start, pointer - start
            start = max(start, pointer + self._attached[pointer])
        if start < end:
            yield start, end - start

    def __str__(self) -> str:
        size = self.end - self.begin
        name = self.origin.name
        return f"'{name}' ({size} bytes)" if name else f"{size} bytes at {self.begin:#x}"


class MappingTable:
    """Mappings, which never overlap, in the order of their host addresses."""

    def __init__(self) -> None:
        self._begins: list[int] = []
        self._mappings: dict[int, Mapping] = {}

    def __iter__(self) -> Iterator[Mapping]:
        return (self._mappings[begin] for begin in self._begins)

    def add(self, mapping: Mapping) -> None:
        insort(self._begins, mapping.begin)
        self._mappings[mapping.begin] = mapping

    def remove(self, mapping: Mapping) -> None:
        del self._begins[bisect_left(self._begins, mapping.begin)]
        del self._mappings[mapping.begin]

    def find(self, begin: int, size: int = 0) -> Mapping | None:
        """The first mapping that overlaps a range, or that holds `begin` when the range is empty."""
        before, after = self._neighbours(begin)
        if before and begin < before.end:
            return before
        return after if after and after.begin < begin + size else None

    def overlapping(self, begin: int, size: int) -> list[Mapping]:
        first = max(bisect_right(self._begins, begin) - 1, 0)
        starts = self._begins[first : bisect_left(self._begins, begin + size)]
        return [mapping for start in starts if (mapping := self._mappings[start]).end > begin]

    def find_for_pointer(self, pointer: int) -> Mapping | None:
        """Like `find`, but a pointer also matches from a section's base address up to just past its end."""
        before, after = self._neighbours(pointer)
        if before and pointer < before.end:
            return before
        if after and 0 < after.origin.host_base <= pointer:
            return after
        return before if before and pointer == before.end else None

    def _neighbours(self, address: int) -> tuple[Mapping | None, Mapping | None]:
        index = bisect_right(self._begins, address)
        return (
            self._mappings[self._begins[index - 1]] if index else None,
            self._mappings[self._begins[index]] if index < len(self._begins) else None,
        )
