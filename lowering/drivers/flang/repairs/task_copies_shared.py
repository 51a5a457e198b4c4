"""Flang makes some variables firstprivate in a task although the team shares them, so its stores are lost.

These are the team's variables in `target parallel` and other combined forms, which it takes for a plain
`target`, and those of an internal procedure's host. An explicit `firstprivate` looks the same in the module,
and is read from the parse tree.
"""

from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.clauses import directive_of_task
from lowering.drivers.flang.repairs.editing.module import Op, Value
from lowering.drivers.flang.repairs.editing.tasks import (
    TASKS,
    copied_variables,
    first_inside,
    is_shared_by_host,
)
from lowering.drivers.flang.repairs.editing.variables import (
    declaration_of,
    fortran_name,
    is_made_for_clause,
    recomputed,
)
from lowering.drivers.flang.repairs.stage import Repair, Stage


def _share(task: Op) -> bool:
    names, values = task.symbols("private_syms"), task.group("private_vars")
    shared = [index for index, value in enumerate(values) if _is_shared(task, value)]
    for index in reversed(shared):
        # The descriptor that Flang made for the clause may be gone when the task runs.
        value = recomputed(Builder.before(first_inside(task)), values[index], is_made_for_clause, {})
        task.arguments("private_vars")[index].replace(value)
        task.remove_from_group("private_vars", index)
        del names[index]
        task.set_symbols("private_syms", names)
    return bool(shared)


def _is_shared(task: Op, value: Value) -> bool:
    variable = declaration_of(value) if value in copied_variables(task) else None
    # An outer task that now shares it still declares it.
    while variable and (outer := declaration_of(variable.operands[0])):
        variable = outer
    if not (variable and (is_shared_by_host(variable) or _is_outside_combined_team(variable, task))):
        return False
    return not directive_of_task(task).gives("Firstprivate", fortran_name(variable))


def _is_outside_combined_team(variable: Op, task: Op) -> bool:
    team = next((op for op in task.ancestors if op.name in ("omp.parallel", "omp.teams")), None)
    target = next((op for op in task.ancestors if op.name == "omp.target"), None)
    is_combined = team and target and team.is_inside(target) and team.mlir.location == target.mlir.location
    return bool(team and is_combined and not variable.is_inside(team))


REPAIR = Repair(Stage.HLFIR, TASKS, _share)
