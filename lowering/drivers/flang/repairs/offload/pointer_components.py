"""The mappers that Flang makes up map the targets of pointer components too.

OpenMP maps such a target only if a clause names it. Here it would get a reference too many, so that `from`
copies nothing, and a pointer that is undefined or leads back to its object would end the program.
"""

from lowering.drivers.flang.repairs.editing.module import Op
from lowering.drivers.flang.repairs.offload import maps
from lowering.drivers.flang.repairs.stage import Repair, Stage


def _leave_targets(listed: Op) -> bool:
    is_changed = False
    for variable in maps.variables(listed):
        members = dict(maps.members(variable)) if "implicit" in maps.flags(variable) else {}
        for path, member in members.items():
            type = member.type("var_type")
            if type.is_descriptor and type.inner.kind == "ptr" and (*path, 0) in members:
                maps.drop_member(listed, variable, members[*path, 0])
                maps.set_flags(member, {*maps.MOTION, "implicit"})
                is_changed = True
    return is_changed


REPAIR = Repair(Stage.HLFIR, ("omp.declare_mapper.info",), _leave_targets)
