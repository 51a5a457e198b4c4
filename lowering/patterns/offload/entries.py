"""From maps to the entries that the runtime takes.

A variable gives an entry for its own storage, and one for each member in there. What a pointer or a
descriptor points at has an entry, and so a reference count, of its own, and another that attaches it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from lowering.abi.fortran import descriptor_size
from lowering.abi.offload import MapFlag
from lowering.mlir_ir.types import Value
from lowering.patterns.fortran.descriptors import Descriptor
from lowering.patterns.offload.declare_target import link_pointer
from lowering.patterns.offload.map_info import MapInfo
from lowering.patterns.offload.sections import Section, section_of, size_of
from lowering.rewrite.builder import Builder
from lowering.rewrite.emitter import Int, constant_value

MOTION = MapFlag.TO | MapFlag.FROM
POINTER_SIZE = 8


class Use(Enum):
    """What a list of entries is for."""

    REGION = auto()
    ENTER = auto()
    EXIT = auto()
    UPDATE = auto()
    MAPPER = auto()


@dataclass(eq=False)
class Entry:
    base: Value
    begin: Value
    size: Int
    flags: Int
    label: str = ""
    mapper: str | None = None
    parent: "Entry | None" = None
    section: Section | None = None
    """Given for data of the program, as opposed to what only holds it together."""
    is_descriptor: bool = False


def with_flags(b: Builder, flags: Int, added: Int) -> Int:
    if isinstance(flags, int) and isinstance(added, int):
        return int(flags) | int(added)
    return b.compute("llvm.or", b.types.i64, _word(b, flags), _word(b, added))


def only_flags(b: Builder, flags: Int, kept: Int) -> Int:
    if isinstance(flags, int) and isinstance(kept, int):
        return int(flags) & int(kept)
    return b.compute("llvm.and", b.types.i64, _word(b, flags), _word(b, kept))


def without_flags(b: Builder, flags: Int, removed: MapFlag) -> Int:
    return only_flags(b, flags, ~int(removed))


def has_flag(b: Builder, flags: Int, flag: MapFlag) -> Int:
    return b.compare("ne", only_flags(b, flags, int(flag)), 0)


def _word(b: Builder, flags: Int) -> Value:
    return b.constant(int(flags)) if isinstance(flags, int) else flags


class EntryList:
    """Collects the entries of one construct."""

    def __init__(self, b: Builder, use: Use) -> None:
        self.b, self.use = b, use
        self._variables: list[Entry] = []
        self._targets: list[Entry] = []
        self._attachments: list[Entry] = []

    @property
    def entries(self) -> list[Entry]:
        """A pointer's target comes after the variables, since it may be a part of one of them."""
        attaches = self.use not in (Use.EXIT, Use.UPDATE)
        return self._variables + self._targets + (self._attachments if attaches else [])

    def append(self, entry: Entry) -> Entry:
        self._variables.append(entry)
        return entry

    def add(self, map: MapInfo) -> Entry:
        """Maps a variable with its members, and gives the entry whose base is the variable."""
        b = self.b
        if map.pointer is not None:  # No other map holds the pointer.
            flags = int(map.flags & ~(MapFlag.FROM | MapFlag.ALWAYS) | MapFlag.TO)
            flags &= ~int(MapFlag.TO if self.use is Use.UPDATE else 0)
            head = self.append(Entry(map.variable, map.pointer, POINTER_SIZE, flags, map.label()))
            self._add_target(map, map, None, head)
            return head
        head = self._storage(map, map)
        # A temporary is gone before a later construct could use or release its device copy.
        descriptor = Descriptor.at(map.variable, map.type) if head.is_descriptor else None
        is_kept = not (
            descriptor and descriptor.is_temporary and self.use in (Use.ENTER, Use.EXIT, Use.UPDATE)
        )
        if is_kept:
            self.append(head)
        self._add_members(map, map, head if is_kept else None, self._variables)
        if (pointer := link_pointer(b, map.variable)) is not None:
            self._attach(pointer, head.begin, POINTER_SIZE, head.label, map)
        return head

    def _storage(self, root: MapInfo, map: MapInfo) -> Entry:
        b, label = self.b, map.label(root.name)
        if map.is_partial:  # Its members give it a size.
            flags = map.flags & MapFlag.IMPLICIT
            for member in map.members:
                flags |= member.flags & (MapFlag.CLOSE | MapFlag.HOLD)
                # What is said of a pointer's target does not hold for the structure around the pointer.
                if member.pointer is None and not _is_descriptor_of_data(map, member):
                    flags |= member.flags & (MapFlag.DELETE | MapFlag.PRESENT)
            return Entry(map.variable, map.variable, 0, int(flags), label)
        if _is_descriptor_of_data(root, map):
            # The device's copy follows the host's, and it is the data that must be present.
            flags = map.flags & ~(MapFlag.FROM | MapFlag.PRESENT)
            return Entry(
                map.variable, map.variable, size_of(b, map.type), int(flags), label, is_descriptor=True
            )
        return self._data(map, section_of(b, map), label)

    def _data(self, map: MapInfo, section: Section, label: str) -> Entry:
        b = self.b
        flags: Int = int(map.flags)
        if map.flags & MapFlag.PRESENT:  # Nothing is absent where there is nothing.
            flags = b.select(b.compare("eq", section.size, 0), int(map.flags & ~MapFlag.PRESENT), flags)
        return Entry(section.base, section.begin, section.size, flags, label, map.mapper, section=section)

    def _add_members(self, root: MapInfo, owner: MapInfo, head: Entry | None, group: list[Entry]) -> None:
        """Adds the members that lie in `owner`'s storage, and then what those point at."""
        inside = list(_directly_inside(root, owner))
        stored = [self._storage(root, member) for member in inside if member.pointer is None]
        spans = [(entry.begin, entry.size) for entry in stored]
        targets = [(member, _holder(root, member)) for member in inside if member.pointer is not None]
        for member, holder in targets:
            if holder is None and member.pointer is not None and owner.is_partial:
                spans.append((member.pointer, POINTER_SIZE))
        if head is not None:
            if spans and (owner.is_partial or owner.bounds):
                self._extend(head, spans if owner.is_partial else [(head.begin, head.size), *spans])
            for entry in stored:
                entry.parent = head
                entry.flags = without_flags(self.b, entry.flags, MapFlag.DELETE)
            group += stored
        for member, holder in targets:
            self._add_target(root, member, holder, head)

    def _extend(self, head: Entry, spans: Sequence[tuple[Value, Int]]) -> None:
        """Makes an entry cover exactly the memory from the first of these spans to the last."""
        b = self.b
        head.section = None
        head.begin, head.size = spans[0]
        for begin, size in spans[1:]:
            start = b.sub(b.to_bits(begin), b.to_bits(head.begin))
            before = b.smax(b.sub(0, start), 0)
            head.size = b.add(b.smax(head.size, b.add(start, size)), before)
            head.begin = b.gep(head.begin, b.types.i8, b.sub(0, before))

    def _add_target(self, root: MapInfo, map: MapInfo, holder: MapInfo | None, head: Entry | None) -> None:
        """`head` is the entry whose storage holds the pointer; None if that stays on the host."""
        b = self.b
        assert map.pointer is not None
        descriptor = Descriptor.at(map.pointer, holder.type) if holder else None
        section = section_of(b, map, descriptor)
        entry = self._data(map, section, map.label((holder and holder.name) or root.name))
        self._targets.append(entry)
        count = len(self._targets)
        self._add_members(root, map, entry, self._targets)
        if head is None or not map.attaches:
            return
        size = descriptor_size(descriptor.rank) if descriptor else POINTER_SIZE
        self._attach(map.pointer, entry.begin, size, entry.label, map)
        # A kernel that needs an object's dynamic type has the description of it as a declared variable.
        if descriptor and (field := descriptor.type_address(b)):
            self._attach(field, b.load(field, b.types.ptr), POINTER_SIZE, entry.label, map)
        is_plain = not map.mapper and len(self._targets) == count
        if self.use is Use.REGION and map.flags & MapFlag.IMPLICIT and map.bounds and is_plain:
            # Only a later section may be present. This form finds it, but nulls an empty array's pointer.
            is_empty = b.compare("eq", entry.size, 0)
            entry.base = b.materialize(b.select(is_empty, entry.base, map.pointer))
            entry.flags = with_flags(b, entry.flags, b.select(is_empty, 0, int(MapFlag.POINTER_AND_OBJECT)))
            entry.parent = head

    def _attach(self, pointer: Value, target: Value, size: Int, label: str, map: MapInfo) -> None:
        flags = MapFlag.ATTACH | MapFlag.ALWAYS | map.flags & MapFlag.OWN_COPY
        self._attachments.append(Entry(pointer, target, size, int(flags), label))


