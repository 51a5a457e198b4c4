"""Flang takes a private copy of a `declare target` variable for the variable, and maps it without its values.

The device has no such copy, so the rules for any other variable hold.
"""

from lowering.drivers.flang.repairs.editing.module import Op
from lowering.drivers.flang.repairs.editing.variables import declaration_of, storage_of, unique_name
from lowering.drivers.flang.repairs.offload import maps
from lowering.drivers.flang.repairs.stage import Repair, Stage


def _move_copies(target: Op) -> bool:
    unmoved = [
        data
        for map in maps.variables(target)
        if _is_copy(declaration_of(map.operands[0]))
        for data in (map, *(member for _, member in maps.members(map)))
        if maps.flags(data) == {"implicit"} and not maps.is_by_copy(data)
    ]
    for map in unmoved:
        if map.operands[0].type.inner.is_number:
            maps.set_capture(map, "ByCopy")
        else:
            maps.set_flags(map, {"implicit", *maps.MOTION})
    return bool(unmoved)


def _is_copy(variable: Op | None) -> bool:
    if not (variable and (original := variable.module.symbols.get(unique_name(variable)))):
        return False
    is_declared = original.attribute("omp.declare_target") is not None
    return is_declared and not storage_of(variable).defined_by("fir.address_of")


REPAIR = Repair(Stage.HLFIR, ("omp.target",), _move_copies)
