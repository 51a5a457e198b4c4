"""A task that shares a polymorphic scalar keeps the caller's descriptor, which may be gone when it runs.

The procedure makes a descriptor of its own, as it does for arrays. Tasks copy those.
"""

from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.module import Op
from lowering.drivers.flang.repairs.editing.variables import has_attribute
from lowering.drivers.flang.repairs.stage import Repair, Stage


def _describe_anew(task: Op) -> bool:
    uses = [
        (user, position, value)
        for user, position, value in task.uses_from_outside()
        if user.name in ("fir.call", "fir.convert")
        and value.type.kind == "class"
        and not value.type.data.shape
        and (declaration := value.defined_by("hlfir.declare"))
        and declaration.group("dummy_scope")
        and not has_attribute(declaration, "optional")
    ]
    for user, position, value in uses:
        user.set_operand(position, Builder.before(task).rebox(value, value.type))
    return bool(uses)


REPAIR = Repair(Stage.HLFIR, ("omp.task",), _describe_anew)
