"""Flang gives the reduction of a `teams loop` to the teams, but leaves an array's descriptor inside them."""

from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.module import Op
from lowering.drivers.flang.repairs.editing.variables import is_made_for_clause, recomputed
from lowering.drivers.flang.repairs.stage import Repair, Stage


def _describe_outside(loop: Op) -> bool:
    if (teams := loop.parent).name != "omp.teams":
        return False
    b, inside = Builder.before(teams), loop.group("reduction_vars")
    outside = [
        recomputed(b, value, lambda each: each.owner.parent == teams and is_made_for_clause(each), {})
        for value in inside
    ]
    loop.set_group("reduction_vars", outside)
    return outside != inside


REPAIR = Repair(Stage.UNVERIFIED, ("omp.loop",), _describe_outside)
