"""Flang maps an array both ways when a target region only makes private copies of it.

After `nowait`, the copy back may come once the procedure has returned, and then overwrites another's frame.
Unless the copies start with its values, an array of numbers need not be mapped at all.
"""

from lowering.drivers.flang.repairs.editing.module import Op, Value
from lowering.drivers.flang.repairs.editing.tasks import copied_variables
from lowering.drivers.flang.repairs.offload import maps
from lowering.drivers.flang.repairs.stage import Repair, Stage


def _only_send(target: Op) -> bool:
    molds = [
        map
        for map in maps.variables(target)
        if {"implicit", "from"} <= maps.flags(map) and not maps.members(map) and not maps.is_list_item(map)
        if _is_only_a_mold(maps.argument_for(target, map), may_be_copied=True)
    ]
    for map in molds:
        variable = maps.argument_for(target, map)
        is_plain = not variable.type.inner.is_descriptor and variable.type.element.is_number
        is_unread = is_plain and _is_only_a_mold(variable, may_be_copied=False)
        maps.set_flags(map, {"literal"} if is_unread else maps.flags(map) - {"from"})
    return bool(molds)


def _is_only_a_mold(variable: Value, may_be_copied: bool, stored_by: Op | None = None) -> bool:
    uses = [(user, position) for user, position in maps.declared_uses(variable) if user != stored_by]
    return bool(uses) and all(_leads_to_private_copy(*use, may_be_copied) for use in uses)


def _leads_to_private_copy(user: Op, position: int, may_be_copied: bool) -> bool:
    if user.name in ("fir.embox", "fir.rebox"):
        return _is_only_a_mold(user.result, may_be_copied)
    if user.name == "fir.store":  # A private clause takes an array's descriptor by reference.
        slot = user.operands[1]
        return (
            position == 0
            and bool(slot.defined_by("fir.alloca"))
            and _is_only_a_mold(slot, may_be_copied, user)
        )
    return user.name in ("omp.teams", "omp.distribute", "omp.parallel", "omp.wsloop", "omp.simd") and (
        position in user.positions("private_vars")
        and (may_be_copied or user.operands[position] not in copied_variables(user))
    )


REPAIR = Repair(Stage.HLFIR, ("omp.target",), _only_send)
