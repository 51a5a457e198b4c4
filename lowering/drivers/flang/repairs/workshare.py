"""Flang divides a `workshare` wrongly unless it holds only plain assignments of numbers and logicals.

Each thread gets its own copy of temporaries that only one thread fills, and in `forall` and `where` threads
overtake each other. For strings the code is invalid. OpenMP leaves the division open, so one thread works.
"""

from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.module import Op
from lowering.drivers.flang.repairs.stage import Repair, Stage

_PLAIN = (
    *("arith.", "math.", "complex.", "omp.terminator", "omp.atomic."),
    *("fir.load", "fir.convert", "fir.shape", "fir.shift", "fir.box_", "fir.undefined", "fir.insert_value"),
    *("fir.addc", "fir.subc", "fir.mulc", "fir.negc", "fir.extract_value", "fir.address_of"),
    *("hlfir.declare", "hlfir.designate", "hlfir.elemental", "hlfir.assign", "hlfir.destroy"),
    *("hlfir.shape_of", "hlfir.get_extent", "hlfir.no_reassoc"),
)
_REDUCTIONS = tuple(
    f"hlfir.{name}" for name in ("sum", "product", "dot_product", "maxval", "minval", "count", "any", "all")
)
_STRUCTURED = ("char", "boxchar", "type")


def _needs_no_temporary(op: Op) -> bool:
    return op.name.startswith(_PLAIN) or (
        op.name in (*_REDUCTIONS, "fir.call") and all(r.type.is_number for r in op.results)
    )


def _is_plain(workshare: Op) -> bool:
    if not all(_needs_no_temporary(op) for block in workshare.blocks() for op in block.ops):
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
