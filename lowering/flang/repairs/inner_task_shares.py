"""Flang lets an inner task share whatever the outer task names in a `shared` clause.

A task shares by default only what the whole team shares. Of the rest, numbers and arrays of them get a copy.
"""

from lowering.flang.repairs.editing.builder import Builder
from lowering.flang.repairs.editing.module import Op
from lowering.flang.repairs.editing.tasks import TASKS, add_firstprivate, first_inside, is_firstprivate
from lowering.flang.repairs.editing.variables import has_attribute
from lowering.flang.repairs.stage import Repair, Stage


def _give_copies(task: Op) -> bool:
    if not (outer := next((op for op in task.ancestors if op.name in TASKS), None)):
        return False
    used = dict.fromkeys(value.defined_by("hlfir.declare") for _, _, value in task.uses_from_outside())
    variables = [
        op for op in used if op and not op.is_inside(outer) and _is_plain(op) and is_firstprivate(op, task)
    ]
    for variable in variables:
        copy = Builder.before(first_inside(task)).copy(variable)
        copy.set_group("dummy_scope", [])
        copy.set_operand(0, add_firstprivate(task, variable.results[1]))
        for old, new in zip(variable.results, copy.results, strict=True):
            old.replace(new, inside=task)
    return bool(variables)


def _is_plain(variable: Op) -> bool:
    """The main program's variables are static, wherever Flang keeps them."""
    address = variable.operands[0]
    is_static = variable.parent.text("sym_name") == "_QQmain" or has_attribute(variable, "host_assoc")
    if is_static or has_attribute(variable, "optional") or not address.type.is_address:
        return False
    return (
        address.type.inner == address.type.data
        and address.type.element.is_number
        and address.type.data.has_fixed_size
    )


REPAIR = Repair(Stage.HLFIR, TASKS, _give_copies)
