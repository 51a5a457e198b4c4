"""The parallel arrays in which entries reach the runtime."""

from collections.abc import Sequence
from typing import NamedTuple

from lowering.abi import offload
from lowering.abi.offload import MapFlag
from lowering.patterns.offload.entries import Entry, has_flag, with_flags
from lowering.patterns.offload.gaps import skipping_gaps
from lowering.patterns.offload.mappers import mapper_address
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.emitter import Int
from lowering.rewrite.types import Value


class MapArrays(NamedTuple):
    """In the order of the runtime's parameters."""

    length: int
    bases: Value
    begins: Value
    sizes: Value
    types: Value
    names: Value
    mappers: Value


def map_arrays(b: Builder, op: Construct, entries: Sequence[Entry], *, exact: bool = False) -> MapArrays:
    """With `exact`, the gaps between a section's elements are not transferred."""
    if not entries:
        return MapArrays(0, *[b.zero()] * 6)
    if len(entries) > offload.MAX_MEMBER_OF:
        raise op.error(f"'{op.name}' maps more than {offload.MAX_MEMBER_OF} items")
    positions = {entry: index for index, entry in enumerate(entries)}
    begins, types, mappers = [], [], []
    for entry in entries:
        parent = 0 if entry.parent is None else offload.member_of(positions[entry.parent])
        types.append(with_flags(b, entry.flags, parent))
        begin, mapper = entry.begin, mapper_address(b, op, entry)
        if exact and mapper is None and entry.section:
            begin, mapper = skipping_gaps(b, entry.section)
        begins.append(begin)
        mappers.append(mapper)
    has_mappers = any(mapper is not None for mapper in mappers)
    labels = [b.unit.string(entry.label) if entry.label else None for entry in entries]
    names = b.unit.add_global(
        b.unit.unique_name("omp.map.names"), ["ptr"] * len(labels), labels, constant=True
    )
    return MapArrays(
        len(entries),
        _pointers(b, [entry.base for entry in entries]),
        _pointers(b, begins),
        _numbers(b, "omp.map.sizes", [entry.size for entry in entries]),
        _numbers(b, "omp.map.types", types),
        b.address_of(*names),
        _pointers(b, mappers) if has_mappers else b.zero(),
    )


def keep_gaps(b: Builder, entry: Entry) -> None:
    """For a span that is copied back whole: its gaps go to the device too, so that they return unchanged."""
    if entry.section:
        returns = has_flag(b, entry.flags, MapFlag.FROM)
        if not (isinstance(entry.flags, int) and (entry.flags & MapFlag.TO or not returns)):
            added = b.select(b.both(returns, entry.section.has_gaps(b)), int(MapFlag.TO), 0)
            entry.flags = with_flags(b, entry.flags, added)


def _pointers(b: Builder, values: Sequence[Value | None]) -> Value:
    array = b.alloca(b.types.array(len(values), b.types.ptr))
    for index, value in enumerate(values):
        b.store(b.zero() if value is None else value, b.gep(array, b.types.ptr, index))
    return array


def _numbers(b: Builder, name: str, values: Sequence[Int]) -> Value:
    known = [int(value) for value in values if isinstance(value, int)]
    if len(known) == len(values):
        return b.address_of(
            *b.unit.add_global(b.unit.unique_name(name), ["i64"] * len(known), known, constant=True)
        )
    array = b.alloca(b.types.array(len(values), b.types.i64))
    for index, value in enumerate(values):
        b.store(b.materialize(value), b.gep(array, b.types.i64, index))
    return array
