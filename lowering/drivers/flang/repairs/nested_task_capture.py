"""Flang does not make a variable firstprivate in a task if only a nested task or target region uses it.

The inner construct then reads the creator's variable whenever it starts. `shared` and `default(shared)` on
the outer task leave no trace in the module, so they are read from the parse tree.
"""

from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.module import Op, Value
from lowering.drivers.flang.repairs.editing.tasks import TASKS, add_firstprivate, is_copying, is_firstprivate
from lowering.drivers.flang.repairs.editing.variables import declaration_of, recomputed
from lowering.drivers.flang.repairs.stage import Repair, Stage
from lowering.mlir_ir.attributes import enum_name


def _capture_for_inner(task: Op) -> bool:
    captured: dict[tuple[Op, str], Value] = {}
    for user, position, recipe in _copied_inside(task):
        value = user.operands[position]
        variable = _variable_behind(value)
        if variable and not _is_declared_in(value, variable, task) and is_firstprivate(variable, task):
            if (key := (variable, value.type.text)) not in captured:
                outside = recomputed(Builder.before(task), value, lambda v: v.owner.is_inside(task), {})
                captured[key] = add_firstprivate(task, outside, recipe)
            user.set_operand(position, captured[key])
    return bool(captured)


def _copied_inside(task: Op) -> list[tuple[Op, int, str | None]]:
    """Each operand whose value a nested construct copies, with the recipe if there is one."""
    found: list[tuple[Op, int, str | None]] = []
    for op in task.nested(*TASKS, "omp.target", "omp.map.info"):
        if op.name == "omp.map.info":
            if (
                enum_name(op.attribute("map_capture_type")) == "ByCopy"
                and op.operands[0].type.inner.is_number
            ):
                found.append((op, 0, None))
            continue
        for position, name in zip(op.positions("private_vars"), op.symbols("private_syms"), strict=True):
            # A target's other copies also have maps, which name the original.
            is_plain = op.name != "omp.target" or task.module.symbols[name].type("type").is_number
            if is_plain and is_copying(op, name):
                found.append((op, position, name))
    return found


def _variable_behind(value: Value) -> Op | None:
    """Also through a copy that an enclosing task was just given."""
    while not value.definition and value in (arguments := value.owner.arguments("private_vars")):
        value = value.owner.group("private_vars")[arguments.index(value)]
    return declaration_of(value)


def _is_declared_in(value: Value, variable: Op, task: Op) -> bool:
    return variable.is_inside(task) or (
        not value.definition and task in (value.owner, *value.owner.ancestors)
    )


REPAIR = Repair(Stage.HLFIR, TASKS, _capture_for_inner)
