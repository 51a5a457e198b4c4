"""Flang never finalizes a private copy of a derived type, nor frees its allocatable components.

Every thread of every region then leaks them, which soon exhausts a device's heap.
"""

from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.module import FlangModule, Op
from lowering.drivers.flang.repairs.editing.types import FirType
from lowering.drivers.flang.repairs.editing.variables import (
    WITH_COPIES_IN_LINE,
    copies_in_line,
    descriptor_of,
)
from lowering.drivers.flang.repairs.stage import Repair, Stage

_DEALLOC = 2
_DESTROY = "_FortranADestroy"


def _destroy_copy(privatizer: Op) -> bool:
    type = privatizer.type("type")
    if not _needs_destruction(privatizer.module, type):
        return False
    if blocks := privatizer.blocks(_DEALLOC):
        b, (copy,) = Builder.before(blocks[0].first), blocks[0].arguments
    else:
        b, (copy,) = Builder.in_new_block(privatizer, _DEALLOC, [f"!fir.ref<{type}>"])
        b = Builder.before(b.op("omp.yield"))
    b.call_runtime(_DESTROY, [b.descriptor_at(copy)])
    return True


def _destroy_in_line(construct: Op) -> bool:
    types = {copy: copy.result.type for copy in copies_in_line(construct)}
    copies = [op for op, t in types.items() if _needs_destruction(op.module, t.inner if t.is_address else t)]
    ends = [op for op in construct.nested("omp.terminator") if op.parent == construct]
    for b in [Builder.after(construct)] if construct.name == "omp.sections" else map(Builder.before, ends):
        for copy in copies:
            b.call_runtime(_DESTROY, [descriptor_of(b, copy)])
    return bool(copies)


def _needs_destruction(module: FlangModule, type: FirType) -> bool:
    """Flang deallocates an allocatable, and a pointer owns nothing."""
    if type.kind == "class" or type.element.kind != "type" or (type.is_descriptor and type.inner.is_address):
        return False
    info = module.symbols.get(type.element.name)
    return bool(info and any(info.attribute(name) is None for name in ("no_destroy", "no_final")))


REPAIRS = (
    Repair(Stage.HLFIR, ("omp.private",), _destroy_copy),
    Repair(Stage.HLFIR, WITH_COPIES_IN_LINE, _destroy_in_line),
)
