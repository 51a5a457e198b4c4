"""Flang takes an array component whose lower bounds are not 1 for a pointer, and maps a descriptor for it.

That descriptor is a temporary, and the array gets storage outside its structure. Here it is a plain member.
"""

from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.module import Op
from lowering.drivers.flang.repairs.offload import maps
from lowering.drivers.flang.repairs.stage import Repair, Stage


def _map_in_place(directive: Op) -> bool:
    holders = [
        (variable, member)
        for variable in maps.variables(directive)
        for _, member in maps.members(variable)
        if (type := member.type("var_type")).is_descriptor and not type.inner.is_address
    ]
    for variable, holder in holders:
        members = maps.members(variable)
        place = next(path for path, member in members if member == holder)
        (data,) = (m for _, m in members if m.group("var_ptr_ptr") and m.operands[0] == holder.operands[0])
        data.set_operand(0, Builder.before(data).load(data.group("var_ptr_ptr")[0]))
        data.set_group("var_ptr_ptr", [])
        data.set_attribute("name", holder.attribute("name"))
        depth = len(place)
        moved = [(place + path[depth + 1 :] if path[:depth] == place else path, m) for path, m in members]
        maps.set_members(variable, moved)
        maps.drop_member(directive, variable, holder)
    return bool(holders)


REPAIR = Repair(Stage.HLFIR, (*maps.DIRECTIVES, "omp.declare_mapper.info"), _map_in_place)
