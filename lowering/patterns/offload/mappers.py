"""`omp.declare_mapper`: a function that tells the runtime which entries an array of one type stands for."""

from dataclasses import dataclass, replace

from mlir import ir

from lowering.abi import offload
from lowering.abi.offload import MapFlag
from lowering.mlir_ir import structure
from lowering.mlir_ir.nodes import Op
from lowering.mlir_ir.types import Value
from lowering.patterns.fortran.descriptors import Descriptor
from lowering.patterns.offload.components import begin_components, mapper_function, member_bits, push
from lowering.patterns.offload.entries import (
    MOTION,
    Entry,
    EntryList,
    Use,
    only_flags,
    with_flags,
    without_flags,
)
from lowering.patterns.offload.gaps import Passed, each_address, gap_mapper, read_record, with_record
from lowering.patterns.offload.map_info import MapInfo, maps_of, whole_variables
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.emitter import Int
from lowering.rewrite.pattern import Pattern

_PASSED_ON = (
    MapFlag.ALWAYS
    | MapFlag.DELETE
    | MapFlag.CLOSE
    | MapFlag.HOLD
    | MapFlag.IMPLICIT
    | MapFlag.EXACT_RUNTIME
    | MapFlag.OWN_COPY
)


@dataclass(frozen=True)
class _Element:
    """The element that a mapper's region is being run for, and the call that it belongs to."""

    handle: Value
    address: Value
    flags: Value
    member: Int
    """The bits that make an entry a member of the whole array's."""
    motion: MapFlag
    """How the whole array moves."""


def as_passed(b: Builder, user: Construct, entry: Entry) -> Passed:
    section = entry.section
    has_gaps, rank = (section.has_gaps(b), len(section.runs)) if section else (False, 0)
    if entry.mapper is None:
        if has_gaps is False:
            return Passed(entry.begin, entry.flags, None)
        return with_record(b, entry, has_gaps, gap_mapper(b, rank), b.zero())
    declaration = b.unit.lookup(entry.mapper, "omp.declare_mapper", user)
    plain = b.address_of(_function_for(b, declaration))
    if section is None or not (section.is_described or has_gaps is not False):
        return Passed(entry.begin, entry.flags, plain)
    is_extended = b.compare("ne", section.element_size, b.size_of(declaration.type("type")))
    is_irregular = b.both(b.either(has_gaps, is_extended), b.compare("ne", section.size, 0))
    return with_record(b, entry, is_irregular, b.address_of(_stepping(b, declaration, rank)), plain)


def _stepping(outer: Builder, declaration: Construct, rank: int) -> str:
    """Applies a mapper to elements that are not adjacent, or are of an extension of its type."""

    def define() -> str:
        name = outer.unit.unique_name(f"omp.mapper.{declaration.text('sym_name')}.section{rank}")
        with mapper_function(outer, name) as b:
            handle, base, record, size, flags, label = b.frame.parameters
            begin, element, shape = read_record(b, record, rank)
            declared = b.size_of(declaration.type("type"))
            member = member_bits(b, begin_components(b, handle))
            # What an extension adds moves as it is.
            whole = b.select(b.compare("eq", element, declared), without_flags(b, flags, MOTION), flags)
            b.call_function(gap_mapper(b, rank), (handle, base, record, size, b.materialize(whole), label))
            part = b.materialize(with_flags(b, only_flags(b, flags, int(MOTION | _PASSED_ON)), member))
            with each_address(b, begin, shape) as address:
                b.call_function(_function_for(b, declaration), (handle, base, address, declared, part, label))
        return name

    return outer.unit.shared(("stepping mapper", declaration, rank), define)


def _function_for(outer: Builder, declaration: Construct) -> str:
    """Defined on first use. Its name is known before its body, which may use it for a recursive type."""
    names: dict[Op, str] = outer.unit.shared("mapper functions", dict)
    if declaration not in names:
        name = names[declaration] = outer.unit.unique_name(f"omp.mapper.{declaration.text('sym_name')}")
        with mapper_function(outer, name) as b:
            _emit_mapper(b, declaration)
    return names[declaration]


