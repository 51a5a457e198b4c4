"""Flang maps an array both ways when a target region only makes private copies of it.

After `nowait`, the copy back may come once the procedure has returned, and then overwrites another's frame.
"""

from lowering.drivers.flang.repairs.editing.module import Op, Value
from lowering.drivers.flang.repairs.offload import maps
from lowering.drivers.flang.repairs.stage import Repair, Stage


def _only_send(target: Op) -> bool:
    molds = [
        map
        for map in maps.variables(target)
        if {"implicit", "from"} <= maps.flags(map) and not maps.members(map) and not maps.is_list_item(map)
        if _is_only_a_mold(maps.argument_for(target, map))
    ]
    for map in molds:
        maps.set_flags(map, maps.flags(map) - {"from"})
    return bool(molds)


def _is_only_a_mold(variable: Value, stored_by: Op | None = None) -> bool:
    uses = [(user, position) for user, position in maps.declared_uses(variable) if user != stored_by]
    return bool(uses) and all(_leads_to_private_copy(*use) for use in uses)


def _leads_to_private_copy(user: Op, position: int) -> bool:
    if user.name in ("fir.embox", "fir.rebox"):
        return _is_only_a_mold(user.result)
    if user.name == "fir.store":  # A private clause takes an array's descriptor by reference.
        slot = user.operands[1]
        return position == 0 and bool(slot.defined_by("fir.alloca")) and _is_only_a_mold(slot, user)
    return user.name in ("omp.teams", "omp.distribute", "omp.parallel", "omp.wsloop", "omp.simd") and (
        position in user.positions("private_vars")
    )


REPAIR = Repair(Stage.HLFIR, ("omp.target",), _only_send)
