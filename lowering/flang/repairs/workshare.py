"""Flang divides a `workshare` wrongly unless it holds only plain assignments of numbers and logicals.

In `forall` and `where`, each thread gets its own copy of counters that they must share, and threads overtake
each other. For strings the code is invalid. OpenMP leaves the division open, so one thread does such work.
"""

from lowering.flang.repairs.editing.builder import Builder
from lowering.flang.repairs.editing.module import Op
from lowering.flang.repairs.stage import Repair, Stage

_ORDERED = ("hlfir.forall", "hlfir.where", "hlfir.region_assign")
_STRUCTURED = ("char", "boxchar", "type")


def _is_plain(workshare: Op) -> bool:
    statements = (op for block in workshare.blocks() for op in block.ops)
    if any(op.name in ("fir.if", "fir.do_loop", *_ORDERED) for op in statements):
        return False
    arrays = (op.result.type for op in workshare.nested("hlfir.elemental"))
    assigned = (op.operands[1].type.element for op in workshare.nested("hlfir.assign"))
    return not any(type.kind in _STRUCTURED for type in (*(array.inner for array in arrays), *assigned))


def _run_on_one_thread(workshare: Op) -> bool:
    if _is_plain(workshare):
        return False
    nowait = {} if workshare.attribute("nowait") is None else {"nowait": "unit"}
    single = Builder.before(workshare).grouped("omp.single", [()] * 4, regions=1, **nowait)
    single.copy_region(0, workshare, 0)
    workshare.erase()
    return True


REPAIR = Repair(Stage.HLFIR, ("omp.workshare",), _run_on_one_thread)
