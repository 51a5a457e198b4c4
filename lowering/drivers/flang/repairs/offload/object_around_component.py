"""For `x%v`, where `x` is polymorphic, allocatable or a pointer, Flang gives all of `x` the same map type.

So `from` overwrites the other components on the host, `always` and `target update` those on the device,
and `delete` removes them. Here `x` is only copied in when it is not there yet.
"""

from lowering.drivers.flang.repairs.editing.module import Op
from lowering.drivers.flang.repairs.offload import maps
from lowering.drivers.flang.repairs.stage import Repair, Stage


def _keep_object_still(directive: Op) -> bool:
    is_changed = False
    for variable in maps.variables(directive):
        members = maps.members(variable)
        object = next((map for path, map in members if path == (0,) and map.group("var_ptr_ptr")), None)
        if object is None or len(members) == 1 or maps.is_list_item(variable):
            continue
        if "implicit" not in maps.flags(variable):
            enters = directive.name not in ("omp.target_exit_data", "omp.target_update")
            kept = maps.flags(object) - {*maps.MOTION, "always", "del", "present"}
            maps.set_flags(object, kept | {"to" if enters else "storage"})
            maps.set_flags(variable, maps.flags(variable) - {"del"})
            if directive.name == "omp.target_update":  # It takes no map that does not move.
                directive.set_group(
                    "map_vars", [v for v in directive.group("map_vars") if v != object.result]
                )
            is_changed = True
    return is_changed


REPAIR = Repair(Stage.LLVM, maps.DIRECTIVES, _keep_object_still)
