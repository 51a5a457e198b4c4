"""Flang crashes on `target map(x%part)` if `part` has allocatable components.

It looks for the region's argument for that map before it has made one.
"""

from lowering.drivers.flang.repairs.editing.module import Op
from lowering.drivers.flang.repairs.offload import maps
from lowering.drivers.flang.repairs.offload.default_mappers import held_type, needs_mapper
from lowering.drivers.flang.repairs.stage import Repair, Stage


def _add_arguments(target: Op) -> bool:
    parts = [
        member
        for variable in maps.variables(target)
        for _, member in maps.members(variable)
        if member.type("var_type").kind == "type"
        and needs_mapper(target.module, held_type(target.module, member.type("var_type")))
        and member.result not in target.group("map_vars")
    ]
    for member in parts:
        target.add_to_group("map_vars", member.result)
    return bool(parts)


REPAIR = Repair(Stage.UNVERIFIED, ("omp.target",), _add_arguments)
