"""The map of an explicit-shape array of strings says nothing of a length that is known only at run time.

Here the map takes its address from a descriptor, which gives the size of an element.
"""

from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.module import Op
from lowering.drivers.flang.repairs.offload import maps
from lowering.drivers.flang.repairs.stage import Repair, Stage


def _describe(map: Op) -> bool:
    address = map.operands[0]
    declaration, type = address.defined_by("hlfir.declare"), address.type
    if declaration is None or not declaration.result.type.is_descriptor or not type.is_address:
        return False
    if type.inner.kind != "array" or type.element.kind != "char" or type.element.length is not None:
        return False
    b, descriptor = Builder.before(map), maps.local_slot(map, declaration.result.type)
    b.store(declaration.result, descriptor)
    map.set_operand(0, b.load(maps.data_pointer(b, descriptor)))
    map.set_attribute("var_type", "i8")
    return True


REPAIR = Repair(Stage.HLFIR, ("omp.map.info",), _describe)
