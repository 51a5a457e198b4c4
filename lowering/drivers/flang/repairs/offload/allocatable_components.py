"""Flang maps an object without its allocatable components, unless it is a plain variable of a `map` clause.

It names no mapper on `target update`, for private copies, components, polymorphic or assumed-shape arguments,
or if a component is listed too. For an implicit map it adds only the components that the region spells out.
"""

from lowering.drivers.flang.repairs.editing.module import Op, Value
from lowering.drivers.flang.repairs.editing.types import FirType
from lowering.drivers.flang.repairs.offload import maps
from lowering.drivers.flang.repairs.offload.default_mappers import (
    default_mapper,
    held_type,
    is_allocatable,
    needs_mapper,
)
from lowering.drivers.flang.repairs.stage import Repair, Stage

_ADDED = ".implicit_map"


def _name_mappers(directive: Op) -> bool:
    return sum(_complete(directive, variable) for variable in maps.variables(directive)) > 0


def _complete(directive: Op, variable: Op) -> bool:
    members = maps.members(variable)
    holders = {path for path, member in members if (member.text("name") or "").endswith(_ADDED)}
    added = [member for path, member in members if holders & {path, path[:-1]}]
    listed = [(path, member) for path, member in [((), variable), *members] if member not in added]
    is_changed = False
    for path, map in listed:
        type = map.type("var_type")
        record = None if type.is_descriptor else held_type(map.module, type)
        if record is None or not needs_mapper(map.module, record):
            continue
        named = {other[len(path)] for other, _ in listed if other[: len(path)] == path != other}
        if named and not (path in ((), (0,)) and maps.is_list_item(variable)):
            continue
        if map.attribute("mapper_id") is None:
            if _suffices(directive, variable, len(holders)):
                continue
            map.set_attribute("mapper_id", f'@"{default_mapper(map, record, named)}"')
            is_changed = True
        if path in ((), (0,)) and added and (is_changed or maps.is_optional(directive, variable)):
            for member in added:
                maps.drop_member(directive, variable, member)
            variable.set_attribute("partial_map", "false")
            added, is_changed = [], True
    return is_changed


def _suffices(directive: Op, variable: Op, count: int) -> bool:
    """Whether the components that Flang added are all that a region can reach. The rest need not move."""
    if directive.name != "omp.target" or "implicit" not in maps.flags(variable):
        return False
    reached = _reached(maps.argument_for(directive, variable), variable.type("var_type").data)
    return reached is not None and len(reached) <= count and not maps.is_optional(directive, variable)


def _reached(object: Value, type: FirType) -> set[tuple[str, ...]] | None:
    """The allocatable components that are used; None if the object is used in any other way."""
    found: set[tuple[str, ...]] = set()
    for user, _ in maps.declared_uses(object):
        name = user.text("component") if user.name == "hlfir.designate" else None
        if name is None or name not in type.components:
            return None
        component = type.components[name]
        if not needs_mapper(user.module, held_type(user.module, component)):
            found |= {(name,)} if is_allocatable(component) else set()
        elif (inner := _reached(user.result, component) if component.kind == "type" else None) is None:
            return None
        else:
            found |= {(name, *rest) for rest in inner}
    return found


REPAIR = Repair(Stage.HLFIR, maps.DIRECTIVES, _name_mappers)
