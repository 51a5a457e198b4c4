"""Flang refuses `target update from(a%b(1)%c)`: the maps of `a` and `a%b` move nothing, which is not allowed.

An update needs only the item itself, so that takes their place.
"""

from lowering.drivers.flang.repairs.editing.module import Op
from lowering.drivers.flang.repairs.offload import maps
from lowering.drivers.flang.repairs.stage import Repair, Stage


def _list_only_items(update: Op) -> bool:
    listed: list[Op] = []
    unused: list[Op] = []
    for variable in maps.variables(update):
        parts = [variable, *(member for _, member in maps.members(variable))]
        if all(maps.flags(part) & maps.MOTION for part in parts):
            listed.append(variable)
            continue
        maps.set_members(variable, [])
        for part in parts:
            is_item = maps.flags(part) & maps.MOTION and not maps.is_partial(part)
            (listed if is_item else unused).append(part)
    update.set_group("map_vars", [map.result for map in listed])
    for map in unused:
        map.erase()
    return bool(unused)


REPAIR = Repair(Stage.UNVERIFIED, ("omp.target_update",), _list_only_items)
