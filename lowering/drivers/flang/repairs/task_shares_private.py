"""Flang lets a task share some variables that the team does not, where OpenMP makes them firstprivate.

These are a `block`'s, those that an outer task shares, and some that only constructs inside the task use.
`shared` and `default(shared)` leave no trace in the module, so they are read from the parse tree.
"""

from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.clauses import directive_of_task
from lowering.drivers.flang.repairs.editing.module import Op, Value
from lowering.drivers.flang.repairs.editing.tasks import (
    TASKS,
    add_firstprivate,
    first_inside,
    is_shared_by_host,
)
from lowering.drivers.flang.repairs.editing.types import FirType
from lowering.drivers.flang.repairs.editing.variables import (
    declaration_of,
    descriptor_of,
    fortran_name,
    in_form_of,
    redeclare_inside,
    storage_of,
)
from lowering.drivers.flang.repairs.stage import Repair, Stage

_TEAMS = ("omp.parallel", "omp.teams", "omp.target")


def _give_copies(task: Op) -> bool:
    used = dict.fromkeys(value.defined_by("hlfir.declare") for _, _, value in task.uses_from_outside())
    variables = [op for op in used if op and _is_firstprivate(op, task)]
    for variable in variables:
        b, address = Builder.before(first_inside(task)), variable.results[1]
        is_plain = _is_copied_in_place(address.type)
        storage = add_firstprivate(task, address) if is_plain else _copy_on_heap(b, variable, task)
        redeclare_inside(b, variable, storage, task)
    return bool(variables)


def _is_firstprivate(variable: Op, task: Op) -> bool:
    storage = storage_of(variable)
    is_local = storage.defined_by("fir.alloca") or not storage.definition
    # An associate name stands for another variable. The main program's are static, wherever Flang keeps them.
    if not is_local or declaration_of(variable.operands[0]) or variable.parent.text("sym_name") == "_QQmain":
        return False
    extents = (extent for shape in variable.group("shape") for extent in shape.owner.operands)
    if variable.result.type.data.is_assumed_rank or any(
        e.defined_by("fir.assumed_size_extent") for e in extents
    ):
        return False  # An array of assumed size is shared, and one of assumed rank may be such.
    team = next((op for op in task.ancestors if op.name in _TEAMS), None)
    if team and (not variable.is_inside(team) or storage in team.arguments("map_vars")):
        return False
    # The last iteration of a `taskloop` stores to the original.
    is_listed = (directive_of_task(task).gives(k, fortran_name(variable)) for k in ("Shared", "Lastprivate"))
    return not (is_shared_by_host(variable) or any(is_listed))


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
