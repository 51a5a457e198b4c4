"""Flang lets a task share the variables of a `block`, and whatever an outer task names in a `shared` clause.

A task shares by default only what the whole team shares, so it gets a copy of these.
"""

import re

from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.module import Op
from lowering.drivers.flang.repairs.editing.tasks import (
    TASKS,
    add_firstprivate,
    first_inside,
    is_firstprivate,
)
from lowering.drivers.flang.repairs.editing.types import FirType
from lowering.drivers.flang.repairs.editing.variables import fortran_name, has_attribute, unique_name
from lowering.drivers.flang.repairs.editing.writes import may_be_written
from lowering.drivers.flang.repairs.stage import Repair, Stage

_IN_A_BLOCK = re.compile(r"B\d+E")


def _give_copies(task: Op) -> bool:
    outer = next((op for op in task.ancestors if op.name in TASKS), None)
    used = filter(
        None, dict.fromkeys(value.defined_by("hlfir.declare") for _, _, value in task.uses_from_outside())
    )
    overlooked = (op for op in used if _may_be_overlooked(op, outer) and not _may_stay_shared(op, task))
    variables = [op for op in overlooked if is_firstprivate(op, task)]
    for variable in variables:
        if not _can_copy(variable.results[1].type):
            raise task.error(
                f"Flang 22 would let this task share '{fortran_name(variable)}'; "
                "name it in a firstprivate or shared clause"
            )
        copy = Builder.before(first_inside(task)).copy(variable)
        copy.set_group("dummy_scope", [])
        copy.set_operand(0, add_firstprivate(task, variable.results[1]))
        for old, new in zip(variable.results, copy.results, strict=True):
            old.replace(new, inside=task)
    return bool(variables)


def _may_be_overlooked(variable: Op, outer: Op | None) -> bool:
    address = variable.operands[0]
    if address.definition and not address.defined_by("fir.alloca"):  # Such as an associate name.
        return False
    if _IN_A_BLOCK.search(unique_name(variable)):
        return True
    # The main program's variables are static, wherever Flang keeps them.
    is_static = variable.parent.text("sym_name") == "_QQmain"
    return bool(outer and not (variable.is_inside(outer) or is_static or has_attribute(variable, "optional")))


def _may_stay_shared(variable: Op, task: Op) -> bool:
    """What we cannot copy is not refused if the task only reads it, and it outlives the blocks around."""
    if _can_copy(variable.results[1].type) or _IN_A_BLOCK.search(unique_name(variable)):
        return False
    return not any(may_be_written(result, task) for result in variable.results)


def _can_copy(address: FirType) -> bool:
    if not address.is_address:
        return False
    type = address.inner
    if type.kind == "box":
        return type.inner.is_address
    return type.kind != "class" and type.has_fixed_size and not (type.shape and type.element.has_allocatables)


REPAIR = Repair(Stage.HLFIR, TASKS, _give_copies)
