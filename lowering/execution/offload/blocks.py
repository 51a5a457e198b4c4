"""Host storage that may have gaps, such as a row of a matrix."""

import ctypes
from collections.abc import Iterable, Iterator
from itertools import product
from math import gcd, prod
from typing import Literal, NamedTuple, Self

_UNITS: dict[int, Literal["Q", "I", "H", "B"]] = {8: "Q", 4: "I", 2: "H", 1: "B"}


class Block(NamedTuple):
    """Pieces of `piece` bytes, the first at `begin`."""

    begin: int
    piece: int
    steps: tuple[tuple[int, int], ...] = ()
    """The count and the stride of each dimension that has gaps, innermost first."""

    @classmethod
    def of(cls, begin: int, element: int, dimensions: Iterable[tuple[int, int]]) -> Self:
        """Joins what is adjacent, so that the same storage always has the same form."""
        steps = [(element, 1)]
        for count, stride in sorted(dimensions, key=lambda dimension: dimension[1]):
            if prod(steps[-1]) == stride:
                steps[-1] = steps[-1][0] * count, steps[-1][1]
            elif count > 1 and stride:
                steps.append((count, stride))
        return cls(begin, steps[0][0], tuple(steps[1:]))

    @property
    def end(self) -> int:
        if not self.steps:
            return self.begin + self.piece
        return self.begin + self.piece + sum((count - 1) * stride for count, stride in self.steps)

    @property
    def piece_count(self) -> int:
        return prod(count for count, _ in self.steps)

    def starts(self) -> Iterator[int]:
        offsets = (range(0, count * stride, stride) for count, stride in reversed(self.steps))
        return (self.begin + sum(parts) for parts in product(*offsets))

    def piece_after(self, address: int) -> int | None:
        """The start of the first piece that ends after `address`."""
        if address >= self.end:
            return None
        if address <= self.begin or not self.steps:
            return self.begin
        stride = self.steps[-1][1]
        start = address - (address - self.begin) % stride
        found = Block(start, self.piece, self.steps[:-1]).piece_after(address)
        return start + stride if found is None else found

    def shared_with(self, other: "Block") -> Iterator[tuple[int, int]]:
        """The start and end of each range that belongs to both, in order."""
        # Rows of one matrix interleave all the way, and are told apart by their place in a column.
        period = gcd(*(stride for _, stride in self.steps + other.steps))
        if period and self.piece <= (other.begin - self.begin) % period <= period - other.piece:
            return
        address = 0
        while (own := self.piece_after(address)) is not None:
            if (their := other.piece_after(max(own, address))) is None:
                return
            start, end = max(own, their), min(own + self.piece, their + other.piece)
            if start < end:
                yield start, end
            address = max(start, end)

    def meets(self, other: "Block") -> bool:
        if not self.steps and not other.steps:
            return max(self.begin, other.begin) < min(self.end, other.end)
        return any(self.shared_with(other))

    def covers(self, other: "Block") -> bool:
        if not self.steps:
            return self.begin <= other.begin and other.end <= self.end
        size = other.piece * other.piece_count
        return self == other or sum(end - start for start, end in self.shared_with(other)) == size

    def fill_from(self, span: int) -> None:
        """Copies the pieces, and not the gaps, out of a copy of the whole span."""
        (count, stride), outer = self.steps[0], self._replace(steps=self.steps[1:])
        unit = gcd(self.piece, stride, max(_UNITS))
        target, source = (_view(address, self.end - self.begin) for address in (self.begin, span))
        for start in outer.starts():
            row = slice(start - self.begin, start - self.begin + (count - 1) * stride + self.piece)
            to, values = (view[row].cast(_UNITS[unit]) for view in (target, source))
            words, step = self.piece // unit, stride // unit
            if words < count:
                parts = (slice(word, None, step) for word in range(words))
            else:
                parts = (slice(first, first + words) for first in range(0, count * step, step))
            for part in parts:
                to[part] = values[part]


def _view(address: int, size: int) -> memoryview:
    return memoryview((ctypes.c_char * size).from_address(address)).cast("B")


def joined(blocks: Iterable[Block]) -> list[Block]:
    """The storage of blocks that hang together, without those that add nothing."""
    kept: list[Block] = []
    for block in sorted(blocks, key=lambda block: (block.begin, -block.end)):
        if kept and not (block.steps or kept[-1].steps) and block.begin <= kept[-1].end:
            kept[-1] = Block(kept[-1].begin, max(kept[-1].end, block.end) - kept[-1].begin)
        elif not any(other.covers(block) for other in kept):
            kept.append(block)
    return kept
