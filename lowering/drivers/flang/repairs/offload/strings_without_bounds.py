"""Flang gives some maps of a whole array of strings no bounds, and the llvm dialect's type is one string."""

from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.module import Op
from lowering.drivers.flang.repairs.stage import Repair, Stage

_BOUNDS = "!omp.map_bounds_ty"


def _give_bounds(map: Op) -> bool:
    type = map.type("var_type")
    if type.kind != "array" or type.inner.kind != "char" or not type.has_fixed_size or map.group("bounds"):
        return False
    b = Builder.before(map)
    bounds = [
        b.grouped("omp.map.bounds", [[b.constant(n)] for n in (0, extent - 1, extent, 1, 1)], [_BOUNDS])
        for extent in filter(None, type.shape)
    ]
    map.set_group("bounds", [each.result for each in bounds])
    return bool(bounds)


REPAIR = Repair(Stage.HLFIR, ("omp.map.info",), _give_bounds)
