"""Flang gives `omp.simd` a linear step of the loop variable's type, and the dialect takes only `i32`.

Before OpenMP 5.0 the variable of a `simd` loop is linear, so one of another kind than 4 is refused.
"""

from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.module import Op
from lowering.drivers.flang.repairs.stage import Repair, Stage


def _narrow_steps(loop: Op) -> bool:
    steps = loop.group("linear_step_vars")
    if all(step.type.text == "i32" for step in steps):
        return False
    outermost = loop
    while outermost.parent.name in ("omp.wsloop", "omp.distribute", "omp.taskloop"):
        outermost = outermost.parent
    b = Builder.before(outermost)
    loop.set_group("linear_step_vars", [b.convert(step, "i32") for step in steps])
    return True


REPAIR = Repair(Stage.UNVERIFIED, ("omp.simd", "omp.wsloop"), _narrow_steps)
