"""A kernel's parameters. The host and the device derive the same list from the `omp.target`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from mlir import ir

from lowering.abi.offload import MapFlag
from lowering.mlir_ir import structure
from lowering.mlir_ir.nodes import Op, users
from lowering.mlir_ir.types import Value, scalar_width
from lowering.patterns.data.privatization import PrivateClause, PrivateItem
from lowering.patterns.data.reduction import ReductionClause
from lowering.patterns.fortran.descriptors import Descriptor
from lowering.patterns.offload.entries import merge_duplicates
from lowering.patterns.offload.map_info import MapInfo, maps_of, member_ops
from lowering.patterns.offload.settings import Settings
from lowering.patterns.offload.shape import directly_inside
from lowering.patterns.offload.shared_copies import shared_copies
from lowering.rewrite.construct import Construct
from lowering.rewrite.emitter import constant_value
from lowering.rewrite.unit import Unit

_FLANG_PRIVATIZER = re.compile(r"_Q\w*?E([a-z0-9_]+?)_(?:first)?private_")


class Passing(Enum):
    """What the parameter's eight bytes hold."""

    MAPPED = auto()
    """The device address of mapped data."""
    MEMBER = auto()
    """The device address of a part of what another parameter maps."""
    ADDRESS = auto()
    """An address that is the device's already."""
    VALUE = auto()
    """A scalar's own bits."""
    POINTER = auto()
    """A pointer's value, translated if its target is mapped."""
    COPY = auto()
    """The address of a copy that is the kernel's alone."""
    CONTENTS = auto()
    """The address of a copy of what the previous parameter, a descriptor, points at."""


@dataclass(frozen=True)
class Parameter:
    passing: Passing
    source: Value
    """The host's variable, or with `is_value` the value itself."""
    type: ir.Type
    argument: Value | None = None
    """What stands for it in the region; None if it only gives a private copy its original."""
    map: MapInfo | None = None
    private: int | None = None
    """The position of the private variable that it is the original of."""
    is_value: bool = False
    is_thread_limit: bool = False
    is_the_copy: bool = False
    """The launch's copy serves as the private variable, so that all teams have the same one."""
    name: str = ""
    """For a map that has none."""

    @property
    def is_copied(self) -> bool:
        """Whether the launch takes a copy of the variable, whatever is present."""
        is_deep = self.map is not None and MapFlag.OWN_COPY in self.map.flags
        return is_deep or self.passing in (Passing.COPY, Passing.CONTENTS)

    @property
    def is_only_an_original(self) -> bool:
        return self.private is not None and self.argument is None


def word_type(unit: Unit, type: ir.Type) -> ir.Type | None:
    """The scalar as which a value fits in a parameter, if it does."""
    if unit.types.is_pointer(type) or (scalar_width(type) or 65) <= 64:
        return type
    return unit.types.i64 if _is_c_pointer(type) else None


def _is_c_pointer(type: ir.Type) -> bool:
    is_named_so = structure.struct_name(type).endswith("__builtin_c_ptr")
    return is_named_so and list(map(scalar_width, structure.fields(type))) == [64]


def prefer_maps(op: Construct, private: PrivateClause) -> None:
    """Lets the region use the map of a scalar that is listed as firstprivate too.

    No variable may be both. Flang 22 still adds the copy where it takes a mapped variable of an enclosing
    procedure for one that no clause names, and the region's result would then be lost.
    """
    positions, maps = op.items("private_maps"), maps_of(op)
    for item, position in zip(private.items, positions, strict=False):
        if item.privatizer.copy and 0 <= position < len(maps) and not maps[position].members:
            for index, (map, argument) in enumerate(zip(maps, op.arguments("map_vars"), strict=True)):
                is_same = map.variable == item.original and argument.type == item.argument.type
                if is_same and index not in positions and map.name and not map.by_copy and not map.members:
                    item.argument.replace_all_uses_with(argument)


def parameters_of(op: Construct, unit: Unit, private: PrivateClause) -> list[Parameter]:
    """Maps come first, then `has_device_addr`, `in_reduction`, unmapped originals, and values."""
    positions = op.items("private_maps") or [-1] * len(private.items)
    maps = merge_duplicates(maps_of(op))
    if len(positions) != len(private.items) or any(not -1 <= position < len(maps) for position in positions):
        raise op.error("'private_maps' must give each private variable the position of a map, or -1")
    served = {position: index for index, position in enumerate(positions)}
    pointers = [_variable(value) for value in op.values("is_device_ptr_vars")]
    members, names, parameters = member_ops(maps), op.symbols("private_syms"), []
    shared = shared_copies(op)
    for position, (map, argument) in enumerate(zip(maps, op.arguments("map_vars"), strict=True)):
        index, is_used = served.get(position), _is_used(argument)
        parameter = Parameter(_passing(unit, map, pointers), map.variable, map.type, argument, map, index)
        if map.op in members:
            if is_used or index is not None:
                parameters.append(replace(parameter, passing=Passing.MEMBER))
        elif index is not None and not is_used:
            original = replace(parameter, argument=None, is_the_copy=private.items[index].argument in shared)
            original = replace(original, name=variable_of(names[index]))
            parameters += _original(unit, original, private.items[index], names[index])
        elif parameter.passing is Passing.VALUE and argument in shared:
            parameters.append(replace(parameter, passing=Passing.COPY))
        else:
            parameters.append(parameter)
    for map, argument in zip(
        maps_of(op, "has_device_addr_vars"), op.arguments("has_device_addr_vars"), strict=True
    ):
        passing = Passing.VALUE if _holds_device_pointer(unit, map, pointers) else Passing.ADDRESS
        if Descriptor.at(map.variable, map.type):  # It is on the host, and points at the device.
            passing = Passing.COPY
        parameters.append(Parameter(passing, map.variable, map.type, argument, map))
    for item in ReductionClause.of(op, unit, "in_reduction").items:
        parameters.append(Parameter(Passing.MAPPED, item.original, item.reducer.type, item.argument))
    for index, unmapped in enumerate(private.items):
        if served.get(positions[index]) != index or positions[index] < 0:
            parameters += _unmapped_original(unit, unmapped, index, is_shared=unmapped.argument in shared)
    for value, argument in zip(op.values("host_eval_vars"), op.arguments("host_eval_vars"), strict=True):
        parameters.append(Parameter(_by_copy(unit, value.type), value, value.type, argument, is_value=True))
    # A CPU device is not told by its launch. Flang's device modules repeat the clause on `teams`.
    limit = op.number("thread_limit")
    is_repeated = not Settings.of(unit).is_single_source and directly_inside(op.region, "omp.teams")
    if limit is not None and constant_value(limit) is None and not is_repeated:
        parameters.append(
            Parameter(_by_copy(unit, limit.type), limit, limit.type, is_value=True, is_thread_limit=True)
        )
    return parameters


