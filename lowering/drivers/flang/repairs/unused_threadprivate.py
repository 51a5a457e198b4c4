"""Flang looks up each threadprivate variable of a module in all of its procedures, used or not.

A GPU has no such variables, so a device procedure that uses none would be refused.
"""

from lowering.drivers.flang.repairs.editing.module import Op
from lowering.drivers.flang.repairs.stage import Repair, Stage

_WITHOUT_EFFECT = ("hlfir.declare", "fir.convert", "fir.coordinate_of", "fir.embox", "fir.emboxchar")


def _drop_if_unused(lookup: Op) -> bool:
    if lookup.parent.attribute("omp.declare_target") is None:
        return False
    derived = [lookup]
    for op in derived:
        if op != lookup and op.name not in _WITHOUT_EFFECT:
            return False
        derived += (user for result in op.results for user in result.users)
    for op in dict.fromkeys(derived):
        op.erase()
    return True


REPAIR = Repair(Stage.HLFIR, ("omp.threadprivate",), _drop_if_unused)
