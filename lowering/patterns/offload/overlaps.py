"""Entries of one construct whose storage overlaps, as that of arguments and pointers may.

Our runtime gives them one allocation. libomptarget would make room for the first alone, so a mapper ahead of
all entries finds each stretch of memory that several share, and maps it with those entries as its members.
"""

from collections.abc import Sequence
from typing import NamedTuple, Self

from lowering.abi import offload
from lowering.abi.offload import MapFlag
from lowering.mlir_ir.nodes import Op
from lowering.mlir_ir.types import Value
from lowering.patterns.offload.components import begin_components, mapper_function, member_bits, push
from lowering.patterns.offload.entries import MOTION, Entry, has_flag, only_flags, with_flags
from lowering.rewrite.builder import Builder
from lowering.rewrite.emitter import Int

_NO_STORAGE = MapFlag.LITERAL | MapFlag.PRIVATE | MapFlag.ATTACH | MapFlag.PRESENT
_NO_ADDRESS = -1


def may_overlap(entries: Sequence[Entry]) -> bool:
    """Where a program names two plain arrays in clauses, it answers for their being apart."""
    arrays = [entry for entry in entries if entry.section and entry.section.runs]
    return len(arrays) > 1 and any(_may_be_an_alias(entry) for entry in arrays)


def _may_be_an_alias(entry: Entry) -> bool:
    assert entry.section is not None
    if source := Op.defining(entry.section.base):
        return source.name not in ("llvm.alloca", "llvm.mlir.addressof")
    return not isinstance(entry.flags, int) or bool(entry.flags & MapFlag.IMPLICIT)


def overlap_mapper(b: Builder) -> Value:
    """Its entry's first address is that of the construct's `MapArrays`."""
    return b.address_of(b.unit.shared("overlap mapper", lambda: _define_mapper(b)))


class _Listed(NamedTuple):
    """One entry of the construct, and the addresses that it spans."""

    base: Value
    begin: Value
    size: Value
    flags: Value
    label: Value
    mapper: Value
    start: Int
    is_storage: Int

    @classmethod
    def at(cls, b: Builder, record: Value, index: Value) -> Self:
        ptr, i64 = b.types.ptr, b.types.i64
        base, begin, size, flags, label, mapper = (
            b.load(b.gep(b.load(b.gep(record, ptr, column), ptr), type, index), type)
            for column, type in enumerate((ptr, ptr, i64, i64, ptr, ptr), 1)
        )
        holder = b.select(has_flag(b, flags, MapFlag.SECTION), begin, b.spill(begin))
        is_mapped = b.compare("eq", only_flags(b, flags, int(_NO_STORAGE)), 0)
        is_storage = b.both(is_mapped, b.compare("sgt", size, 0))
        return cls(base, begin, size, flags, label, mapper, b.load(b.materialize(holder), i64), is_storage)

    def starts_in(self, b: Builder, low: Int, high: Int) -> Int:
        is_within = b.both(b.compare("uge", self.start, low), b.compare("ult", self.start, high))
        return b.both(self.is_storage, is_within)

    def is_counted(self, b: Builder) -> Int:
        is_whole = b.compare("ult", self.flags, offload.member_of(0))
        return b.either(is_whole, has_flag(b, self.flags, MapFlag.POINTER_AND_OBJECT))


def _define_mapper(outer: Builder) -> str:
    name = outer.unit.unique_name("omp.mapper.overlaps")
    with mapper_function(outer, name) as b, b.exit_point("omp.mapper.end") as end:
        handle, _, record, _, flags, _ = b.frame.parameters
        b.leave_if(has_flag(b, flags, MapFlag.EXACT_RUNTIME), end)
        # A stretch grows until no entry that starts in it ends beyond it. The first is empty.
        with b.loop("omp.mapper.stretch", 0, 0) as stretches:
            low, high = stretches.values
            reach, count, following = _survey(b, record, low, high)
            is_complete = b.compare("eq", reach, high)
            with b.if_(b.both(is_complete, b.compare("ugt", count, 1)), "omp.mapper.shared"):
                _map_stretch(b, handle, record, low, high)
            b.leave_if(b.both(is_complete, b.compare("eq", following, _NO_ADDRESS)), end)
            stretches.next = [
                b.select(is_complete, following, low),
                b.select(is_complete, b.add(following, 1), reach),
            ]
    return name


def _survey(b: Builder, record: Value, low: Value, high: Value) -> tuple[Value, Value, Value]:
    """How far the entries that start in a stretch reach, how many they are, and the first start beyond."""
    with b.loop("omp.mapper.survey", 0, high, 0, _NO_ADDRESS) as loop:
        index, reach, count, following = loop.values
        b.continue_if(loop, b.compare("ult", index, b.load(record, b.types.i64)))
        entry = _Listed.at(b, record, index)
        is_inside = entry.starts_in(b, low, high)
        loop.next = [
            b.add(index, 1),
            b.select(is_inside, b.smax(reach, b.add(entry.start, entry.size)), reach),
            b.add(count, b.select(b.both(is_inside, entry.is_counted(b)), 1, 0)),
            b.select(entry.starts_in(b, high, following), entry.start, following),
        ]
    return reach, count, following


def _map_stretch(b: Builder, handle: Value, record: Value, low: Value, high: Value) -> None:
    member, begin = member_bits(b, begin_components(b, handle)), b.from_bits(low, b.types.ptr)
    b.run(offload.PUSH_MAPPER_COMPONENT, handle, begin, begin, b.sub(high, low), int(MapFlag.IMPLICIT), None)
    with b.for_range(0, b.load(record, b.types.i64), name="omp.mapper.member") as index:
        entry = _Listed.at(b, record, index)
        with b.if_(entry.starts_in(b, low, high), "omp.mapper.push"):
            kept = only_flags(b, entry.flags, int(MOTION | MapFlag.IMPLICIT | MapFlag.SECTION))
            flags = b.materialize(with_flags(b, kept, member))
            push(b, entry.mapper, handle, begin, entry.begin, entry.size, flags, entry.label)
