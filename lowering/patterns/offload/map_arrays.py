"""The parallel arrays in which entries reach the runtime."""

from collections.abc import Sequence
from typing import NamedTuple

from lowering.abi import offload
from lowering.mlir_ir.types import Value
from lowering.patterns.offload.entries import Entry, with_flags
from lowering.patterns.offload.mappers import as_passed
from lowering.patterns.offload.overlaps import may_overlap, overlap_mapper
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.emitter import Int


class MapArrays(NamedTuple):
    """In the order of the runtime's parameters."""

    length: int
    bases: Value
    begins: Value
    sizes: Value
    types: Value
    names: Value
    mappers: Value


def map_arrays(b: Builder, op: Construct, entries: Sequence[Entry], *, is_region: bool = False) -> MapArrays:
    """`is_region` says that the same entries begin and end the mapping."""
    if not entries:
        return MapArrays(0, *[b.zero()] * 6)
    record = None
    if is_region and may_overlap(entries):
        record = b.alloca(b.types.array(len(MapArrays._fields), b.types.i64))
        entries = [Entry(record, record, 0, 0), *entries]
    if len(entries) > offload.MAX_MEMBER_OF:
        raise op.error(f"'{op.name}' maps more than {offload.MAX_MEMBER_OF} items")
    positions = {entry: index for index, entry in enumerate(entries)}
    begins, types, mappers = [], [], []
    for entry in entries:
        begin, flags, mapper = as_passed(b, op, entry)
        begins.append(begin)
        types.append(with_flags(b, flags, offload.member_of(positions[entry.parent]) if entry.parent else 0))
        mappers.append(mapper)
    if record is not None:
        mappers[0] = overlap_mapper(b)
    has_mappers = any(mapper is not None for mapper in mappers)
    labels = [b.unit.string(entry.label) if entry.label else None for entry in entries]
    names = b.unit.add_global(
        b.unit.unique_name("omp.map.names"), ["ptr"] * len(labels), labels, constant=True
    )
    arrays = MapArrays(
        len(entries),
        _pointers(b, [entry.base for entry in entries]),
        _pointers(b, begins),
        _numbers(b, "omp.map.sizes", [entry.size for entry in entries]),
        _numbers(b, "omp.map.types", types),
        b.address_of(*names),
        _pointers(b, mappers) if has_mappers else b.zero(),
    )
    if record is not None:
        for index, field in enumerate((b.constant(arrays.length), *arrays[1:])):
            b.store(field, b.gep(record, b.types.i64, index))
    return arrays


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
