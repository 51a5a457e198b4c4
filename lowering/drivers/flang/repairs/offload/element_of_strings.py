"""In the map of one element of a matrix of strings, Flang loses how long the columns are.

The bounds of a single subscript give an extent of 1, and the llvm dialect's type has no shape left.
"""

from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.module import Op
from lowering.drivers.flang.repairs.stage import Repair, Stage


def _give_extents(map: Op) -> bool:
    type, is_changed = map.type("var_type"), False
    if type.kind == "array" and type.inner.kind == "char":
        for bounds, extent in zip(
            (value.owner for value in map.group("bounds")), type.shape[:-1], strict=False
        ):
            if extent and bounds.group("lower_bound") == bounds.group("upper_bound"):
                bounds.set_group("extent", [Builder.before(bounds).constant(extent)])
                is_changed = True
    return is_changed


REPAIR = Repair(Stage.HLFIR, ("omp.map.info",), _give_extents)