def _variable(value: Value) -> Value:
    source = Op.defining(value)
    return source.values("var_ptr")[0] if source and source.name == "omp.map.info" else value


def _is_used(argument: Value) -> bool:
    """Debug info does not count, so that it cannot change the parameters."""
    return any(not user.name.startswith("llvm.intr.dbg.") for user in users(argument))


def _by_copy(unit: Unit, type: ir.Type) -> Passing:
    return Passing.COPY if word_type(unit, type) is None else Passing.VALUE


def _holds_device_pointer(unit: Unit, map: MapInfo, pointers: Sequence[Value]) -> bool:
    is_listed = map.is_device_pointer or map.variable in pointers
    return is_listed and (unit.types.is_pointer(map.type) or _is_c_pointer(map.type))


def _passing(unit: Unit, map: MapInfo, pointers: Sequence[Value]) -> Passing:
    if _holds_device_pointer(unit, map, pointers):
        return Passing.VALUE
    if map.by_copy and not map.members and not map.bounds:
        is_translated = unit.types.is_pointer(map.type) and not map.flags & MapFlag.LITERAL
        return Passing.POINTER if is_translated else _by_copy(unit, map.type)
    if map.is_device_pointer or map.variable in pointers or map.flags & MapFlag.LITERAL:
        return Passing.ADDRESS
    return Passing.COPY if map.by_copy or map.flags & MapFlag.PRIVATE else Passing.MAPPED


def _original(unit: Unit, parameter: Parameter, item: PrivateItem, name: str) -> list[Parameter]:
    """A private copy starts from the host's value, even where the device holds the variable already."""
    map = parameter.map
    assert map is not None
    if (
        map.by_copy and item.privatizer.type != map.type == unit.types.i8
    ):  # Flang's device modules forget a string's length.
        parameter = replace(parameter, passing=Passing.COPY)
    is_flat = not map.members and not map.mapper and map.pointer is None
    if is_flat and parameter.is_the_copy and (item.privatizer.copy or not item.privatizer.init):
        return [replace(parameter, passing=Passing.COPY)]
    is_shared, parameter = parameter.is_the_copy, replace(parameter, is_the_copy=False)
    if parameter.passing is not Passing.MAPPED or (map.members and not _copies_data(name)):
        return [parameter]
    if is_flat:
        return [replace(parameter, passing=Passing.COPY if map.bounds else _by_copy(unit, map.type))]
    if len(map.members) == 1 and map.members[0].pointer is not None and not map.members[0].mapper:
        holder = replace(parameter, passing=Passing.COPY)
        # Flang reads a derived type's elements to clone them.
        is_plain = not any(
            structure.struct_name(part).startswith("_Q") for part in structure.parts(map.members[0].type)
        )
        if is_plain and not item.privatizer.copy and not is_shared:
            return [holder]
        is_the_copy = is_shared and (is_plain or bool(item.privatizer.copy))
        return [holder, replace(parameter, passing=Passing.CONTENTS, is_the_copy=is_the_copy)]
    kept = [part.flags & ~MapFlag.FROM | MapFlag.OWN_COPY for part in (map, *map.members)]
    members = tuple(replace(member, flags=flags) for member, flags in zip(map.members, kept[1:], strict=True))
    return [replace(parameter, map=replace(map, flags=kept[0], members=members))]


def variable_of(privatizer: str) -> str:
    """Flang leaves the map of a private variable without a name, but names the privatizer after it."""
    return found[1] if (found := _FLANG_PRIVATIZER.match(privatizer)) else ""


def _copies_data(privatizer: str) -> bool:
    """Whether a private copy has its own data, as opposed to being a pointer to the original's.

    Flang's name for it tells. Its regions would not do: they differ between the host and a GPU.
    """
    _, found, type = privatizer.rpartition("private_")
    return bool(found) and type.startswith(("box", "class")) and not type.startswith(("box_ptr", "class_ptr"))


def _unmapped_original(unit: Unit, item: PrivateItem, index: int, *, is_shared: bool) -> list[Parameter]:
    if is_shared and not item.privatizer.init:
        return [Parameter(Passing.COPY, item.original, item.privatizer.type, private=index, is_the_copy=True)]
    recipes = item.privatizer.init, item.privatizer.copy
    if not any(recipe and recipe.uses_argument(0) for recipe in recipes):
        return []
    is_value = not unit.types.is_pointer(item.original.type)
    type = item.original.type if is_value else item.privatizer.type
    return [Parameter(_by_copy(unit, type), item.original, type, private=index, is_value=is_value)]
