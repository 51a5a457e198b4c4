"""Flang never finalizes a private copy of a derived type, nor frees its allocatable components.

Every thread of every region then leaks them, which soon exhausts a device's heap.
"""

from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.module import Op
from lowering.drivers.flang.repairs.stage import Repair, Stage

_DEALLOC = 2


def _destroy_copy(privatizer: Op) -> bool:
    module, type = privatizer.module, privatizer.type("type")
    # Flang deallocates an allocatable, and a pointer owns nothing.
    if (
        type.kind not in ("type", "box")
        or type.element.kind != "type"
        or (type.is_descriptor and type.inner.is_address)
    ):
        return False
    info = module.symbols.get(type.element.name)
    if info is None or all(info.attribute(name) is not None for name in ("no_destroy", "no_final")):
        return False
    if blocks := privatizer.blocks(_DEALLOC):
        b, (copy,) = Builder.before(blocks[0].first), blocks[0].arguments
    else:
        b, (copy,) = Builder.in_new_block(privatizer, _DEALLOC, [f"!fir.ref<{type}>"])
        b = Builder.before(b.op("omp.yield"))
    b.call_runtime("_FortranADestroy", [b.descriptor_at(copy)])
    return True


REPAIR = Repair(Stage.HLFIR, ("omp.private",), _destroy_copy)
