"""When Flang divides a `teams loop` among threads, it leaves them one set of the body's temporaries."""

from lowering.drivers.flang.repairs.editing.module import Op
from lowering.drivers.flang.repairs.stage import Repair, Stage


def _give_to_threads(parallel: Op) -> bool:
    if parallel.attribute("omp.composite") is None or parallel.parent.name != "omp.teams":
        return False
    slots = (op for op in parallel.parent.body.ops if op.name == "fir.alloca" and op.result.uses)
    own = [op for op in slots if all(user.is_inside(parallel) for user in op.result.users)]
    for slot in own:
        slot.move_before(parallel.body.first)
    return bool(own)


REPAIR = Repair(Stage.HLFIR, ("omp.parallel",), _give_to_threads)
