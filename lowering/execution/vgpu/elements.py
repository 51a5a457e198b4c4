"""Spelling the elements of arrays."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple, Self

from lowering.abi.notes import SUBSCRIPT


class Subscripts(NamedTuple):
    """Those of one access in Fortran, with their bounds. A negative extent is unknown."""

    designator: str
    values: Sequence[int]
    lowers: Sequence[int]
    extents: Sequence[int]

    @classmethod
    def of(cls, designator: str, words: Sequence[int]) -> Self:
        end = 3 * designator.count(SUBSCRIPT)
        return cls(designator, words[0:end:3], words[1:end:3], words[2:end:3])

    def _spelled(self, parts: Sequence[object]) -> str:
        pieces = self.designator.split(SUBSCRIPT)
        return "".join(f"{piece}{part}" for piece, part in zip(pieces, [*parts, ""], strict=True))

    @property
    def element(self) -> str:
        return self._spelled(self.values)

    @property
    def bounds(self) -> str:
        pairs = zip(self.lowers, self.extents, strict=True)
        return self._spelled(
            [f"{lower}:{'*' if extent < 0 else lower + extent - 1}" for lower, extent in pairs]
        )

    @property
    def is_outside(self) -> bool:
        rows = zip(self.values, self.lowers, self.extents, strict=True)
        return any(value < lower or 0 <= extent <= value - lower for value, lower, extent in rows)

    @property
    def is_of_one_array(self) -> bool:
        return (
            self.designator.count("(") == 1
            and self.designator.endswith(")")
            and min(self.extents[:-1], default=1) > 0
        )

    @property
    def position(self) -> int:
        """Among the elements of the array, from 0."""
        rows = enumerate(zip(self.values, self.lowers, strict=True))
        return sum((value - lower) * math.prod(self.extents[:n]) for n, (value, lower) in rows)

    def at(self, position: int) -> Self:
        """Another element of the same array."""
        values = []
        for lower, extent in zip(self.lowers[:-1], self.extents, strict=False):
            position, distance = divmod(position, extent)
            values.append(lower + distance)
        return self._replace(values=[*values, self.lowers[-1] + position])

    def section(self, first: int, last: int) -> str:
        """The one from the element at one position to that at another."""
        pairs = zip(self.at(first).values, self.at(last).values, strict=True)
        return self._spelled([f"{start}:{end}" for start, end in pairs])


def c_element(name: str, offset: int, strides: Sequence[int]) -> str:
    """Of a subscript that is out of bounds only the sum is known, and the outermost is blamed."""
    for stride in strides:
        index, offset = divmod(offset, stride)
        name += f"[{index}]"
    return name


def c_section(name: str, offset: int, size: int, strides: Sequence[int]) -> str:
    """As in a map clause: each start with a length."""
    lengths = [
        -(-size // strides[0]),
        *(outer // inner for outer, inner in pairwise(strides)),
    ]
    starts = [offset // strides[0], *[0] * (len(strides) - 1)]
    return name + "".join(f"[{start}:{length}]" for start, length in zip(starts, lengths, strict=True))
