"""`omp.declare_mapper`: a function that tells the runtime which entries an array of one type stands for."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from mlir import ir

from lowering.abi import offload
from lowering.abi.offload import MapFlag
from lowering.patterns.descriptors import Descriptor
from lowering.patterns.offload.entries import (
    MOTION,
    Entry,
    EntryList,
    Use,
    only_flags,
    with_flags,
    without_flags,
)
from lowering.patterns.offload.map_info import MapInfo, maps_of, whole_variables
from lowering.rewrite import native
from lowering.rewrite.attributes import split_parameters
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.emitter import Int
from lowering.rewrite.frame import Frame
from lowering.rewrite.pattern import Pattern
from lowering.rewrite.types import Value

_PASSED_ON = MapFlag.ALWAYS | MapFlag.DELETE | MapFlag.CLOSE | MapFlag.HOLD | MapFlag.IMPLICIT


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


def mapper_address(b: Builder, user: Construct, entry: Entry) -> Value | None:
    if entry.mapper is None:
        return None
    declaration = b.unit.lookup(entry.mapper, "omp.declare_mapper", user)
    address = b.address_of(_function_for(b, declaration))
    if entry.element_size is None:
        return address
    # The mapper cannot step through an array of an extended type, which is then moved as it is.
    fits = b.compare("eq", entry.element_size, b.size_of(declaration.type("type")))
    return b.materialize(b.select(fits, address, b.zero()))


@contextmanager
def mapper_function(outer: Builder, name: str) -> Iterator[Builder]:
    parameters = [outer.types.of(type) for type in offload.MAPPER_PARAMETERS]
    frame = Frame.new(outer.frame, name, parameters, ir.Location.unknown(outer.unit.context))
    frame.debug_scope = None
    b = Builder(frame, frame.location)
    yield b
    b.return_()
    frame.close()


def begin_components(b: Builder, handle: Value) -> Int:
    """Gives the position of the next component."""
    count = b.call(offload.MAPPER_COMPONENT_COUNT, handle)
    # libomptarget does not count a reference for the first component, so that one names nothing.
    with b.if_(b.compare("eq", count, 0), "omp.mapper.first"):
        b.run(offload.PUSH_MAPPER_COMPONENT, handle, None, None, 0, 0, None)
    return b.smax(count, 1)


def member_bits(b: Builder, parent: Int) -> Int:
    return b.mul(b.umin(b.add(parent, 1), offload.MAX_MEMBER_OF), 1 << offload.MEMBER_OF_SHIFT)


def _function_for(outer: Builder, declaration: Construct) -> str:
    """Defined on first use. Its name is known before its body, which may use it for a recursive type."""
    names: dict[int, str] = outer.unit.shared("mapper functions", dict)
    if declaration.handle not in names:
        name = names[declaration.handle] = outer.unit.unique_name(
            f"omp.mapper.{declaration.text('sym_name')}"
        )
        with mapper_function(outer, name) as b:
            _emit_mapper(b, declaration)
    return names[declaration.handle]


def _emit_mapper(b: Builder, declaration: Construct) -> None:
    handle, base, begin, size, flags, label = b.frame.parameters
    type, region = declaration.type("type"), declaration.region
    if len(region.arguments) != 1 or not b.types.is_pointer(region.arguments[0].type):
        raise declaration.error("a mapper's region must take the address of one element")
    listed = Construct(native.terminator(region.blocks[0]))
    motion = _motion_of_whole(whole_variables(maps_of(listed)), region.arguments[0], type)
    # After a proper end, the list is an operation like any other, with a pattern.
    native.move_to_end(native.handle(b.create("omp.terminator")), region.blocks[0])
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
        if is_plain and len({member.path for member in fields}) == _field_count(type):
            data = [member for member in fields if not Descriptor.at(member.variable, member.type)]
            if all(member.flags & MOTION == MOTION for member in data):
                return MOTION
    return MapFlag.NONE


def _field_count(type: ir.Type) -> int:
    text = str(type)
    return len(split_parameters(text[text.find("(") + 1 : text.rfind(")")]))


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
        source = Construct.defining(address)
        if source is None or source.name != "llvm.getelementptr":
            return False
        address = source.operation.operands[0]
    return True


def _combined_flags(b: Builder, entry: Entry, outer: Value) -> Int:
    """Data moves only where both the mapper and the clause that named it say so."""
    if isinstance(entry.flags, int) and entry.flags & MapFlag.ATTACH:
        return entry.flags
    own = without_flags(b, entry.flags, MapFlag.IMPLICIT)
    if not entry.is_descriptor:  # That is needed on the device even for data that only comes back.
        own = only_flags(b, own, with_flags(b, outer, ~int(MOTION)))
    return with_flags(b, own, only_flags(b, outer, int(_PASSED_ON)))


def _push(b: Builder, op: Construct, handle: Value, entry: Entry, flags: Int) -> None:
    label = b.address_of(*b.unit.string(entry.label))
    arguments = handle, entry.base, entry.begin, b.materialize(entry.size), b.materialize(flags), label
    with b.if_(
        b.both(b.compare("ne", entry.size, 0), b.compare("ne", entry.begin, b.zero())), "omp.mapper.push"
    ):
        mapper = mapper_address(b, op, entry)
        if mapper is None:
            b.run(offload.PUSH_MAPPER_COMPONENT, *arguments)
            return
        with b.if_else(b.compare("ne", mapper, b.zero()), "omp.mapper.nested") as otherwise:
            b.call_function(mapper, arguments)
            otherwise()
            b.run(offload.PUSH_MAPPER_COMPONENT, *arguments)
