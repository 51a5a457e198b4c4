"""The host's call that runs a kernel."""

from collections.abc import Sequence
from dataclasses import replace

from lowering.abi import offload
from lowering.abi.offload import MapFlag
from lowering.patterns.fortran.descriptors import Descriptor
from lowering.patterns.offload import table
from lowering.patterns.offload.data import device_of
from lowering.patterns.offload.entries import MOTION, Entry, EntryList, Use, with_flags
from lowering.patterns.offload.map_arrays import map_arrays
from lowering.patterns.offload.parameters import Parameter, Passing, word_type
from lowering.patterns.offload.sections import Section, section_of, size_of
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.emitter import Int
from lowering.rewrite.outline import to_word
from lowering.strategies import runtime_of

_OWN_COPY = int(MapFlag.PRIVATE | MapFlag.TO)


def launch(
    b: Builder, op: Construct, kernel: str, parameters: Sequence[Parameter], size: tuple[Int, Int, Int]
) -> Int:
    """Gives whether the kernel ran. `size` is the teams, the threads and the trip count."""
    teams, threads, trips = size
    listed = EntryList(b, Use.REGION)
    for parameter in parameters:
        entry = _add(listed, parameter)
        entry.flags = with_flags(b, entry.flags, int(MapFlag.TARGET_PARAMETER))
    arrays = map_arrays(b, op, listed.entries, is_region=True)
    layout = b.types.of(offload.KERNEL_ARGUMENTS_FIELDS)
    record = b.spill(b.zero(layout))
    values: dict[str, Int] = {
        "version": offload.KERNEL_ARGUMENTS_VERSION,
        "entries": arrays.length,
        **{name: getattr(arrays, name) for name in arrays._fields[1:]},
        "trip_count": trips,
        "teams": 1 if isinstance(teams, int) and teams == offload.NO_TEAMS else teams,
        "threads": threads,
    }
    for name, value in values.items():
        field = getattr(offload.KERNEL_ARGUMENTS_FIELDS, name)
        type = b.types.of(field if isinstance(field, str) else field[0])
        address = b.gep(record, layout, 0, offload.KernelArguments._fields.index(name))
        b.store(b.materialize(value) if type == b.types.ptr else b.resize(value, type), address)
    ident, region = runtime_of(b).ident(located=True), b.address_of(*table.region_id(b.unit, kernel))
    status = b.call(offload.TARGET_KERNEL, ident, device_of(op, b), teams, threads, region, record)
    return b.compare("eq", status, int(offload.LaunchStatus.RAN))


def _add(listed: EntryList, parameter: Parameter) -> Entry:
    b, map, source = listed.b, parameter.map, parameter.source
    label = map.label(parameter.name) if map else ""
    match parameter.passing:
        case Passing.MAPPED if map:
            entry = listed.add(map)
            if not entry.section or entry.section.is_dense:
                return entry
            # The runtime finds a parameter by its first address, which an entry with gaps does not give.
            entry = Entry(entry.base, entry.begin, 0, 0, label)
        case Passing.MAPPED:
            entry = Entry(source, source, size_of(b, parameter.type), int(MOTION))
        case Passing.MEMBER:
            begin = section_of(b, map).begin if map and map.pointer is None else source
            entry = Entry(source, begin, 0, 0, label)
        case Passing.ADDRESS:
            entry = Entry(source, source, 0, int(MapFlag.LITERAL), label)
        case Passing.VALUE:
            word, implicit = to_word(b, source), map.flags & MapFlag.IMPLICIT if map else 0
            size = size_of(b, word_type(b.unit, parameter.type) or parameter.type)
            entry = Entry(word, word, size, int(MapFlag.LITERAL | implicit), label)
        case Passing.POINTER:
            entry = Entry(source, source, 0, int(MapFlag.IMPLICIT), label)
        case Passing.COPY if map and map.bounds:
            entry = _copy(b, section_of(b, map), label)
        case Passing.COPY:
            address = b.spill(source) if parameter.is_value else source
            entry = _copy(b, Section(address, address, size_of(b, parameter.type)), label)
        case Passing.CONTENTS:
            assert map is not None
            descriptor, data = Descriptor.at(source, map.type), map.members[0]
            entry = _copy(
                b, section_of(b, replace(data, bounds=() if descriptor else data.bounds), descriptor), label
            )
    return listed.append(entry)


def _copy(b: Builder, section: Section, label: str) -> Entry:
    """What is absent or empty cannot be copied, and keeps its address."""
    exists = b.both(b.compare("ne", section.base, b.zero()), b.compare("ne", section.size, 0))
    flags = b.select(exists, _OWN_COPY, int(MapFlag.LITERAL))
    return Entry(section.base, section.begin, section.size, flags, label)