def _emit_mapper(b: Builder, declaration: Construct) -> None:
    handle, base, begin, size, flags, label = b.frame.parameters
    type, region = declaration.type("type"), declaration.region
    if len(region.arguments) != 1 or not b.types.is_pointer(region.arguments[0].type):
        raise declaration.error("a mapper's region must take the address of one element")
    listed = Construct(region.entry.ops[-1])
    motion = _motion_of_whole(whole_variables(maps_of(listed)), region.arguments[0], type)
    # After a proper end, the list is an operation like any other, with a pattern.
    region.entry.append(Op.of(b.create("omp.terminator")))
    member = member_bits(b, begin_components(b, handle))
    whole = without_flags(b, flags, MOTION & ~motion | MapFlag.TARGET_PARAMETER)
    b.run(offload.PUSH_MAPPER_COMPONENT, handle, base, begin, size, whole, label)
    step = b.smax(b.size_of(type), 1)
    with b.for_range(0, b.udiv(size, step), name="omp.mapper.element") as index:
        address = b.gep(begin, type, index)
        with b.within(_Element(handle, address, flags, member, motion)):
            b.expand(region, address, name="omp.mapper.region")


def _motion_of_whole(maps: list[MapInfo], element: Value, type: ir.Type) -> MapFlag:
    """How an element moves if all of it moves the same way, so that one transfer serves the array."""
    for map in maps:
        if map.variable != element or map.pointer is not None:
            continue
        if not map.is_partial:
            return map.flags & MOTION
        fields = [member for member in map.members if len(member.path) == 1 and member.pointer is None]
        is_plain = all(not member.mapper and (not member.bounds or not member.name) for member in fields)
        if is_plain and len({member.path for member in fields}) == len(structure.fields(type)):
            data = [member for member in fields if not Descriptor.at(member.variable, member.type)]
            if all(member.flags & MOTION == MOTION for member in data):
                return MOTION
    return MapFlag.NONE


class LowerMapperInfo(Pattern):
    """Hands the runtime the entries of one element."""

    op_name = "omp.declare_mapper.info"

    def rewrite(self, op: Construct, b: Builder) -> None:
        element = b.enclosing(_Element)
        if element is None:
            raise op.error(f"'{op.name}' cannot be lowered here")
        listed, in_place = EntryList(b, Use.MAPPER), set()
        for map in whole_variables(maps_of(op)):
            head = listed.add(map)
            if _lies_in(map.variable, element.address):
                in_place.add(head)
        members: dict[Entry | None, Int] = dict.fromkeys(in_place, element.member)
        parents = {entry.parent for entry in listed.entries}
        for entry in listed.entries:
            if _is_part_of_array_entry(entry, in_place, element):
                continue
            flags = _combined_flags(b, entry, element.flags)
            if entry in in_place or entry.parent:
                flags = with_flags(b, without_flags(b, flags, MapFlag.DELETE), members[entry.parent or entry])
            elif entry in parents:
                members[entry] = member_bits(b, b.call(offload.MAPPER_COMPONENT_COUNT, element.handle))
            _push(b, op, element.handle, entry, flags)


def _is_part_of_array_entry(entry: Entry, in_place: set[Entry], element: _Element) -> bool:
    """Whether the entry for the whole array does all that this one would."""
    if entry.mapper or entry.is_descriptor or not isinstance(entry.flags, int):
        return False
    own = MapFlag(entry.flags)
    if entry not in in_place and entry.parent not in in_place:
        return False
    return not own & MOTION & ~element.motion and not own & MapFlag.ALWAYS


def _lies_in(address: Value, element: Value) -> bool:
    while address != element:
        source = Op.defining(address)
        if source is None or source.name != "llvm.getelementptr":
            return False
        address = source.operand(0)
    return True


def _combined_flags(b: Builder, entry: Entry, outer: Value) -> Int:
    """Data moves only where both the mapper and the clause that named it say so."""
    if isinstance(entry.flags, int) and entry.flags & MapFlag.ATTACH:
        return with_flags(b, entry.flags, only_flags(b, outer, int(MapFlag.OWN_COPY)))
    own = without_flags(b, entry.flags, MapFlag.IMPLICIT)
    if not entry.is_descriptor:  # That is needed on the device even for data that only comes back.
        own = only_flags(b, own, with_flags(b, outer, ~int(MOTION)))
    return with_flags(b, own, only_flags(b, outer, int(_PASSED_ON)))


def _push(b: Builder, op: Construct, handle: Value, entry: Entry, flags: Int) -> None:
    label = b.address_of(*b.unit.string(entry.label))
    exists = b.both(b.compare("ne", entry.size, 0), b.compare("ne", entry.begin, b.zero()))
    # The device's pointer follows one that is no longer allocated.
    is_attachment = isinstance(entry.flags, int) and bool(entry.flags & MapFlag.ATTACH)
    with b.if_(b.either(is_attachment, exists), "omp.mapper.push"):
        begin, flags, mapper = as_passed(b, op, replace(entry, flags=flags))
        push(b, mapper, handle, entry.base, begin, b.materialize(entry.size), b.materialize(flags), label)
