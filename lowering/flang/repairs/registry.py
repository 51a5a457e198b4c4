"""The repairs, in the order in which they run."""

from lowering.flang.repairs import offload, wide_linear_step
from lowering.flang.repairs.editing.module import FlangModule
from lowering.flang.repairs.stage import Repair, Stage

REPAIRS: tuple[Repair, ...] = (wide_linear_step.REPAIR, *offload.REPAIRS)


def may_apply(stage: Stage, module: bytes) -> bool:
    """Spares parsing a module, in generic form, that has none of the operations that the repairs are for."""
    names = {name for repair in REPAIRS if repair.stage is stage for name in repair.op_names}
    return any(f'"{name}"('.encode() in module for name in names)


def mended(stage: Stage, text: bytes) -> bytes | None:
    """The module once the repairs of a stage have run, or None if it had none of their faults."""
    module, is_changed = FlangModule(text, is_hlfir=stage is not Stage.LLVM), False
    for repair in REPAIRS:
        if repair.stage is stage:
            for op in module.find(*repair.op_names):
                if not op.is_erased and repair.mend(op):
                    module.forget_index()
                    is_changed = True
    return module.text() if is_changed else None
