"""Flang's last pass moves the private arrays of a `target nowait` to the heap, and allocates only once.

In a loop, the regions share that memory and each frees it. Our target task makes its own copies, so the
clause is hidden from Flang's passes.
"""

from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.module import Op
from lowering.drivers.flang.repairs.stage import Repair, Stage

_HIDDEN = "lowering.nowait"
_OTHER_ATTRIBUTES = (
    *("bare", "depend_kinds", "in_reduction_byref", "in_reduction_syms", "operandSegmentSizes"),
    *("private_maps", "private_needs_barrier", "private_syms"),
)


def _hide(target: Op) -> bool:
    """Makes the operation anew, since at this stage its own attributes can be neither listed nor removed."""
    if target.attribute("nowait") is None or not target.group("private_vars"):
        return False
    own = {name: value for name in _OTHER_ATTRIBUTES if (value := target.attribute(name)) is not None}
    attributes = {**target.node.attributes, **own, _HIDDEN: "unit"}
    copy = Builder.before(target).op(target.name, target.operands, (), regions=1, **attributes)
    copy.copy_region(0, target, 0)
    target.erase()
    return True


def _restore(target: Op) -> bool:
    if target.attribute(_HIDDEN) is None:
        return False
    del target.mlir.attributes[_HIDDEN]
    target.set_attribute("nowait", "unit")
    return True


REPAIRS = Repair(Stage.HLFIR, ("omp.target",), _hide), Repair(Stage.LLVM, ("omp.target",), _restore)
