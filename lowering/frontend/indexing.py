"""Indices and slices, as integers that are known now or when the code runs."""

import numbers
from types import EllipsisType
from typing import NamedTuple, TypeAlias

from lowering.frontend.cursor import Cursor
from lowering.frontend.errors import misuse
from lowering.frontend.integers import i64
from lowering.frontend.numeric import count
from lowering.frontend.scalars import Whole
from lowering.rewrite.emitter import Int

Key: TypeAlias = Whole | slice | EllipsisType | tuple[Whole | slice | EllipsisType, ...]


class Run(NamedTuple):
    """What a slice takes of one axis."""

    start: Int
    length: Int
    step: Int


def as_index(cursor: Cursor, given: object) -> Int:
    if isinstance(index := _as_integer(cursor, given), int) and index < 0:
        raise misuse(f"an index or an extent cannot be {given}")
    return index


def _as_integer(cursor: Cursor, given: object) -> Int:
    if isinstance(given, numbers.Integral) and int(given) in range(*i64._limits()):
        return int(given)
    return count(cursor, given)


def is_whole(part: object) -> bool:
    return isinstance(part, slice) and part.start is None and part.stop is None and part.step is None


def for_each_axis(key: object, rank: int, array: str) -> list[object]:
    parts = list(key) if isinstance(key, tuple) else [key]
    gaps = [position for position, part in enumerate(parts) if part is Ellipsis]
    if len(gaps) > 1 or len(parts) - len(gaps) > rank:
        raise misuse(f"{array} takes {rank} indices, not {len(parts)}")
    at = gaps[0] if gaps else len(parts)
    parts[at : at + 1] = [slice(None)] * (rank - len(parts) + len(gaps))
    return parts


def run_of(cursor: Cursor, part: slice, extent: Int) -> Run:
    """As in Python, a negative bound counts from the end, and a bound past either end stops there."""
    if is_whole(part):
        return Run(0, extent, 1)
    e, step = cursor.emit, 1 if part.step is None else _as_integer(cursor, part.step)
    if not isinstance(step, int):
        cursor.require(e.materialize(e.compare("ne", step, 0)), ValueError, "a slice's step is zero")
    elif not step:
        raise misuse("a slice's step cannot be zero")
    descends = e.compare("slt", step, 0)
    lowest, highest = e.select(descends, -1, 0), e.add(extent, e.select(descends, -1, 0))

    def bound(given: object, default: Int) -> Int:
        if given is None:
            return default
        at = _as_integer(cursor, given)
        from_end, from_start = (
            e.smax(e.add(at, extent), lowest),
            e.select(e.compare("slt", at, highest), at, highest),
        )
        return e.select(e.compare("slt", at, 0), from_end, from_start)

    start = bound(part.start, e.select(descends, highest, lowest))
    stop = bound(part.stop, e.select(descends, lowest, highest))
    distance = e.smax(e.select(descends, e.sub(start, stop), e.sub(stop, start)), 0)
    return Run(start, e.ceil_udiv(distance, e.select(descends, e.sub(0, step), step)), step)
