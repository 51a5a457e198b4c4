"""In `target parallel` and other combined forms, Flang makes the team's variables firstprivate in a task.

It takes the directive for a plain `target`, so what the task stores is lost. An explicit `firstprivate` looks
the same in the module, and is read from the parse tree.
"""

from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.clauses import directive_of_task
from lowering.drivers.flang.repairs.editing.module import Op, Value
from lowering.drivers.flang.repairs.editing.tasks import TASKS, copied_variables, first_inside
from lowering.drivers.flang.repairs.editing.variables import (
    declaration_of,
    fortran_name,
    is_made_for_clause,
    recomputed,
)
from lowering.drivers.flang.repairs.stage import Repair, Stage


def _share(task: Op) -> bool:
    team = next((op for op in task.ancestors if op.name in ("omp.parallel", "omp.teams")), None)
    target = next((op for op in task.ancestors if op.name == "omp.target"), None)
    if not (team and target and team.is_inside(target) and team.mlir.location == target.mlir.location):
        return False
    names, values = task.symbols("private_syms"), task.group("private_vars")
    shared = [index for index, value in enumerate(values) if _is_shared(task, value, team)]
    for index in reversed(shared):
        # The descriptor that Flang made for the clause may be gone when the task runs.
        value = recomputed(Builder.before(first_inside(task)), values[index], is_made_for_clause, {})
        task.arguments("private_vars")[index].replace(value)
        task.remove_from_group("private_vars", index)
        del names[index]
        task.set_symbols("private_syms", names)
    return bool(shared)


def _is_shared(task: Op, value: Value, team: Op) -> bool:
    if value not in copied_variables(task):
        return False
    variable = declaration_of(value)
    while variable and variable.is_inside(team):  # An outer task that now shares it still declares it.
        variable = declaration_of(variable.operands[0])
    return bool(variable and not directive_of_task(task).gives("Firstprivate", fortran_name(variable)))


REPAIR = Repair(Stage.HLFIR, TASKS, _share)
