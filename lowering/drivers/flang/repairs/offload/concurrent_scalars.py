"""When Flang makes a target region of `do concurrent`, it captures every scalar by copy.

What the loop reduces into one, or assigns to it, is then lost.
"""

from lowering.drivers.flang.repairs.editing.module import Op
from lowering.drivers.flang.repairs.offload import maps
from lowering.drivers.flang.repairs.stage import Repair, Stage


def _bring_results_back(target: Op) -> bool:
    # The bounds of a loop that a directive names have the type of its variable.
    if not any(value.type.kind == "index" for value in target.group("host_eval_vars")):
        return False
    written = [
        map
        for map in filter(maps.is_by_copy, maps.variables(target))
        if any(_writes(*use) for use in maps.declared_uses(maps.argument_for(target, map)))
    ]
    for map in written:
        maps.set_capture(map, "ByRef")
        maps.set_flags(map, maps.flags(map) | maps.MOTION)
    return bool(written)


def _writes(user: Op, position: int) -> bool:
    if user.name in ("hlfir.assign", "fir.store"):
        return position == 1
    if user.name == "hlfir.designate":
        return position == 0 and any(_writes(*use) for use in maps.declared_uses(user.result))
    if user.name == "fir.call":  # The loop calls only pure procedures, of which functions change nothing.
        return not user.results
    return position in user.positions("reduction_vars")


REPAIR = Repair(Stage.HLFIR, ("omp.target",), _bring_results_back)
