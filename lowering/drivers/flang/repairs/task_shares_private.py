"""Flang lets a task share the variables of a `block`, and whatever an outer task names in a `shared` clause.

A task shares by default only what the whole team shares, so it gets a copy of these.
"""

import re

from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.module import Op, Value
from lowering.drivers.flang.repairs.editing.tasks import (
    TASKS,
    add_firstprivate,
    first_inside,
    is_firstprivate,
)
from lowering.drivers.flang.repairs.editing.types import FirType
from lowering.drivers.flang.repairs.editing.variables import (
    declaration_of,
    descriptor_of,
    has_attribute,
    in_form_of,
    redeclare_inside,
    storage_of,
    unique_name,
)
from lowering.drivers.flang.repairs.stage import Repair, Stage

_IN_A_BLOCK = re.compile(r"B\d+E")


def _give_copies(task: Op) -> bool:
    outer = next((op for op in task.ancestors if op.name in TASKS), None)
    used = dict.fromkeys(value.defined_by("hlfir.declare") for _, _, value in task.uses_from_outside())
    variables = [op for op in used if op and _may_be_overlooked(op, outer) and is_firstprivate(op, task)]
    for variable in variables:
        b, address = Builder.before(first_inside(task)), variable.results[1]
        is_plain = _is_copied_in_place(address.type)
        storage = add_firstprivate(task, address) if is_plain else _copy_on_heap(b, variable, task)
        redeclare_inside(b, variable, storage, task)
    return bool(variables)


def _may_be_overlooked(variable: Op, outer: Op | None) -> bool:
    storage = storage_of(variable)
    is_own = storage.defined_by("fir.alloca") or not storage.definition
    if not is_own or declaration_of(variable.operands[0]) or has_attribute(variable, "host_assoc"):
        return False  # Such as an associate name.
    if _IN_A_BLOCK.search(unique_name(variable)):
        return True
    # The main program's variables are static, wherever Flang keeps them.
    return bool(outer and not (variable.is_inside(outer) or variable.parent.text("sym_name") == "_QQmain"))


def _is_copied_in_place(address: FirType) -> bool:
    if not address.is_address:
        return False
    type = address.inner
    if type.is_descriptor:
        return type.inner.is_address
    return type.has_fixed_size and not (type.shape and type.element.has_allocatables)


def _copy_on_heap(inside: Builder, variable: Op, task: Op) -> Value:
    """The task takes the variable for an allocatable, whose copy has any size, length and dynamic type."""
    b = Builder.before(task)
    original = descriptor_of(b, variable)
    allocatable = f"!fir.{original.type.kind}<!fir.heap<{original.type.data}>>"
    b.store(b.rebox(original, allocatable), slot := b.alloca(allocatable))
    copy = inside.rebox(inside.load(add_firstprivate(task, slot)), original.type)
    return in_form_of(inside, copy, variable.operands[0].type)


REPAIR = Repair(Stage.HLFIR, TASKS, _give_copies)
