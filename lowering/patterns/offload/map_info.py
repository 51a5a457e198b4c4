"""`omp.map.info` and `omp.map.bounds`, which describe the data of the target constructs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from mlir import ir

from lowering.abi.offload import MapFlag, source_text
from lowering.mlir_ir import structure
from lowering.mlir_ir.locations import source_location
from lowering.mlir_ir.nodes import Op
from lowering.mlir_ir.types import Value
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.pattern import Pattern

_FLAGS = {
    "to": MapFlag.TO,
    "from": MapFlag.FROM,
    "always": MapFlag.ALWAYS,
    "del": MapFlag.DELETE,
    "priv": MapFlag.PRIVATE,
    "literal": MapFlag.LITERAL,
    "implicit": MapFlag.IMPLICIT,
    "close": MapFlag.CLOSE,
    "present": MapFlag.PRESENT,
    "ompx_hold": MapFlag.HOLD,
}
# These say what the clause that holds the map says already, or what happens anyway.
_IMPLIED = {
    "none",
    "storage",
    "return_param",
    "is_device_ptr",
    "attach_always",
    "attach_auto",
    "ref_ptr_ptee",
}
_NEVER_ATTACH = "attach_none"
_ADDED_BY_FLANG = ".implicit_map"


@dataclass(frozen=True)
class Bounds:
    """The part of one dimension that is mapped, counted from 0."""

    lower: Value | None
    upper: Value | None
    extent: Value | None
    byte_stride: Value | None

    @classmethod
    def of(cls, value: Value, user: Construct) -> Self:
        op = _description(value, "omp.map.bounds", user)
        stride = op.number("stride") if op.flag("stride_in_bytes") else None
        return cls(op.number("lower_bound"), op.number("upper_bound"), op.number("extent"), stride)


@dataclass(frozen=True)
class MapInfo:
    """One mapped variable, or one member of it."""

    op: Construct
    variable: Value
    type: ir.Type
    flags: MapFlag
    by_copy: bool
    is_device_pointer: bool
    pointer: Value | None
    """If given, the data is not at `variable`, but wherever the pointer at this address says."""
    attaches: bool
    bounds: tuple[Bounds, ...]
    mapper: str | None
    is_partial: bool
    """Only the members are mapped."""
    members: "tuple[MapInfo, ...]"
    """Those of every depth."""
    path: tuple[int, ...] = ()
    """For a member: the fields that lead to it from the variable."""

    @classmethod
    def of(cls, entry: Value, user: Construct) -> "MapInfo":
        op = _description(entry, "omp.map.info", user)
        (variable,) = op.values("var_ptr")
        if not structure.is_pointer(variable.type):
            raise op.error(f"a map of {variable.type} must be converted to the llvm dialect first")
        words = set((op.enum("map_type") or "none").split("|"))
        if unknown := sorted(words - _FLAGS.keys() - _IMPLIED - {_NEVER_ATTACH}):
            raise op.error(f"the map type '{unknown[0]}' cannot be lowered")
        paths = [tuple(index.value for index in path) for path in op.items("members_index")]
        if len(paths) != len(op.values("members")):
            raise op.error("'omp.map.info' needs one position for each member")
        members: list[MapInfo] = []
        for path, value in zip(paths, op.values("members"), strict=True):
            member = cls.of(value, op)
            members.append(replace(member, path=path, members=()))
            members += (replace(inner, path=path + inner.path) for inner in member.members)
        # Flang adds the allocatable components that a region uses, and then calls the map partial.
        added = {member.path for member in members if member.name.endswith(_ADDED_BY_FLANG)}
        is_whole = all(member.path in added or member.path[:-1] in added for member in members)
        return cls(
            op,
            variable,
            op.type("var_type"),
            MapFlag(sum(_FLAGS.get(word, 0) for word in words)),
            op.enum("map_capture_type") in ("ByCopy", "VLAType"),
            "is_device_ptr" in words,
            op.value("var_ptr_ptr"),
            _NEVER_ATTACH not in words,
            tuple(Bounds.of(value, op) for value in op.values("bounds")),
            op.text("mapper_id"),
            op.flag("partial_map") and not is_whole,
            () if is_whole and op.text("mapper_id") else tuple(members),
        )

    @property
    def name(self) -> str:
        return self.op.text("name") or ""

    def label(self, fallback: str = "") -> str:
        """What runtimes print for the map: `;name;file;line;column;;`."""
        place = source_location(self.op.location)
        where = (place.file, place.line, place.column) if place else ("unknown", 0, 0)
        return source_text((self.name or fallback).removesuffix(_ADDED_BY_FLANG) or "unknown", *where)

    def moved_to(self, address: Value) -> "MapInfo":
        """The same map for a copy of the variable, which must be a descriptor or have no members."""
        members = (
            replace(member, variable=address, pointer=address) if member.path == (0,) else member
            for member in self.members
        )
        return replace(self, variable=address, members=tuple(members))


def maps_of(op: Construct, group: str = "map_vars") -> list[MapInfo]:
    return [MapInfo.of(entry, op) for entry in op.values(group)]


def member_ops(maps: Sequence[MapInfo]) -> set[Op]:
    """The operations that are members of these maps. Flang lists them in the clause as well."""
    found, pending = set[Op](), list[Op](map.op for map in maps)
    while pending:
        members = [op for value in pending.pop().values("members") if (op := Op.defining(value))]
        found.update(members)
        pending += members
    return found


def whole_variables(maps: Sequence[MapInfo]) -> list[MapInfo]:
    members = member_ops(maps)
    return [map for map in maps if map.op not in members]


def _description(value: Value, kind: str, user: Construct) -> Construct:
    op = Op.defining(value)
    if op is None or op.name != kind:
        raise user.error(f"an operand of '{user.name}' must come from an '{kind}'")
    return Construct(op)


class KeepMapInfo(Pattern):
    """Emits nothing: the constructs that use a map read it."""

    op_name = "omp.map.info"
    is_description = True

    def rewrite(self, op: Construct, b: Builder) -> None:
        pass


class KeepMapBounds(KeepMapInfo):
    op_name = "omp.map.bounds"
