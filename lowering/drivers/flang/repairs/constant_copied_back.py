"""In a `do concurrent` on a device, Flang maps a named constant like a variable, and copies it back.

That writes to memory which can only be read.
"""

from lowering.drivers.flang.repairs.editing.module import Op
from lowering.drivers.flang.repairs.editing.variables import has_attribute
from lowering.drivers.flang.repairs.offload.maps import flags, set_flags
from lowering.drivers.flang.repairs.stage import Repair, Stage


def _only_send(map: Op) -> bool:
    declaration = map.operands[0].defined_by("hlfir.declare")
    if not (declaration and has_attribute(declaration, "parameter") and "from" in flags(map)):
        return False
    set_flags(map, flags(map) - {"from"})
    return True


REPAIR = Repair(Stage.HLFIR, ("omp.map.info",), _only_send)