def _holder(root: MapInfo, target: MapInfo) -> MapInfo | None:
    """The map of the descriptor, or other record, that begins with the pointer to `target`."""
    if target.path[-1:] != (0,):
        return None
    candidates = (map for map in (root, *root.members) if map.path == target.path[:-1])
    stored = [map for map in candidates if map.pointer is None and not map.is_partial]
    return next((map for map in stored if map.variable == target.variable), stored[0] if stored else None)


def _is_descriptor_of_data(root: MapInfo, map: MapInfo) -> bool:
    has_target = any(member.pointer is not None and member.path == (*map.path, 0) for member in root.members)
    return has_target and Descriptor.at(map.variable, map.type) is not None


def _directly_inside(root: MapInfo, owner: MapInfo) -> Iterator[MapInfo]:
    """The members that are reached from `owner`'s storage without following another mapped pointer."""
    targets = [member for member in root.members if member.pointer is not None]
    for member in root.members:
        outer = [
            t for t in targets if len(t.path) < len(member.path) and member.path[: len(t.path)] == t.path
        ]
        if max(outer, key=lambda target: len(target.path), default=root) is owner:
            yield member


def merge_duplicates(maps: Sequence[MapInfo]) -> list[MapInfo]:
    """Gives every map of the same data the motion of all, since libomptarget heeds only the first."""

    def key(map: MapInfo) -> object:
        limits = (
            value for bounds in map.bounds for value in (bounds.lower, bounds.upper) if value is not None
        )
        known = tuple(value if (number := constant_value(value)) is None else number for value in limits)
        return map.variable, map.pointer is None, map.type, known

    motion: dict[object, MapFlag] = {}
    for map in (part for whole in maps if not whole.by_copy for part in (whole, *whole.members)):
        motion[key(map)] = motion.get(key(map), MapFlag.NONE) | map.flags & MOTION

    def merged(map: MapInfo) -> MapInfo:
        members = tuple(merged(member) for member in map.members)
        return replace(map, flags=map.flags | motion.get(key(map), MapFlag.NONE), members=members)

    return [merged(map) for map in maps]
